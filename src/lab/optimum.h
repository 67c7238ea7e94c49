/* The true cost of a problem, to judge solutions by. */
#pragma once

#include "search/search.h"

/* The cost of an optimal solution under the moves and costs of `rules`. It is TF_INFINITE if there is none,
 * or if `max_steps` are not enough to know it. */
TfAmount tf_find_optimal_cost(const TfProblem *problem, const TfSpec *rules, guint64 max_steps,
                              const TfResources *resources);
