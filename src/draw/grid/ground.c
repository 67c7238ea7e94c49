/* Each look that a cell can have is drawn once, as a stamp, and its pixels are then copied to every cell
 * with that look. That is a hundred times as fast as drawing each cell. */
#include "draw/grid/ground.h"

#include "draw/grid/look.h"
#include "draw/pen.h"

enum { MOST_SHAPES = 10000 };

typedef struct {
    const TfGridShot *shot;
    int side;          /* of a stamp, in pixels; a speck's is a single one */
    guint16 *numbers;  /* for each look, 1 + the index of its stamp, or 0 */
    GPtrArray *images; /* of the stamps */
    GPtrArray *pixels; /* of those images */
} Stamps;

static Stamps begin_stamps(const TfGridShot *shot)
{
    const TfGridLayout *layout = &shot->layout;
    const int side = layout->detail == TF_GRID_SPECKS ? 1 : (int)round(layout->pitch * shot->canvas->density);
    return (Stamps){shot, MAX(side, 1), g_new0(guint16, TF_N_CELL_LOOKS),
                    g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy), g_ptr_array_new()};
}

static void end_stamps(Stamps *self)
{
    g_free(self->numbers);
    g_ptr_array_unref(self->images);
    g_ptr_array_unref(self->pixels);
}

static void add_stamp(Stamps *self, TfCellLook look)
{
    const double pitch = self->shot->layout.pitch;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, self->side, self->side);
    const TfCanvas canvas = {cairo_create(image), self->shot->canvas->theme, pitch, pitch,
                             self->side / pitch};
    cairo_scale(canvas.cr, canvas.density, canvas.density);
    tf_draw_cell_look(&canvas, self->shot, look, (TfBox){0, 0, pitch, pitch});
    cairo_destroy(canvas.cr);
    cairo_surface_flush(image);
    g_ptr_array_add(self->images, image);
    g_ptr_array_add(self->pixels, cairo_image_surface_get_data(image));
}

static const guint32 *get_stamp(Stamps *self, guint row, guint column)
{
    const TfCellLook look = tf_grid_shot_get_look(self->shot, row, column);
    guint16 *number = &self->numbers[tf_cell_look_get_number(look)];
    if (*number == 0) {
        add_stamp(self, look);
        *number = (guint16)self->images->len;
    }
    return self->pixels->pdata[*number - 1];
}

/* The cell that a pixel shows along one axis, and which pixel of its stamp. */
typedef struct {
    guint cell, pixel;
} Source;

static Source find_source(int pixel, double pixels_a_cell, int side, guint n_cells)
{
    const double place = (pixel + 0.5) / pixels_a_cell;
    return (Source){MIN((guint)place, n_cells - 1), (guint)((place - floor(place)) * side)};
}

/* `area` is in pixels from the corner of the grid. */
static cairo_surface_t *plot(Stamps *stamps, cairo_rectangle_int_t area, double pixels_a_cell)
{
    const TfGrid *grid = stamps->shot->layout.grid;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    g_autofree Source *across = g_new(Source, area.width);
    g_autofree const guint32 **columns = g_new(const guint32 *, area.width); /* their stamps' top pixels */
    for (int x = 0; x < area.width; x++)
        across[x] = find_source(area.x + x, pixels_a_cell, stamps->side, grid->columns);
    guint row = G_MAXUINT;
    for (int y = 0; pixels && y < area.height; y++, pixels += area.width) {
        const Source down = find_source(area.y + y, pixels_a_cell, stamps->side, grid->rows);
        const guint32 *stamp = NULL;
        for (int x = 0; down.cell != row && x < area.width; x++) {
            if (x == 0 || across[x].cell != across[x - 1].cell)
                stamp = get_stamp(stamps, down.cell, across[x].cell);
            columns[x] = stamp + across[x].pixel;
        }
        row = down.cell;
        for (int x = 0; x < area.width; x++)
            pixels[x] = columns[x][down.pixel * stamps->side];
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void paint_pixels(Stamps *stamps, TfBox box)
{
    const TfCanvas *canvas = stamps->shot->canvas;
    const TfGridLayout *layout = &stamps->shot->layout;
    const double density = canvas->density;
    const TfBox cells = tf_grid_locate_range(layout, tf_grid_find_range(layout, box));
    const int left = (int)floor((fmax(box.x, cells.x) - layout->origin.x) * density);
    const int top = (int)floor((fmax(box.y, cells.y) - layout->origin.y) * density);
    const int right =
        (int)round((fmin(box.x + box.width, cells.x + cells.width) - layout->origin.x) * density);
    const int bottom =
        (int)round((fmin(box.y + box.height, cells.y + cells.height) - layout->origin.y) * density);
    if (left >= right || top >= bottom)
        return;
    cairo_surface_t *image =
        plot(stamps, (cairo_rectangle_int_t){left, top, right - left, bottom - top}, layout->pitch * density);
    cairo_surface_set_device_offset(image, -round(layout->origin.x * density) - left,
                                    -round(layout->origin.y * density) - top);
    cairo_save(canvas->cr);
    tf_outline_box(canvas, box, 0);
    cairo_clip(canvas->cr);
    tf_paint_pixels(canvas, image);
    cairo_restore(canvas->cr);
    cairo_surface_destroy(image);
}

/* For paper: a pixel for each cell, enlarged without blurring. */
static void paint_enlarged(const TfGridShot *shot, TfCellRange range)
{
    TfGridShot specks = *shot;
    specks.layout.detail = TF_GRID_SPECKS;
    Stamps stamps = begin_stamps(&specks);
    cairo_t *cr = shot->canvas->cr;
    const TfBox box = tf_grid_locate_range(&shot->layout, range);
    cairo_surface_t *image =
        plot(&stamps,
             (cairo_rectangle_int_t){(int)range.left, (int)range.top, (int)(range.right - range.left),
                                     (int)(range.bottom - range.top)},
             1);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, shot->layout.pitch, shot->layout.pitch);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
    end_stamps(&stamps);
}

static void draw_shapes(const TfGridShot *shot, TfCellRange range)
{
    const TfGridLayout *layout = &shot->layout;
    for (guint row = range.top; row < range.bottom; row++)
        for (guint column = range.left; column < range.right; column++)
            tf_draw_cell_look(shot->canvas, shot, tf_grid_shot_get_look(shot, row, column),
                              tf_grid_locate(layout, tf_grid_get_number(layout->grid, row, column)));
}

static void fingerprint_blocks(const TfGridShot *shot, const TfGridTally *tally, TfCellRange range)
{
    for (guint row = range.top - range.top % TF_BLOCK_SIDE; row < range.bottom; row += TF_BLOCK_SIDE) {
        for (guint column = range.left - range.left % TF_BLOCK_SIDE; column < range.right;
             column += TF_BLOCK_SIDE) {
            const TfCellBlock *block = tf_grid_tally_get_block(tally, row, column);
            const TfCellRange cells = {row, column, row + TF_BLOCK_SIDE, column + TF_BLOCK_SIDE};
            if (block && block->print != 0)
                tf_pass_offer(&shot->pass, tf_grid_locate_range(&shot->layout, cells),
                              block->print + (tally == shot->overlay));
        }
    }
}

/* A few large cells are looked at one by one, and many small ones by their blocks. */
static void fingerprint(const TfGridShot *shot, TfCellRange range)
{
    const TfGridLayout *layout = &shot->layout;
    if ((range.bottom - range.top) * (range.right - range.left) > MOST_SHAPES) {
        tf_patches_add_all(shot->pass.patches, tf_fingerprint_mix(shot->first_step, shot->last_step));
        fingerprint_blocks(shot, shot->tally, range);
        if (shot->overlay)
            fingerprint_blocks(shot, shot->overlay, range);
        return;
    }
    for (guint row = range.top; row < range.bottom; row++)
        for (guint column = range.left; column < range.right; column++)
            tf_pass_offer(&shot->pass, tf_grid_locate(layout, tf_grid_get_number(layout->grid, row, column)),
                          tf_cell_look_get_number(tf_grid_shot_get_look(shot, row, column)));
}

void tf_draw_grid_ground(const TfGridShot *shot)
{
    const TfCellRange range = tf_grid_find_range(&shot->layout, shot->layout.window);
    if (shot->pass.patches) {
        fingerprint(shot, range);
    } else if (shot->canvas->density > 0) {
        Stamps stamps = begin_stamps(shot);
        for (guint i = 0; i < shot->pass.exposed->len; i++)
            paint_pixels(&stamps, g_array_index(shot->pass.exposed, TfBox, i));
        end_stamps(&stamps);
    } else if ((range.bottom - range.top) * (range.right - range.left) > MOST_SHAPES) {
        paint_enlarged(shot, range);
    } else {
        draw_shapes(shot, range);
    }
}
