/* The questions on a search that keeps only a path: whether it turns back, and how its bound rises. */
#include "explain/planner.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)

static bool is_recursive(const TfPlanner *self)
{
    return self->view->options->algorithm->loop == TF_LOOP_RECURSIVE;
}

/* The harder level leaves the successor's depth, or its g and h, to the student. */
static void describe_successor(const TfPlanner *self, guint event, const TfNodeInfo *here, GString *text)
{
    const TfView *view = self->view;
    const TfNodeInfo node = tf_view_get_node(view, tf_view_get_event(view, event)->node);
    const bool is_harder = self->level == TF_LEVEL_WORK_OUT;
    tf_planner_introduce(self, event, text);
    if (!tf_options_use_f(view->options)) {
        if (!is_harder)
            SAY(_("That reaches depth %u."), node.depth);
        SAY(_("The depth limit is %s."), TF_AMOUNT(self->probe->bound));
        return;
    }
    if (is_harder && !tf_heuristic_takes_long(view->problem, view->options->heuristic))
        SAY(_("So far g = %s."), TF_AMOUNT(here->g));
    else
        SAY(_("That gives g = %s and h = %s."), TF_AMOUNT(node.g), TF_AMOUNT(node.h));
    SAY(_("The bound is %s."), TF_AMOUNT(self->probe->bound));
}

/* The narration says why a search turns back, but takes going deeper for granted. */
static char *explain_going_deeper(const TfPlanner *self, guint event)
{
    const TfNodeInfo node = tf_view_get_node(self->view, tf_view_get_event(self->view, event)->node);
    if (tf_options_use_f(self->view->options))
        return g_strdup_printf(_("Its f = %s + %s = %s does not exceed the bound."), TF_AMOUNT(node.g),
                               TF_AMOUNT(node.h), TF_AMOUNT(node.score));
    return g_strdup_printf(_("Depth %u is short of the limit."), node.depth);
}

static void ask_turn(const TfPlanner *self, guint event, bool turns_back)
{
    const TfNodeInfo here = tf_planner_go_before(self, event);
    GString *text = g_string_new("");
    if (is_recursive(self))
        SAY(_("The marked node has the limit %s. Look at the f of its successors."),
            TF_AMOUNT(self->probe->bound));
    else
        describe_successor(self, event, &here, text);
    SAY("%s", _("Does the search go deeper, or turn back?"));
    tf_planner_ask_before(
        self, event,
        (TfQuestion){TF_ASK_CHOICE, .right = turns_back ? 1 : 0, .choices = {_("Go Deeper"), _("Turn Back")},
                     .text = g_string_free(text, FALSE),
                     .reason = turns_back || is_recursive(self) ? NULL : explain_going_deeper(self, event)});
}

/* Returns whether there is a number to ask for. */
static bool ask_backed_up(const TfPlanner *self, guint event)
{
    const TfAmount f = tf_view_get_event(self->view, event)->amount;
    if (f == TF_INFINITE)
        return false;
    const TfNodeId here = tf_planner_go_before(self, event).id;
    char *text = g_strdup_printf(_("The search turns back from %s. Which f does that node keep?"),
                                 TF_MENTION(self->probe, here));
    tf_planner_ask_before(self, event, (TfQuestion){TF_ASK_NUMBER, .right = f, .text = text});
    return true;
}

/* Returns whether a harder question has taken the place of the one whether the search turns back. */
static bool ask_harder(const TfPlanner *self, guint turn, bool turns_back)
{
    if (is_recursive(self)) {
        const guint kept = tf_planner_find(self, TF_EVENT_KEEP);
        if (kept > 0)
            tf_planner_ask_score(self, kept);
        return turns_back && ask_backed_up(self, turn);
    }
    if (self->step % 2 == 0 && tf_planner_ask_duplicate(self))
        return true;
    return tf_options_use_f(self->view->options) && self->step % 3 == 1 && tf_planner_ask_score(self, turn);
}

static void ask_bound(const TfPlanner *self, guint event)
{
    const char *text = tf_options_use_f(self->view->options)
                           ? _("This round has failed. What is the next bound?")
                           : _("This round has failed. What is the next limit?");
    tf_planner_ask_before(self, event,
                          (TfQuestion){TF_ASK_NUMBER, .right = tf_view_get_event(self->view, event)->amount,
                                       .text = g_strdup(text)});
    g_array_index(self->questions, TfQuestion, self->questions->len - 1).has_subject = false;
}

/* Most steps end by going deeper, so where one also turns back, that is asked more often. */
void tf_planner_ask_about_path(const TfPlanner *self)
{
    const guint deeper = tf_planner_find(self, is_recursive(self) ? TF_EVENT_ENTER : TF_EVENT_ADD);
    const guint cut = tf_planner_find(self, tf_options_use_f(self->view->options) ? TF_EVENT_OVER_BOUND
                                                                                  : TF_EVENT_AT_LIMIT);
    const guint back = is_recursive(self) ? tf_planner_find(self, TF_EVENT_BACK_UP) : cut;
    const bool turns_back = back > 0 && (deeper == 0 || self->step % 3 > 0);
    const guint turn = turns_back ? back : deeper;
    const bool can_ask = turn > 0 && (turns_back || self->view->status != TF_SOLVED);
    if (can_ask && !(self->level == TF_LEVEL_WORK_OUT && ask_harder(self, turn, turns_back)))
        ask_turn(self, turn, turns_back);
    if (tf_planner_find(self, TF_EVENT_RAISE_BOUND) > 0)
        ask_bound(self, tf_planner_find(self, TF_EVENT_RAISE_BOUND));
}
