/* Where a heuristic's value comes from, tile by tile. */
#pragma once

#include "space/tiles/heuristics/tile-heuristic.h"

/* By tile. All 0 for a heuristic that is no sum over tiles or patterns. */
typedef struct {
    guint share[TF_MAX_CELLS];    /* a pattern's share is on its first tile */
    guint conflict[TF_MAX_CELLS]; /* what having to step aside adds */
    guint pattern[TF_MAX_CELLS];  /* counted from 1 */
} TfShares;

TfShares tf_shares_find(const TfHeuristic *heuristic, const TfBoard *board);
/* The sum in a sentence. */
char *tf_shares_describe(const TfHeuristic *heuristic, const TfBoard *board);
