/* Joins edges that a text gives twice, once from each end. */
#pragma once

#include "space/graph/read/findings.h"

/* How the text gave one edge of the graph. */
typedef struct {
    TfWay way; /* not TF_WAY_UNSAID, once it is settled */
    guint line;
} TfEdgeSource;

/* Two-way edges between the same nodes, which face each other and differ in cost. */
typedef struct {
    guint earlier, later;
} TfEdgeClash;

/* Sets `is_one_way` on each edge and removes the second of each pair, keeping every list of neighbours in
 * its order. There is a source for each edge. After a clash it returns false, and has removed nothing. */
bool tf_graph_join_opposites(TfGraph *graph, const TfEdgeSource *sources, TfEdgeClash *clash);
