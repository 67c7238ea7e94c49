/* What lies over the cells of a grid: paths, the start and the goals, and rings around single cells. */
#pragma once

#include "draw/grid/shot.h"

/* A line through the cells of these TfWaypoints, with a dot at its end. */
void tf_draw_grid_path(const TfGridShot *shot, const GArray *path, TfColour colour);
void tf_draw_grid_ends(const TfGridShot *shot);
/* It stays large enough to be seen around a speck. */
void tf_draw_grid_ring(const TfGridShot *shot, guint32 cell, TfColour colour, double width);
