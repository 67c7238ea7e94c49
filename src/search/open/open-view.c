/* Views of a search that keeps OPEN and CLOSED: read straight off its history. */
#include "search/open/open-view.h"

static const TfHistory *history_of(const TfView *self)
{
    return &tf_graph_of(self)->history;
}

/* All that `step` generated. A goal test on generation leaves the later siblings out. */
static guint list_children(const TfView *self, guint32 step, TfChild *children)
{
    const TfHistory *history = history_of(self);
    const TfExpansion *expansion = tf_history_expansion(history, step);
    const guint blank = tf_history_node(history, expansion->node)->blank;
    const TfNodeId end = tf_history_count_nodes(history, step);
    const TfGraphSearch *graph = tf_graph_of(self);
    const bool stops_at_goal = graph->met != TF_NO_NODE || history->options->goal_test == TF_TEST_ON_GENERATE;
    TfNodeId next = expansion->first_child;
    guint count = 0;
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = history->options->order[i];
        if (history->neighbours[blank][move] == TF_NO_CELL)
            continue;
        const bool was_added = next < end && tf_history_node(history, next)->move == move;
        children[count++] = (TfChild){move, was_added ? next : TF_NO_NODE};
        if (was_added && next++ == graph->found && stops_at_goal)
            break;
    }
    return count;
}

static TfNodeId find_board(const TfHistory *history, const guint64 *board, TfNodeId limit)
{
    TfProbe probe = tf_id_table_probe(&history->boards, tf_packed_make_tag(board, history->n_words));
    return tf_history_find(history, &probe, board, limit, history->n_words);
}

static TfNodeId find_twin(const TfHistory *history, const TfExpansion *expansion, TfMove move)
{
    const TfNode *node = tf_history_node(history, expansion->node);
    if (history->options->duplicates == TF_DROP_PARENT)
        return tf_history_parent(history, node);
    guint64 board[TF_MAX_WORDS] = {0};
    tf_packed_slide(board, expansion->board, history->neighbours[node->blank][move], node->blank,
                    history->n_words);
    return find_board(history, board, expansion->first_child);
}

static TfNodeId find_superseded(const TfHistory *history, guint32 step, TfNodeId replacement)
{
    const guint32 end = tf_array_count_up_to(&history->removals, step);
    for (guint32 i = tf_array_count_up_to(&history->removals, step - 1); i < end; i++)
        if (TF_AT(&history->removals, TfRemoval, i)->replacement == replacement)
            return TF_AT(&history->removals, TfRemoval, i)->node;
    return TF_NO_NODE;
}

static void add_plain_event(TfView *self, TfEventKind kind, TfNodeId node)
{
    tf_view_add_event(self, (TfEvent){kind, node, TF_NO_NODE, TF_NO_MOVE, 0});
}

/* The nodes that a beam threw away at the end of `step`, or that were skipped after it. */
static void list_removal_event(TfView *self, guint32 step)
{
    const TfHistory *history = history_of(self);
    const TfCounts before = tf_history_get_sizes(history, step - 1);
    const TfCounts after = tf_history_get_sizes(history, step);
    if (after.discarded > before.discarded)
        tf_view_add_event(self, (TfEvent){TF_EVENT_DISCARD, self->current, TF_NO_NODE, TF_NO_MOVE,
                                          (guint32)(after.discarded - before.discarded)});
    if (after.skipped == before.skipped)
        return;
    const TfNodeId first =
        TF_AT(&history->removals, TfRemoval, tf_array_count_up_to(&history->removals, step) - 1)->node;
    guint64 board[TF_MAX_WORDS] = {0};
    tf_history_load(history, tf_history_node(history, first), board, history->n_words);
    tf_view_add_event(self, (TfEvent){TF_EVENT_SKIP, first, find_board(history, board, TF_NO_NODE),
                                      TF_NO_MOVE, (guint32)(after.skipped - before.skipped)});
}

static void list_expansion_events(TfView *self, guint32 step)
{
    const TfHistory *history = history_of(self);
    const TfExpansion *expansion = tf_history_expansion(history, step);
    add_plain_event(self, TF_EVENT_PICK, expansion->node);
    if (history->options->goal_test == TF_TEST_ON_PICK &&
        !tf_options_have(history->options, TF_TRAIT_TWO_SIDED))
        add_plain_event(self, TF_EVENT_NOT_GOAL, expansion->node);
    add_plain_event(self, TF_EVENT_EXPAND, expansion->node);

    TfChild children[TF_N_MOVES];
    const guint count = list_children(self, step, children);
    for (const TfChild *child = children; child < children + count; child++) {
        if (child->node == TF_NO_NODE) {
            tf_view_add_event(self, (TfEvent){TF_EVENT_DROP, expansion->node,
                                              find_twin(history, expansion, child->move), child->move, 0});
            continue;
        }
        const TfNodeId old = find_superseded(history, step, child->node);
        const TfEventKind kind = old == TF_NO_NODE                                         ? TF_EVENT_ADD
                                 : tf_history_node(history, old)->fate == TF_FATE_REOPENED ? TF_EVENT_REOPEN
                                                                                           : TF_EVENT_REPLACE;
        tf_view_add_event(self, (TfEvent){kind, child->node, old, child->move, 0});
    }
    list_removal_event(self, step);
}

static void list_ending_events(TfView *self)
{
    const TfGraphSearch *graph = tf_graph_of(self);
    const TfStatus status = self->search->status;
    if (status == TF_SOLVED && graph->met == TF_NO_NODE && graph->options->goal_test == TF_TEST_ON_PICK)
        add_plain_event(self, TF_EVENT_PICK, graph->found);
    if (status == TF_SOLVED)
        tf_view_add_event(self, (TfEvent){TF_EVENT_FOUND, graph->found, graph->met, TF_NO_MOVE, 0});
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
        counts->discarded += event->amount;
        counts->open -= event->amount;
        break;
    case TF_EVENT_SKIP:
        counts->max_open = MAX(counts->max_open, counts->open);
        counts->skipped += event->amount;
        counts->open -= event->amount;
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
    self->bound = TF_NO_LIMIT;
    self->here = self->current = step ? tf_history_expansion(history, step)->node : 0;
    if (step == 0)
        add_plain_event(self, TF_EVENT_START, 0);
    else
        list_expansion_events(self, step);
    if (tf_view_is_in_last_step(self))
        list_ending_events(self);

    const guint32 before = step ? step - 1 : 0;
    self->counts = tf_history_get_counts(history, before);
    self->n_nodes = tf_history_count_nodes(history, before);
    for (guint i = 0; i < self->events->len && (self->moment.beat == 0 || i < self->moment.beat); i++)
        count_event(self, tf_view_get_event(self, i));
    if (self->moment.beat == 0)
        self->counts.max_open = MAX(self->counts.max_open, self->counts.open);
}

/* Whether the node has been replaced, skipped or thrown away by the view's moment. */
static bool is_removed(const TfView *self, TfNodeId id, const TfNode *node)
{
    if (node->left != self->moment.step + 1 || self->moment.beat == 0)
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
                       .g = node->g,
                       .h = node->h,
                       .score = tf_options_get_f(history->options, node->g, node->h),
                       .generated_at = node->generated_at,
                       .move = node->generated_at ? (TfMove)node->move : TF_NO_MOVE,
                       .state = TF_NODE_OPEN,
                       .is_backward = node->is_backward};
    if (node->fate == TF_FATE_REMOVED && is_removed(self, id, node)) {
        info.state = tf_graph_get_removed_state(self);
    } else if (node->fate != TF_FATE_OPEN && node->fate != TF_FATE_REMOVED &&
               node->left <= self->counts.expanded) {
        info.expanded_at = node->left;
        info.state =
            node->fate == TF_FATE_REOPENED && node->next < self->n_nodes ? TF_NODE_REPLACED : TF_NODE_CLOSED;
    }
    return info;
}

static guint get_children(const TfView *self, TfNodeId id, TfChild *children)
{
    const TfNode *node = tf_history_node(history_of(self), id);
    if (node->fate == TF_FATE_OPEN || node->fate == TF_FATE_REMOVED || node->left > self->counts.expanded)
        return 0;
    const guint count = list_children(self, node->left, children);
    if (node->left <= self->moment.step)
        return count;
    guint so_far = 0;
    for (guint i = 0; i < self->events->len; i++)
        so_far += tf_view_get_event(self, i)->move != TF_NO_MOVE;
    return so_far;
}

static TfBoard get_board(const TfView *self, TfNodeId id)
{
    return tf_history_get_board(history_of(self), id);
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
    return tf_open_list_precedes(&tf_graph_of(self)->open, a, b);
}

/* The history is all that the view needs. */
static gpointer create(const TfView *self)
{
    return NULL;
}

const TfViewOperations tf_graph_view_operations = {
    .create = create,
    .destroy = g_free,
    .seek = seek,
    .get_node = get_node,
    .get_board = get_board,
    .get_children = get_children,
    .get_root = get_root,
    .find_key = find_key,
    .find_expanded = find_expanded,
    .precedes = precedes,
    .rank = tf_graph_view_rank,
    .tell_changes = tf_graph_view_tell_changes,
};
