/* The numbers of a text, and what the words next to them say that they are. */
#pragma once

#include "check/read/printed.h"

/* What a count may be counting. A label can leave several open. */
typedef enum {
    TF_COUNTED_EXPANDED = 1 << 0,
    TF_COUNTED_GENERATED = 1 << 1,
    TF_COUNTED_MAX_OPEN = 1 << 2,
    TF_COUNTED_OPEN = 1 << 3,   /* at the end */
    TF_COUNTED_MOVES = 1 << 4,  /* of the solution */
    TF_COUNTED_STATES = 1 << 5, /* on the solution, with the start */
    TF_COUNTED_COST = 1 << 6,

    TF_COUNTED_NODES = TF_COUNTED_EXPANDED | TF_COUNTED_GENERATED | TF_COUNTED_MAX_OPEN | TF_COUNTED_OPEN,
    TF_COUNTED_PATH = TF_COUNTED_MOVES | TF_COUNTED_STATES | TF_COUNTED_COST,
} TfCounted;

#define TF_UNNAMED TF_N_PRINTED

typedef struct {
    TfPrinted number;
    guint32 line;
    TfScoreName name; /* by its label, or TF_UNNAMED */
} TfNumber;

typedef struct {
    TfPrinted number;
    TfCounted counted;
    guint32 line;
} TfCount;

/* Appends the TfNumbers, and as TfCounts those that a label calls a total. A label that comes again with
 * another number is no total. */
void tf_find_numbers(const char *text, GArray *numbers, GArray *counts);
