/* Paints a diagram in the colours that the caller gives each node and edge. */
#pragma once

#include "draw/graph/diagram.h"

typedef struct {
    TfColour line, fill;
    TfColour ink, name_ink; /* of the text in the disc, and of a name beside it */
    TfColour value_ink;     /* of a value beside it */
    TfColour halo;          /* there is none where this is transparent */
    bool is_dashed, is_bold;
    const char *value; /* in place of the diagram's, and no wider; "" shows none, and NULL the diagram's */
} TfNodeLook;

typedef struct {
    TfColour colour, ink;
    double weight; /* 1 for a plain edge; heavier edges lie over lighter ones */
    bool is_dashed;
} TfEdgeLook;

/* Ink on paper. Free the arrays with g_free(). */
TfNodeLook *tf_diagram_make_node_looks(const TfDiagram *diagram, const TfTheme *theme);
TfEdgeLook *tf_diagram_make_edge_looks(const TfDiagram *diagram, const TfTheme *theme);

void tf_diagram_paint(const TfCanvas *canvas, const TfDiagram *diagram, const TfNodeLook *nodes,
                      const TfEdgeLook *edges);
/* A label that has been placed, on a patch of `ground`. */
void tf_diagram_paint_label(const TfCanvas *canvas, const TfLabel *label, TfTextStyle style, TfColour ground);
void tf_diagram_paint_line(const TfCanvas *canvas, const TfDiagram *diagram, const TfCurve *curve,
                           TfEdgeLook look, bool has_arrow);
