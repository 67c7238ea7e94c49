/* Are the g, h and f that a log prints right? */
#pragma once

#include "check/judge/subspace.h"
#include "search/options.h"

typedef struct {
    bool is_found;
    TfScoreName name;
    guint row;
    TfAmount truth;
} TfWrongScore;

/* The first printed h, among the first `n_rows`, that is not the heuristic's. */
TfWrongScore tf_find_wrong_h(const TfLog *log, guint n_rows, const TfHeuristic *heuristic);

/* What the scores of a log are held to. */
typedef struct {
    const TfLog *log;
    const TfOptions *options;
    const TfHeuristic *heuristic; /* whose h is in f; with NULL, the printed h is */
    bool ignores_f;
    TfAmount highest_f; /* what recursive best-first search may have backed up; with 0, its f is ignored */
} TfScoring;

/* Looks at the g and the f of one row, whose true g is known. */
TfWrongScore tf_find_wrong_sum(const TfScoring *scoring, guint row, TfAmount g);
/* The same for all the rows of the subspace, where the true g is not known: it may be that of any path
 * through earlier rows. */
TfWrongScore tf_find_unfounded_sum(const TfScoring *scoring, const TfSubspace *subspace);
/* The same for what that passes over, since programs print it in too many ways to be blamed: the scores of a
 * search from both ends, and an f that may have been backed up. */
TfWrongScore tf_find_doubtful_sum(const TfScoring *scoring, const TfSubspace *subspace);
