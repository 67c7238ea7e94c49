/* How a grid is drawn. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfDrawing tf_grid_drawing;
