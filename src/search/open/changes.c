/* What changed between two steps, in either direction, read off the history. */
#include "search/open/open-view.h"

enum { STEPS_PER_BATCH = 4096 };

typedef struct {
    const TfView *view;
    const TfHistory *history;
    TfFollower *follower;
    bool is_forward;
} Telling;

static inline void describe_birth(const TfHistory *history, const TfNode *node, TfNodeChange *change)
{
    const TfExpansion *expansion = tf_history_expansion(history, node->generated_at);
    const TfNode *parent = tf_history_node(history, expansion->node);
    change->parent = expansion->node;
    change->action = tf_node_get_action(node, history->layout);
    change->parent_action = tf_node_get_action(parent, history->layout);
    change->parent_place = tf_node_get_place(parent, history->layout);
    change->parent_words = expansion->words;
}

static inline void tell(const Telling *self, TfNodeId id, TfNodeState earlier, TfNodeState later)
{
    const TfNode *node = tf_history_node(self->history, id);
    TfNodeChange change = {.before = self->is_forward ? earlier : later,
                           .after = self->is_forward ? later : earlier,
                           .id = id,
                           .depth = tf_history_depth(self->history, node),
                           .g = tf_node_get_g(node, self->history->layout),
                           .h = tf_node_get_h(node, self->history->layout),
                           .place = tf_node_get_place(node, self->history->layout),
                           .step = node->left,
                           .is_backward = node->is_backward,
                           .parent = TF_NO_NODE};
    if (change.before == TF_NODE_ABSENT && node->generated_at)
        describe_birth(self->history, node, &change);
    self->follower->change(self->follower->data, &change);
}

static inline void tell_expansion(const Telling *self, guint32 step)
{
    tell(self, tf_history_expansion(self->history, step)->node, TF_NODE_OPEN, TF_NODE_CLOSED);
}

static void tell_removal(const Telling *self, guint32 index)
{
    const TfHistory *history = self->history;
    const TfRemoval *removal = TF_AT(&history->removals, TfRemoval, index);
    if (removal->replacement != TF_NO_NODE) {
        const bool was_closed = tf_history_node(history, removal->node)->fate == TF_FATE_REOPENED;
        tell(self, removal->node, was_closed ? TF_NODE_CLOSED : TF_NODE_OPEN, TF_NODE_REPLACED);
        return;
    }
    for (TfNodeId id = removal->node; id != TF_NO_NODE; id = tf_history_node(history, id)->next)
        tell(self, id, TF_NODE_OPEN, tf_open_view_get_removed_state(self->view));
}

static void move_to(const TfView *view, TfFollower *at, guint32 n_nodes, guint32 n_expanded,
                    guint32 n_finished)
{
    const TfHistory *history = &tf_open_search_of(view)->history;
    const guint32 n_removals = tf_array_count_up_to(&history->removals, n_finished);
    const Telling back = {view, history, at, false};
    const Telling forward = {view, history, at, true};
    while (at->n_removals > n_removals)
        tell_removal(&back, --at->n_removals);
    while (at->n_expanded > n_expanded)
        tell_expansion(&back, at->n_expanded--);
    while (at->n_nodes > n_nodes)
        tell(&back, --at->n_nodes, TF_NODE_ABSENT, TF_NODE_OPEN);
    while (at->n_nodes < n_nodes)
        tell(&forward, at->n_nodes++, TF_NODE_ABSENT, TF_NODE_OPEN);
    while (at->n_expanded < n_expanded)
        tell_expansion(&forward, ++at->n_expanded);
    while (at->n_removals < n_removals)
        tell_removal(&forward, at->n_removals++);
}

bool tf_open_view_tell_changes(const TfView *view, TfFollower *at, gint64 deadline)
{
    const guint32 goal = (guint32)view->counts.expanded;
    while (MAX(goal, at->n_expanded) - MIN(goal, at->n_expanded) > STEPS_PER_BATCH) {
        const guint32 step =
            goal > at->n_expanded ? at->n_expanded + STEPS_PER_BATCH : at->n_expanded - STEPS_PER_BATCH;
        move_to(view, at, tf_history_count_nodes(&tf_open_search_of(view)->history, step), step, step);
        if (g_get_monotonic_time() > deadline)
            return false;
    }
    move_to(view, at, view->n_nodes, goal, (guint32)view->moment.step);
    return true;
}
