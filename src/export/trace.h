/* A search written out, a row a step. */
#pragma once

#include "base/table.h"
#include "explain/hidden.h"
#include "search/view.h"

enum { TF_MAX_TRACE_STEPS = 500000, TF_MAX_TRACE_ENTRIES = 2000000 };

typedef struct {
    guint64 first, last; /* steps; `last` may lie beyond the end */
    bool with_lists;     /* OPEN and CLOSED in full at each step */
    bool
        with_boards; /* after the lists, the board of each node that a step adds, where nodes go by numbers */
    bool is_for_people; /* see below */
    TfHidden hidden;    /* such scores and counts are left out, but their columns stay */
} TfTraceRange;

/* A table for people leaves out the counts if it has lists, and at step 0 names no expanded node. If the
 * range goes beyond the last step, it ends with a row for taking the goal from OPEN. Refuses what would be
 * enormous, and names a range of steps that is not. */
TfTable *tf_trace_tabulate(const TfSearch *search, TfTraceRange range, TfProgress *progress, GError **error);
