/* A search that keeps OPEN and CLOSED, from outside its loop: how it begins, and what it has come to. */
#include "search/family.h"
#include "search/open/steps.h"

static void put_root_in_open(TfGraphSearch *self, const TfBoard *board, bool is_backward)
{
    const TfRun run = make_run(self);
    TfSuccessor root = {.node = {.h = tf_heuristic_evaluate(self->heuristic, board) & TF_H_MASK,
                                 .blank = (guint)board->cell_of[0] & TF_CELL_MASK,
                                 .is_backward = is_backward}};
    tf_packed_from_board(root.board, board);
    root.probe.tag = tf_packed_make_tag(root.board, run.n_words);
    look_up(run, &root.probe, root.board);
    add_node(self, &root);
    self->history.n_roots++;
}

static gpointer create(const TfSearch *search, TfBudget *budget)
{
    const TfPuzzle *puzzle = &search->puzzle;
    TfGraphSearch *self = g_new(TfGraphSearch, 1);
    *self = (TfGraphSearch){
        .options = &search->options, .heuristic = search->heuristic, .found = TF_NO_NODE, .met = TF_NO_NODE};
    tf_arena_init(&self->arena, budget, self->options->max_memory);
    tf_history_init(&self->history, &self->arena, puzzle, self->options);
    tf_open_list_init(&self->open, &self->arena, &self->history);
    tf_array_init(&self->layers, &self->arena, sizeof(TfLayer));

    /* With both ends in one queue, the two sides take turns a whole layer at a time. */
    put_root_in_open(self, &puzzle->start, false);
    if (tf_options_have(self->options, TF_TRAIT_TWO_SIDED) && !tf_board_equal(&puzzle->start, &puzzle->goal))
        put_root_in_open(self, &puzzle->goal, true);
    note_counts(self);
    return self;
}

static void destroy(gpointer engine)
{
    TfGraphSearch *self = engine;
    g_clear_pointer(&self->waiting, g_hash_table_unref);
    tf_array_clear(&self->layers);
    tf_open_list_clear(&self->open);
    tf_history_clear(&self->history);
    tf_arena_clear(&self->arena);
    g_free(self);
}

static bool release_some(gpointer engine)
{
    return tf_arena_release_some(&((TfGraphSearch *)engine)->arena);
}

static void trace_solution(const TfGraphSearch *self, GByteArray *moves)
{
    const TfHistory *history = &self->history;
    const TfNode *ends[2] = {NULL, NULL};
    for (guint i = 0; i < (self->met == TF_NO_NODE ? 1U : 2U); i++) {
        const TfNode *node = tf_history_node(history, i == 0 ? self->found : self->met);
        ends[node->is_backward] = node;
    }
    g_assert(ends[0] != NULL);
    guint place = tf_history_depth(history, ends[0]);
    g_byte_array_set_size(moves, place);
    for (const TfNode *node = ends[0]; node->generated_at;
         node = tf_history_node(history, tf_history_parent(history, node)))
        moves->data[--place] = node->move;
    for (const TfNode *node = ends[1]; node && node->generated_at;
         node = tf_history_node(history, tf_history_parent(history, node)))
        g_byte_array_append(moves, &(guint8){(guint8)tf_move_opposite(node->move)}, 1);
}

static const TfGraphSearch *graph_of(const TfSearch *search)
{
    return search->engine;
}

static void conclude(TfSearch *search)
{
    const TfGraphSearch *self = graph_of(search);
    search->ending = (TfEnding){self->met == TF_NO_NODE ? TF_NO_NODE : self->found, self->met, self->last_h};
    if (search->status == TF_SOLVED)
        trace_solution(self, search->moves);
}

static const TfCounts *get_counts(const TfSearch *search)
{
    return &graph_of(search)->counts;
}

static gsize get_memory(const TfSearch *search)
{
    return tf_history_get_memory(&graph_of(search)->history);
}

static guint64 get_lower_bound(const TfSearch *search)
{
    const guint64 level = graph_of(search)->layer.level;
    if (tf_options_have(&search->options, TF_TRAIT_TWO_SIDED))
        return 2 * level + 1; /* both sides have all their boards of this depth, and share none */
    return search->options.algorithm->pick == TF_PICK_LOWEST_F ? (level + 99) / 100 : level;
}

static guint64 get_first_stray(const TfSearch *search)
{
    return graph_of(search)->first_stray;
}

static TfSample sample(const TfSearch *search, guint64 step)
{
    const TfHistory *history = &graph_of(search)->history;
    const TfCounts sizes = tf_history_get_sizes(history, (guint32)step);
    return (TfSample){step, sizes.open, sizes.closed, tf_history_count_nodes(history, (guint32)step)};
}

static guint count_layers(const TfSearch *search)
{
    return graph_of(search)->layers.length;
}

static TfLayer get_layer(const TfSearch *search, guint index)
{
    return *TF_AT(&graph_of(search)->layers, TfLayer, index);
}

const TfFamily tf_graph_family = {
    .create = create,
    .destroy = destroy,
    .release_some = release_some,
    .advance = tf_graph_search_advance,
    .conclude = conclude,
    .get_counts = get_counts,
    .get_memory = get_memory,
    .get_lower_bound = get_lower_bound,
    .get_first_stray = get_first_stray,
    .sample = sample,
    .count_layers = count_layers,
    .get_layer = get_layer,
    .view = &tf_graph_view_operations,
};
