/* Views of a search that keeps OPEN and CLOSED: read straight off its history. */
#include "search/open/open-view.h"

static const TfHistory *history_of(const TfView *self)
{
    return &tf_open_search_of(self)->history;
}

/* All that `step` generated. A goal test on generation leaves the later siblings out. */
static void list_successors(const TfView *self, guint32 step, GArray *children)
{
    const TfHistory *history = history_of(self);
    const TfExpansion *expansion = tf_history_expansion(history, step);
    const TfNodeId end = tf_history_count_nodes(history, step);
    const TfOpenSearch *search = tf_open_search_of(self);
    const bool stops_at_goal =
        search->met != TF_NO_NODE || history->options->goal_test == TF_TEST_ON_GENERATE;
    TfNodeId next = expansion->first_child;
    TfEdges edges;
    tf_history_list_edges(history, expansion->node, &edges);
    for (guint i = 0; i < edges.count; i++) {
        const bool was_added = next < end && tf_node_get_action(tf_history_node(history, next),
                                                                history->layout) == edges.at[i].action;
        g_array_append_vals(children, &(TfChild){edges.at[i], was_added ? next : TF_NO_NODE}, 1);
        if (was_added && next++ == search->found && stops_at_goal)
            break;
    }
}

static bool has_state(const TfHistory *history, TfNodeId id, const TfState *state)
{
    const TfState own = tf_history_get_state(history, id);
    return tf_state_equal(&own, state);
}

/* The node for which the successor along `edge` was dropped, when the next node would have been `limit`. */
static TfNodeId find_duplicate(const TfHistory *history, TfNodeId id, TfEdge edge, TfNodeId limit)
{
    const TfState own = tf_history_get_state(history, id);
    const TfState state = tf_space_follow(history->space, &own, edge);
    const TfDuplicates rule = history->options->duplicates;
    if (rule == TF_DROP_PARENT)
        return tf_history_parent(history, tf_history_node(history, id));
    if (rule != TF_DROP_ON_PATH)
        return tf_history_find(history, &state, limit);
    while (!has_state(history, id, &state))
        id = tf_history_parent(history, tf_history_node(history, id));
    return id;
}

static void add_plain_event(TfView *self, TfEventKind kind, TfNodeId node)
{
    tf_view_add_event(self, tf_event_make(kind, node));
}

/* The nodes that a beam threw away at the end of `step`, or that were skipped after it. */
static void list_removal_event(TfView *self, guint32 step)
{
    const TfHistory *history = history_of(self);
    const TfCounts before = tf_history_get_sizes(history, step - 1);
    const TfCounts after = tf_history_get_sizes(history, step);
    if (after.discarded > before.discarded)
        tf_view_add_event(self, (TfEvent){TF_EVENT_DISCARD,
                                          self->current,
                                          TF_NO_NODE,
                                          {TF_NO_ACTION},
                                          .count = (guint32)(after.discarded - before.discarded)});
    if (after.skipped == before.skipped)
        return;
    const TfNodeId first =
        TF_AT(&history->removals, TfRemoval, tf_array_count_up_to(&history->removals, step) - 1)->node;
    const TfState state = tf_history_get_state(history, first);
    tf_view_add_event(self, (TfEvent){TF_EVENT_SKIP,
                                      first,
                                      tf_history_find(history, &state, TF_NO_NODE),
                                      {TF_NO_ACTION},
                                      .count = (guint32)(after.skipped - before.skipped)});
}

static void list_successor_events(TfView *self, guint32 step)
{
    const TfHistory *history = history_of(self);
    const TfExpansion *expansion = tf_history_expansion(history, step);
    const TfAmount g = tf_node_get_g(tf_history_node(history, expansion->node), history->layout);
    guint32 n_removals = tf_array_count_up_to(&history->removals, step - 1);
    TfNodeId next = expansion->first_child;
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(TfChild));
    list_successors(self, step, children);
    for (guint i = 0; i < children->len; i++) {
        const TfChild child = g_array_index(children, TfChild, i);
        TfEvent event = {TF_EVENT_ADD, child.node, TF_NO_NODE, child.edge};
        if (child.node == TF_NO_NODE) {
            event = (TfEvent){TF_EVENT_DROP, expansion->node,
                              find_duplicate(history, expansion->node, child.edge, next), child.edge,
                              g + child.edge.cost};
        } else if (n_removals < history->removals.length &&
                   TF_AT(&history->removals, TfRemoval, n_removals)->replacement == child.node) {
            event.other = TF_AT(&history->removals, TfRemoval, n_removals++)->node;
            event.kind = tf_history_node(history, event.other)->fate == TF_FATE_REOPENED ? TF_EVENT_REOPEN
                                                                                         : TF_EVENT_REPLACE;
        }
        next += child.node != TF_NO_NODE;
        tf_view_add_event(self, event);
    }
}

static void list_expansion_events(TfView *self, guint32 step)
{
    add_plain_event(self, TF_EVENT_PICK, self->current);
    if (self->options->goal_test == TF_TEST_ON_PICK && !tf_options_have(self->options, TF_TRAIT_TWO_SIDED))
        add_plain_event(self, TF_EVENT_NOT_GOAL, self->current);
    add_plain_event(self, TF_EVENT_EXPAND, self->current);
    list_successor_events(self, step);
    list_removal_event(self, step);
}

static void list_ending_events(TfView *self)
{
    const TfOpenSearch *search = tf_open_search_of(self);
    const TfStatus status = self->summary->status;
    if (self->is_taking_goal)
        add_plain_event(self, TF_EVENT_PICK, search->found);
    if (status == TF_SOLVED)
        tf_view_add_event(self, (TfEvent){TF_EVENT_FOUND, search->found, search->met, {TF_NO_ACTION}});
    else if (status == TF_EXHAUSTED || status == TF_STUCK)
        add_plain_event(self, TF_EVENT_GIVE_UP, self->current);
}

static void count_event(TfView *self, const TfEvent *event)
{
    TfCounts *counts = &self->counts;
    const bool adds_node = tf_event_adds_node(event);
    self->n_nodes += adds_node;
    counts->generated += adds_node || event->kind == TF_EVENT_DROP;
    if (adds_node)
        counts->max_depth =
            MAX(counts->max_depth,
                tf_history_depth(history_of(self), tf_history_node(history_of(self), event->node)));
    switch (event->kind) {
    case TF_EVENT_EXPAND:
        counts->expanded++;
        counts->open--;
        counts->closed++;
        break;
    case TF_EVENT_REOPEN:
        counts->reopened++;
        counts->closed--;
        counts->open++;
        break;
    case TF_EVENT_DISCARD:
        counts->discarded += event->count;
        counts->open -= event->count;
        break;
    case TF_EVENT_SKIP:
        counts->max_open = MAX(counts->max_open, counts->open);
        counts->skipped += event->count;
        counts->open -= event->count;
        break;
    case TF_EVENT_ADD: counts->open++; break;
    case TF_EVENT_DROP: counts->duplicates++; break;
    default: break;
    }
}

static void seek(TfView *self)
{
    const TfHistory *history = history_of(self);
    const guint32 step = (guint32)tf_view_get_step(self);
    self->n_roots = history->n_roots;
    self->bound = TF_INFINITE;
    self->here = self->current = step ? tf_history_expansion(history, step)->node : 0;
    if (self->is_taking_goal)
        self->here = tf_open_search_of(self)->found;
    else if (step == 0)
        add_plain_event(self, TF_EVENT_START, 0);
    else
        list_expansion_events(self, step);
    if (tf_view_is_in_last_step(self))
        list_ending_events(self);

    const guint32 before = step > 0 && !self->is_taking_goal ? step - 1 : step;
    self->counts = tf_history_get_counts(history, before);
    self->n_nodes = tf_history_count_nodes(history, before);
    for (guint i = 0; i < self->events->len && (self->moment.event == 0 || i < self->moment.event); i++)
        count_event(self, tf_view_get_event(self, i));
    if (self->moment.event == 0)
        self->counts.max_open = MAX(self->counts.max_open, self->counts.open);
}

/* Whether the node has been replaced, skipped or thrown away by the view's moment. */
static bool is_removed(const TfView *self, TfNodeId id, const TfNode *node)
{
    if (node->left != self->moment.step + 1 || self->moment.event == 0)
        return node->left <= self->moment.step;
    for (guint i = 0; i < self->events->len; i++) {
        const TfEvent *event = tf_view_get_event(self, i);
        if (event->kind == TF_EVENT_DISCARD || event->kind == TF_EVENT_SKIP ||
            (event->kind == TF_EVENT_REPLACE && event->other == id))
            return true;
    }
    return false;
}

static TfNodeInfo get_node(const TfView *self, TfNodeId id)
{
    const TfHistory *history = history_of(self);
    const TfNode *node = tf_history_node(history, id);
    TfNodeInfo info = {.id = id,
                       .parent = tf_history_parent(history, node),
                       .key = id,
                       .depth = tf_history_depth(history, node),
                       .g = tf_node_get_g(node, history->layout),
                       .h = tf_node_get_h(node, history->layout),
                       .generated_at = node->generated_at,
                       .action = tf_node_get_action(node, history->layout),
                       .state = TF_NODE_OPEN,
                       .is_backward = node->is_backward};
    info.score = tf_options_get_f(history->options, info.g, info.h);
    if (node->fate == TF_FATE_REMOVED && is_removed(self, id, node)) {
        info.state = tf_open_view_get_removed_state(self);
    } else if (node->fate != TF_FATE_OPEN && node->fate != TF_FATE_REMOVED &&
               node->left <= self->counts.expanded) {
        info.expanded_at = node->left;
        info.state =
            node->fate == TF_FATE_REOPENED && node->next < self->n_nodes ? TF_NODE_REPLACED : TF_NODE_CLOSED;
    }
    return info;
}

static void list_children(const TfView *self, TfNodeId id, GArray *children)
{
    const TfNode *node = tf_history_node(history_of(self), id);
    if (node->fate == TF_FATE_OPEN || node->fate == TF_FATE_REMOVED || node->left > self->counts.expanded)
        return;
    list_successors(self, node->left, children);
    if (node->left <= self->moment.step)
        return;
    guint so_far = 0;
    for (guint i = 0; i < self->events->len; i++)
        so_far += tf_view_get_event(self, i)->edge.action != TF_NO_ACTION;
    g_array_set_size(children, so_far);
}

static TfState get_state(const TfView *self, TfNodeId id)
{
    return tf_history_get_state(history_of(self), id);
}

static TfNodeId get_root(const TfView *self, guint index)
{
    return index;
}

static TfNodeId find_key(const TfView *self, guint64 key)
{
    return key < self->n_nodes ? (TfNodeId)key : TF_NO_NODE;
}

static TfNodeId find_expanded(const TfView *self, guint64 step)
{
    return tf_history_expansion(history_of(self), (guint32)step)->node;
}

static bool precedes(const TfView *self, TfNodeId a, TfNodeId b)
{
    return tf_open_list_precedes(&tf_open_search_of(self)->open, a, b);
}

/* The history is all that the view needs. */
static gpointer create(const TfView *self)
{
    return NULL;
}

const TfViewOperations tf_open_view_operations = {
    .create = create,
    .destroy = g_free,
    .seek = seek,
    .get_node = get_node,
    .get_state = get_state,
    .list_children = list_children,
    .get_root = get_root,
    .find_key = find_key,
    .find_expanded = find_expanded,
    .precedes = precedes,
    .rank = tf_open_view_rank,
    .tell_changes = tf_open_view_tell_changes,
};
