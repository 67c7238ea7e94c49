/* Where each node, edge and label of a graph goes on a canvas of one size. The picture of a search, the
 * figure for an exam and the editor all paint one. No label covers another or a node: one that finds no room
 * is left out. */
#pragma once

#include "draw/graph/framing.h"
#include "draw/graph/room.h"

typedef struct {
    const TfGraph *graph;      /* every node has a position; it must outlive the diagram */
    const char *value_name;    /* "h", or NULL if each value says what it is */
    const char *const *values; /* for each node, such as "5"; or NULL */
    bool marks_start;
    bool shows_unit_costs;    /* even if every edge costs 1 */
    const TfFraming *framing; /* puts each node exactly there; or NULL, to fit the graph and part its nodes */
} TfDiagramPlan;

typedef struct {
    char *text;   /* or NULL */
    double width; /* at a size of 1 */
    bool is_placed;
    TfBox box;
    bool has_leader; /* it stands apart, and a thin line joins it to `anchor` */
    TfPoint anchor;
} TfLabel;

typedef struct {
    TfPoint centre;
    double reach; /* its radius, with the ring of a goal */
    bool is_goal;
    TfLabel name, value;
} TfDiagramNode;

typedef struct {
    TfCurve curve; /* from the rim of one node to the rim of the other */
    TfLabel cost;
    TfLabel whole; /* the name of its action with its cost, if it has one; it stands in for the cost */
} TfDiagramEdge;

typedef enum { TF_HOLDS_NOTHING, TF_HOLDS_NAME, TF_HOLDS_VALUE } TfDiscContent;

typedef struct {
    const TfGraph *graph;
    TfPoint size;
    double text_size, radius;
    TfDiscContent content; /* of each node's disc */
    bool is_crowded;       /* the nodes are dots, and only names are shown */
    bool shows_actions;    /* there was room for all of them */
    bool wants_room;       /* more of it would show more labels */
    guint n_left_out;      /* labels */
    guint n_nodes, n_edges;
    TfDiagramNode *nodes;
    TfDiagramEdge *edges;
    bool marks_start;
    TfCurve start_arrow;
    TfRoom *room; /* that is left */
} TfDiagram;

/* The canvas needs no cairo context. */
TfDiagram *tf_diagram_new(const TfCanvas *canvas, const TfDiagramPlan *plan);
void tf_diagram_free(TfDiagram *diagram);

/* The node at the point, or TF_GRAPH_NO_NODE. */
guint tf_diagram_find_node(const TfDiagram *diagram, TfPoint point);
/* The edge whose line or label is at the point, or -1. */
int tf_diagram_find_edge(const TfDiagram *diagram, TfPoint point);

static inline double tf_diagram_get_arrow_length(const TfDiagram *diagram)
{
    return diagram->is_crowded ? 6 : 0.75 * diagram->text_size;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfDiagram, tf_diagram_free)
