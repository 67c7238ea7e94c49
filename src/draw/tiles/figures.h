/* Plain boards for an exam or a report: the start beside the goal, and a solution's boards in rows. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfEndsDrawing tf_tile_ends_drawing;
extern const TfSolutionDrawing tf_tile_solution_drawing;
