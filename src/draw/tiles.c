#include "draw/tiles.h"

#include "base/text.h"

/* Where the cells of the large board are. */
typedef struct {
    TfBox cells;
    double pitch;
} Grid;

static const double RIM = 0.09; /* of the pitch */

static Grid make_grid(const TfCanvas *canvas, TfSize size)
{
    const double pitch = fmin(canvas->width / (size.cols + 2 * RIM), canvas->height / (size.rows + 2 * RIM));
    const TfPoint extent = {pitch * size.cols, pitch * size.rows};
    return (Grid){{(canvas->width - extent.x) / 2, (canvas->height - extent.y) / 2, extent.x, extent.y},
                  pitch};
}

static TfBox locate(const Grid *grid, TfSize size, guint cell)
{
    const guint row = cell / size.cols;
    return tf_box_grow((TfBox){grid->cells.x + cell % size.cols * grid->pitch,
                               grid->cells.y + row * grid->pitch, grid->pitch, grid->pitch},
                       -0.055 * grid->pitch);
}

guint tf_find_cell(const TfCanvas *canvas, TfSize size, TfPoint point)
{
    const Grid grid = make_grid(canvas, size);
    const double col = floor((point.x - grid.cells.x) / grid.pitch);
    const double row = floor((point.y - grid.cells.y) / grid.pitch);
    return col >= 0 && col < size.cols && row >= 0 && row < size.rows ? (guint)(row * size.cols + col)
                                                                      : TF_NO_CELL;
}

static void draw_shares(const TfCanvas *canvas, const TfShares *shares, guint tile, TfBox box)
{
    const TfTheme *theme = canvas->theme;
    const TfTextStyle style = {CLAMP(0.19 * box.width, 8, 18), theme->paper, TF_ALIGN_RIGHT, true};
    const double right = box.x + box.width + 2;
    g_autofree char *conflict = g_strdup_printf("+%u", shares->conflict[tile]);
    if (shares->share[tile])
        tf_draw_badge(canvas, TF_COUNT(shares->share[tile]), (TfPoint){right, box.y + 0.6 * style.size},
                      style, theme->ink);
    if (shares->conflict[tile])
        tf_draw_badge(canvas, conflict, (TfPoint){right, box.y + box.height - 0.6 * style.size}, style,
                      theme->discarded);
}

static void draw_tile(const TfCanvas *canvas, const TfBoardScene *scene, const Grid *grid, guint tile)
{
    const TfTheme *theme = canvas->theme;
    const guint cell = scene->board.cell_of[tile];
    const TfBox from = locate(grid, scene->board.size, scene->before.cell_of[tile]);
    TfBox box = locate(grid, scene->board.size, cell);
    box.x = tf_lerp(from.x, box.x, scene->progress) + (cell == scene->held ? scene->pull.x : 0);
    box.y = tf_lerp(from.y, box.y, scene->progress) + (cell == scene->held ? scene->pull.y : 0);

    const guint pattern = scene->shares ? scene->shares->pattern[tile] : 0;
    const bool is_lit = !pattern && (tile == scene->lit_tile || cell == scene->held);
    tf_outline_box(canvas, box, 0.13 * grid->pitch);
    tf_fill(canvas, pattern  ? tf_colour_mix(theme->tile, tf_theme_get_series(theme, pattern - 1), 0.45)
                    : is_lit ? theme->current
                    : scene->goal.cell_of[tile] == cell ? theme->tile_at_home
                                                        : theme->tile);
    tf_draw_figures(
        canvas, TF_COUNT(tile), tf_box_centre(box),
        (TfTextStyle){0.44 * grid->pitch, is_lit ? theme->paper : theme->ink, TF_ALIGN_CENTRE, true});
    if (scene->shares)
        draw_shares(canvas, scene->shares, tile, box);
}

void tf_draw_board(const TfCanvas *canvas, const TfBoardScene *scene)
{
    const TfSize size = scene->board.size;
    const Grid grid = make_grid(canvas, size);
    const guint held = scene->held == TF_NO_CELL ? 0 : scene->board.tile_at[scene->held];
    tf_outline_box(canvas, tf_box_grow(grid.cells, RIM * grid.pitch), 0.2 * grid.pitch);
    tf_fill(canvas, canvas->theme->tray);
    for (guint tile = 1; tile < tf_size_cells(size); tile++)
        if (tile != held)
            draw_tile(canvas, scene, &grid, tile);
    if (held)
        draw_tile(canvas, scene, &grid, held);
    if (scene->cursor != TF_NO_CELL) {
        tf_outline_box(canvas, locate(&grid, size, scene->cursor), 0.13 * grid.pitch);
        tf_stroke(canvas, canvas->theme->ink, 3, 0);
    }
}

/* All numbers in one call: a tree shows hundreds of boards. */
static void draw_numbers(const TfCanvas *canvas, const TfBoard *board, TfPoint corner, double pitch)
{
    const double size = pitch * (tf_size_cells(board->size) > 10 ? 0.62 : 0.74);
    const double advance =
        tf_measure_figures(canvas, "0", (TfTextStyle){size, canvas->theme->ink, .is_bold = true});
    cairo_glyph_t *digits = NULL;
    int n_digits = 0;
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(canvas->cr), 0, 0, "0123456789", -1, &digits,
                                     &n_digits, NULL, NULL, NULL);
    cairo_glyph_t glyphs[2 * TF_MAX_CELLS];
    int count = 0;
    for (guint tile = 1; n_digits == 10 && tile < tf_size_cells(board->size); tile++) {
        const guint row = board->cell_of[tile] / board->size.cols;
        const double x = corner.x + (board->cell_of[tile] % board->size.cols + 0.5) * pitch;
        const double y = corner.y + (row + 0.5) * pitch + 0.35 * size;
        if (tile >= 10)
            glyphs[count++] = (cairo_glyph_t){digits[tile / 10].index, x - advance, y};
        glyphs[count++] = (cairo_glyph_t){digits[tile % 10].index, tile >= 10 ? x : x - advance / 2, y};
    }
    cairo_show_glyphs(canvas->cr, glyphs, count);
    cairo_glyph_free(digits);
}

/* Boxes on whole pixels are sharper, and many times cheaper to fill. */
static double snap(const TfCanvas *canvas, double place)
{
    return canvas->density > 0 ? round(place * canvas->density) / canvas->density : place;
}

void tf_draw_small_board(const TfCanvas *canvas, const TfBoard *board, const TfBoard *goal, TfPoint centre,
                         double pitch)
{
    const TfSize size = board->size;
    const TfPoint corner = {centre.x - size.cols * pitch / 2, centre.y - size.rows * pitch / 2};
    const double gap = fmax(0.5, 0.04 * pitch);
    for (guint at_home = 0; at_home < 2; at_home++) {
        for (guint tile = 1; tile < tf_size_cells(size); tile++) {
            const guint cell = board->cell_of[tile];
            const guint row = cell / size.cols;
            const TfPoint from = {corner.x + cell % size.cols * pitch, corner.y + row * pitch};
            const TfPoint near = {snap(canvas, from.x + gap), snap(canvas, from.y + gap)};
            const TfPoint far = {snap(canvas, from.x + pitch - gap), snap(canvas, from.y + pitch - gap)};
            if ((goal->cell_of[tile] == cell) == at_home)
                tf_outline_box(canvas, (TfBox){near.x, near.y, far.x - near.x, far.y - near.y},
                               pitch >= 17 ? 0.14 * pitch : 0);
        }
        tf_fill(canvas, at_home ? canvas->theme->tile_at_home : canvas->theme->small_tile);
    }
    if (pitch >= 8)
        draw_numbers(canvas, board, corner, pitch);
}
