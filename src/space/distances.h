/* The true distance from every state to its nearest goal, in a space whose states have numbers. */
#pragma once

#include "space/heuristic.h"

typedef enum { TF_MEASURE_COST, TF_MEASURE_MOVES } TfMeasure;

/* One for each number: TF_INFINITE where no path leads to a goal. Free it with g_free(). */
TfAmount *tf_space_measure_distances(const TfSpace *space, TfMeasure measure, TfProgress *progress,
                                     GError **error);

/* Sets the heuristic's admissibility and consistency to what they are on its space. */
bool tf_heuristic_measure(TfHeuristic *heuristic, TfProgress *progress, GError **error);
