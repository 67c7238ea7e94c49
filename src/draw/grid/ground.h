/* All the cells of a grid that are in sight, without their numbers and arrows. */
#pragma once

#include "draw/grid/shot.h"

/* As shapes where the canvas has no pixels and the cells are few enough, and else as an image. */
void tf_draw_grid_ground(const TfGridShot *shot);
