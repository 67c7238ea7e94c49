/* The exercises of a class. Whoever is in an earlier key with the same settings keeps theirs. */
#pragma once

#include "base/table.h"
#include "check/class/roster.h"
#include "lab/exercises.h"

/* A seed that is drawn is at most this, so that it is easy to copy from a sheet. */
enum { TF_MAX_DRAWN_SEED = 999999 };

typedef struct {
    TfExercisePlan plan;    /* its count is that of the roster */
    const TfRoster *roster; /* or NULL, for numbers */
    bool has_seed;          /* if not, the earlier key's is taken, or a new one is drawn */
} TfClassPlan;

/* The earlier key's rows come first, so an exercise keeps its number. */
typedef struct {
    TfRoster *roster;
    GPtrArray *searches; /* a solved TfSearch for each of its students */
    GArray *places; /* a guint for each: where they stand in the class now, from 1; or 0 if they have left */
    TfSheetParts parts;
    guint32 seed;
    guint n_kept, n_absent; /* of the earlier key's rows; both are 0 if it was not continued */
    bool asks_otherwise;    /* than the key that was continued */
} TfExerciseSet;

/* `earlier` names the earlier key, or is NULL. Clear the set even if this fails. */
bool tf_exercise_set_make(TfExerciseSet *set, const TfClassPlan *class_plan, const char *earlier,
                          TfProgress *progress, GError **error);
void tf_exercise_set_clear(TfExerciseSet *set);
/* Its key. */
TfTable *tf_exercise_set_tabulate(const TfExerciseSet *set, const TfExercisePlan *plan);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfExerciseSet, tf_exercise_set_clear)
