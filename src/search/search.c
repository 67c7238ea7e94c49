#include "search/search.h"

#include <math.h>

/* Steps between looks at the clock. */
enum { BATCH = 4096 };

TfSearch *tf_search_new(const TfPuzzle *puzzle, const TfOptions *options, TfHeuristic *heuristic)
{
    TfSearch *self = g_new(TfSearch, 1);
    *self = (TfSearch){.puzzle = *puzzle,
                       .options = *options,
                       .heuristic = tf_heuristic_ref(heuristic),
                       .moves = g_byte_array_new()};
    if (tf_options_get_pick(options) == TF_PICK_ON_PATH)
        self->path = tf_path_search_new(&self->puzzle, &self->options, heuristic);
    else
        self->graph = tf_graph_search_new(&self->puzzle, &self->options, heuristic);
    if (!options->search_anyway && !tf_board_reaches(&puzzle->start, &puzzle->goal))
        self->status = TF_UNSOLVABLE;
    tf_search_advance(self, 0);
    return self;
}

TfSearch *tf_search_prepare(const TfPuzzle *puzzle, const TfSpec *spec, TfProgress *progress, GError **error)
{
    TfOptions options;
    if (!tf_spec_resolve(spec, &puzzle->goal, &options, error))
        return NULL;
    g_autoptr(TfHeuristic) heuristic =
        tf_heuristic_new(options.heuristic, &puzzle->goal, options.cost, progress, error);
    return heuristic ? tf_search_new(puzzle, &options, heuristic) : NULL;
}

void tf_search_free(TfSearch *self)
{
    g_clear_pointer(&self->graph, tf_graph_search_free);
    g_clear_pointer(&self->path, tf_path_search_free);
    tf_heuristic_unref(self->heuristic);
    g_byte_array_unref(self->moves);
    g_free(self);
}

bool tf_search_release_some(TfSearch *self)
{
    return self->graph && tf_arena_release_some(&self->graph->arena);
}

static void collect_solution(TfSearch *self)
{
    if (self->graph)
        tf_graph_search_trace_solution(self->graph, self->moves);
    for (guint32 depth = 1; self->path && depth <= self->path->walk->depth; depth++)
        g_byte_array_append(self->moves, &self->path->walk->frames[depth].move, 1);
    TfBoard board = self->puzzle.start;
    for (guint i = 0; i < self->moves->len; i++)
        self->cost += tf_cost_of(self->options.cost, tf_board_move(&board, self->moves->data[i]));
}

static void advance_batch(TfSearch *self, guint64 n_steps)
{
    const guint64 *expanded = &tf_search_get_counts(self)->expanded;
    const gint64 began = g_get_monotonic_time();
    n_steps = MIN(n_steps, self->options.max_steps - *expanded);
    self->status = self->graph ? tf_graph_search_advance(self->graph, n_steps)
                               : tf_path_search_advance(self->path, n_steps);
    self->seconds += (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;

    if (self->status == TF_SOLVED)
        collect_solution(self);
    else if (self->status == TF_RUNNING && *expanded == self->options.max_steps)
        self->status = TF_STEP_LIMIT;
    else if (self->status == TF_RUNNING && self->seconds >= self->options.max_seconds)
        self->status = TF_TIME_LIMIT;
}

TfStatus tf_search_advance(TfSearch *self, guint64 n_steps)
{
    while (self->status == TF_RUNNING) {
        const guint64 batch = MIN(n_steps, BATCH);
        advance_batch(self, batch);
        n_steps -= batch;
        if (n_steps == 0)
            break;
    }
    return self->status;
}

TfStatus tf_search_finish(TfSearch *self, const TfProgress *progress)
{
    while (tf_search_advance(self, BATCH) == TF_RUNNING)
        if (tf_progress_is_cancelled(progress))
            tf_search_interrupt(self);
    return self->status;
}

void tf_search_interrupt(TfSearch *self)
{
    if (self->status == TF_RUNNING)
        self->status = TF_INTERRUPTED;
}

const TfCounts *tf_search_get_counts(const TfSearch *self)
{
    return self->graph ? &self->graph->counts : &self->path->walk->state.counts;
}

gsize tf_search_get_memory(const TfSearch *self)
{
    if (self->graph)
        return tf_history_get_memory(&self->graph->history);
    return tf_search_get_counts(self)->max_open * sizeof(TfFrame);
}

guint64 tf_search_get_lower_bound(const TfSearch *self)
{
    if (tf_options_get_guarantee(&self->options) != TF_GUARANTEED ||
        !tf_board_reaches(&self->puzzle.start, &self->puzzle.goal))
        return 0;
    if (self->path)
        return self->path->walk->state.bound;
    const guint64 level = self->graph->layer.level;
    if (self->options.algorithm == TF_BIBFS)
        return 2 * level + 1;
    return self->options.algorithm == TF_BFS ? level : (level + 99) / 100;
}

char *tf_search_format_moves(const TfSearch *self)
{
    char *text = g_new0(char, self->moves->len + 1);
    for (guint i = 0; i < self->moves->len; i++)
        text[i] = tf_move_letter(self->moves->data[i], self->options.notation);
    return text;
}

guint64 tf_search_find_layer_after(const TfSearch *self, guint64 step)
{
    if (self->path) {
        const GArray *iterations = self->path->iterations;
        const TfIteration *next = tf_path_search_find_iteration(self->path, step) + 1;
        return next < &g_array_index(iterations, TfIteration, iterations->len) ? next->steps_before
                                                                               : G_MAXUINT64;
    }
    const TfArray *layers = &self->graph->layers;
    const guint32 next = tf_array_count_up_to(layers, step);
    return next < layers->length ? TF_AT(layers, TfLayer, next)->steps_before : G_MAXUINT64;
}

guint64 tf_search_find_layer_before(const TfSearch *self, guint64 step)
{
    if (step == 0)
        return 0;
    if (self->path)
        return tf_path_search_find_iteration(self->path, step - 1)->steps_before;
    const guint32 count = tf_array_count_up_to(&self->graph->layers, step - 1);
    return count ? TF_AT(&self->graph->layers, TfLayer, count - 1)->steps_before : 0;
}

double tf_effective_branching(double generated, guint depth)
{
    double low = 1;
    double high = fmax(1, pow(generated, 1.0 / depth));
    for (guint i = 0; i < 50 && depth > 0; i++) {
        const double b = (low + high) / 2;
        if (b * (pow(b, depth) - 1) < generated * (b - 1))
            low = b;
        else
            high = b;
    }
    return depth > 0 ? low : 0;
}
