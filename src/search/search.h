/* A search of any kind. tf_search_advance() is the only way that one ever runs: the window, the
 * command line, the experiments and the tests all loop over it. Its nodes are read through a view. */
#pragma once

#include "search/spec.h"
#include "search/summary.h"
#include "space/pool.h"
#include "store/arena.h"

typedef struct _TfSearch TfSearch;

/* What a search shares with others. Any of these may be NULL. */
typedef struct {
    TfBudget *budget; /* searches that share one share their memory limit */
    TfPool *pool;
    TfProgress *progress; /* of making the heuristic */
} TfResources;

/* Resolves `spec` and makes the heuristic, which may take seconds. `resources` may be NULL. */
TfSearch *tf_search_new(const TfProblem *problem, const TfSpec *spec, const TfResources *resources,
                        GError **error);
/* The same from parts that are ready, which takes no time. `budget` may be NULL. */
TfSearch *tf_search_new_resolved(const TfSpace *space, const TfOptions *options, const TfHeuristic *heuristic,
                                 TfBudget *budget);
/* Whether tf_search_new() takes no time, because there are no tables to build or `pool` has them. */
bool tf_search_is_quick_to_make(const TfProblem *problem, const TfSpec *spec, TfPool *pool);
/* The same search as `model` from another start. */
TfSearch *tf_search_new_from(const TfSearch *model, const TfState *start);
void tf_search_free(TfSearch *search);
/* Gives back a little of the history, after which only its summary may be read.
 * Returns whether any is left. */
bool tf_search_release_some(TfSearch *search);

/* Takes `n_steps`, or fewer if the search ends. */
TfStatus tf_search_advance(TfSearch *search, guint64 n_steps);
/* Advances to the end, which is TF_INTERRUPTED if `progress` (which may be NULL) is cancelled. */
TfStatus tf_search_finish(TfSearch *search, const TfProgress *progress);
void tf_search_interrupt(TfSearch *search);

/* It lives as long as the search, and keeps up with it. */
const TfSummary *tf_search_get_summary(const TfSearch *search);

static inline TfStatus tf_search_get_status(const TfSearch *search)
{
    return tf_search_get_summary(search)->status;
}

static inline const TfCounts *tf_search_get_counts(const TfSearch *search)
{
    return &tf_search_get_summary(search)->counts;
}

/* How large a search was after a step. */
typedef struct {
    guint64 step;
    guint64 open, closed; /* for a path search, the length of its path, and 0 */
    TfAmount bound;       /* of a path search */
    guint64 nodes;        /* at most this many were kept */
} TfSample;

/* Costs no searching. A path search that has not kept `step` gives the nearest before it. */
TfSample tf_search_sample(const TfSearch *search, guint64 step);

/* A run of steps at one depth, one value of f or one bound. Greedy search starts one at each new lowest h.
 * For a search with TF_TRAIT_ROUNDS, these are its rounds. */
typedef struct {
    guint64 steps_before;
    TfAmount level;
} TfLayer;

guint tf_search_count_layers(const TfSearch *search);
TfLayer tf_search_get_layer(const TfSearch *search, guint index);
/* How many layers had begun, or were about to, after `step`. */
guint tf_search_count_layers_by(const TfSearch *search, guint64 step);
/* The steps after which layers end. The first is G_MAXUINT64 if the search has not yet passed such an end. */
guint64 tf_search_find_layer_after(const TfSearch *search, guint64 step);
guint64 tf_search_find_layer_before(const TfSearch *search, guint64 step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSearch, tf_search_free)
