/* Reads a graph in any of the shapes that docs/graphs.md lists. */
#pragma once

#include "space/graph/graph.h"
#include "space/kind.h"

/* The graph may lack a start, and `says_goals` tells a traversal from a text that is silent about goals.
 * `notes` gets a sentence for each thing that was assumed. `hints`, `notes` and `says_goals` may be NULL. */
TfGraph *tf_graph_read(const char *bytes, gsize length, const TfHints *hints, GString *notes,
                       bool *says_goals, GError **error);
TfFit tf_graph_recognise(const char *bytes, gsize length, const TfHints *hints);
