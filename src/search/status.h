/* How a search stands, and what it has counted. docs/conventions.md defines each count. */
#pragma once

#include "base/base.h"

typedef enum {
    TF_RUNNING,
    TF_SOLVED,
    TF_UNSOLVABLE,
    TF_EXHAUSTED,
    TF_CUTOFF,
    TF_STUCK,
    TF_STEP_LIMIT,
    TF_TIME_LIMIT,
    TF_MEMORY_LIMIT,
    TF_INTERRUPTED,
} TfStatus;

typedef struct {
    guint64 expanded, generated, duplicates, reopened, discarded, skipped;
    guint64 open, closed, max_open, max_depth;
} TfCounts;

static inline const char *tf_status_get_name(TfStatus status)
{
    static const char *const names[] = {"running", "solved",     "unsolvable", "exhausted",    "cutoff",
                                        "stuck",   "step-limit", "time-limit", "memory-limit", "interrupted"};
    return names[status];
}

/* Whether the search was stopped from outside, with its question still open. */
static inline bool tf_status_is_limit(TfStatus status)
{
    return status >= TF_STEP_LIMIT;
}
