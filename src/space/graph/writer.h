/* Writes a graph in Tilefront's own format, which docs/graphs.md describes. */
#pragma once

#include "space/graph/graph.h"

/* tf_graph_read() gives the same graph back, except that parallel two-way edges all face the same way. */
char *tf_graph_write(const TfGraph *graph);
