/* A board on a card or in a row of a table. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfStateDrawing tf_tile_state_drawing;
