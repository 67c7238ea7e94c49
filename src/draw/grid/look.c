#include "draw/grid/look.h"

enum { LEAST_WRITTEN = 13, LEAST_MARKED = 7, LEAST_LONE_WALL = 42, ROOMY_CARD = 56 }; /* pitches */

static TfColour get_marsh_colour(const TfTheme *theme)
{
    return tf_colour_mix(tf_theme_get_series(theme, 1), theme->ink, 0.15);
}

static TfColour pale(const TfTheme *theme, TfColour colour, double strength)
{
    return tf_colour_mix(theme->paper, colour, strength);
}

static double get_share(TfCellLook look)
{
    return (double)look.shade / (TF_CELL_SHADES - 1);
}

static TfColour get_colour(const TfTheme *theme, TfShading shading, TfCellLook look)
{
    if (look.state == TF_CELL_SOLUTION)
        return theme->solution;
    if (look.state == TF_CELL_HERE)
        return theme->current;
    if (shading == TF_SHADE_BAND)
        return tf_colour_of_band(look.shade);
    switch (look.state) {
    case TF_CELL_OPEN: return theme->open;
    case TF_CELL_ON_PATH: return theme->current;
    case TF_CELL_DISCARDED: return theme->discarded;
    default: break;
    }
    if (shading == TF_SHADE_TIME)
        return tf_colour_on_ramp(get_share(look));
    if (shading == TF_SHADE_SEARCHES)
        return look.shade == TF_BOTH_SEARCHES ? theme->closed
                                              : tf_theme_get_series(theme, look.shade == TF_SECOND_SEARCH);
    return look.is_backward ? tf_theme_get_series(theme, 0)
                            : tf_colour_mix(theme->closed, theme->current, 0.15);
}

TfColour tf_cell_look_get_ink(const TfTheme *theme, TfShading shading, TfCellLook look)
{
    const TfColour colour = get_colour(theme, shading, look);
    const bool is_tinted =
        shading == TF_SHADE_BAND || (shading == TF_SHADE_TIME && look.state == TF_CELL_CLOSED);
    if (look.state == TF_CELL_CLOSED && !is_tinted && !look.is_backward)
        return theme->closed;
    return is_tinted && look.state < TF_CELL_HERE ? tf_colour_mix(colour, theme->ink, 0.4) : colour;
}

/* Dearer ground is tinted, since a speck has no room for waves. */
TfColour tf_cell_look_get_fill(const TfTheme *theme, TfShading shading, TfCellLook look)
{
    if (look.state == TF_CELL_WALL)
        return pale(theme, tf_colour_mix(theme->ink, theme->closed, 0.15),
                    tf_grid_is_dark(theme) ? 0.8 : 0.95);
    const double dearness = look.cost > TF_GRID_FLOOR ? 0.06 + 0.022 * look.cost : 0;
    double strength = 0.45;
    if (look.state == TF_CELL_FLOOR)
        strength = 0.07;
    else if (look.state == TF_CELL_OPEN || shading == TF_SHADE_BAND || shading == TF_SHADE_TIME)
        strength = 0.72;
    else if (look.state == TF_CELL_CLOSED && shading == TF_SHADE_AGE)
        strength = tf_lerp(0.2, 0.6, get_share(look));
    const TfColour colour = look.state == TF_CELL_FLOOR ? theme->closed : get_colour(theme, shading, look);
    return tf_colour_mix(pale(theme, colour, strength), get_marsh_colour(theme),
                         look.state == TF_CELL_FLOOR ? dearness : dearness / 2);
}

static void draw_waves(const TfCanvas *canvas, TfPoint centre, double width)
{
    for (int i = 0; i < 2; i++) {
        const double y = centre.y + (i - 0.5) * 0.42 * width;
        cairo_move_to(canvas->cr, centre.x - width / 2, y + 0.06 * width);
        cairo_curve_to(canvas->cr, centre.x - 0.1 * width, y - 0.45 * width, centre.x + 0.1 * width,
                       y + 0.45 * width, centre.x + width / 2, y - 0.06 * width);
    }
    tf_stroke(canvas, get_marsh_colour(canvas->theme), CLAMP(width / 10, 0.8, 1.8), 0);
}

static void write_cost(const TfCanvas *canvas, guint cost, TfPoint at, double size)
{
    tf_draw_figures(
        canvas, TF_COUNT(cost), at,
        (TfTextStyle){size, get_marsh_colour(canvas->theme), TF_ALIGN_CENTRE, true, .role = TF_TEXT_CELL});
}

static void fill_box(const TfCanvas *canvas, TfBox box, double radius, TfColour colour)
{
    tf_outline_box(canvas, box, radius);
    tf_fill(canvas, colour);
}

static void strike_out(const TfCanvas *canvas, TfBox box)
{
    tf_outline_line(canvas, (TfPoint){box.x, box.y + box.height}, (TfPoint){box.x + box.width, box.y});
    tf_stroke(canvas, tf_colour_fade(canvas->theme->discarded, 0.6), 1.3, 0);
}

/* An open square is hollow, a closed one is solid, and one that was thrown away is struck out. */
static void draw_square(const TfCanvas *canvas, const TfGridShot *shot, TfCellLook look, TfBox box)
{
    const TfTheme *theme = canvas->theme;
    const TfColour fill = tf_cell_look_get_fill(theme, shot->shading, look);
    const double pitch = box.width;
    if (look.state == TF_CELL_WALL) {
        fill_box(canvas, box, 0, fill);
        return;
    }
    const double pixel = canvas->density > 0 ? 1 / canvas->density : 0.5;
    const double gap = fmax(pixel, tf_canvas_snap(canvas, fmin(1, pitch / 14)));
    box = (TfBox){box.x, box.y, pitch - gap, pitch - gap};
    fill_box(canvas, box, 0, fill);
    if (look.state == TF_CELL_OPEN)
        fill_box(canvas, tf_box_grow(box, -tf_canvas_snap(canvas, 0.24 * box.width)), 0,
                 pale(theme, fill, 0.3));
    if (look.state == TF_CELL_DISCARDED)
        strike_out(canvas, tf_box_grow(box, -0.2 * box.width));
    if (look.cost > TF_GRID_FLOOR && shot->writes_costs && pitch >= LEAST_WRITTEN)
        write_cost(canvas, look.cost, tf_box_centre(box), fmax(TF_SMALLEST_TEXT, 0.5 * pitch));
    else if (look.cost > TF_GRID_FLOOR && pitch >= LEAST_MARKED)
        draw_waves(canvas, tf_box_centre(box), 0.62 * pitch);
    if (look.has_copies) {
        tf_outline_disc(canvas, (TfPoint){box.x + 0.76 * box.width, box.y + 0.24 * box.width},
                        0.16 * box.width);
        tf_fill(canvas, theme->open);
    }
}

TfBox tf_cell_get_card(TfBox box)
{
    return tf_box_grow(box, -fmax(1.5, 0.035 * box.width));
}

/* Where numbers take the middle of a card, its cost moves to the top corner. */
static void draw_card_cost(const TfCanvas *canvas, TfCellLook look, TfBox card)
{
    const TfPoint centre = tf_box_centre(card);
    const double width = card.width;
    if (look.state == TF_CELL_FLOOR) {
        const double size = fmax(TF_SMALLEST_TEXT, 0.24 * width);
        draw_waves(canvas, (TfPoint){centre.x - 0.38 * size, centre.y}, 0.65 * size);
        write_cost(canvas, look.cost, (TfPoint){centre.x + 0.4 * size, centre.y}, size);
    } else if (width >= ROOMY_CARD) {
        draw_waves(canvas, (TfPoint){card.x + width - 18, card.y + 9}, 7);
        write_cost(canvas, look.cost, (TfPoint){card.x + width - 9, card.y + 9}, TF_SMALLEST_TEXT);
    } else {
        draw_waves(canvas, (TfPoint){card.x + 0.78 * width, card.y + 0.17 * width}, 0.2 * width);
    }
}

/* As in the tree, a waiting card has a broken line, and the one where the search stands a bold one. Those
 * that grew from a goal have sharp corners, and those that are gone a corner struck off. */
static void draw_card(const TfCanvas *canvas, const TfGridShot *shot, TfCellLook look, TfBox box)
{
    const TfTheme *theme = canvas->theme;
    const TfBox card = tf_cell_get_card(box);
    const double radius = look.is_backward ? 0 : 0.1 * card.width;
    const TfColour fill = tf_cell_look_get_fill(theme, shot->shading, look);
    if (look.state == TF_CELL_WALL && box.width < LEAST_LONE_WALL) {
        fill_box(canvas, box, 0, fill);
    } else if (look.state <= TF_CELL_WALL) {
        fill_box(canvas, card, radius, fill);
    } else {
        const bool is_bold = look.state >= TF_CELL_HERE;
        const bool is_blank = look.state == TF_CELL_OPEN && !look.is_new && shot->shading != TF_SHADE_BAND;
        const double line = (is_bold ? 2 : 1) * CLAMP(card.width / 45, 1, 1.7);
        fill_box(canvas, card, radius,
                 pale(theme, fill,
                      is_blank                       ? 0
                      : look.state == TF_CELL_CLOSED ? 0.45
                                                     : 0.3));
        tf_outline_box(canvas, tf_box_grow(card, -line / 2), radius);
        tf_stroke(canvas, tf_cell_look_get_ink(theme, shot->shading, look), line,
                  look.state == TF_CELL_OPEN ? 3 * line : 0);
    }
    if (look.state == TF_CELL_DISCARDED)
        strike_out(canvas, (TfBox){card.x + 1, card.y + 1, 0.3 * card.width, 0.3 * card.width});
    if (look.cost > TF_GRID_FLOOR)
        draw_card_cost(canvas, look, card);
    if (look.has_copies) {
        const double size = CLAMP(0.06 * card.width, 2, 4);
        tf_outline_disc(canvas, (TfPoint){card.x + 2 * size, card.y + card.height - 2 * size}, size);
        tf_fill(canvas, theme->open);
    }
}

void tf_draw_cell_look(const TfCanvas *canvas, const TfGridShot *shot, TfCellLook look, TfBox box)
{
    switch (shot->layout.detail) {
    case TF_GRID_SPECKS:
        fill_box(canvas, box, 0, tf_cell_look_get_fill(canvas->theme, shot->shading, look));
        break;
    case TF_GRID_SQUARES: draw_square(canvas, shot, look, box); break;
    case TF_GRID_CARDS: draw_card(canvas, shot, look, box); break;
    }
}
