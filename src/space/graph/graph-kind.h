/* Weighted graphs as a kind of problem. A state's number is that of its node in the TfGraph. */
#pragma once

#include "space/graph/graph.h"
#include "space/kind.h"

extern const TfKind tf_graph_kind;

/* Takes `graph`, even if it fails, as it does without a start or beyond a limit. */
TfProblem *tf_graph_problem_new(TfGraph *graph, GError **error);
/* The problem's own graph. It has no start and no goals: those are the problem's. */
const TfGraph *tf_graph_problem_get_graph(const TfProblem *problem);
/* A copy to draw, to edit or to save, with the problem's start and goals. If the graph is small enough to
 * be drawn, every node has a position. */
TfGraph *tf_graph_problem_copy_graph(const TfProblem *problem);

/* An action stands for one edge of the graph, gone along in one direction. It is the same in both headings.
 */
static inline TfAction tf_graph_make_action(guint edge, bool goes_against)
{
    return 2 * edge + (goes_against ? 1 : 0);
}

static inline guint tf_graph_action_get_edge(TfAction action)
{
    return action / 2;
}
