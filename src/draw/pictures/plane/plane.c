#include "draw/pictures/plane/plane.h"

enum { EXACT_BITS = 8, EXACT = 1 << EXACT_BITS, STEP_BITS = 6, STEPS = 1 << STEP_BITS };

static inline guint find_bin(guint32 value)
{
    if (value < EXACT)
        return value;
    const guint doublings = g_bit_storage(value) - 1 - EXACT_BITS;
    return EXACT + STEPS * doublings + (value >> (doublings + EXACT_BITS - STEP_BITS)) - STEPS;
}

guint32 tf_plane_get_bin_start(guint bin)
{
    if (bin < EXACT)
        return bin;
    return (guint32)MIN(G_MAXUINT32, (guint64)(STEPS + (bin - EXACT) % STEPS)
                                         << ((bin - EXACT) / STEPS + EXACT_BITS - STEP_BITS));
}

static bool has_heuristic(const TfPlane *self)
{
    return tf_options_use_h(&self->view->search->options);
}

static guint measure_root(const TfPuzzle *puzzle)
{
    guint sum = 0;
    for (guint tile = 1; tile < tf_size_cells(puzzle->start.size); tile++)
        sum += tf_size_distance(puzzle->start.size, puzzle->start.cell_of[tile], puzzle->goal.cell_of[tile]);
    return sum;
}

static inline guint16 *distance_of(const TfPlane *self, TfNodeId id)
{
    return TF_AT(&self->distances, guint16, id - self->first);
}

/* Fails if the system has no memory for it. The plane then goes without the node. */
static bool note_distance(TfPlane *self, const TfNodeChange *change)
{
    const TfPuzzle *puzzle = &self->view->search->puzzle;
    if (self->distances.length == 0)
        self->first = change->id;
    if (change->id - self->first == self->distances.length && change->before == TF_NODE_ABSENT &&
        !self->arena.is_exhausted) {
        const TfSize size = puzzle->start.size;
        const guint home = (change->is_backward ? &puzzle->start : &puzzle->goal)->cell_of[change->tile];
        const guint distance = change->depth == 0 ? measure_root(puzzle)
                                                  : *distance_of(self, change->parent) +
                                                        tf_size_distance(size, change->to, home) -
                                                        tf_size_distance(size, change->from, home);
        *(guint16 *)tf_array_append(&self->distances) = (guint16)distance;
    }
    return change->id - self->first < self->distances.length;
}

static void count_change(gpointer data, const TfNodeChange *change)
{
    TfPlane *self = data;
    if (!has_heuristic(self) && !note_distance(self, change))
        return;
    const guint index = find_bin(change->g);
    const guint row = find_bin(has_heuristic(self) ? change->h : *distance_of(self, change->id));
    TfPlaneColumn *column = &self->columns[index];
    if (G_UNLIKELY(!column->cells)) {
        *column = (TfPlaneColumn){g_new0(TfPlaneCell, TF_PLANE_ROWS), row, row};
        self->n_columns = MAX(self->n_columns, index + 1);
    }
    column->first = MIN(column->first, row);
    column->end = MAX(column->end, row + 1);
    TfPlaneCell *cell = &column->cells[row];
    cell->total += (change->before == TF_NODE_ABSENT) - (change->after == TF_NODE_ABSENT);
    cell->open += (change->after == TF_NODE_OPEN || change->after == TF_NODE_WAITING) -
                  (change->before == TF_NODE_OPEN);
    cell->closed += (change->after == TF_NODE_CLOSED) - (change->before == TF_NODE_CLOSED);
}

static void forget(gpointer data)
{
    TfPlane *self = data;
    for (TfPlaneColumn *column = self->columns; column < self->columns + self->n_columns; column++)
        if (column->cells)
            memset(column->cells + column->first, 0, (column->end - column->first) * sizeof(TfPlaneCell));
    self->distances.length = 0;
}

TfPlane *tf_plane_new(const TfView *view)
{
    TfPlane *self = g_new0(TfPlane, 1);
    self->view = view;
    self->follower = (TfFollower){forget, count_change, self};
    tf_arena_init(&self->arena, NULL, G_MAXUINT64);
    tf_array_init(&self->distances, &self->arena, sizeof(guint16));
    return self;
}

void tf_plane_free(TfPlane *self)
{
    for (guint i = 0; i < self->n_columns; i++)
        g_free(self->columns[i].cells);
    tf_array_clear(&self->distances);
    tf_arena_clear(&self->arena);
    g_free(self);
}

bool tf_plane_update(TfPlane *self, gint64 deadline)
{
    if (self->follower.serial == self->view->serial)
        return true;
    const bool is_there = tf_view_tell_changes(self->view, &self->follower, deadline);
    self->most_g = self->most_h = 0;
    for (guint i = 0; i < self->n_columns; i++) {
        const TfPlaneColumn *column = &self->columns[i];
        guint end = column->end;
        while (end > column->first && column->cells[end - 1].total == 0)
            end--;
        if (end > column->first) {
            self->most_g = tf_plane_get_bin_start(i + 1) - 1;
            self->most_h = MAX(self->most_h, tf_plane_get_bin_start(end) - 1);
        }
    }
    return is_there;
}

double tf_plane_get_height(const TfPlane *self, const TfNodeInfo *node)
{
    if (has_heuristic(self))
        return node->h;
    return node->id >= self->first && node->id - self->first < self->distances.length
               ? *distance_of(self, node->id)
               : -1;
}
