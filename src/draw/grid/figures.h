/* A grid for paper: alone, as an exam sets it, or with a solution. */
#pragma once

#include "draw/kinds/drawing.h"

extern const TfEndsDrawing tf_grid_ends_drawing;
extern const TfSolutionDrawing tf_grid_solution_drawing;
