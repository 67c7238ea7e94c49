/* How the sliding puzzle is drawn. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfDrawing tf_tile_drawing;
