/* The g, h and f that stand beside the states of a text without tags. */
#pragma once

#include "check/read/log.h"

/* Fills in the rows' scores from the TfNumbers. A score is known by its label, or as one of three numbers of
 * which the first two add up to the third. */
void tf_log_find_scores(TfLog *log, const GArray *numbers);
