/* A fixed way from a graph's positions to a canvas, so that nothing jumps while the graph is edited. */
#pragma once

#include "draw/canvas.h"
#include "space/graph/graph.h"

/* A position p is drawn at p × scale + shift. All zeros stand for none yet. */
typedef struct {
    TfPoint scale, shift;
    TfPoint size;     /* of the canvas that it was made for */
    double text_size; /* that suits how far apart the nodes then were */
} TfFraming;

/* The smallest box around the graph's positions. */
TfBox tf_graph_find_bounds(const TfGraph *graph);
/* Centres the graph in `field`, and may stretch it a little to fill that. */
TfFraming tf_framing_fit(const TfGraph *graph, TfBox field);
/* Fits the graph anew only if the canvas has another size, a node is out of sight, or the graph has shrunk.
 */
void tf_framing_keep_in_sight(TfFraming *framing, const TfGraph *graph, TfPoint size);

TfPoint tf_framing_place_node(const TfFraming *framing, const TfGraphNode *node);
/* The position of a point of the canvas, kept within its edges and rounded to about a pixel. */
TfPoint tf_framing_find_position(const TfFraming *framing, TfPoint point);
