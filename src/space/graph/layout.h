/* Finds positions for the nodes that have none. */
#pragma once

#include "space/graph/graph.h"

/* A larger graph is neither laid out nor drawn. */
enum { TF_GRAPH_MOST_DRAWN_NODES = 200, TF_GRAPH_MOST_DRAWN_EDGES = 600 };

/* The usual distance between neighbours, in the unit of the positions that are made here. */
enum { TF_GRAPH_SPACING = 150 };

static inline bool tf_graph_can_be_drawn(const TfGraph *graph)
{
    return graph->nodes->len <= TF_GRAPH_MOST_DRAWN_NODES && graph->edges->len <= TF_GRAPH_MOST_DRAWN_EDGES;
}

/* Gives every node of a graph that can be drawn a position, and moves none that has one. Graphviz lays out a
 * graph without any. The same graph always gets the same positions from one version of Graphviz. */
void tf_graph_lay_out(TfGraph *graph);
