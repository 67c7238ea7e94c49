/* The heuristics of a grid. These fill the slots of TfKind that have the same names. */
#pragma once

#include "space/kind.h"

extern const TfChoice tf_grid_heuristics[];

const char *tf_grid_get_default_heuristic(const TfProblem *problem, const TfRules *rules);
TfEstimateFunction tf_grid_get_estimate(const TfSpace *space, guint index);
bool tf_grid_is_always_consistent(const TfSpace *space, guint index);
