#include "lab/sampler.h"

#include "lab/optimum.h"
#include "space/tiles/shuffle.h"

enum { MAX_TRIES = 400, MAX_STEPS = 20000000 };

struct _TfSampler {
    TfHeuristic *guide;
};

TfSampler *tf_sampler_new(const TfBoard *goal, TfProgress *progress, GError **error)
{
    const bool can_list = tf_size_cells(goal->size) <= TF_MAX_LISTED_CELLS;
    const TfSampler self = {
        tf_heuristic_new(can_list ? "perfect" : "linear-conflict", goal, TF_COST_UNIT, progress, error)};
    return self.guide ? g_memdup2(&self, sizeof self) : NULL;
}

void tf_sampler_free(TfSampler *self)
{
    tf_heuristic_unref(self->guide);
    g_free(self);
}

bool tf_sampler_draw(const TfSampler *self, guint depth, GRand *random, TfBoard *board, TfProgress *progress,
                     GError **error)
{
    const TfDistances *distances = tf_heuristic_get_distances(self->guide);
    if (distances) {
        const guint first = tf_distances_find(distances, depth);
        const guint end = tf_distances_find(distances, depth + 1);
        if (first == end)
            return tf_refuse(error, _("No board of this size is %u moves from the goal."), depth);
        *board =
            tf_distances_get_board(distances, (guint)g_rand_int_range(random, (gint32)first, (gint32)end));
        return true;
    }
    /* A walk doubles back on itself, so it is lengthened or shortened until it comes out right. */
    for (guint attempt = 0, moves = depth; attempt < MAX_TRIES; attempt++) {
        const TfPuzzle puzzle = {tf_shuffle_by_moves(&self->guide->goal, moves, random), self->guide->goal};
        const guint64 length = tf_find_optimal_cost(&puzzle, self->guide, TF_COST_UNIT, MAX_STEPS, progress);
        *board = puzzle.start;
        if (length == depth)
            return true;
        if (tf_progress_is_cancelled(progress))
            return tf_progress_report(progress, 1, error);
        moves = length < depth ? moves + 2 : MAX(moves, depth + 2) - 2;
    }
    return tf_refuse(error, _("Could not find a board exactly %u moves from the goal. Try a smaller depth."),
                     depth);
}
