#include "search/open/tile-history.h"

void tf_history_init(TfHistory *self, TfArena *arena, const TfSummary *summary)
{
    const TfProblem *problem = summary->problem;
    const bool is_tiles = tf_problem_has_tiles(problem);
    *self = (TfHistory){.options = &summary->options,
                        .space = summary->space,
                        .layout = {is_tiles, is_tiles ? problem->n_words : 0},
                        .is_g_depth = is_tiles && tf_space_has_unit_costs(summary->space),
                        .ends = {problem->start}};
    tf_array_init(&self->nodes, arena, is_tiles ? sizeof(TfNode) : sizeof(TfWideNode));
    tf_array_init(&self->expansions, arena, sizeof(TfExpansion) + self->layout.n_words * sizeof(guint64));
    tf_array_init(&self->removals, arena, sizeof(TfRemoval));
    tf_array_init(&self->tallies, arena, sizeof(TfTally));
    tf_array_init(&self->depths, arena, sizeof(guint32));
    if (is_tiles) {
        self->ends[1] = *tf_problem_get_goal(problem, 0);
        tf_id_table_init(&self->by_hash, arena);
    } else {
        self->notes_least_g = tf_options_keep_cheaper(self->options) && self->space->most_edges <= 64;
        tf_number_table_init(&self->by_number, problem->n_numbers);
    }
}

void tf_history_clear(TfHistory *self)
{
    tf_array_clear(&self->nodes);
    tf_array_clear(&self->expansions);
    tf_array_clear(&self->removals);
    tf_array_clear(&self->tallies);
    tf_array_clear(&self->depths);
    tf_id_table_clear(&self->by_hash);
    tf_number_table_clear(&self->by_number);
}

TfState tf_history_get_state(const TfHistory *self, TfNodeId id)
{
    TfState state = {{0}};
    if (self->layout.is_tiles)
        tf_history_load_board(self, tf_history_node(self, id), state.words, self->layout.n_words);
    else
        state.number = tf_history_node(self, id)->number;
    return state;
}

void tf_history_list_edges(const TfHistory *self, TfNodeId id, TfEdges *edges)
{
    const TfState state = tf_history_get_state(self, id);
    tf_space_list_edges(self->space, &state,
                        tf_history_node(self, id)->is_backward ? TF_BACKWARDS : TF_FORWARDS, edges);
}

TfNodeId tf_history_find(const TfHistory *self, const TfState *state, TfNodeId limit)
{
    if (self->layout.is_tiles) {
        TfProbe probe = {.tag = tf_board_make_tag(state->words, self->layout.n_words)};
        return tf_history_find_board(self, &probe, state->words, limit, self->layout.n_words);
    }
    TfNodeId id = tf_number_table_read(&self->by_number, state->number)->node;
    while (id != TF_NO_NODE && id >= limit)
        id = TF_AT(&self->nodes, TfWideNode, id)->earlier;
    return id;
}

gsize tf_history_get_memory(const TfHistory *self)
{
    const TfArray *arrays[] = {&self->nodes, &self->expansions, &self->removals, &self->tallies,
                               &self->depths};
    gsize bytes = 0;
    if (!self->layout.is_tiles)
        bytes = self->by_number.n_entries * sizeof(TfNumberEntry);
    else if (tf_options_drop_reached(self->options))
        bytes = self->nodes.length * sizeof(TfSlot);
    else if (tf_options_skip_closed(self->options))
        bytes = self->expansions.length * sizeof(TfSlot);
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        bytes += (gsize)arrays[i]->length * arrays[i]->item_size;
    return bytes;
}

guint32 tf_history_count_nodes(const TfHistory *self, guint32 step)
{
    return step < self->expansions.length ? tf_history_expansion(self, step + 1)->first_child
                                          : self->nodes.length;
}

TfCounts tf_history_get_sizes(const TfHistory *self, guint32 step)
{
    const guint32 n_removals = tf_array_count_up_to(&self->removals, step);
    const TfRemoval last = n_removals ? *TF_AT(&self->removals, TfRemoval, n_removals - 1) : (TfRemoval){0};
    return (TfCounts){.expanded = step,
                      .reopened = last.total_reopened,
                      .discarded =
                          self->options->algorithm->pick == TF_PICK_BY_LAYER ? last.total_from_open : 0,
                      .skipped = tf_options_skip_closed(self->options) ? last.total_from_open : 0,
                      .open = tf_history_count_nodes(self, step) - step - last.total_from_open,
                      .closed = step - last.total_reopened};
}

static guint32 count_open_before_skips(const TfHistory *self, guint32 step)
{
    const TfCounts sizes = tf_history_get_sizes(self, step);
    return (guint32)(sizes.open +
                     (sizes.skipped ? sizes.skipped - tf_history_get_sizes(self, step - 1).skipped : 0));
}

TfCounts tf_history_get_counts(const TfHistory *self, guint32 step)
{
    const guint32 tally_index = MIN(step / TF_TALLY_INTERVAL, self->tallies.length - 1);
    TfTally tally = *TF_AT(&self->tallies, TfTally, tally_index);
    for (guint32 past = tally_index * TF_TALLY_INTERVAL + 1; past <= step; past++) {
        const TfExpansion *expansion = tf_history_expansion(self, past);
        const TfNode *node = tf_history_node(self, expansion->node);
        TfEdges edges;
        tf_history_list_edges(self, expansion->node, &edges);
        tally.generated += edges.count;
        tally.max_open = MAX(tally.max_open, count_open_before_skips(self, past));
        if (tf_history_count_nodes(self, past) > expansion->first_child)
            tally.max_depth = MAX(tally.max_depth, tf_history_depth(self, node) + 1);
    }
    TfCounts counts = tf_history_get_sizes(self, step);
    counts.generated = tally.generated;
    counts.duplicates = tally.generated - (tf_history_count_nodes(self, step) - self->n_roots);
    counts.max_open = tally.max_open;
    counts.max_depth = tally.max_depth;
    return counts;
}
