/* Plans a round of questions from the events of the steps ahead. */
#include "explain/narration.h"
#include "explain/planner.h"

guint tf_planner_find(const TfPlanner *self, TfEventKind kind)
{
    guint event = self->view->events->len - 1;
    while (event > 0 && tf_view_get_event(self->view, event)->kind != kind)
        event--;
    return event;
}

/* A move is worded from a node that its parent made. A dropped move made none, so a sibling stands in. */
static TfName mention_successor(const TfPlanner *self, guint event)
{
    const TfEvent *made = tf_view_get_event(self->view, event);
    const bool is_dropped = made->kind == TF_EVENT_DROP;
    if (tf_planner_has_names(self))
        return tf_mention_node(self->view, is_dropped ? made->other : made->node);
    if (!is_dropped)
        return tf_mention_move(self->view, made->node, made->edge);
    g_autoptr(GArray) siblings = tf_view_list_children(self->view, made->node);
    for (guint i = 0; i < siblings->len; i++)
        if (g_array_index(siblings, TfChild, i).node != TF_NO_NODE)
            return tf_mention_move(self->view, g_array_index(siblings, TfChild, i).node, made->edge);
    return (TfName){""};
}

TfNodeInfo tf_planner_go_before(const TfPlanner *self, guint event)
{
    tf_view_seek(self->probe, (TfMoment){self->step - 1, event});
    return tf_view_get_node(self->probe, self->probe->here);
}

bool tf_planner_introduce(const TfPlanner *self, guint event, GString *text)
{
    const TfName successor = mention_successor(self, event);
    const TfNodeId here = tf_planner_go_before(self, event).id;
    if (tf_planner_has_names(self))
        tf_text_add_sentence(text, _("The search is at %s, and its next successor is %s."),
                             TF_MENTION(self->probe, here), successor.text);
    else
        tf_text_add_sentence(text, _("The next move from the marked node is %s."), successor.text);
    return *successor.text != '\0';
}

void tf_planner_ask_before(const TfPlanner *self, guint event, TfQuestion question)
{
    question.has_subject = true;
    question.subject = tf_planner_go_before(self, event).key;
    question.moment = self->probe->moment;
    question.hidden = tf_view_has_open(self->view) ? TF_HIDE_ORDER : TF_HIDE_NOTHING;
    tf_view_seek(self->probe, (TfMoment){self->step - 1, event + 1});
    if (!question.reason)
        question.reason = tf_narrate_event(self->probe, NULL);
    g_array_append_val(self->questions, question);
}

/* A score is asked for only where the search goes by it. */
static void ask_about_successors(const TfPlanner *self)
{
    const TfPick pick = self->view->options->algorithm->pick;
    const guint added = tf_planner_find(self, TF_EVENT_ADD);
    bool has_asked = self->step % 2 == 0 && tf_planner_ask_duplicate(self);
    if (pick != TF_PICK_OLDEST && pick != TF_PICK_DEEPEST && added > 0)
        has_asked |= tf_planner_ask_score(self, added);
    if (!has_asked)
        tf_planner_ask_count(self);
}

static int compare_moments(const void *a, const void *b)
{
    const TfMoment first = ((const TfQuestion *)a)->moment;
    const TfMoment second = ((const TfQuestion *)b)->moment;
    return first.step != second.step ? (first.step > second.step) - (first.step < second.step)
                                     : (first.event > second.event) - (first.event < second.event);
}

static void clear_question(gpointer data)
{
    TfQuestion *question = data;
    g_free(question->text);
    g_free(question->reason);
    g_free(question->feedback);
}

GArray *tf_predict_plan(const TfSearch *search, guint64 first, TfLevel level, guint count)
{
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(TfView) probe = tf_view_new(search);
    TfPlanner self = {g_array_new(FALSE, FALSE, sizeof(TfQuestion)), view, probe, .level = level};
    const guint64 expanded = tf_search_get_counts(search)->expanded;
    /* The pick after a step is only known once the next step has been taken. */
    const guint64 known = tf_search_get_status(search) == TF_RUNNING ? MAX(expanded, 1) - 1 : expanded;
    g_array_set_clear_func(self.questions, clear_question);
    for (self.step = MAX(first, 1);
         self.step <= MIN(known, first + TF_ROUND_STEPS) && self.questions->len < count; self.step++) {
        const bool is_ahead = self.step > first;
        tf_view_seek(view, (TfMoment){self.step, 0});
        if (tf_view_has_open(view) && is_ahead && level == TF_LEVEL_WORK_OUT)
            ask_about_successors(&self);
        if (tf_view_has_open(view))
            tf_planner_ask_pick(&self);
        else if (is_ahead)
            tf_planner_ask_about_path(&self);
    }
    g_array_sort(self.questions, compare_moments);
    g_array_set_size(self.questions, MIN(self.questions->len, count));
    return self.questions;
}

static guint list_exposed(const GArray *questions)
{
    guint exposed = 0;
    for (guint i = 0; i < questions->len; i++)
        exposed |= g_array_index(questions, TfQuestion, i).exposed;
    return exposed;
}

/* A round of choices should need both answers. */
guint tf_predict_rate(const GArray *questions)
{
    bool is_right[2] = {false, false};
    for (guint i = 0; i < questions->len; i++)
        if (g_array_index(questions, TfQuestion, i).kind == TF_ASK_CHOICE)
            is_right[g_array_index(questions, TfQuestion, i).right] = true;
    const guint merit =
        (guint)__builtin_popcount(list_exposed(questions)) + (is_right[0] && is_right[1] ? 1 : 0);
    return merit * (TF_ROUND_QUESTIONS + 1) + questions->len;
}

bool tf_predict_tells_apart(const GArray *questions, const TfOptions *options)
{
    const TfPick pick = options->algorithm->pick;
    if (!tf_options_use_h(options) || (pick != TF_PICK_LOWEST_F && pick != TF_PICK_LOWEST_H))
        return questions->len > 0;
    return (list_exposed(questions) & 1U << (pick == TF_PICK_LOWEST_F ? TF_HABIT_LOW_H : TF_HABIT_LOW_F)) !=
           0;
}
