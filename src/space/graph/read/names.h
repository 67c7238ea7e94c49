/* Finds the nodes that a user names, in an option or in a line of text. */
#pragma once

#include "space/graph/graph.h"

/* The node with this name, which may be in quotes. Fails with TF_GRAPH_NO_NODE. */
guint tf_graph_read_node(const TfGraph *graph, const char *text, GError **error);
/* Appends the node (guint) of exactly this name; or else those of a list, each once; or none for "none". */
bool tf_graph_read_goals(const TfGraph *graph, const char *text, GArray *nodes, GError **error);
bool tf_graph_means_no_goal(const char *text);
/* Says that no node has this name, and returns false. */
bool tf_graph_refuse_name(const TfGraph *graph, const char *name, GError **error);
