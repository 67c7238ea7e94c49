#include "draw/graph/room.h"

enum { CELLS_TO_A_TEXT = 6, TAKEN = G_MAXUINT8 };

struct _TfRoom {
    double pitch;
    int columns, rows;
    guint8 cells[]; /* how many lines run through each, or TAKEN */
};

static gsize count_bytes(int columns, int rows)
{
    return sizeof(TfRoom) + (gsize)columns * rows;
}

TfRoom *tf_room_new(TfPoint size, double text_size)
{
    const double pitch = text_size / CELLS_TO_A_TEXT;
    const int columns = (int)fmax(1, size.x / pitch);
    const int rows = (int)fmax(1, size.y / pitch);
    TfRoom *self = g_malloc0(count_bytes(columns, rows));
    *self = (TfRoom){pitch, columns, rows};
    return self;
}

TfRoom *tf_room_copy(const TfRoom *self)
{
    return g_memdup2(self, count_bytes(self->columns, self->rows));
}

void tf_room_free(TfRoom *self)
{
    g_free(self);
}

/* The cells that a box touches, from the first up to, but without, the end. */
typedef struct {
    int left, top, right, bottom;
} Cells;

static int to_cell(const TfRoom *self, double place, int count)
{
    return (int)floor(CLAMP(place / self->pitch, -1, count));
}

static Cells find_cells(const TfRoom *self, TfBox box)
{
    return (Cells){to_cell(self, box.x, self->columns), to_cell(self, box.y, self->rows),
                   to_cell(self, box.x + box.width, self->columns) + 1,
                   to_cell(self, box.y + box.height, self->rows) + 1};
}

static guint8 *get_cell(TfRoom *self, int column, int row)
{
    const bool is_inside = column >= 0 && column < self->columns && row >= 0 && row < self->rows;
    return is_inside ? &self->cells[(gsize)row * self->columns + column] : NULL;
}

/* The cells of the box that lie within `radius` of its centre. */
static void take(TfRoom *self, TfBox box, double radius)
{
    const Cells cells = find_cells(self, box);
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            const TfPoint middle = {(column + 0.5) * self->pitch, (row + 0.5) * self->pitch};
            guint8 *cell = get_cell(self, column, row);
            if (cell && tf_point_get_distance(middle, tf_box_centre(box)) <= radius)
                *cell = TAKEN;
        }
    }
}

void tf_room_take_box(TfRoom *self, TfBox box)
{
    take(self, box, INFINITY);
}

void tf_room_take_disc(TfRoom *self, TfPoint centre, double radius)
{
    take(self, tf_box_around(centre, 2 * radius, 2 * radius), radius + self->pitch / 2);
}

static void count_line(TfRoom *self, const TfCurve *curve, int change)
{
    const int n_steps = (int)CLAMP(tf_curve_get_length(curve) / self->pitch, 1, self->columns + self->rows);
    for (int i = 0; i <= n_steps; i++) {
        const TfPoint point = tf_curve_get_point(curve, (double)i / n_steps);
        guint8 *cell =
            get_cell(self, to_cell(self, point.x, self->columns), to_cell(self, point.y, self->rows));
        if (cell && *cell != TAKEN)
            *cell = (guint8)CLAMP(*cell + change, 0, TAKEN - 1);
    }
}

void tf_room_add_line(TfRoom *self, const TfCurve *curve)
{
    count_line(self, curve, 1);
}

void tf_room_remove_line(TfRoom *self, const TfCurve *curve)
{
    count_line(self, curve, -1);
}

bool tf_room_is_free(const TfRoom *self, TfBox box)
{
    const Cells cells = find_cells(self, box);
    if (cells.left < 0 || cells.top < 0 || cells.right > self->columns || cells.bottom > self->rows)
        return false;
    for (int row = cells.top; row < cells.bottom; row++)
        if (memchr(&self->cells[(gsize)row * self->columns + cells.left], TAKEN, cells.right - cells.left))
            return false;
    return true;
}

double tf_room_measure_lines(const TfRoom *self, TfBox box)
{
    const Cells cells = find_cells(self, box);
    guint sum = 0;
    for (int row = MAX(cells.top, 0); row < MIN(cells.bottom, self->rows); row++) {
        for (int column = MAX(cells.left, 0); column < MIN(cells.right, self->columns); column++) {
            const guint8 cell = self->cells[(gsize)row * self->columns + column];
            sum += cell == TAKEN ? 0 : cell;
        }
    }
    return (double)sum / CELLS_TO_A_TEXT;
}
