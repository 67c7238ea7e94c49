/* Random mazes. */
#pragma once

#include "space/grid/grid.h"

/* Corridors one cell wide inside a wall, with a few loops so that searches find different paths. All free
 * cells are connected, and 1,1 and rows − 2,columns − 2 are among them. Each side is at least 3. */
TfGrid *tf_grid_make_maze(guint rows, guint columns, GRand *random);
