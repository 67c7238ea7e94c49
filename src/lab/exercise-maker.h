/* How the exercises of one kind of problem are found. */
#pragma once

#include "lab/exercises.h"

/* The drawing of random candidates. When they run out, the next stage begins, in which a maker allows itself
 * more: another goal, or a larger problem. */
typedef struct {
    const TfExercisePlan *plan;
    GRand *random;
    guint stage;
    TfSearch *model; /* a maker may keep one here; each stage begins without */
    TfProgress *progress;
} TfExerciseDraw;

typedef struct {
    const TfKind *kind;
    bool needs_goal, has_dead_ends;
    /* A search that has not begun. It is NULL without an error if this draw gave none. */
    TfSearch *(*draw)(TfExerciseDraw *draw, GError **error);
    /* The last stage that is worth trying, when so many exercises have been found. */
    guint (*get_last_stage)(const TfExercisePlan *plan, guint n_found);
    /* As the functions of exercises.h. These may be NULL. */
    bool (*allow)(const TfExercisePlan *plan, const TfProblem *problem);
    bool (*vary_order)(const TfExercisePlan *plan);
    /* For a kind whose exercises can be chosen by the moves in their shortest solution; else NULL. */
    GPtrArray *(*make_by_depth)(const TfExercisePlan *plan, TfProgress *progress, GError **error);
    bool (*has_depth)(const TfProblem *problem, guint depth, TfProgress *progress);
    /* For a kind that takes a size; else NULL. */
    bool (*check_size)(const char *size, GError **error);
} TfExerciseMaker;

extern const TfExerciseMaker tf_tile_exercise_maker, tf_graph_exercise_maker, tf_grid_exercise_maker;

/* Whether the search never returns to a node that it has passed over. */
bool tf_exercise_goes_straight(const TfSpec *spec);
/* Adds the problem to a set of strings, and returns whether it is new there. */
bool tf_exercise_note_problem(GHashTable *seen, const TfProblem *problem);
/* Such a set, of the plan's `taken`. */
GHashTable *tf_exercise_note_taken(const TfExercisePlan *plan);
