/* The steps of a search that keeps only a path. Where states have no short names, a node on the path goes by
 * its depth, and a successor by the move that makes it. */
#include "explain/narrator.h"

/* A successor, as the subject of a sentence. */
static TfName mention_successor(const TfNarrator *self, const TfEvent *event)
{
    return tf_narrator_has_names(self) ? tf_mention_node(self->view, event->node)
                                       : tf_mention_move(self->view, event->node, event->edge);
}

static void tell_turn(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    const TfNodeInfo s = tf_view_get_node(self->view, event->node);
    const bool has_names = tf_narrator_has_names(self);
    if (event->kind == TF_EVENT_AT_LIMIT)
        SAY(need,
            has_names ? _("%s is at the depth limit and is not a goal, so the search turns back.")
                      : _("%s reaches the depth limit but not the goal, so the search turns back."),
            mention_successor(self, event).text);
    else
        SAY(need,
            has_names ? _("%s has f = %s + %s = %s, which exceeds the bound.")
                      : _("%s gives f = %s + %s = %s, which exceeds the bound."),
            mention_successor(self, event).text, TF_AMOUNT(s.g), TF_AMOUNT(s.h), TF_AMOUNT(s.score));
}

/* The successors that the search turned back from, among the events from `first` up to `end`. */
static void tell_turns(const TfNarrator *self, guint first, guint end, TfNeed need)
{
    TfMentions turns = {0};
    const TfEvent *last = NULL;
    for (guint i = first; i < end; i++) {
        const TfEvent *event = tf_view_get_event(self->view, i);
        if (event->kind == TF_EVENT_AT_LIMIT || event->kind == TF_EVENT_OVER_BOUND) {
            tf_mentions_add(&turns, event->node, tf_view_get_node(self->view, event->node).score);
            last = event;
        }
    }
    if (!last)
        return;
    const bool is_at_limit = last->kind == TF_EVENT_AT_LIMIT;
    g_autofree char *counted =
        g_strdup_printf(ngettext("%s successor", "%s successors", turns.count), TF_COUNT(turns.count));
    g_autofree char *names =
        tf_narrator_has_names(self) ? tf_mentions_list_nodes(&turns, self->view) : g_strdup(counted);
    g_autofree char *scores = tf_mentions_list_amounts(&turns);
    if (turns.count == 1)
        tell_turn(self, last, need);
    else if (is_at_limit)
        SAY(need, _("The limit stops the search at %s, and none is a goal."), names);
    else if (turns.count <= TF_MOST_MENTIONED)
        SAY(need, _("The bound cuts off %s, with f = %s."), names, scores);
    else
        SAY(need, _("The bound cuts off %s."), names);
    OR_SHORTER(is_at_limit ? _("The limit cuts off %s.") : _("The bound cuts off %s."), counted);
}

static bool inherits_f(const TfNarrator *self, const TfEvent *event)
{
    const TfNodeInfo s = tf_view_get_node(self->view, event->node);
    return event->amount > tf_amount_add(s.g, s.h);
}

static void tell_one_kept(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    const TfNodeInfo s = tf_view_get_node(self->view, event->node);
    const bool has_names = tf_narrator_has_names(self);
    const char *sentence = has_names ? _("%s has f = %s + %s = %s.") : _("%s gives f = %s + %s = %s.");
    if (inherits_f(self, event))
        sentence = has_names ? _("%s has only g + h = %s + %s, so it takes its parent’s f, %s.")
                             : _("%s gives only g + h = %s + %s, so that node takes its parent’s f, %s.");
    SAY(need, sentence, mention_successor(self, event).text, TF_AMOUNT(s.g), TF_AMOUNT(s.h),
        TF_AMOUNT(event->amount));
}

/* The successors that recursive best-first search keeps beside its path. */
static void tell_kept(const TfNarrator *self)
{
    TfMentions kept = {0};
    const TfEvent *last = NULL;
    bool is_any_raised = false;
    for (guint i = 0; i < self->view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(self->view, i);
        if (event->kind == TF_EVENT_KEEP) {
            tf_mentions_add(&kept, event->node, event->amount);
            is_any_raised |= inherits_f(self, event);
            last = event;
        }
    }
    if (kept.count == 1)
        tell_one_kept(self, last, is_any_raised ? TF_IMPORTANT : TF_USEFUL);
    if (kept.count <= 1)
        return;
    g_autofree char *names = tf_mentions_list_nodes(&kept, self->view);
    g_autofree char *scores = tf_mentions_list_amounts(&kept);
    if (kept.count > TF_MOST_MENTIONED)
        SAY(TF_USEFUL, _("It keeps %s beside the path."), names);
    else if (tf_narrator_has_names(self))
        SAY(TF_USEFUL, _("It keeps %s, with f = %s."), names, scores);
    else
        SAY(TF_USEFUL, _("Its successors have f = %s."), scores);
    if (is_any_raised)
        SAY(TF_DETAIL, "%s", _("An f below the parent’s is raised to it."));
}

/* Among equals, recursive best-first search takes the first in the order of the moves. */
static void tell_tied_sibling(const TfNarrator *self, const TfNodeInfo *n)
{
    g_autoptr(GArray) siblings = tf_view_list_children(self->view, n->parent);
    for (guint i = 0; i < siblings->len; i++) {
        const TfNodeId id = g_array_index(siblings, TfChild, i).node;
        if (id != TF_NO_NODE && id != n->id && tf_view_get_node(self->view, id).score == n->score) {
            SAY(TF_IMPORTANT, "%s", _("It wins a tie by coming first."));
            return;
        }
    }
}

static void tell_entering(const TfNarrator *self, const TfEvent *event)
{
    const TfNodeInfo n = tf_view_get_node(self->view, event->node);
    SAY(TF_ESSENTIAL, _("Next comes %s, with the lowest f, %s."), mention_successor(self, event).text,
        TF_AMOUNT(n.score));
    tell_tied_sibling(self, &n);
    if (event->amount != TF_INFINITE)
        SAY(TF_USEFUL, _("Its limit is %s, the best f elsewhere."), TF_AMOUNT(event->amount));
}

static void tell_going_back(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    if (event->kind == TF_EVENT_BACKTRACK)
        SAY(need, _("The search backs up to %s."), NAME(tf_view_get_node(self->view, event->node).parent));
    else if (event->amount == TF_INFINITE)
        SAY(need, _("Nothing below %s has a finite f, so the search backs up."), NAME(event->node));
    else
        SAY(need, _("Below %s the best f, %s, exceeds the limit, so the search backs up."), NAME(event->node),
            TF_AMOUNT(event->amount));
}

void tf_narrator_tell_path_event(const TfNarrator *self, const TfEvent *event)
{
    const TfAlgorithm *algorithm = self->view->options->algorithm;
    switch (event->kind) {
    case TF_EVENT_EXPAND: tf_narrator_say(self, TF_ESSENTIAL, algorithm->on_pick, event); break;
    case TF_EVENT_DROP: tf_narrator_tell_drop(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_OVER_BOUND:
    case TF_EVENT_AT_LIMIT: tell_turn(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_KEEP: tell_one_kept(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_ENTER: tell_entering(self, event); break;
    case TF_EVENT_BACKTRACK:
    case TF_EVENT_BACK_UP: tell_going_back(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_RAISE_BOUND: tf_narrator_say(self, TF_ESSENTIAL, algorithm->on_round, event); break;
    case TF_EVENT_ADD: SAY(TF_ESSENTIAL, _("Next comes %s."), mention_successor(self, event).text); break;
    case TF_EVENT_FOUND:
        SAY(TF_ESSENTIAL, tf_narrator_has_one_goal(self) ? _("%s is the goal.") : _("%s is a goal."),
            NAME(event->node));
        break;
    default: break; /* the verdict says why it gave up */
    }
}

static bool goes_back(const TfEvent *event)
{
    return event->kind == TF_EVENT_BACKTRACK || event->kind == TF_EVENT_BACK_UP;
}

static bool moves_on(const TfEvent *event)
{
    return event->kind == TF_EVENT_ADD || event->kind == TF_EVENT_ENTER ||
           event->kind == TF_EVENT_RAISE_BOUND || event->kind == TF_EVENT_FOUND;
}

/* A step can back out of many levels. What happens before and after that tells enough. */
void tf_narrator_tell_path_step(const TfNarrator *self)
{
    const TfView *view = self->view;
    const guint count = view->events->len;
    guint first_back = count;
    guint last_back = count;
    for (guint i = 0; i < count; i++) {
        if (goes_back(tf_view_get_event(view, i))) {
            first_back = MIN(first_back, i);
            last_back = i;
        }
    }
    g_autoptr(GArray) children = tf_view_list_children(view, view->current);
    tf_narrator_tell_path_event(self, tf_view_get_event(view, 0));
    if (children->len == 0)
        SAY(TF_USEFUL, "%s", _("It is a dead end."));
    tell_kept(self);
    tell_turns(self, 0, first_back, TF_IMPORTANT);
    if (tf_narrator_has_names(self))
        tf_narrator_tell_drops(self);
    if (last_back < count && tf_view_get_last_event(view)->kind != TF_EVENT_RAISE_BOUND) {
        tell_going_back(self, tf_view_get_event(view, last_back), TF_IMPORTANT);
        tell_turns(self, last_back, count, TF_DETAIL);
    }
    for (guint i = 0; i < count; i++)
        if (moves_on(tf_view_get_event(view, i)))
            tf_narrator_tell_path_event(self, tf_view_get_event(view, i));
}
