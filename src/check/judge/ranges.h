/* What the counts of a correct search can be, over all ways of breaking ties. */
#pragma once

#include "check/judge/case.h"

typedef struct {
    guint64 low, high;
} TfRange;

typedef struct {
    TfRange expanded, generated, max_open;
} TfRanges;

static inline bool tf_range_holds(TfRange range, guint64 value)
{
    return range.low <= value && value <= range.high;
}

/* For the case's run. */
TfRanges tf_ranges_of_run(const TfCase *self);

/* Whether the search that was asked for goes by layers up to a known optimum, so that the next function
 * works. */
bool tf_case_has_layers(TfCase *self);
/* For that search under these options. It stops after `most_steps`, and then returns TF_RUNNING and ranges
 * that hold up to there; or it returns the limit that it hit; or else TF_SOLVED. */
TfStatus tf_sweep_layers(TfCase *self, const TfOptions *options, guint64 most_steps, TfRanges *ranges);
