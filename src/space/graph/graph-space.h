/* A graph's edges, sorted once for one order, so that listing those of a node takes no work.
 * These are the functions of the same names in TfKind. */
#pragma once

#include "space/space.h"

extern const TfChoice tf_graph_orders[];

bool tf_graph_check_order(const char *order, GError **error);
void tf_graph_describe_rules(const TfProblem *problem, const TfRules *rules, GString *text);
TfSpace *tf_graph_make_space(const TfProblem *problem, const TfRules *rules);
void tf_graph_clear_space(TfSpace *space);
void tf_graph_list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges);
