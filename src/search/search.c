#include "search/family.h"

/* Steps between looks at the clock. */
enum { BATCH = 4096 };

/* The figures that follow from the engine's state. */
static void take_stock(TfSearch *self)
{
    TfSummary *summary = &self->summary;
    self->family->take_stock(self);
    if (summary->guarantee != TF_GUARANTEED || self->is_unsolvable)
        summary->lower_bound = 0;
}

TfSearch *tf_search_new_resolved(const TfSpace *space, const TfOptions *options, const TfHeuristic *heuristic,
                                 TfBudget *budget)
{
    TfSearch *self = g_new(TfSearch, 1);
    *self = (TfSearch){.summary = {.problem = space->problem,
                                   .space = tf_space_ref(space),
                                   .heuristic = tf_heuristic_ref(heuristic),
                                   .options = *options,
                                   .guarantee = tf_options_get_guarantee(options, heuristic),
                                   .ending = {TF_NO_NODE, TF_NO_NODE},
                                   .path = g_array_new(FALSE, FALSE, sizeof(TfEdge))},
                       .is_unsolvable = tf_problem_is_unsolvable(space->problem),
                       .goals = tf_goal_set_make(space->problem),
                       .family = tf_options_keep_open(options) ? &tf_open_family : &tf_path_family};
    tf_guide_ref(options->guide);
    self->engine = self->family->create(self, budget);
    if (self->is_unsolvable && !options->search_anyway)
        self->summary.status = TF_UNSOLVABLE;
    take_stock(self);
    tf_search_advance(self, 0);
    return self;
}

TfSearch *tf_search_new(const TfProblem *problem, const TfSpec *spec, const TfResources *resources,
                        GError **error)
{
    const TfResources shared = resources ? *resources : (TfResources){0};
    TfOptions options;
    if (!tf_spec_resolve(spec, problem, &options, error))
        return NULL;
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    g_autoptr(TfHeuristic) heuristic =
        tf_pool_get(shared.pool, space, options.heuristic, shared.progress, error);
    return heuristic ? tf_search_new_resolved(space, &options, heuristic, shared.budget) : NULL;
}

bool tf_search_is_quick_to_make(const TfProblem *problem, const TfSpec *spec, TfPool *pool)
{
    TfOptions options;
    if (!tf_spec_resolve(spec, problem, &options, NULL) ||
        !tf_heuristic_takes_long(problem, options.heuristic))
        return true;
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    g_autoptr(TfHeuristic) kept = tf_pool_find(pool, space, options.heuristic);
    return kept != NULL;
}

TfSearch *tf_search_new_from(const TfSearch *model, const TfState *start)
{
    const TfSummary *summary = &model->summary;
    g_autoptr(TfProblem) problem = tf_problem_move_ends(summary->problem, start, NULL);
    g_autoptr(TfSpace) space = tf_space_new(problem, &summary->options.rules);
    return tf_search_new_resolved(space, &summary->options, summary->heuristic, NULL);
}

void tf_search_free(TfSearch *self)
{
    TfSummary *summary = &self->summary;
    self->family->destroy(self->engine);
    tf_goal_set_clear(&self->goals);
    tf_guide_unref(summary->options.guide);
    tf_heuristic_unref(summary->heuristic);
    tf_space_unref(summary->space);
    g_array_unref(summary->path);
    g_free(self);
}

bool tf_search_release_some(TfSearch *self)
{
    return self->family->release_some(self->engine);
}

static void conclude(TfSearch *self)
{
    TfSummary *summary = &self->summary;
    self->family->conclude(self);
    for (guint i = 0; i < summary->path->len; i++)
        summary->cost += tf_summary_get_edge(summary, i).cost;
}

static void advance_batch(TfSearch *self, guint64 n_steps)
{
    TfSummary *summary = &self->summary;
    const gint64 began = g_get_monotonic_time();
    summary->status = self->family->advance(
        self->engine, MIN(n_steps, summary->options.max_steps - summary->counts.expanded));
    summary->seconds += (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    take_stock(self);

    if (summary->status != TF_RUNNING)
        conclude(self);
    else if (summary->counts.expanded == summary->options.max_steps)
        summary->status = TF_STEP_LIMIT;
    else if (summary->seconds >= summary->options.max_seconds)
        summary->status = TF_TIME_LIMIT;
}

TfStatus tf_search_advance(TfSearch *self, guint64 n_steps)
{
    while (self->summary.status == TF_RUNNING) {
        const guint64 batch = MIN(n_steps, BATCH);
        advance_batch(self, batch);
        n_steps -= batch;
        if (n_steps == 0)
            break;
    }
    return self->summary.status;
}

TfStatus tf_search_finish(TfSearch *self, const TfProgress *progress)
{
    while (tf_search_advance(self, BATCH) == TF_RUNNING)
        if (tf_progress_is_cancelled(progress))
            tf_search_interrupt(self);
    return self->summary.status;
}

void tf_search_interrupt(TfSearch *self)
{
    if (self->summary.status == TF_RUNNING)
        self->summary.status = TF_INTERRUPTED;
}

const TfSummary *tf_search_get_summary(const TfSearch *self)
{
    return &self->summary;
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
