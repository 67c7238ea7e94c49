/* Where a graph's estimates go wrong, for the editor to mark. It needs no display. */
#pragma once

#include "space/graph/graph-kind.h"

typedef struct {
    bool *overestimates;   /* for each node */
    bool *is_inconsistent; /* for each edge */
    bool has_any;
    char *words; /* the first few faults, or that there are none */
} TfGraphFaults;

/* Of one of the problem's tables. */
TfGraphFaults *tf_graph_faults_find(const TfProblem *problem, guint table);
void tf_graph_faults_free(TfGraphFaults *faults);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfGraphFaults, tf_graph_faults_free)
