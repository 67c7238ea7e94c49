/* How a graph is drawn. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfDrawing tf_graph_drawing;
