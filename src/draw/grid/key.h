/* What tells the reader how to read the picture of a grid. */
#pragma once

#include "draw/grid/shot.h"
#include "draw/legend.h"

/* Fills the slot of TfPictureInfo. */
void tf_grid_add_legend(TfLegend *legend, const TfScene *scene);
/* The entry for the cells that cost more than floor, if there are any. */
void tf_grid_add_costs(TfLegend *legend, const TfProblem *problem);
/* Says what the numbers and the arrows of cards are, beside the grid, if there is room. */
void tf_draw_grid_key(const TfGridShot *shot);
