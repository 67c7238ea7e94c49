/* A walk and its history. It may make billions of nodes, so the history is a bounded set of evenly
 * spaced checkpoints, and any step is replayed from the one before it. */
#pragma once

#include "search/walk.h"

typedef struct {
    guint32 bound;
    guint64 steps_before;
} TfIteration;

typedef struct {
    TfWalk *walk;
    GArray *iterations;     /* TfIteration */
    GPtrArray *checkpoints; /* the walk after 0, 1, 2, … times `interval` steps */
    guint64 interval;
    gsize checkpoint_bytes;
} TfPathSearch;

/* The arguments must outlive the search. */
TfPathSearch *tf_path_search_new(const TfPuzzle *puzzle, const TfOptions *options,
                                 const TfHeuristic *heuristic);
void tf_path_search_free(TfPathSearch *search);

TfStatus tf_path_search_advance(TfPathSearch *search, guint64 n_steps);

/* The iteration that is under way after `step`. */
const TfIteration *tf_path_search_find_iteration(const TfPathSearch *search, guint64 step);
/* Puts `walk`, which is not the search's own, where the search stood after `step`. */
void tf_path_search_replay(const TfPathSearch *search, TfWalk *walk, guint64 step);
