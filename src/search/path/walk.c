#include "search/path/walk.h"

#include "search/path/steps.h"

/* A step lengthens the path by one node at most, so room is made for so many steps at a time. */
enum { STEPS_AT_ONCE = 256 };

static void reserve_frames(TfWalk *self, guint32 count)
{
    if (count <= self->n_frames)
        return;
    self->n_frames = 2 * count;
    self->frames = g_renew(TfFrame, self->frames, self->n_frames);
    if (self->options->algorithm->loop == TF_LOOP_RECURSIVE)
        self->backups = g_renew(TfBackup, self->backups, self->n_frames);
}

void tf_walk_reserve_siblings(TfWalk *self, guint count)
{
    if (count > self->n_siblings)
        self->siblings = g_renew(TfSibling, self->siblings, self->n_siblings = 2 * count);
}

void tf_walk_return_to_start(TfWalk *self)
{
    TfFrame *start = self->frames;
    for (; self->places && self->depth > 0; self->depth--)
        self->places[self->frames[self->depth].place] = 0;
    self->depth = 0;
    if (self->tiles)
        start->place = tf_tile_walk_begin(self->tiles, &start->tile, start->h);
    else
        start->n_tried = 0;
}

TfWalk *tf_walk_new(const TfSearch *search)
{
    const TfSummary *summary = &search->summary;
    const TfProblem *problem = summary->problem;
    const TfOptions *options = &summary->options;
    const bool drops_repeats = !tf_options_keep_move_back(options);
    const TfAmount h = tf_heuristic_estimate(summary->heuristic, &problem->start);
    TfWalk *self = g_new(TfWalk, 1);
    *self = (TfWalk){options,
                     summary->space,
                     summary->heuristic,
                     &search->goals,
                     {.counts = {.open = 1, .max_open = 1},
                      .bound = tf_options_use_f(options) ? h : tf_amount_from_count(options->depth_limit),
                      .next_bound = TF_INFINITE},
                     .max_depth = MAX(TF_MAX_PATH_DEPTH, problem->n_numbers)};
    reserve_frames(self, 1);
    self->frames[0] = (TfFrame){.h = h, .action = TF_NO_ACTION, .place = problem->start.number};
    if (self->backups)
        self->backups[0] = (TfBackup){h, TF_INFINITE};
    if (tf_problem_has_tiles(problem)) {
        self->tiles = g_new(TfTileWalk, 1);
        tf_tile_walk_init(self->tiles, self->space, self->heuristic, drops_repeats);
    } else if (drops_repeats) {
        self->places = g_new0(guint32, problem->n_numbers);
        self->places[problem->start.number] = 1;
    }
    tf_walk_return_to_start(self);
    return self;
}

void tf_walk_free(TfWalk *self)
{
    g_free(self->frames);
    g_free(self->backups);
    g_free(self->siblings);
    g_free(self->tiles);
    g_free(self->places);
    g_free(self);
}

TfStatus tf_walk_advance(TfWalk *self, guint64 n_steps, const TfObserver *observer)
{
    TfStatus status = TF_SOLVED;
    n_steps = MIN(n_steps, STEPS_AT_ONCE);
    reserve_frames(self, self->depth + STEPS_AT_ONCE + 2);
    const TfDescent path = resume_descent(self, NULL, get_ground(self));
    if (!is_at_goal(&path))
        status = self->backups ? tf_recursive_best_first_advance(self, n_steps, observer)
                               : tf_depth_first_advance(self, n_steps, observer);
    self->state.counts.open = status == TF_CUTOFF || status == TF_EXHAUSTED ? 0 : self->depth + 1;
    self->state.counts.max_open = self->state.counts.max_depth + 1;
    return status;
}

/* Lengthens the path to a successor whose `h` is known. A long formula is too slow to work out again. */
static void retrace(TfWalk *self, TfAction action, guint32 place, TfAmount h)
{
    TfFrame *n = &self->frames[self->depth++];
    n[1] = (TfFrame){.g = n->g, .h = h, .action = action, .place = place};
    if (self->tiles) {
        n[1].g += tf_tile_walk_retrace(self->tiles, &n->tile, &n[1].tile, place, h);
        return;
    }
    const TfState state = tf_state_from_number(n->place);
    TfEdges edges;
    tf_space_list_edges(self->space, &state, TF_FORWARDS, &edges);
    while (edges.at[n->n_tried].action != action)
        n->n_tried++;
    n[1].g += edges.at[n->n_tried++].cost;
    if (self->places)
        self->places[place] = self->depth + 1;
}

TfCheckpoint *tf_walk_save(const TfWalk *self)
{
    const gsize length = self->depth + 1;
    const gsize backup_bytes = self->backups ? length * sizeof(TfBackup) : 0;
    const gsize sibling_bytes = self->backups ? self->backups[self->depth].first * sizeof(TfSibling) : 0;
    const gsize size = sizeof(TfCheckpoint) + length * sizeof(TfSavedFrame) + backup_bytes + sibling_bytes;
    TfCheckpoint *checkpoint = g_try_malloc(size);
    if (!checkpoint)
        return NULL;
    *checkpoint = (TfCheckpoint){self->state, self->depth, size};
    for (gsize depth = 0; depth < length; depth++) {
        const TfFrame *frame = &self->frames[depth];
        checkpoint->frames[depth] = (TfSavedFrame){frame->step, frame->h, frame->action, frame->place};
    }
    guint8 *rest = (guint8 *)(checkpoint->frames + length);
    if (backup_bytes > 0)
        memcpy(rest, self->backups, backup_bytes);
    if (sibling_bytes > 0)
        memcpy(rest + backup_bytes, self->siblings, sibling_bytes);
    return checkpoint;
}

void tf_walk_restore(TfWalk *self, const TfCheckpoint *checkpoint)
{
    const guint32 length = checkpoint->depth + 1;
    tf_walk_return_to_start(self);
    reserve_frames(self, length);
    self->state = checkpoint->state;
    for (guint32 depth = 0; depth < length; depth++) {
        const TfSavedFrame *saved = &checkpoint->frames[depth];
        if (depth > 0)
            retrace(self, saved->action, saved->place, saved->h);
        self->frames[depth].step = saved->step;
    }
    if (!self->backups)
        return;
    const guint8 *rest = (const guint8 *)(checkpoint->frames + length);
    memcpy(self->backups, rest, length * sizeof(TfBackup));
    const guint n_siblings = self->backups[self->depth].first;
    tf_walk_reserve_siblings(self, n_siblings + 1);
    memcpy(self->siblings, rest + length * sizeof(TfBackup), n_siblings * sizeof(TfSibling));
}
