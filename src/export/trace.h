/* A search written out: a row a step, or its tree for Graphviz. */
#pragma once

#include "base/table.h"
#include "search/view.h"

enum { TF_MAX_TRACE_STEPS = 500000, TF_MAX_TRACE_ENTRIES = 2000000, TF_MAX_DOT_NODES = 5000 };

typedef struct {
    guint64 first, last; /* steps; `last` may lie beyond the end */
    bool with_lists;     /* OPEN and CLOSED in full at each step */
} TfTraceRange;

/* The last step up to which a table from `range.first` stays within the limits. */
guint64 tf_trace_find_last_step(const TfSearch *search, TfTraceRange range);

/* These refuse what would be enormous, and name a range of steps that is not. */
TfTable *tf_trace_tabulate(const TfSearch *search, TfTraceRange range, GError **error);
GString *tf_trace_write_dot(const TfView *view, GError **error);

/* Fails, naming the last step that would do, if the view has more than `limit` nodes. */
bool tf_trace_check_tree_size(const TfView *view, guint limit, GError **error);
