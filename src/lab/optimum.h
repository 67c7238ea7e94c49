/* The true cost of a puzzle, to judge solutions and heuristics by. */
#pragma once

#include "search/search.h"

/* The cost of an optimal solution; G_MAXUINT64 if `max_steps` are not enough to know it. */
guint64 tf_find_optimal_cost(const TfPuzzle *puzzle, TfHeuristic *admissible, TfCost cost, guint64 max_steps,
                             const TfProgress *progress);
