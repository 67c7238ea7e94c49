#include "draw/tiles/board.h"

#include "base/text.h"
#include "draw/report.h"
#include "space/tiles/tile-kind.h"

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

/* A low badge on the top edge of a tile, at its left or its right. */
static void draw_share(const TfCanvas *canvas, const char *text, TfBox tile, TfAlign side, TfColour colour)
{
    const double size = CLAMP(0.19 * tile.width, fmin(TF_SMALLEST_TEXT, 0.32 * tile.width), 18);
    const TfTextStyle style = {size, canvas->theme->paper, TF_ALIGN_CENTRE, true, .role = TF_TEXT_SHARE};
    const double height = 1.3 * size;
    const double width = fmax(height, tf_measure_figures(canvas, text, style) + 0.4 * size);
    const TfBox badge = {side == TF_ALIGN_LEFT ? tile.x - 1 : tile.x + tile.width + 1 - width, tile.y - 1,
                         width, height};
    tf_outline_box(canvas, badge, height / 2);
    tf_fill(canvas, colour);
    tf_draw_figures(canvas, text, tf_box_centre(badge), style);
}

static void draw_shares(const TfCanvas *canvas, const TfShares *shares, guint tile, TfBox box)
{
    g_autofree char *conflict = g_strdup_printf("+%u", shares->conflict[tile]);
    if (shares->share[tile])
        draw_share(canvas, TF_COUNT(shares->share[tile]), box, TF_ALIGN_LEFT, canvas->theme->ink);
    if (shares->conflict[tile])
        draw_share(canvas, conflict, box, TF_ALIGN_RIGHT, canvas->theme->discarded);
}

/* The numbers of some tiles, each around its point. */
typedef struct {
    guint count;
    guint tiles[TF_MAX_CELLS];
    TfPoint middles[TF_MAX_CELLS];
} Numbers;

/* All in one call: a tree shows hundreds of boards. Two digits are made narrow enough to leave a gap between
 * neighbours. */
static void show_numbers(const TfCanvas *canvas, const Numbers *numbers, TfSize size, double pitch,
                         TfTextStyle style)
{
    const double advance =
        tf_canvas_narrow_digits(canvas, style, tf_size_cells(size) > 10 ? 0.375 * pitch : pitch);
    cairo_glyph_t *digits = NULL;
    int n_digits = 0;
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(canvas->cr), 0, 0, "0123456789", -1, &digits,
                                     &n_digits, NULL, NULL, NULL);
    cairo_glyph_t glyphs[2 * TF_MAX_CELLS];
    int count = 0;
    for (guint i = 0; n_digits == 10 && i < numbers->count; i++) {
        const guint tile = numbers->tiles[i];
        const double x = numbers->middles[i].x;
        const double y = numbers->middles[i].y + 0.35 * style.size;
        if (tf_report_has_begun())
            tf_note_figures(canvas, TF_COUNT(tile), numbers->middles[i], style);
        if (tile >= 10)
            glyphs[count++] = (cairo_glyph_t){digits[tile / 10].index, x - advance, y};
        glyphs[count++] = (cairo_glyph_t){digits[tile % 10].index, tile >= 10 ? x : x - advance / 2, y};
    }
    cairo_show_glyphs(canvas->cr, glyphs, count);
    cairo_glyph_free(digits);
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
                    : scene->goal.cell_of[tile] == cell && !scene->is_plain ? theme->tile_at_home
                                                                            : theme->tile);
    const double drop = scene->shares ? 0.16 * box.height : 0; /* clear of the badges */
    show_numbers(canvas, &(Numbers){1, {tile}, {{tf_box_centre(box).x, tf_box_centre(box).y + drop}}},
                 scene->board.size, grid->pitch,
                 (TfTextStyle){fmax(0.44 * grid->pitch, fmin(TF_SMALLEST_TEXT, 0.72 * grid->pitch)),
                               is_lit ? theme->paper : theme->ink, TF_ALIGN_CENTRE, true,
                               .role = TF_TEXT_TILE});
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

static void draw_numbers(const TfCanvas *canvas, const TfBoard *board, guint first, guint end, TfBox cells,
                         TfTextStyle style)
{
    const double pitch = cells.width / board->size.cols;
    Numbers numbers;
    numbers.count = end - first;
    for (guint i = 0; i < numbers.count; i++) {
        const guint row = board->cell_of[first + i] / board->size.cols;
        const guint column = board->cell_of[first + i] % board->size.cols;
        numbers.tiles[i] = first + i;
        numbers.middles[i] = (TfPoint){cells.x + (column + 0.5) * pitch, cells.y + (row + 0.5) * pitch};
    }
    show_numbers(canvas, &numbers, board->size, pitch, style);
}

static void outline_small_tile(const TfCanvas *canvas, const TfBoard *board, guint tile, TfBox cells)
{
    const double pitch = cells.width / board->size.cols;
    const double gap = fmax(0.5, 0.04 * pitch);
    const guint row = board->cell_of[tile] / board->size.cols;
    const TfPoint from = {cells.x + board->cell_of[tile] % board->size.cols * pitch, cells.y + row * pitch};
    const TfPoint near = {tf_canvas_snap(canvas, from.x + gap), tf_canvas_snap(canvas, from.y + gap)};
    const TfPoint far = {tf_canvas_snap(canvas, from.x + pitch - gap),
                         tf_canvas_snap(canvas, from.y + pitch - gap)};
    tf_outline_box(canvas, (TfBox){near.x, near.y, far.x - near.x, far.y - near.y},
                   canvas->density > 0 ? 0 : 0.14 * pitch);
}

void tf_draw_small_board(const TfCanvas *canvas, TfSmallBoard small, TfPoint centre, double pitch)
{
    const TfBoard *board = small.board;
    const guint n_cells = tf_size_cells(board->size);
    const TfBox cells = tf_box_around(centre, board->size.cols * pitch, board->size.rows * pitch);
    TfTextStyle style = {pitch * (n_cells > 10 ? 0.71 : 0.82), canvas->theme->ink, TF_ALIGN_CENTRE, true,
                         .role = TF_TEXT_TILE};
    for (guint at_home = 0; at_home < 2; at_home++) {
        for (guint tile = 1; tile < n_cells; tile++)
            if ((small.goal && small.goal->cell_of[tile] == board->cell_of[tile]) == at_home)
                outline_small_tile(canvas, board, tile, cells);
        tf_fill(canvas, at_home ? canvas->theme->tile_at_home : canvas->theme->small_tile);
    }
    if (pitch >= 8) {
        draw_numbers(canvas, board, small.lit_tile + 1, n_cells, cells, style);
        if (small.lit_tile > 1)
            draw_numbers(canvas, board, 1, small.lit_tile, cells, style);
    }
    if (small.lit_tile) {
        outline_small_tile(canvas, board, small.lit_tile, cells);
        tf_fill(canvas, canvas->theme->current);
        style.colour = canvas->theme->paper;
        draw_numbers(canvas, board, small.lit_tile, small.lit_tile + 1, cells, style);
    }
}

guint tf_find_moved_tile(const TfBoard *board, TfAction move)
{
    if (move >= TF_N_MOVES)
        return 0;
    return board->tile_at[tf_size_neighbour(board->size, board->cell_of[0], tf_move_opposite((TfMove)move))];
}

TfBoard tf_view_get_board(const TfView *view, TfNodeId id)
{
    const TfState state = tf_view_get_state(view, id);
    return tf_board_from_state(view->problem, &state);
}
