/* How a search ended, what that proves, and what to try next. */
#pragma once

#include "base/table.h"
#include "search/view.h"

/* What was found or not, and whether it is guaranteed optimal and why. The search must have ended. */
char *tf_verdict_for_search(const TfSearch *search);
char *tf_verdict_for_unsolvable(const TfPuzzle *puzzle);

/* One sentence on two or more searches that have ended. */
char *tf_verdict_for_comparison(const TfSearch *const *searches, guint n_searches);
TfTable *tf_tabulate_comparison(const TfSearch *const *searches, guint n_searches);
/* `searches[index]`, named so as to tell it from the others. */
char *tf_name_among(const TfSearch *const *searches, guint n_searches, guint index);

/* A search that should finish where this one stopped, as "ALGORITHM:HEURISTIC:OPTION=VALUE"; or NULL. */
const char *tf_advise(const TfSearch *search);

/* The share of all reachable boards that were expanded, in per cent; 0 where that is no count of boards. */
double tf_search_get_coverage(const TfSearch *search);
