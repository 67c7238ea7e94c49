#include "search/path-search.h"

enum { FIRST_INTERVAL = 256, MAX_CHECKPOINT_BYTES = 16 << 20 };

static void note_iteration(TfPathSearch *self)
{
    const TfWalkState *state = &self->walk->state;
    const TfIteration iteration = {state->bound, state->counts.expanded};
    if (self->iterations->len == 0 ||
        g_array_index(self->iterations, TfIteration, self->iterations->len - 1).bound != state->bound)
        g_array_append_val(self->iterations, iteration);
}

TfPathSearch *tf_path_search_new(const TfPuzzle *puzzle, const TfOptions *options,
                                 const TfHeuristic *heuristic)
{
    TfPathSearch *self = g_new(TfPathSearch, 1);
    *self = (TfPathSearch){tf_walk_new(puzzle, options, heuristic),
                           g_array_new(FALSE, FALSE, sizeof(TfIteration)),
                           g_ptr_array_new_with_free_func(g_free), FIRST_INTERVAL, 0};
    note_iteration(self);
    g_ptr_array_add(self->checkpoints, tf_walk_save(self->walk));
    return self;
}

void tf_path_search_free(TfPathSearch *self)
{
    g_free(self->walk);
    g_array_unref(self->iterations);
    g_ptr_array_unref(self->checkpoints);
    g_free(self);
}

static void drop_every_other_checkpoint(TfPathSearch *self)
{
    GPtrArray *kept = g_ptr_array_new_full(self->checkpoints->len, g_free);
    self->checkpoint_bytes = 0;
    for (guint i = 0; i < self->checkpoints->len; i += 2) {
        self->checkpoint_bytes += tf_checkpoint_get_size(self->checkpoints->pdata[i]);
        g_ptr_array_add(kept, g_steal_pointer(&self->checkpoints->pdata[i]));
    }
    g_ptr_array_unref(self->checkpoints);
    self->checkpoints = kept;
    self->interval *= 2;
}

static TfStatus add_checkpoint(TfPathSearch *self)
{
    TfCheckpoint *checkpoint = tf_walk_save(self->walk);
    if (!checkpoint)
        return TF_MEMORY_LIMIT;
    g_ptr_array_add(self->checkpoints, checkpoint);
    self->checkpoint_bytes += tf_checkpoint_get_size(checkpoint);
    if (self->checkpoint_bytes > MIN(MAX_CHECKPOINT_BYTES, self->walk->options->max_memory / 2) &&
        self->checkpoints->len > 2)
        drop_every_other_checkpoint(self);
    return TF_RUNNING;
}

TfStatus tf_path_search_advance(TfPathSearch *self, guint64 n_steps)
{
    const guint64 *expanded = &self->walk->state.counts.expanded;
    const guint64 target = *expanded + n_steps;
    TfStatus status = TF_RUNNING;
    do {
        const guint64 due = self->checkpoints->len * self->interval;
        status = tf_walk_advance(self->walk, MIN(target, due) - *expanded, NULL, NULL);
        note_iteration(self);
        if (status == TF_RUNNING && *expanded == due)
            status = add_checkpoint(self);
    } while (status == TF_RUNNING && *expanded < target);
    return status;
}

const TfIteration *tf_path_search_find_iteration(const TfPathSearch *self, guint64 step)
{
    const TfIteration *iteration = &g_array_index(self->iterations, TfIteration, self->iterations->len - 1);
    while (iteration->steps_before > step)
        iteration--;
    return iteration;
}

void tf_path_search_replay(const TfPathSearch *self, TfWalk *walk, guint64 step)
{
    tf_walk_restore(walk, self->checkpoints->pdata[MIN(step / self->interval, self->checkpoints->len - 1)]);
    while (tf_walk_advance(walk, step - walk->state.counts.expanded, NULL, NULL) == TF_RUNNING &&
           walk->state.counts.expanded < step)
        continue;
}
