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

/* To the nearest unit. TF_INFINITE gives more than the plane holds. */
static inline guint64 count_units(TfPlane *self, TfAmount amount)
{
    const TfAmount rest = amount % self->unit;
    self->is_rounded |= rest > 0 && amount != TF_INFINITE;
    return amount / self->unit + (2 * rest >= self->unit);
}

static inline guint16 *distance_of(const TfPlane *self, TfNodeId id)
{
    return TF_AT(&self->distances, guint16, id - self->first);
}

/* Fails if the system has no memory for it. The plane then goes without the node. */
static bool note_distance(TfPlane *self, const TfNodeChange *change)
{
    if (self->distances.length == 0)
        self->first = change->id;
    if (change->id - self->first == self->distances.length && change->before == TF_NODE_ABSENT &&
        !self->arena.is_exhausted) {
        const guint16 distance = self->distance->measure(
            self->view, change, change->depth ? *distance_of(self, change->parent) : 0);
        *TF_APPEND(&self->distances, guint16) = distance;
    }
    return change->id - self->first < self->distances.length;
}

static void count_change(gpointer data, const TfNodeChange *change)
{
    TfPlane *self = data;
    if (self->distance && !note_distance(self, change))
        return;
    const guint64 g = count_units(self, change->g);
    const guint64 h = self->distance ? *distance_of(self, change->id) : count_units(self, change->h);
    if (g > G_MAXINT32 || h > G_MAXINT32)
        return;
    const guint index = find_bin((guint32)g);
    const guint row = find_bin((guint32)h);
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
    self->distance = tf_options_use_h(view->options) ? NULL : tf_drawing_get(view->problem)->distance;
    self->unit = tf_choose_unit(view->space);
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
    if (!self->distance)
        return node->h == TF_INFINITE ? -1 : (double)node->h / (double)self->unit;
    return node->id >= self->first && node->id - self->first < self->distances.length
               ? *distance_of(self, node->id)
               : -1;
}
