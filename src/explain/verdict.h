/* How a search ended, and what that proves. */
#pragma once

#include "search/view.h"

/* What was found or not, and whether it is guaranteed optimal and why. The search must have ended. */
char *tf_verdict_for_search(const TfSummary *search);

/* The share of all the problem's states that were expanded, in per cent; 0 where that is no count of states.
 */
double tf_summary_get_coverage(const TfSummary *search);
