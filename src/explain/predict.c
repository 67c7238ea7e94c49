/* The marking of an answer. */
#include "explain/predict.h"

#include "explain/mention.h"
#include "explain/narration.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)

/* The order of one node's successors is a convention too, so a queue and a stack have ties among those. */
bool tf_predict_allows(const TfOptions *options, const TfNodeInfo *guess, const TfNodeInfo *right)
{
    const bool are_siblings = guess->parent == right->parent && guess->is_backward == right->is_backward;
    switch (options->algorithm->pick) {
    case TF_PICK_OLDEST:
    case TF_PICK_DEEPEST: return are_siblings;
    case TF_PICK_BEST_CHILD: return are_siblings && guess->score == right->score;
    case TF_PICK_BY_LAYER: return guess->depth == right->depth && guess->score == right->score;
    default: return guess->score == right->score;
    }
}

/* A node of OPEN that the student chose, and the one that the search picks. */
typedef struct {
    const TfView *view;
    TfNodeInfo guess, right;
    TfName guess_name, right_name;
} Choice;

static Choice make_choice(const TfView *view, TfNodeId guess, TfNodeId right)
{
    Choice self = {view, tf_view_get_node(view, guess), tf_view_get_node(view, right),
                   tf_mention_node(view, guess), tf_mention_node(view, right)};
    if (guess != right && g_str_equal(self.guess_name.text, self.right_name.text))
        g_snprintf(self.right_name.text, sizeof self.right_name.text, _("another %s"), self.guess_name.text);
    return self;
}

static void explain_tie(const Choice *self, GString *text)
{
    const TfPick pick = self->view->options->algorithm->pick;
    if (pick == TF_PICK_OLDEST || pick == TF_PICK_DEEPEST) {
        SAY(_("%s and %s entered OPEN in the same step, so either may go first. By its order of moves, this "
              "search takes %s."),
            self->guess_name.text, self->right_name.text, self->right_name.text);
        return;
    }
    SAY(_("%s and %s both score %s, so either may go first."), self->guess_name.text, self->right_name.text,
        tf_word_score(&self->right).text);
    tf_narrate_tie(text, self->view, &self->right, &self->guess);
}

static void explain_miss(const Choice *self, GString *text)
{
    const TfOptions *options = self->view->options;
    const TfPick pick = options->algorithm->pick;
    const TfNodeInfo *guess = &self->guess;
    const TfNodeInfo *right = &self->right;
    if (guess->is_backward != right->is_backward)
        SAY(_("%s belongs to the other side. On this side, %s has waited longest."), self->guess_name.text,
            self->right_name.text);
    else if (pick == TF_PICK_OLDEST)
        SAY(_("OPEN is a queue: %s entered it before %s, so it leaves first."), self->right_name.text,
            self->guess_name.text);
    else if ((pick == TF_PICK_DEEPEST || pick == TF_PICK_BEST_CHILD) && guess->parent != right->parent)
        SAY(_("OPEN is a stack: %s entered it at step %s, later than %s, so it leaves first."),
            self->right_name.text, TF_COUNT(right->generated_at), self->guess_name.text);
    else if (pick == TF_PICK_BY_LAYER && guess->depth != right->depth)
        SAY(_("%s is at depth %u, but %s is still waiting at depth %u."), self->guess_name.text, guess->depth,
            self->right_name.text, right->depth);
    else
        SAY(_("%s has %s%s, but %s has %s%s, which is lower."), self->guess_name.text,
            tf_word_working(options, guess).text, tf_word_score(guess).text, self->right_name.text,
            tf_word_working(options, right).text, tf_word_score(right).text);
}

static TfAnswer judge_pick(const TfQuestion *question, const TfView *view, guint64 key, GString *text)
{
    const Choice self =
        make_choice(view, tf_view_find_key(view, key), tf_view_find_key(view, question->right));
    if (self.guess.state != TF_NODE_OPEN) {
        SAY(_("%s is no longer in OPEN, so it cannot be picked."), self.guess_name.text);
        return TF_ANSWER_INVALID;
    }
    if (!tf_predict_allows(view->options, &self.guess, &self.right)) {
        SAY("%s", _("Not right."));
        explain_miss(&self, text);
        return TF_ANSWER_WRONG;
    }
    SAY("%s", _("Right."));
    if (self.guess.id == self.right.id)
        SAY("%s", question->reason);
    else
        explain_tie(&self, text);
    return TF_ANSWER_RIGHT;
}

/* A number is right if it is what the screen would show, which may be rounded. */
TfAnswer tf_predict_judge(const TfQuestion *question, const TfView *view, guint64 guess, GString *text)
{
    if (question->kind == TF_ASK_NODE)
        return judge_pick(question, view, guess, text);
    const bool is_number = question->kind == TF_ASK_NUMBER;
    const bool is_right =
        is_number ? g_str_equal(TF_AMOUNT(guess), TF_AMOUNT(question->right)) : guess == question->right;
    if (is_number && !is_right)
        SAY(_("Not %s."), TF_AMOUNT(guess));
    else
        SAY("%s", is_right ? _("Right.") : _("Not right."));
    SAY("%s", question->reason);
    return is_right ? TF_ANSWER_RIGHT : TF_ANSWER_WRONG;
}
