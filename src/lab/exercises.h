/* Different exercises of like difficulty, small enough to do by hand. */
#pragma once

#include "search/search.h"

enum {
    TF_MAX_EXERCISES = 1000,
    TF_MAX_EXPANSIONS = 40,
    TF_USUAL_EXPANSIONS = 8,
    TF_MAX_EXERCISE_DEPTH = 12,
    TF_MAX_EXERCISE_NODES = 40
};

typedef struct {
    TfBoard goal;
    const TfSpec *spec;
    guint count;
    guint depth; /* the moves in an optimal solution */
    guint32 seed;
    guint n_expansions; /* give or take one; if this is not 0, it decides instead of the depth */
    bool may_vary_goal; /* once the boards for `goal` have run out */
} TfExercisePlan;

/* Finished TfSearches. By depth, it takes those of the boards that it tries whose trees are closest in size.
 */
GPtrArray *tf_exercises_make(const TfExercisePlan *plan, TfProgress *progress, GError **error);
