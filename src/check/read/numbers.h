/* The numbers of a text, and what the words next to them say that they are. */
#pragma once

#include "base/base.h"

typedef enum { TF_NAMED_NOTHING, TF_NAMED_G, TF_NAMED_H, TF_NAMED_F } TfNamed;

/* What a count may be counting. A label can leave several open. */
typedef enum {
    TF_MEASURE_EXPANDED = 1 << 0,
    TF_MEASURE_GENERATED = 1 << 1,
    TF_MEASURE_MAX_OPEN = 1 << 2,
    TF_MEASURE_LENGTH = 1 << 3, /* the solution's moves, or its cost */
    TF_MEASURE_BOARDS = 1 << 4, /* on the solution, with the start */
} TfMeasures;

typedef struct {
    guint32 line;
    guint32 value; /* G_MAXUINT32 if it is not whole, or is larger */
    TfNamed named;
} TfNumber;

typedef struct {
    guint64 value;
    TfMeasures measures;
    guint32 line;
} TfCount;

/* Appends the TfNumbers, and as TfCounts those that a label calls a total. A label that comes again with
 * another number is no total. A text that is one number is a count of anything. */
void tf_find_numbers(const char *text, GArray *numbers, GArray *counts);
