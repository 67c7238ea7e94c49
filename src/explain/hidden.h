/* What is kept from the class while a question is open, or from a figure for an exam. */
#pragma once

typedef enum {
    TF_HIDE_NOTHING = 0,
    TF_HIDE_ORDER = 1 << 0,       /* the picking order of OPEN, and in a figure that of expansion */
    TF_HIDE_NUMBERS = 1 << 1,     /* the nodes' #numbers, which tell their age */
    TF_HIDE_OPEN_SCORES = 1 << 2, /* the f of open nodes; their g and h still show */
    TF_HIDE_SCORES = 1 << 3,      /* every g, h and f */
    TF_HIDE_SHADING = 1 << 4,     /* which tiles are on their goal cell */
    TF_HIDE_NAME = 1 << 5,        /* the search's name and its pseudo-code */
    TF_HIDE_COUNTS = 1 << 6,
} TfHidden;
