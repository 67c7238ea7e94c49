/* The drawing for any kind of problem whose states are told by their names. A kind with a row of its own
 * may use these parts of it. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfDrawing tf_named_drawing;
extern const TfStateDrawing tf_named_state_drawing;
extern const TfSolutionDrawing tf_named_solution_drawing;
