#include "draw/grid/marks.h"

#include "draw/pen.h"

enum { MOST_STROKES = 1500 }; /* a path with more bends is plotted */
enum { LETTERED_RADIUS = 8, MOST_OVERSIZED_GOALS = 12, LEAST_RING = 10 };

static TfPoint find_centre(const TfGridShot *shot, guint32 cell)
{
    return tf_box_centre(tf_grid_locate(&shot->layout, cell));
}

static guint32 get_cell(const GArray *path, guint index)
{
    return g_array_index(path, TfWaypoint, index).cell;
}

/* The TfPoints at its ends and its bends. */
static GArray *list_corners(const TfGridShot *shot, const GArray *path)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(TfPoint));
    const guint columns = shot->layout.grid->columns;
    for (guint i = 0; i < path->len; i++) {
        const guint32 cell = get_cell(path, i);
        const guint32 before = get_cell(path, i > 0 ? i - 1 : i);
        const guint32 after = get_cell(path, MIN(i + 1, path->len - 1));
        const bool is_straight = before != after && before + after == 2 * cell &&
                                 before % columns + after % columns == 2 * (cell % columns);
        if (!is_straight)
            g_array_append_vals(corners, (TfPoint[]){find_centre(shot, cell)}, 1);
    }
    return corners;
}

/* Each stretch is stroked alone, so that it comes out the same whichever others are left out. */
static void draw_stretches(const TfGridShot *shot, const GArray *corners, TfColour colour, double width)
{
    const TfCanvas *canvas = shot->canvas;
    const bool is_plotted = !shot->pass.patches && corners->len > MOST_STROKES;
    const TfFingerprint print = tf_fingerprint_colour(colour) + (corners->len > MOST_STROKES ? 2 : 0);
    TfPen pen = is_plotted ? tf_pen_begin(canvas) : (TfPen){canvas};
    if (canvas->cr)
        cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    for (guint i = 1; i < corners->len; i++) {
        const TfPoint from = g_array_index(corners, TfPoint, i - 1);
        const TfPoint to = g_array_index(corners, TfPoint, i);
        if (tf_pass_offer_line(&shot->pass, from, to, 1.5 * width, print))
            tf_pen_draw_line(&pen, from, to, width, colour);
    }
    if (canvas->cr)
        cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
    tf_pen_paint(&pen);
}

static void draw_disc(const TfGridShot *shot, TfPoint centre, double radius, TfColour colour,
                      const char *letter)
{
    const TfCanvas *canvas = shot->canvas;
    const double outer = radius + fmin(1.5, radius / 3);
    if (!tf_pass_offer(&shot->pass, tf_box_around(centre, 2 * outer, 2 * outer),
                       tf_fingerprint_mix_text(tf_fingerprint_colour(colour), letter)))
        return;
    tf_outline_disc(canvas, centre, outer);
    tf_fill(canvas, canvas->theme->paper);
    tf_outline_disc(canvas, centre, radius);
    tf_fill(canvas, colour);
    if (radius >= LETTERED_RADIUS)
        tf_draw_figures(canvas, letter, centre,
                        (TfTextStyle){fmax(TF_SMALLEST_TEXT, floor(1.1 * radius)), canvas->theme->paper,
                                      TF_ALIGN_CENTRE, true, .role = TF_TEXT_NODE});
}

void tf_draw_grid_path(const TfGridShot *shot, const GArray *path, TfColour colour)
{
    if (path->len == 0)
        return;
    g_autoptr(GArray) corners = list_corners(shot, path);
    const double pitch = shot->layout.pitch;
    const bool is_crowded = corners->len > MOST_STROKES;
    const double width = is_crowded ? fmin(2, 0.6 * pitch) : CLAMP(0.24 * pitch, 2, 5);
    if (!is_crowded && shot->layout.detail != TF_GRID_SPECKS)
        draw_stretches(shot, corners, shot->canvas->theme->paper, fmin(width + 2.5, 0.7 * pitch));
    draw_stretches(shot, corners, colour, width);
    draw_disc(shot, find_centre(shot, get_cell(path, path->len - 1)), width + 2, colour, "");
}

/* In a cell that has a number in its middle, the letter moves to the corner. */
static void draw_end(const TfGridShot *shot, guint32 cell, TfColour colour, const char *letter,
                     bool may_overhang)
{
    const TfGridLayout *layout = &shot->layout;
    const TfBox box = tf_grid_locate(layout, cell);
    const double fitting =
        layout->detail == TF_GRID_CARDS ? fmax(LETTERED_RADIUS + 1, 0.3 * box.width) : 0.42 * box.width;
    const bool is_taken =
        (layout->detail == TF_GRID_CARDS && tf_grid_shot_get_node(shot, cell) != TF_NO_NODE) ||
        (layout->grid->costs[cell] > TF_GRID_FLOOR && box.width >= 3 * LETTERED_RADIUS);
    if (is_taken) {
        const double inset = fmax(1.5, 0.14 * box.width - 3);
        draw_disc(shot, (TfPoint){box.x + inset, box.y + inset}, fmax(LETTERED_RADIUS, 0.14 * box.width),
                  colour, letter);
    } else {
        draw_disc(shot, tf_box_centre(box), fmax(fitting, may_overhang ? LETTERED_RADIUS : 1.5), colour,
                  letter);
    }
}

void tf_draw_grid_ends(const TfGridShot *shot)
{
    const TfProblem *problem = shot->problem;
    const TfTheme *theme = shot->canvas->theme;
    const bool starts_at_goal = tf_problem_is_goal(problem, &problem->start);
    for (guint i = 0; i < problem->goals->len; i++)
        if (tf_problem_get_goal(problem, i)->number != problem->start.number)
            draw_end(shot, tf_problem_get_goal(problem, i)->number, theme->solution, "G",
                     problem->goals->len <= MOST_OVERSIZED_GOALS);
    draw_end(shot, problem->start.number, starts_at_goal ? theme->solution : theme->current, "S", true);
}

void tf_draw_grid_ring(const TfGridShot *shot, guint32 cell, TfColour colour, double width)
{
    const double side = fmax(shot->layout.pitch, LEAST_RING) + width / 2;
    const TfBox box = tf_box_around(find_centre(shot, cell), side, side);
    if (!tf_pass_offer(&shot->pass, tf_box_grow(box, width / 2), tf_fingerprint_colour(colour)))
        return;
    tf_outline_box(shot->canvas, box, 0.14 * side);
    tf_stroke(shot->canvas, colour, width, 0);
}
