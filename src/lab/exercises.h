/* Different exercises of like difficulty, small enough to do by hand. */
#pragma once

#include "lab/answers.h"

enum {
    TF_MAX_EXERCISES = 1000,
    TF_MAX_EXPANSIONS = 40,
    TF_USUAL_EXPANSIONS = 8,
    TF_MAX_EXERCISE_DEPTH = 12,
    TF_MAX_EXERCISE_NODES = 40
};

/* The share of the points that copied answers should stay below. */
#define TF_MOST_COPIED_SHARE 0.2

typedef struct {
    const TfKind *kind;
    const TfProblem *problem; /* for a kind whose exercises share a goal, one that has it; else NULL */
    const char *size;         /* "5x6", for a kind that takes one; or NULL */
    const TfSpec *spec;
    TfSheetParts parts;
    guint count;
    guint n_expansions; /* give or take one; if this is 0, the depth decides */
    guint depth;        /* the moves in an optimal solution */
    guint32 seed;
    bool may_vary_goal;     /* once the starts for the problem's goal have run out */
    const GPtrArray *taken; /* TfSearches whose problems are not to be set again, or NULL */
} TfExercisePlan;

/* Whether its exercises are made from a goal, which the plan's `problem` must then give. */
bool tf_exercises_need_goal(const TfKind *kind);
/* Fails if the plan's parts do not suit each other. The functions below take only one that passes. */
bool tf_exercises_check_plan(const TfExercisePlan *plan, GError **error);

/* Solved TfSearches, chosen so that few have an answer in common. By depth, it takes those of the starts that
 * it tries whose trees are closest in size. */
GPtrArray *tf_exercises_make(const TfExercisePlan *plan, TfProgress *progress, GError **error);
/* What decides the exercises, besides the seed and the search's options. */
char *tf_exercises_spell_settings(const TfExercisePlan *plan);
/* Whether `plan` could set this problem, whatever its start. */
bool tf_exercises_allow(const TfExercisePlan *plan, const TfProblem *problem);
/* Whether each exercise has its own order of moves, because too few would differ otherwise. */
bool tf_exercises_vary_order(const TfExercisePlan *plan);
/* Whether a solved search has the expansions or the depth that `plan` asks for. */
bool tf_exercise_fits(const TfSearch *search, const TfExercisePlan *plan, TfProgress *progress);
