/* What is kept from the class while a question is open, or from a figure for an exam. */
#pragma once

#include <stdbool.h>

typedef enum {
    TF_HIDE_NOTHING = 0,
    TF_HIDE_ORDER = 1 << 0,       /* the picking order of OPEN, and in a figure that of expansion */
    TF_HIDE_NUMBERS = 1 << 1,     /* the nodes' #numbers, which tell their age */
    TF_HIDE_OPEN_SCORES = 1 << 2, /* the f of open nodes; their g and h still show */
    TF_HIDE_SCORES = 1 << 3,      /* every g, h and f, and whatever they could be read from */
    TF_HIDE_SHADING = 1 << 4,     /* which tiles are on their goal cell */
    TF_HIDE_NAME = 1 << 5,        /* the search's name and its pseudo-code */
    TF_HIDE_COUNTS = 1 << 6,
} TfHidden;

/* The tiles that are not shaded are the misplaced ones, so shading goes with the scores. */
static inline bool tf_hides_shading(TfHidden hidden)
{
    return (hidden & (TF_HIDE_SHADING | TF_HIDE_SCORES)) != 0;
}
