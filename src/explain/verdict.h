/* How a search ended, and what that proves. */
#pragma once

#include "search/view.h"

/* What was found or not, and whether it is guaranteed optimal and why. The search must have ended. */
char *tf_verdict_for_search(const TfSearch *search);
char *tf_verdict_for_unsolvable(const TfPuzzle *puzzle);

/* The share of all reachable boards that were expanded, in per cent; 0 where that is no count of boards. */
double tf_search_get_coverage(const TfSearch *search);
