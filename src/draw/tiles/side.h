/* The board that a slide is about, and the goal. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfSideDrawing tf_tile_side_drawing;
