/* Picking as a TfGuide says, and noticing where the algorithm would not have. */
#include "search/open/loop.h"

/* The nodes whose states have one hash stand in a ring, by age. The table has the newest, plus 1. */
static TfNodeId *get_next_in_ring(const TfOpenSearch *self, TfNodeId id)
{
    return &g_array_index(self->rings, TfNodeId, id);
}

static TfNodeId find_newest(const TfOpenSearch *self, gpointer hash)
{
    const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(self->waiting, hash));
    return number > 0 ? number - 1 : TF_NO_NODE;
}

static void list_new_nodes(TfOpenSearch *self)
{
    if (!self->waiting) {
        self->waiting = g_hash_table_new(NULL, NULL);
        self->rings = g_array_new(FALSE, FALSE, sizeof(TfNodeId));
    }
    g_array_set_size(self->rings, (guint)self->history.nodes.length);
    for (; self->n_listed < self->history.nodes.length; self->n_listed++) {
        const TfNodeId id = self->n_listed;
        const TfState state = tf_history_get_state(&self->history, id);
        gpointer hash = GUINT_TO_POINTER(tf_state_hash(&state));
        const TfNodeId newest = find_newest(self, hash);
        *get_next_in_ring(self, id) = newest == TF_NO_NODE ? id : *get_next_in_ring(self, newest);
        if (newest != TF_NO_NODE)
            *get_next_in_ring(self, newest) = id;
        g_hash_table_insert(self->waiting, hash, GUINT_TO_POINTER(id + 1));
    }
}

/* Whether only a tie stands between them. */
static bool is_as_good(const TfOpenSearch *self, TfNodeId id, TfNodeId best_id)
{
    const TfNode *node = tf_history_node(&self->history, id);
    const TfNode *best = tf_history_node(&self->history, best_id);
    const bool is_as_deep = tf_history_depth(&self->history, node) == tf_history_depth(&self->history, best);
    const TfLayout layout = self->history.layout;
    const TfAmount score =
        tf_options_get_f(self->options, tf_node_get_g(node, layout), tf_node_get_h(node, layout));
    const TfAmount best_score =
        tf_options_get_f(self->options, tf_node_get_g(best, layout), tf_node_get_h(best, layout));
    const bool scores_alike = MAX(score, best_score) - MIN(score, best_score) <= TF_GUIDE_TOLERANCE;
    switch (self->open.pick) {
    case TF_PICK_OLDEST: return is_as_deep;
    case TF_PICK_DEEPEST: return node->generated_at == best->generated_at;
    case TF_PICK_BEST_CHILD: return node->generated_at == best->generated_at && scores_alike;
    case TF_PICK_BY_LAYER: return is_as_deep && scores_alike;
    default: return scores_alike;
    }
}

/* Of the open nodes with this state, the one that would be picked first. */
static TfNodeId find_open(TfOpenSearch *self, const TfState *state, TfNodeId best)
{
    const TfNodeId newest = find_newest(self, GUINT_TO_POINTER(tf_state_hash(state)));
    TfNodeId found = TF_NO_NODE;
    for (TfNodeId before = newest, id = TF_NO_NODE; id != newest;) {
        id = *get_next_in_ring(self, before);
        if (tf_history_node(&self->history, id)->fate != TF_FATE_OPEN) {
            if (id != newest)
                *get_next_in_ring(self, before) = *get_next_in_ring(self, id);
            continue;
        }
        const TfState own = tf_history_get_state(&self->history, id);
        const bool has_state = tf_state_equal(&own, state);
        if (has_state && is_as_good(self, id, best))
            return id;
        if (has_state && (found == TF_NO_NODE || tf_open_list_precedes(&self->open, id, found)))
            found = id;
        before = id;
    }
    return found;
}

TfNodeId tf_open_search_ask_guide(TfOpenSearch *self, TfNodeId best)
{
    const GArray *states = self->options->guide.states;
    if (self->counts.expanded >= states->len)
        return best;
    const TfState told = tf_states_get(states, (guint)self->counts.expanded);
    list_new_nodes(self);
    const bool is_closed = tf_options_skip_closed(self->options) &&
                           tf_history_find(&self->history, &told, TF_NO_NODE) != TF_NO_NODE;
    const TfNodeId id = is_closed ? TF_NO_NODE : find_open(self, &told, best);
    if (!self->first_stray && (id == TF_NO_NODE || !is_as_good(self, id, best)))
        self->first_stray = self->counts.expanded + 1;
    return id;
}
