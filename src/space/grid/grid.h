/* A grid of cells as a plain value, which an editor can copy and paint. A cell's number is
 * row × columns + column, from 0 at the top left, and is also the number of its state. */
#pragma once

#include "base/base.h"

enum { TF_GRID_WALL = 0, TF_GRID_FLOOR = 1, TF_GRID_MAX_COST = 9 };
enum { TF_GRID_MAX_SIDE = 4096, TF_GRID_MAX_GOALS = 1000, TF_GRID_MAX_TEXT = 32 * 1024 * 1024 };

typedef struct {
    guint rows, columns;       /* each from 1 to TF_GRID_MAX_SIDE */
    bool has_eight_neighbours; /* unless a search's options say otherwise */
    guint8 costs[];            /* of entering each cell, or TF_GRID_WALL */
} TfGrid;

/* All of it is floor. */
TfGrid *tf_grid_new(guint rows, guint columns);
TfGrid *tf_grid_copy(const TfGrid *grid);
void tf_grid_free(TfGrid *grid);

static inline guint32 tf_grid_count_cells(const TfGrid *grid)
{
    return grid->rows * grid->columns;
}

static inline guint32 tf_grid_get_number(const TfGrid *grid, guint row, guint column)
{
    return row * grid->columns + column;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfGrid, tf_grid_free)
