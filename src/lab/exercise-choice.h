/* Chooses exercises whose answers differ, so that copying does not pay. */
#pragma once

#include "lab/answers.h"

typedef struct _TfExerciseChoice TfExerciseChoice;

/* `taken`, which may be NULL, holds solved TfSearches that the class has already. */
TfExerciseChoice *tf_exercise_choice_new(TfSheetParts parts, const GPtrArray *taken);
void tf_exercise_choice_free(TfExerciseChoice *choice);

/* Takes a solved search. */
void tf_exercise_choice_offer(TfExerciseChoice *choice, TfSearch *search);
guint tf_exercise_choice_count_offers(const TfExerciseChoice *choice);
/* Chooses anew, each time the earliest offer that has least in common with those before it. There must be
 * `count` offers. Returns how many of the chosen have all their answers in common with another. */
guint tf_exercise_choice_choose(TfExerciseChoice *choice, guint count);
/* The most that one student's answers would earn the others, as a share of their points. */
double tf_exercise_choice_get_copied_share(const TfExerciseChoice *choice);
/* The chosen TfSearches. After this, the choice can only be freed. */
GPtrArray *tf_exercise_choice_steal(TfExerciseChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfExerciseChoice, tf_exercise_choice_free)
