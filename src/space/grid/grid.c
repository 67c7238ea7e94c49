#include "space/grid/grid.h"

TfGrid *tf_grid_new(guint rows, guint columns)
{
    const gsize n_cells = (gsize)rows * columns;
    TfGrid *self = g_malloc0(sizeof *self + n_cells);
    self->rows = rows;
    self->columns = columns;
    memset(self->costs, TF_GRID_FLOOR, n_cells);
    return self;
}

TfGrid *tf_grid_copy(const TfGrid *self)
{
    return g_memdup2(self, sizeof *self + tf_grid_count_cells(self));
}

void tf_grid_free(TfGrid *self)
{
    g_free(self);
}
