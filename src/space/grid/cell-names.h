/* The names of cells: "3,2" is in row 3 and column 2. For this folder only. */
#pragma once

#include "base/text.h"
#include "space/grid/grid.h"

TfShortText tf_grid_name_cell(const TfGrid *grid, guint32 cell);

/* Reads "3,2", "3 2" or "(3, 2)". The cell may be a wall. */
bool tf_grid_read_cell(const TfGrid *grid, const char *name, guint32 *cell, GError **error);
/* Reads "none", or names such as "3,2; 0,4", into an empty array of guint32. Each cell comes once. */
bool tf_grid_read_cells(const TfGrid *grid, const char *names, GArray *cells, GError **error);

bool tf_grid_check_free(const TfGrid *grid, guint32 cell, GError **error);
bool tf_grid_check_goal_count(guint n_goals, GError **error);
