/* One entry of a file that lists many problems. */
#pragma once

#include "space/problem.h"

/* The array that holds it owns all three, of which exactly one is set. */
typedef struct {
    guint line; /* from 1 */
    TfProblem *problem;
    char *fault; /* why the line gives no problem; it does not repeat the line's number */
    char *text;  /* that is still to be read, so that a long list is read on all cores */
} TfListedProblem;

/* An empty GArray of them. */
GArray *tf_listed_problems_new(void);
