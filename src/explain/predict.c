#include "explain/predict.h"

#include "explain/narration.h"
#include "explain/wording.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)

static TfAnswer judge_by_age(const TfView *view, const TfNodeInfo *guess, const TfNodeInfo *right,
                             GString *text)
{
    if (view->search->options.algorithm->pick == TF_PICK_DEEPEST &&
        guess->generated_at != right->generated_at) {
        SAY(_("Depth-first search takes a child of the latest expansion that has any left: %s comes from "
              "step %s, and %s from step %s."),
            TF_NODE(right->id), TF_COUNT(right->generated_at), TF_NODE(guess->id),
            TF_COUNT(guess->generated_at));
        return TF_ANSWER_WRONG;
    }
    if (view->search->options.algorithm->pick == TF_PICK_OLDEST) {
        SAY(_("OPEN is a queue: %s entered it before %s, so it leaves first."), TF_NODE(right->id),
            TF_NODE(guess->id));
        return TF_ANSWER_WRONG;
    }
    if (guess->depth == right->depth) {
        SAY(_("%s and %s are equally deep, but %s entered OPEN first."), TF_NODE(guess->id),
            TF_NODE(right->id), TF_NODE(right->id));
        return TF_ANSWER_TIE;
    }
    SAY(_("%s is at depth %u, but %s is still waiting at depth %u."), TF_NODE(guess->id), guess->depth,
        TF_NODE(right->id), right->depth);
    return TF_ANSWER_WRONG;
}

TfAnswer tf_predict_judge_pick(const TfView *view, TfNodeId guess_id, TfNodeId right_id, GString *text)
{
    const TfOptions *options = &view->search->options;
    const TfPick pick = options->algorithm->pick;
    const TfNodeInfo guess = tf_view_get_node(view, guess_id);
    const TfNodeInfo right = tf_view_get_node(view, right_id);
    if (guess_id == right_id)
        return TF_ANSWER_RIGHT;

    if (guess.state != TF_NODE_OPEN) {
        SAY(_("That node is no longer in OPEN, so it cannot be picked."));
        return TF_ANSWER_INVALID;
    }
    if (pick == TF_PICK_OLDEST || pick == TF_PICK_DEEPEST ||
        (pick == TF_PICK_BY_LAYER && guess.depth != right.depth))
        return judge_by_age(view, &guess, &right, text);
    if (tf_options_get_f(options, guess.g, guess.h) == tf_options_get_f(options, right.g, right.h)) {
        SAY(_("%s and %s both score %s."), TF_NODE(guess_id), TF_NODE(right_id), tf_word_score(&right).text);
        tf_narrate_tie(text, view, &right, &guess);
        return TF_ANSWER_TIE;
    }
    SAY(_("%s has %s%s, but %s has %s%s, which is lower."), TF_NODE(guess_id),
        tf_word_working(options, &guess).text, tf_word_score(&guess).text, TF_NODE(right_id),
        tf_word_working(options, &right).text, tf_word_score(&right).text);
    return TF_ANSWER_WRONG;
}

TfAnswer tf_predict_judge(const TfQuestion *question, const TfView *view, guint64 guess, GString *text)
{
    g_autoptr(GString) why = g_string_new("");
    TfAnswer answer = guess == question->right ? TF_ANSWER_RIGHT : TF_ANSWER_WRONG;
    if (question->kind == TF_ASK_NODE)
        answer = tf_predict_judge_pick(view, tf_view_find_key(view, guess),
                                       tf_view_find_key(view, question->right), why);
    if (answer != TF_ANSWER_INVALID)
        SAY("%s", answer == TF_ANSWER_RIGHT ? _("Right.")
                  : answer == TF_ANSWER_TIE ? _("Nearly.")
                                            : _("Not right."));
    if (question->kind == TF_ASK_NODE && (answer == TF_ANSWER_WRONG || answer == TF_ANSWER_TIE))
        SAY(_("You chose %s."), TF_NODE(tf_view_find_key(view, guess)));
    SAY("%s", why->len ? why->str : question->reason);
    return answer;
}
