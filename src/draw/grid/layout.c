#include "draw/grid/layout.h"

enum { DIGIT = 7, RULER_HEIGHT = 16, LEFT_MARGIN = 4 };
enum { PAD = 8 }; /* around the grid, for what stands out of the cells at its edge */
enum { LARGEST_PITCH = 96, CLOSEST_PITCH = 110, LEAST_CARD = 24, LEAST_SQUARE_PIXELS = 6, MOST_CARDS = 1500 };

static double measure_number(guint number)
{
    return DIGIT * (floor(log10(MAX(number, 1))) + 1);
}

static TfPoint measure_rulers(const TfGrid *grid)
{
    return (TfPoint){LEFT_MARGIN + measure_number(grid->rows - 1), RULER_HEIGHT};
}

TfPoint tf_grid_measure(const TfGrid *grid, double pitch)
{
    const TfPoint rulers = measure_rulers(grid);
    return (TfPoint){rulers.x + 2 * PAD + grid->columns * pitch, rulers.y + 2 * PAD + grid->rows * pitch};
}

static TfGridDetail choose_detail(const TfCanvas *canvas, const TfGrid *grid, double pitch)
{
    const double n_in_sight =
        fmin(grid->columns, canvas->width / pitch) * fmin(grid->rows, canvas->height / pitch);
    if (pitch >= LEAST_CARD && n_in_sight <= MOST_CARDS)
        return TF_GRID_CARDS;
    const double pixels = canvas->density > 0 ? pitch * canvas->density : pitch;
    return pixels >= LEAST_SQUARE_PIXELS ? TF_GRID_SQUARES : TF_GRID_SPECKS;
}

/* Along one axis: where the grid begins. It moves the camera so that no more of the window is blank than
 * must be. */
static double place(double *camera, double enlargement, double ruler, double window, double size)
{
    const double slack = fmax(0, size + 2 * PAD - window) / 2;
    const double wanted = (ruler / 2 - *camera) * enlargement - ruler / 2;
    const double shift = CLAMP(wanted, -slack, slack);
    if (fabs(wanted - shift) > 0.01)
        *camera = ruler / 2 - (shift + ruler / 2) / enlargement;
    return ruler + (window - size) / 2 + shift;
}

TfGridLayout tf_grid_lay_out(const TfCanvas *canvas, const TfGrid *grid, TfCamera camera)
{
    const TfPoint rulers = measure_rulers(grid);
    const TfBox window = {rulers.x, rulers.y, fmax(2 * PAD + 1, canvas->width - rulers.x),
                          fmax(2 * PAD + 1, canvas->height - rulers.y)};
    const double whole = fmin(LARGEST_PITCH, fmin((window.width - 2 * PAD) / grid->columns,
                                                  (window.height - 2 * PAD) / grid->rows));
    TfGridLayout self = {grid, window, .pitch = whole * camera.zoom, .camera = camera,
                         .most_zoom = fmax(1, CLOSEST_PITCH / whole)};
    self.detail = choose_detail(canvas, grid, self.pitch);
    if (self.detail != TF_GRID_SPECKS && canvas->density > 0)
        self.pitch = fmax(1, floor(self.pitch * canvas->density + 1e-6)) / canvas->density;
    self.origin.x = tf_canvas_snap(canvas, place(&self.camera.centre.x, self.pitch / whole, rulers.x,
                                                 window.width, grid->columns * self.pitch));
    self.origin.y = tf_canvas_snap(canvas, place(&self.camera.centre.y, self.pitch / whole, rulers.y,
                                                 window.height, grid->rows * self.pitch));
    return self;
}

TfBox tf_grid_locate_range(const TfGridLayout *self, TfCellRange range)
{
    return (TfBox){self->origin.x + range.left * self->pitch, self->origin.y + range.top * self->pitch,
                   (range.right - range.left) * self->pitch, (range.bottom - range.top) * self->pitch};
}

TfBox tf_grid_locate(const TfGridLayout *self, guint32 cell)
{
    const guint row = cell / self->grid->columns;
    const guint column = cell % self->grid->columns;
    return tf_grid_locate_range(self, (TfCellRange){row, column, row + 1, column + 1});
}

static guint clamp_index(double index, guint most)
{
    return (guint)CLAMP(index, 0, most);
}

TfCellRange tf_grid_find_range(const TfGridLayout *self, TfBox box)
{
    const TfBox window = self->window;
    const double top = fmax(box.y, window.y) - self->origin.y;
    const double left = fmax(box.x, window.x) - self->origin.x;
    const double bottom = fmin(box.y + box.height, window.y + window.height) - self->origin.y;
    const double right = fmin(box.x + box.width, window.x + window.width) - self->origin.x;
    if (top >= bottom || left >= right)
        return (TfCellRange){0};
    return (TfCellRange){clamp_index(floor(top / self->pitch), self->grid->rows),
                         clamp_index(floor(left / self->pitch), self->grid->columns),
                         clamp_index(ceil(bottom / self->pitch), self->grid->rows),
                         clamp_index(ceil(right / self->pitch), self->grid->columns)};
}

bool tf_grid_find_cell(const TfGridLayout *self, TfPoint point, guint32 *cell)
{
    const TfGrid *grid = self->grid;
    const TfBox all = tf_grid_locate_range(self, (TfCellRange){0, 0, grid->rows, grid->columns});
    *cell = tf_grid_get_number(grid, clamp_index((point.y - all.y) / self->pitch, grid->rows - 1),
                               clamp_index((point.x - all.x) / self->pitch, grid->columns - 1));
    return tf_box_holds(all, point) && tf_box_holds(self->window, point);
}

TfCamera tf_grid_keep_in_sight(const TfGridLayout *self, guint32 cell)
{
    const TfPoint at = tf_box_centre(tf_grid_locate(self, cell));
    const TfPoint middle = tf_box_centre(self->window);
    TfCamera camera = self->camera;
    if (fabs(at.x - middle.x) > 0.4 * self->window.width - self->pitch)
        camera.centre.x += (at.x - middle.x) / camera.zoom;
    if (fabs(at.y - middle.y) > 0.4 * self->window.height - self->pitch)
        camera.centre.y += (at.y - middle.y) / camera.zoom;
    return camera;
}

/* 1, 2, 5, 10, 20, 50 and so on. */
static guint choose_stride(double pitch, double room)
{
    for (guint power = 1;; power *= 10) {
        const guint strides[] = {power, 2 * power, 5 * power};
        for (gsize i = 0; i < G_N_ELEMENTS(strides); i++)
            if (strides[i] * pitch >= room)
                return strides[i];
    }
}

/* A number is written as in the name of a cell, with no comma among its digits. */
static void draw_number(const TfCanvas *canvas, guint number, TfPoint at, TfAlign align, TfTextRole role)
{
    char text[16];
    g_snprintf(text, sizeof text, "%u", number);
    tf_draw_figures(canvas, text, at,
                    (TfTextStyle){TF_SMALLEST_TEXT, canvas->theme->faint_ink, align, .role = role});
}

void tf_draw_grid_rulers(const TfCanvas *canvas, const TfGridLayout *self)
{
    const TfCellRange range = tf_grid_find_range(self, self->window);
    const TfPoint corner = {fmax(self->window.x, self->origin.x - PAD),
                            fmax(self->window.y, self->origin.y - PAD)};
    const double widest = measure_number(self->grid->columns - 1);
    const guint across = choose_stride(self->pitch, self->detail == TF_GRID_SPECKS ? 2 * widest : widest + 6);
    for (guint column = range.left; column < range.right; column++) {
        const double x = self->origin.x + (column + 0.5) * self->pitch;
        if (column % across == 0 && x >= corner.x && x + measure_number(column) / 2 <= canvas->width)
            draw_number(canvas, column, (TfPoint){x, corner.y - 6}, TF_ALIGN_CENTRE, TF_TEXT_X_TICK);
    }
    const guint down = choose_stride(self->pitch, self->detail == TF_GRID_SPECKS ? 2 * widest : RULER_HEIGHT);
    for (guint row = range.top; row < range.bottom; row++) {
        const double y = self->origin.y + (row + 0.5) * self->pitch;
        if (row % down == 0 && y >= corner.y && y + 6 <= canvas->height)
            draw_number(canvas, row, (TfPoint){corner.x - 1, y}, TF_ALIGN_RIGHT, TF_TEXT_Y_TICK);
    }
}
