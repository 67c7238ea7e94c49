/* The counts that stand over a picture, and exactly what each one counts. */
#pragma once

#include "search/view.h"

enum { TF_MAX_COUNTERS = 6 };

typedef enum {
    TF_COUNTER_OPEN,
    TF_COUNTER_CLOSED,
    TF_COUNTER_PATH,
    TF_COUNTER_EXPANDED,
    TF_COUNTER_GENERATED,
    TF_COUNTER_DUPLICATES,
    TF_COUNTER_REOPENED,
    TF_COUNTER_DISCARDED,
    TF_COUNTER_SKIPPED,
    TF_COUNTER_H,
    TF_COUNTER_BOUND,
    TF_COUNTER_MOVES,
    TF_COUNTER_COST,
} TfCounterKind;

typedef struct {
    TfCounterKind kind;
    const char *label;
    TfShortText text; /* its value */
} TfCounter;

/* Fills `counters`, the most telling first, and returns how many there are. */
guint tf_counters_list(const TfView *view, TfCounter *counters);
char *tf_counter_explain(const TfView *view, TfCounterKind kind);

/* "A*, step 4: 7 open, 4 closed", for those who cannot see the picture. */
char *tf_counters_describe(const TfView *view);
