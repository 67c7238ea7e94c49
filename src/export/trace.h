/* A search written out, a row a step. */
#pragma once

#include "base/table.h"
#include "search/view.h"

enum { TF_MAX_TRACE_STEPS = 500000, TF_MAX_TRACE_ENTRIES = 2000000 };

typedef struct {
    guint64 first, last; /* steps; `last` may lie beyond the end */
    bool with_lists;     /* OPEN and CLOSED in full at each step */
    bool with_boards;    /* after the lists, the board of each node that a step adds */
    bool is_for_people;  /* with lists, it leaves out the counts, and at step 0 it names no expanded node */
} TfTraceRange;

/* The last step up to which a table from `range.first` stays within the limits. */
guint64 tf_trace_find_last_step(const TfSearch *search, TfTraceRange range);

/* Refuses what would be enormous, and names a range of steps that is not. */
TfTable *tf_trace_tabulate(const TfSearch *search, TfTraceRange range, TfProgress *progress, GError **error);
