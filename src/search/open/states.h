/* All that the loop does with a state. Each function picks the inlined code for boards or that for numbered
 * states, so that nothing above it knows which it has. */
#pragma once

#include "search/open/tile-successors.h"

TF_INLINE TfNode *get_node(TfRun run, TfNodeId id)
{
    return tf_history_locate(&run.search->history, id, run.layout);
}

TF_INLINE bool load_node(TfRun run, TfNodeId id, TfPicked *n)
{
    const TfHistory *history = &run.search->history;
    n->id = id;
    if (n->id == TF_NO_NODE)
        return false;
    n->node = get_node(run, id);
    n->depth = tf_history_depth(history, n->node);
    if (run.layout.is_tiles)
        tf_history_load_board(history, n->node, n->state.words, run.layout.n_words);
    else
        n->state.number = n->node->number;
    return true;
}

TF_INLINE bool is_goal(TfRun run, const TfNode *node, const TfState *state)
{
    if (run.layout.is_tiles)
        return tf_packed_equal(state->words, run.search->history.ends[1].words, run.layout.n_words) &&
               !node->is_backward;
    return tf_goal_set_holds(run.search->goals, state->number) && !node->is_backward;
}

/* The newest node in the table with this state. A board's `probe` has its tag, and is left at the place where
 * a new one goes. */
TF_INLINE TfNodeId look_up(TfRun run, TfProbe *probe, const TfState *state)
{
    const TfHistory *history = &run.search->history;
    if (run.layout.is_tiles)
        return tf_history_find_board(history, probe, state->words, TF_NO_NODE, run.layout.n_words);
    return tf_number_table_read(&history->by_number, state->number)->node;
}

TF_INLINE TfNodeId look_up_pick(TfRun run, TfPicked *n)
{
    if (run.layout.is_tiles)
        n->probe.tag = tf_board_make_tag(n->state.words, run.layout.n_words);
    return look_up(run, &n->probe, &n->state);
}

/* The state has just been looked up with this probe. */
TF_INLINE void put_in_table(TfRun run, const TfProbe *probe, const TfState *state, TfNodeId id, TfAmount g)
{
    TfHistory *history = &run.search->history;
    if (run.layout.is_tiles)
        tf_id_table_insert(&history->by_hash, probe, id);
    else
        *tf_number_table_edit(&history->by_number, state->number) = (TfNumberEntry){g, id};
}

/* A bit for each edge that may lead to a cheaper path. All are compared at once and without a branch, so that
 * the processor waits for their memory together. */
TF_INLINE guint64 find_promising_edges(const TfHistory *history, const TfSuccessors *all)
{
    guint64 bits = 0;
#pragma GCC unroll 8
    for (guint i = all->count; i-- > 0;) {
        const TfNumberEntry *known = tf_number_table_read(&history->by_number, all->edges[i].to);
        bits = 2 * bits + (all->g + all->edges[i].cost < known->least_g);
    }
    return bits;
}

/* Counts the successors before the next promising one as dropped. */
TF_INLINE void drop_dearer_successors(TfRun run, TfSuccessors *all)
{
    const guint next = all->promising ? (guint)__builtin_ctzll(all->promising) : all->count;
    run.search->counts.generated += next - all->n_taken;
    run.search->counts.duplicates += next - all->n_taken;
    all->n_taken = next;
    all->promising &= all->promising - 1;
}

TF_INLINE void list_successors(TfRun run, const TfPicked *n, TfEdges *edges, TfSuccessors *all)
{
    TfOpenSearch *self = run.search;
    all->n_taken = 0;
    if (run.layout.is_tiles) {
        make_boards(self, n, all, run.layout.n_words);
        look_ahead(self, n, all, run.layout.n_words);
        return;
    }
    const bool drops_parent = run.options->duplicates == TF_DROP_PARENT && n->node->generated_at;
    self->options->kind->list_edges(self->history.space, &n->state,
                                    n->node->is_backward ? TF_BACKWARDS : TF_FORWARDS, edges);
    all->edges = edges->at;
    all->count = edges->count;
    all->g = tf_node_get_g(n->node, run.layout);
    all->parent =
        drops_parent ? get_node(run, tf_history_parent(&self->history, n->node))->number : G_MAXUINT32;
    all->promising = run.notes_least_g ? find_promising_edges(&self->history, all) : 0;
}

/* NULL after the last. */
TF_INLINE TfSuccessor *next_successor(TfRun run, TfSuccessors *all)
{
    if (run.notes_least_g)
        drop_dearer_successors(run, all);
    if (all->n_taken == all->count)
        return NULL;
    if (run.layout.is_tiles)
        return &all->made[all->n_taken++];
    const TfEdge *edge = &all->edges[all->n_taken++];
    TfSuccessor *s = all->made;
    s->state.number = edge->to;
    s->action = edge->action;
    s->g = all->g + edge->cost;
    s->is_move_back = !run.notes_least_g && edge->to == all->parent;
    return s;
}

TF_INLINE TfAmount get_successor_g(TfRun run, const TfSuccessor *s)
{
    return run.layout.is_tiles ? tf_node_get_g(&s->tile_node, run.layout) : s->g;
}

/* A numbered successor is given the rest of its node, and its h, only now that it is known to be kept. */
TF_INLINE TfNode *store_node(TfRun run, const TfSuccessor *s, guint32 step, bool is_backward)
{
    TfHistory *history = &run.search->history;
    if (run.layout.is_tiles) {
        TfNode *node = TF_APPEND(&history->nodes, TfNode);
        *node = s->tile_node;
        return node;
    }
    TfState state;
    state.number = s->state.number;
    const TfAmount h = s->duplicate == TF_NO_NODE ? tf_heuristic_estimate(run.search->heuristic, &state)
                                                  : tf_node_get_h(get_node(run, s->duplicate), run.layout);
    TfWideNode *wide = TF_APPEND(&history->nodes, TfWideNode);
    *wide = (TfWideNode){{.generated_at = step,
                          .is_backward = is_backward,
                          .action = s->action & TF_NO_ACTION,
                          .number = s->state.number},
                         s->duplicate,
                         s->g,
                         h};
    return &wide->node;
}

/* Whether its successors' g might not fit. */
TF_INLINE bool is_too_costly(TfRun run, const TfNode *node)
{
    return run.layout.is_tiles ? node->tile.g > G_MAXUINT32 - TF_MAX_CELLS
                               : tf_node_get_g(node, run.layout) > TF_MAX_PATH_COST;
}

static inline TfSuccessor make_root(TfRun run, const TfState *state, bool is_backward)
{
    TfSuccessor root = {.tile_node = {.is_backward = is_backward}, .duplicate = TF_NO_NODE, .state = *state};
    if (run.layout.is_tiles)
        make_tile_root(run.search, state, &root);
    return root;
}
