#include "search/family.h"

#include <math.h>

/* Steps between looks at the clock. */
enum { BATCH = 4096 };

TfSearch *tf_search_new(const TfPuzzle *puzzle, const TfOptions *options, TfHeuristic *heuristic,
                        TfBudget *budget)
{
    TfSearch *self = g_new(TfSearch, 1);
    *self = (TfSearch){.puzzle = *puzzle,
                       .options = *options,
                       .heuristic = tf_heuristic_ref(heuristic),
                       .ending = {TF_NO_NODE, TF_NO_NODE},
                       .moves = g_byte_array_new(),
                       .family = tf_options_keep_open(options) ? &tf_graph_family : &tf_path_family};
    if (options->guide.tiles)
        g_bytes_ref(options->guide.tiles);
    self->engine = self->family->create(self, budget);
    if (!options->search_anyway && !tf_board_reaches(&puzzle->start, &puzzle->goal))
        self->status = TF_UNSOLVABLE;
    tf_search_advance(self, 0);
    return self;
}

TfSearch *tf_search_prepare(const TfPuzzle *puzzle, const TfSpec *spec, TfBudget *budget,
                            TfProgress *progress, GError **error)
{
    TfOptions options;
    if (!tf_spec_resolve(spec, &puzzle->goal, &options, error))
        return NULL;
    g_autoptr(TfHeuristic) heuristic =
        tf_heuristic_new(options.heuristic, &puzzle->goal, options.cost, progress, error);
    return heuristic ? tf_search_new(puzzle, &options, heuristic, budget) : NULL;
}

void tf_search_free(TfSearch *self)
{
    self->family->destroy(self->engine);
    g_clear_pointer(&self->options.guide.tiles, g_bytes_unref);
    tf_heuristic_unref(self->heuristic);
    g_byte_array_unref(self->moves);
    g_free(self);
}

bool tf_search_release_some(TfSearch *self)
{
    return self->family->release_some(self->engine);
}

static void conclude(TfSearch *self)
{
    self->family->conclude(self);
    TfBoard board = self->puzzle.start;
    for (guint i = 0; i < self->moves->len; i++)
        self->cost += tf_cost_of(self->options.cost, tf_board_move(&board, self->moves->data[i]));
}

static void advance_batch(TfSearch *self, guint64 n_steps)
{
    const guint64 *expanded = &tf_search_get_counts(self)->expanded;
    const gint64 began = g_get_monotonic_time();
    n_steps = MIN(n_steps, self->options.max_steps - *expanded);
    self->status = self->family->advance(self->engine, n_steps);
    self->seconds += (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;

    if (self->status != TF_RUNNING)
        conclude(self);
    else if (*expanded == self->options.max_steps)
        self->status = TF_STEP_LIMIT;
    else if (self->seconds >= self->options.max_seconds)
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
    return self->family->get_counts(self);
}

gsize tf_search_get_memory(const TfSearch *self)
{
    return self->family->get_memory(self);
}

guint64 tf_search_get_lower_bound(const TfSearch *self)
{
    if (tf_options_get_guarantee(&self->options) != TF_GUARANTEED ||
        !tf_board_reaches(&self->puzzle.start, &self->puzzle.goal))
        return 0;
    return self->family->get_lower_bound(self);
}

char *tf_search_format_moves(const TfSearch *self)
{
    char *text = g_new0(char, self->moves->len + 1);
    for (guint i = 0; i < self->moves->len; i++)
        text[i] = tf_move_letter(self->moves->data[i], self->options.notation);
    return text;
}

TfSample tf_search_sample(const TfSearch *self, guint64 step)
{
    return self->family->sample(self, MIN(step, tf_search_get_counts(self)->expanded));
}

guint tf_search_count_layers(const TfSearch *self)
{
    return self->family->count_layers(self);
}

TfLayer tf_search_get_layer(const TfSearch *self, guint index)
{
    return self->family->get_layer(self, index);
}

guint tf_search_count_layers_by(const TfSearch *self, guint64 step)
{
    guint low = 0;
    for (guint high = tf_search_count_layers(self); low < high;) {
        const guint middle = low + (high - low) / 2;
        if (tf_search_get_layer(self, middle).steps_before <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint64 tf_search_find_layer_after(const TfSearch *self, guint64 step)
{
    const guint next = tf_search_count_layers_by(self, step);
    return next < tf_search_count_layers(self) ? tf_search_get_layer(self, next).steps_before : G_MAXUINT64;
}

guint64 tf_search_find_layer_before(const TfSearch *self, guint64 step)
{
    const guint count = step ? tf_search_count_layers_by(self, step - 1) : 0;
    return count ? tf_search_get_layer(self, count - 1).steps_before : 0;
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

guint64 tf_search_count_guided(const TfSearch *self)
{
    GBytes *tiles = self->options.guide.tiles;
    return tiles ? g_bytes_get_size(tiles) / tf_size_cells(self->puzzle.start.size) : 0;
}

guint64 tf_search_get_first_stray(const TfSearch *self)
{
    return self->family->get_first_stray ? self->family->get_first_stray(self) : 0;
}
