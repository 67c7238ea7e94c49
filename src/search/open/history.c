#include "search/open/history.h"

void tf_history_init(TfHistory *self, TfArena *arena, const TfPuzzle *puzzle, const TfOptions *options)
{
    *self = (TfHistory){
        .options = options, .size = puzzle->start.size, .n_words = tf_packed_count_words(puzzle->start.size)};
    tf_packed_from_board(self->ends[0], &puzzle->start);
    tf_packed_from_board(self->ends[1], &puzzle->goal);
    for (guint cell = 0; cell < tf_size_cells(self->size); cell++)
        for (TfMove move = TF_UP; move < TF_NO_MOVE; move++)
            self->neighbours[cell][move] = (guint8)tf_size_neighbour(self->size, cell, move);
    tf_array_init(&self->nodes, arena, sizeof(TfNode));
    tf_array_init(&self->expansions, arena, sizeof(TfExpansion) + self->n_words * sizeof(guint64));
    tf_array_init(&self->removals, arena, sizeof(TfRemoval));
    tf_array_init(&self->marks, arena, sizeof(TfMark));
    tf_array_init(&self->depths, arena, sizeof(guint32));
    tf_id_table_init(&self->boards, arena);
}

void tf_history_clear(TfHistory *self)
{
    tf_array_clear(&self->nodes);
    tf_array_clear(&self->expansions);
    tf_array_clear(&self->removals);
    tf_array_clear(&self->marks);
    tf_array_clear(&self->depths);
    tf_id_table_clear(&self->boards);
}

TfBoard tf_history_get_board(const TfHistory *self, TfNodeId id)
{
    guint64 words[TF_MAX_WORDS] = {0};
    TfBoard board = {.size = self->size};
    tf_history_load(self, tf_history_node(self, id), words, self->n_words);
    tf_packed_to_board(words, &board, self->n_words);
    return board;
}

gsize tf_history_get_memory(const TfHistory *self)
{
    const TfArray *arrays[] = {&self->nodes, &self->expansions, &self->removals, &self->marks, &self->depths};
    gsize bytes = 0;
    if (tf_options_drop_reached(self->options))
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
    const guint32 mark_index = MIN(step / TF_MARK_INTERVAL, self->marks.length - 1);
    TfMark mark = *TF_AT(&self->marks, TfMark, mark_index);
    for (guint32 past = mark_index * TF_MARK_INTERVAL + 1; past <= step; past++) {
        const TfExpansion *expansion = tf_history_expansion(self, past);
        const TfNode *node = tf_history_node(self, expansion->node);
        mark.generated += tf_size_count_moves(self->size, node->blank);
        mark.max_open = MAX(mark.max_open, count_open_before_skips(self, past));
        if (tf_history_count_nodes(self, past) > expansion->first_child)
            mark.max_depth = MAX(mark.max_depth, tf_history_depth(self, node) + 1);
    }
    TfCounts counts = tf_history_get_sizes(self, step);
    counts.generated = mark.generated;
    counts.duplicates = mark.generated - (tf_history_count_nodes(self, step) - self->n_roots);
    counts.max_open = mark.max_open;
    counts.max_depth = mark.max_depth;
    return counts;
}
