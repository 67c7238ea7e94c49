/* The steps of a search that keeps OPEN and CLOSED. */
#include "explain/narrator.h"

static TfNodeInfo get_node(const TfNarrator *self, TfNodeId id)
{
    return tf_view_get_node(self->view, id);
}

/* A queue and a stack go by no score. */
static bool has_scores(const TfNarrator *self)
{
    const TfPick pick = self->view->options->algorithm->pick;
    return pick != TF_PICK_OLDEST && pick != TF_PICK_DEEPEST;
}

static bool is_goal(const TfNarrator *self, TfNodeId id)
{
    const TfState state = tf_view_get_state(self->view, id);
    return tf_problem_is_goal(self->view->problem, &state);
}

/* The nodes of the step's events of one kind, with their scores. Gives the last of those events. */
static const TfEvent *gather(const TfNarrator *self, TfEventKind kind, TfMentions *mentions)
{
    const TfEvent *last = NULL;
    for (guint i = 0; i < self->view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(self->view, i);
        if (event->kind == kind) {
            tf_mentions_add(mentions, event->node, get_node(self, event->node).score);
            last = event;
        }
    }
    return last;
}

static void tell_move(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    SAY(need, _("%s gives %s."), tf_mention_move(self->view, event->node, event->edge).text,
        NAME(event->node));
}

static void tell_one_added(const TfNarrator *self, const TfEvent *event)
{
    if (!tf_narrator_has_names(self))
        tell_move(self, event, TF_ESSENTIAL);
    tf_narrator_say(self, TF_ESSENTIAL,
                    !has_scores(self)                       ? N_("{node} goes into OPEN.")
                    : tf_options_use_f(self->view->options) ? N_("{node} goes into OPEN with f = {sum}.")
                                                            : N_("{node} goes into OPEN with {sum}."),
                    event);
}

static bool are_all_equal(const TfMentions *mentions)
{
    for (guint i = 1; i < mentions->count; i++)
        if (mentions->amounts[i] != mentions->amounts[0])
            return false;
    return true;
}

void tf_narrator_tell_added(const TfNarrator *self, bool tells_scores)
{
    TfMentions added = {0};
    const TfEvent *last = gather(self, TF_EVENT_ADD, &added);
    if (!last)
        return;
    g_autofree char *names = tf_mentions_list_nodes(&added, self->view);
    g_autofree char *scores = tf_mentions_list_amounts(&added);
    if (added.count == 1 && !tf_narrator_has_names(self))
        tell_move(self, last, TF_USEFUL);
    else if (!tells_scores || added.count > TF_MOST_MENTIONED)
        SAY(TF_USEFUL, _("It puts %s in OPEN."), names);
    else if (added.count == 1)
        SAY(TF_USEFUL, _("It puts %s in OPEN at %s."), names, scores);
    else if (are_all_equal(&added))
        SAY(TF_USEFUL, _("It puts %s in OPEN, each at %s."), names, TF_AMOUNT(added.amounts[0]));
    else
        SAY(TF_USEFUL, _("It puts %s in OPEN, at %s."), names, scores);
    if (added.count > 1)
        OR_SHORTER(ngettext("It puts %s node in OPEN.", "It puts %s nodes in OPEN.", added.count),
                   TF_COUNT(added.count));
}

static void tell_better_path(const TfNarrator *self, const TfEvent *event)
{
    const TfName parent = tf_mention_node(self->view, self->view->current);
    const TfName name = tf_mention_node(self->view, event->node);
    const TfShortText g = tf_format_amount(get_node(self, event->node).g);
    const TfShortText old_g = tf_format_amount(get_node(self, event->other).g);
    const bool reopens = event->kind == TF_EVENT_REOPEN;
    if (!tf_narrator_has_names(self))
        SAY(TF_IMPORTANT,
            reopens ? _("%s reaches the state of %s for %s, but that was closed at g = %s. So it goes back "
                        "into OPEN as %s.")
                    : _("%s reaches the state of %s for %s instead of %s, so %s replaces it in OPEN."),
            parent.text, NAME(event->other), g.text, old_g.text, name.text);
    else if (reopens)
        SAY(TF_IMPORTANT, _("%s reaches %s for %s, but %s was closed at g = %s. So %s goes back into OPEN."),
            parent.text, name.text, g.text, name.text, old_g.text, name.text);
    else
        SAY(TF_IMPORTANT, _("%s reaches %s for %s, which replaces the path of cost %s in OPEN."), parent.text,
            name.text, g.text, old_g.text);
    OR_SHORTER(reopens ? _("A cheaper path reopens %s.") : _("A cheaper path to %s replaces the old one."),
               NAME(event->other));
}

static void tell_better_paths(const TfNarrator *self, TfEventKind kind)
{
    TfMentions better = {0};
    const TfEvent *last = gather(self, kind, &better);
    if (better.count == 1)
        tell_better_path(self, last);
    if (better.count <= 1)
        return;
    g_autofree char *names = tf_mentions_list_nodes(&better, self->view);
    const bool reopens = kind == TF_EVENT_REOPEN;
    SAY(TF_IMPORTANT,
        reopens ? _("Cheaper paths bring %s back from CLOSED into OPEN.")
                : _("Cheaper paths to %s replace the old ones in OPEN."),
        names);
    OR_SHORTER(reopens ? _("Cheaper paths reopen %s nodes.") : _("Cheaper paths replace %s old ones."),
               TF_COUNT(better.count));
}

static void tell_skip(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    const bool is_cheaper = self->view->options->algorithm->pick == TF_PICK_LOWEST_F &&
                            get_node(self, event->node).g < get_node(self, event->other).g;
    if (is_cheaper && event->count == 1)
        SAY(TF_IMPORTANT,
            _("A cheaper path to %s comes up next, but is skipped: this search never reopens a closed node."),
            NAME(event->other));
    else if (event->count > 1)
        SAY(need, _("The next %s nodes in OPEN are skipped, as their states are in CLOSED."),
            TF_COUNT(event->count));
    else if (tf_narrator_has_names(self))
        SAY(need, _("Another %s comes up next and is skipped, as %s is in CLOSED."), NAME(event->node),
            NAME(event->other));
    else
        SAY(need, _("%s comes up next and is skipped, as its state is in CLOSED as %s."), NAME(event->node),
            NAME(event->other));
    OR_SHORTER(ngettext("Then %s duplicate is skipped.", "Then %s duplicates are skipped.", event->count),
               TF_COUNT(event->count));
}

static void tell_discard(const TfNarrator *self, const TfEvent *event, TfNeed need)
{
    if (tf_options_have(self->view->options, TF_TRAIT_CLIMBS))
        SAY(need,
            ngettext("The climb never goes back, so it throws away %s other choice.",
                     "The climb never goes back, so it throws away %s other choices.", event->count),
            TF_COUNT(event->count));
    else
        SAY(need,
            ngettext("The beam is full, so it throws away the %s node left at depth %s.",
                     "The beam is full, so it throws away the %s nodes left at depth %s.", event->count),
            TF_COUNT(event->count), TF_COUNT(get_node(self, event->node).depth));
    OR_SHORTER(ngettext("Then %s node is thrown away.", "Then %s nodes are thrown away.", event->count),
               TF_COUNT(event->count));
}

/* The first node of OPEN after the step, if that is known and may be told. */
static TfNodeId get_next(const TfNarrator *self)
{
    const TfView *view = self->view;
    const bool is_known = self->ranking && self->ranking->nodes->len > 0 && view->moment.event == 0 &&
                          view->status == TF_RUNNING && !view->options->guide.states;
    return is_known ? tf_ranking_get(self->ranking, 0) : TF_NO_NODE;
}

/* Why the search goes on, although it has just put a goal in OPEN. */
static void tell_waiting_goal(const TfNarrator *self, TfNodeId id)
{
    const bool is_one = tf_narrator_has_one_goal(self);
    const TfNodeId next_id = get_next(self);
    const TfNodeInfo goal = get_node(self, id);
    const TfNodeInfo next = next_id != TF_NO_NODE && !is_goal(self, next_id) ? get_node(self, next_id) : goal;
    if (self->view->options->algorithm->pick == TF_PICK_LOWEST_F && next.score < goal.score &&
        next.g < goal.g)
        SAY(TF_IMPORTANT,
            is_one ? _("%s is the goal, but the search goes on, because %s, at %s, may still lead to a "
                       "cheaper way.")
                   : _("%s is a goal, but the search goes on, because %s, at %s, may still lead to a cheaper "
                       "way."),
            NAME(id), NAME(next.id), TF_AMOUNT(next.score));
    else if (next.id != id)
        SAY(TF_IMPORTANT,
            is_one ? _("%s is the goal, but it must wait its turn in OPEN, where %s comes first.")
                   : _("%s is a goal, but it must wait its turn in OPEN, where %s comes first."),
            NAME(id), NAME(next.id));
    else
        SAY(TF_IMPORTANT,
            is_one ? _("%s is the goal, but it counts only once it is taken from OPEN.")
                   : _("%s is a goal, but it counts only once it is taken from OPEN."),
            NAME(id));
    OR_SHORTER("%s", _("A goal counts only once it is taken from OPEN."));
}

static bool adds_waiting_goal(const TfNarrator *self, const TfEvent *event)
{
    const TfOptions *options = self->view->options;
    return tf_event_adds_node(event) && options->goal_test == TF_TEST_ON_PICK &&
           !tf_options_have(options, TF_TRAIT_TWO_SIDED) && is_goal(self, event->node);
}

/* Of the goals that the step has put in OPEN, the one that would be picked first. */
static TfNodeId find_waiting_goal(const TfNarrator *self)
{
    TfNodeId goal = TF_NO_NODE;
    for (guint i = 0; i < self->view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(self->view, i);
        if (adds_waiting_goal(self, event) &&
            (goal == TF_NO_NODE || tf_view_precedes(self->view, event->node, goal)))
            goal = event->node;
    }
    return goal;
}

/* The step has closed the last of several nodes with the same f. */
static void tell_rising_f(const TfNarrator *self)
{
    const TfView *view = self->view;
    const TfNodeId previous = tf_view_find_expanded(view, tf_view_get_step(view) - 1);
    const TfNodeId next = get_next(self);
    const TfAmount f = get_node(self, view->current).score;
    if (tf_options_use_f(view->options) && previous != TF_NO_NODE && next != TF_NO_NODE &&
        get_node(self, previous).score == f && get_node(self, next).score > f)
        SAY(TF_USEFUL, _("No node with f = %s is left, so the search must try f = %s."), TF_AMOUNT(f),
            TF_AMOUNT(get_node(self, next).score));
}

/* The verdict says that two sides have met, and the goal that is picked has a moment of its own. */
static void tell_found(const TfNarrator *self, const TfEvent *event)
{
    if (event->other == TF_NO_NODE && self->view->options->goal_test == TF_TEST_ON_GENERATE)
        SAY(TF_ESSENTIAL, _("Generating the goal %s ends this search."), NAME(event->node));
}

void tf_narrator_tell_open_event(const TfNarrator *self, const TfEvent *event)
{
    switch (event->kind) {
    case TF_EVENT_PICK: tf_narrator_tell_pick(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_NOT_GOAL:
        SAY(TF_ESSENTIAL, tf_narrator_has_one_goal(self) ? _("%s is not the goal.") : _("%s is not a goal."),
            NAME(event->node));
        break;
    case TF_EVENT_EXPAND: SAY(TF_ESSENTIAL, _("%s moves from OPEN to CLOSED."), NAME(event->node)); break;
    case TF_EVENT_ADD: tell_one_added(self, event); break;
    case TF_EVENT_REPLACE:
    case TF_EVENT_REOPEN: tell_better_path(self, event); break;
    case TF_EVENT_DROP: tf_narrator_tell_drop(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_DISCARD: tell_discard(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_SKIP: tell_skip(self, event, TF_ESSENTIAL); break;
    case TF_EVENT_FOUND: tell_found(self, event); break;
    default: break; /* the verdict says why it gave up */
    }
    if (adds_waiting_goal(self, event))
        tell_waiting_goal(self, event->node);
}

void tf_narrator_tell_open_step(const TfNarrator *self)
{
    const TfView *view = self->view;
    g_autoptr(GArray) children = tf_view_list_children(view, view->current);
    const TfNodeId goal = find_waiting_goal(self);
    tf_narrator_tell_pick(self, tf_view_get_event(view, 0), TF_ESSENTIAL);
    if (children->len == 0)
        SAY(TF_USEFUL, "%s", _("It is a dead end."));
    tf_narrator_tell_added(self, has_scores(self));
    tell_better_paths(self, TF_EVENT_REOPEN);
    tell_better_paths(self, TF_EVENT_REPLACE);
    if (goal != TF_NO_NODE)
        tell_waiting_goal(self, goal);
    tf_narrator_tell_drops(self);
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (event->kind == TF_EVENT_DISCARD)
            tell_discard(self, event, TF_USEFUL);
        else if (event->kind == TF_EVENT_SKIP)
            tell_skip(self, event, TF_USEFUL);
        else if (event->kind == TF_EVENT_FOUND)
            tell_found(self, event);
    }
    if (goal == TF_NO_NODE)
        tell_rising_f(self);
}
