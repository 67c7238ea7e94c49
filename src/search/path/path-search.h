/* A walk and its history. It may make billions of nodes, so the history is a bounded set of evenly
 * spaced checkpoints, and any step is replayed from the one before it. */
#pragma once

#include "search/path/walk.h"

typedef struct {
    TfWalk *walk;
    GArray *layers; /* TfLayer, one for each bound */
    GArray
        *first_lengths; /* guint32: of the path after 0, 1, 2, … steps, for as long as a chart shows each */
    GPtrArray *checkpoints; /* the walk after 0, 1, 2, … times `interval` steps */
    guint64 interval;
    gsize checkpoint_bytes;
} TfPathSearch;

/* Puts `walk`, which is not the search's own, where the search stood after `step`. */
void tf_path_search_replay(const TfPathSearch *search, TfWalk *walk, guint64 step);
