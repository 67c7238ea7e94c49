/* Different exercises of like difficulty, small enough to do by hand. */
#pragma once

#include "search/search.h"

enum { TF_MAX_EXERCISES = 200, TF_MAX_EXERCISE_DEPTH = 12, TF_MAX_EXERCISE_NODES = 40 };

typedef struct {
    TfBoard goal;
    const TfSpec *spec;
    guint count;
    guint depth; /* the moves in an optimal solution */
    guint32 seed;
} TfExercisePlan;

/* Finished TfSearches. Of the boards that it tries, it takes those whose trees are closest in size. */
GPtrArray *tf_exercises_make(const TfExercisePlan *plan, TfProgress *progress, GError **error);
