/* The labels of one moment of a search: a better path, a reopened node, the actions that were just taken, and
 * in a figure the order of expansion. They go where the diagram has room left, so nothing else moves. */
#pragma once

#include "draw/graph/diagram.h"
#include "draw/scene.h"

void tf_graph_draw_remarks(const TfCanvas *canvas, const TfScene *scene, const TfDiagram *diagram);
