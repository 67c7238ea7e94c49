/* A graph as an exam gives it: with its costs, its estimates, its start and its goals, and no search. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfEndsDrawing tf_graph_ends_drawing;
