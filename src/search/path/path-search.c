#include "search/path/path-search.h"

enum { FIRST_INTERVAL = 256, MAX_CHECKPOINT_BYTES = 16 << 20, N_FIRST_LENGTHS = 4096 };

static void take_notes(TfPathSearch *self)
{
    const TfWalkState *state = &self->walk->state;
    const TfLayer layer = {state->counts.expanded, state->bound};
    const guint32 length = (guint32)state->counts.open;
    if (self->layers->len == 0 ||
        g_array_index(self->layers, TfLayer, self->layers->len - 1).level != layer.level)
        g_array_append_val(self->layers, layer);
    if (state->counts.expanded == self->first_lengths->len && self->first_lengths->len < N_FIRST_LENGTHS)
        g_array_append_val(self->first_lengths, length);
}

static gpointer create(const TfSearch *search, TfBudget *budget)
{
    TfPathSearch *self = g_new(TfPathSearch, 1);
    *self = (TfPathSearch){.walk = tf_walk_new(search),
                           .layers = g_array_new(FALSE, FALSE, sizeof(TfLayer)),
                           .first_lengths = g_array_new(FALSE, FALSE, sizeof(guint32)),
                           .checkpoints = g_ptr_array_new_with_free_func(g_free),
                           .interval = MAX(1, FIRST_INTERVAL / search->summary.heuristic->slowness)};
    take_notes(self);
    g_ptr_array_add(self->checkpoints, tf_walk_save(self->walk));
    return self;
}

static void destroy(gpointer engine)
{
    TfPathSearch *self = engine;
    tf_walk_free(self->walk);
    g_array_unref(self->layers);
    g_array_unref(self->first_lengths);
    g_ptr_array_unref(self->checkpoints);
    g_free(self);
}

/* Its history is small enough to go all at once. */
static bool release_some(gpointer engine)
{
    return false;
}

static void drop_every_other_checkpoint(TfPathSearch *self)
{
    GPtrArray *kept = g_ptr_array_new_full(self->checkpoints->len, g_free);
    self->checkpoint_bytes = 0;
    for (guint i = 0; i < self->checkpoints->len; i += 2) {
        self->checkpoint_bytes += ((const TfCheckpoint *)self->checkpoints->pdata[i])->size;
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
    self->checkpoint_bytes += checkpoint->size;
    if (self->checkpoint_bytes > MIN(MAX_CHECKPOINT_BYTES, self->walk->options->max_memory / 2) &&
        self->checkpoints->len > 2)
        drop_every_other_checkpoint(self);
    return TF_RUNNING;
}

static TfStatus advance(gpointer engine, guint64 n_steps)
{
    TfPathSearch *self = engine;
    const guint64 *expanded = &self->walk->state.counts.expanded;
    const guint64 target = *expanded + n_steps;
    TfStatus status = TF_RUNNING;
    do {
        const guint64 due = self->checkpoints->len * self->interval;
        const guint64 pause = *expanded < N_FIRST_LENGTHS ? *expanded + 1 : due;
        status = tf_walk_advance(self->walk, MIN(target, pause) - *expanded, NULL);
        take_notes(self);
        if (status == TF_RUNNING && *expanded == due)
            status = add_checkpoint(self);
    } while (status == TF_RUNNING && *expanded < target);
    return status;
}

static const TfCheckpoint *find_checkpoint(const TfPathSearch *self, guint64 step)
{
    return self->checkpoints->pdata[MIN(step / self->interval, self->checkpoints->len - 1)];
}

void tf_path_search_replay(const TfPathSearch *self, TfWalk *walk, guint64 step)
{
    tf_walk_restore(walk, find_checkpoint(self, step));
    while (tf_walk_advance(walk, step - walk->state.counts.expanded, NULL) == TF_RUNNING &&
           walk->state.counts.expanded < step)
        continue;
}

static const TfPathSearch *path_of(const TfSearch *search)
{
    return search->engine;
}

static void conclude(TfSearch *search)
{
    const TfWalk *walk = path_of(search)->walk;
    TfSummary *summary = &search->summary;
    summary->ending.level = walk->state.bound;
    summary->ending.has_infinite_h = walk->state.has_infinite_h || walk->frames[0].h == TF_INFINITE;
    summary->ending.is_path_too_long = summary->status == TF_MEMORY_LIMIT && walk->depth == walk->max_depth;
    for (const TfFrame *n = walk->frames; summary->status == TF_SOLVED && n < walk->frames + walk->depth; n++)
        g_array_append_vals(summary->path, &(TfEdge){n[1].action, n[1].place, n[1].g - n->g}, 1);
}

static void take_stock(TfSearch *search)
{
    const TfWalk *walk = path_of(search)->walk;
    TfSummary *summary = &search->summary;
    const gsize kept_beside =
        walk->backups ? sizeof(TfBackup) + MIN(walk->space->most_edges, TF_EDGE_ROOM) * sizeof(TfSibling) : 0;
    summary->counts = walk->state.counts;
    summary->memory = walk->state.counts.max_open * (sizeof(TfFrame) + kept_beside);
    summary->lower_bound = tf_options_use_f(walk->options)
                               ? walk->state.bound
                               : tf_amount_to_count(walk->state.bound) * walk->space->least_cost;
}

static guint count_layers(const TfSearch *search)
{
    return path_of(search)->layers->len;
}

static TfLayer get_layer(const TfSearch *search, guint index)
{
    return g_array_index(path_of(search)->layers, TfLayer, index);
}

static TfSample sample(const TfSearch *search, guint64 step)
{
    const TfPathSearch *self = path_of(search);
    const TfCounts *counts = &search->summary.counts;
    const TfCounts *kept = step == counts->expanded ? counts : &find_checkpoint(self, step)->state.counts;
    TfSample result = {kept->expanded, kept->open, .nodes = counts->max_open};
    if (kept->expanded < MIN(step, self->first_lengths->len - 1)) {
        result.step = MIN(step, self->first_lengths->len - 1);
        result.open = g_array_index(self->first_lengths, guint32, result.step);
    }
    result.bound = get_layer(search, tf_search_count_layers_by(search, result.step) - 1).level;
    return result;
}

const TfFamily tf_path_family = {
    .create = create,
    .destroy = destroy,
    .release_some = release_some,
    .advance = advance,
    .conclude = conclude,
    .take_stock = take_stock,
    .sample = sample,
    .count_layers = count_layers,
    .get_layer = get_layer,
    .view = &tf_path_view_operations,
};
