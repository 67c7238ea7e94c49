/* What cells have room for when they are cards: their node's numbers, and an arrow to its parent. */
#pragma once

#include "draw/grid/shot.h"

void tf_draw_grid_labels(const TfGridShot *shot);
/* Whether the cells show g and h as well as the score. */
bool tf_grid_shows_working(const TfGridShot *shot);
