#include "draw/grid/labels.h"

#include "draw/card.h"
#include "draw/grid/look.h"
#include "draw/report.h"

enum { TWO_LINES = 42, THREE_LINES = 58 }; /* the pitches that have room for them */
enum { ORDER_OVERHANG = 24 };

typedef struct {
    TfShortText score, working, order;
} Texts;

bool tf_grid_shows_working(const TfGridShot *shot)
{
    return shot->layout.detail == TF_GRID_CARDS && shot->layout.pitch >= TWO_LINES;
}

/* A small card has one line. It gives the order of expansion in a figure that asks for that, and g and h
 * where only their sum is hidden. */
static Texts word_node(const TfGridShot *shot, const TfNodeInfo *node)
{
    const TfScene *scene = shot->scene;
    Texts texts = {tf_card_word_score(scene, node)};
    if (!(scene->hidden & TF_HIDE_SCORES))
        texts.working = tf_card_word_parts(scene->view->options, node);
    if (scene->shows_order && node->expanded_at > 0 && !(scene->hidden & TF_HIDE_ORDER))
        texts.order = tf_format_count(node->expanded_at);
    if (tf_grid_shows_working(shot))
        return texts;
    if (scene->shows_order)
        return (Texts){.order = texts.order};
    return (Texts){tf_card_shows_parts(scene, node) ? texts.working : texts.score};
}

/* Shrinks the type to the width. A text that does not fit even in the smallest is left out. */
static void write_line(const TfCanvas *canvas, const char *text, TfPoint at, TfTextStyle style, double width)
{
    const double needed = tf_measure_figures(canvas, text, style);
    if (needed > width)
        style.size = floor(style.size * width / needed);
    if (style.size >= TF_SMALLEST_TEXT)
        tf_draw_figures(canvas, text, at, style);
}

/* A sum with decimals, such as "10.828+11.243", takes a second line, if the card is high enough. */
static void write_texts(const TfCanvas *canvas, Texts texts, TfBox box, TfColour colour)
{
    const double pitch = box.width;
    const double width = tf_cell_get_card(box).width - (pitch < TWO_LINES ? 1 : 6);
    const TfPoint centre = tf_box_centre(box);
    TfTextStyle large = {fmax(TF_SMALLEST_TEXT + (pitch >= 30), floor(0.31 * pitch)), colour, TF_ALIGN_CENTRE,
                         true, .role = TF_TEXT_SCORE};
    const TfTextStyle small = {fmax(TF_SMALLEST_TEXT, floor(0.18 * pitch)), colour, TF_ALIGN_CENTRE,
                               .role = TF_TEXT_WORKING};
    const bool fits =
        tf_measure_figures(canvas, texts.working.text, small) * TF_SMALLEST_TEXT / small.size <= width;
    char *plus = strchr(texts.working.text, '+');
    if (plus && (!fits || strchr(texts.working.text, '.')) && pitch >= THREE_LINES) {
        large.size = floor(0.24 * pitch);
        write_line(canvas, texts.score.text, (TfPoint){centre.x, centre.y - 0.2 * pitch}, large, width);
        const TfShortText rest = tf_text_excerpt(plus);
        *plus = '\0';
        write_line(canvas, texts.working.text, (TfPoint){centre.x, centre.y + 0.04 * pitch}, small, width);
        write_line(canvas, rest.text, (TfPoint){centre.x, centre.y + 0.25 * pitch}, small, width);
    } else if (fits && *texts.working.text) {
        write_line(canvas, texts.score.text, (TfPoint){centre.x, centre.y - 0.1 * pitch}, large, width);
        write_line(canvas, texts.working.text, (TfPoint){centre.x, centre.y + 0.21 * pitch}, small, width);
    } else {
        write_line(canvas, texts.score.text, centre, large, width);
    }
}

static void write_order(const TfGridShot *shot, const char *order, TfBox box, TfColour colour)
{
    TfTextStyle style = {TF_SMALLEST_TEXT, colour, TF_ALIGN_CENTRE, true, .role = TF_TEXT_ORDER};
    if (!tf_grid_shows_working(shot)) {
        write_line(shot->canvas, order, tf_box_centre(box), style, box.width - 2);
        return;
    }
    style.colour = shot->canvas->theme->paper;
    tf_draw_badge(shot->canvas, order, (TfPoint){box.x + 0.73 * box.width, box.y + 3}, style, colour);
}

static void draw_numbers(const TfGridShot *shot, const TfNodeInfo *node, guint32 cell, TfColour colour)
{
    const TfBox box = tf_grid_locate(&shot->layout, cell);
    const Texts texts = word_node(shot, node);
    TfFingerprint print = tf_fingerprint_mix_text(tf_fingerprint_colour(colour), texts.score.text);
    print = tf_fingerprint_mix_text(tf_fingerprint_mix_text(print, texts.working.text), texts.order.text);
    if (!tf_pass_offer(&shot->pass, tf_box_grow(box, *texts.order.text ? ORDER_OVERHANG : 0), print))
        return;
    tf_report_node(shot->canvas, node->id, tf_cell_get_card(box), colour);
    write_texts(shot->canvas, texts, box, colour);
    if (*texts.order.text)
        write_order(shot, texts.order.text, box, colour);
}

/* It lies on the border between the two cells. Diagonals cross at a corner, so each keeps short of it. */
static void draw_arrow(const TfGridShot *shot, const TfNodeInfo *node, guint32 cell, TfColour colour)
{
    const TfCanvas *canvas = shot->canvas;
    const TfPoint from = tf_box_centre(tf_grid_locate(&shot->layout, cell));
    const TfPoint to = tf_box_centre(
        tf_grid_locate(&shot->layout, tf_view_get_state(shot->scene->view, node->parent).number));
    const double distance = hypot(to.x - from.x, to.y - from.y);
    const TfPoint at = tf_point_lerp(from, to, distance > 1.2 * shot->layout.pitch ? 0.44 : 0.5);
    const double size = CLAMP(0.08 * shot->layout.pitch, 3, 8);
    const TfPoint along = {(to.x - from.x) / distance * size, (to.y - from.y) / distance * size};
    if (!tf_pass_offer(&shot->pass, tf_box_around(at, 3 * size, 3 * size),
                       tf_fingerprint_colour(colour) ^ TF_FINGERPRINT(along.x, along.y)))
        return;
    tf_outline_disc(canvas, at, 1.3 * size);
    tf_fill(canvas, canvas->theme->paper);
    cairo_move_to(canvas->cr, at.x + 1.1 * along.x, at.y + 1.1 * along.y);
    cairo_line_to(canvas->cr, at.x - 0.75 * along.x + along.y, at.y - 0.75 * along.y - along.x);
    cairo_line_to(canvas->cr, at.x - 0.75 * along.x - along.y, at.y - 0.75 * along.y + along.x);
    cairo_close_path(canvas->cr);
    tf_fill(canvas, colour);
}

static TfColour choose_arrow_colour(const TfGridShot *shot, guint32 cell)
{
    const TfTheme *theme = shot->canvas->theme;
    if (!tf_grid_shot_has_on_path(shot, cell))
        return theme->faint_ink;
    return shot->scene->view->status == TF_SOLVED ? theme->solution : theme->current;
}

void tf_draw_grid_labels(const TfGridShot *shot)
{
    const TfCellRange range = tf_grid_find_range(&shot->layout, shot->layout.window);
    for (guint row = range.top; row < range.bottom; row++) {
        for (guint column = range.left; column < range.right; column++) {
            const guint32 cell = tf_grid_get_number(shot->layout.grid, row, column);
            const TfNodeId id = tf_grid_shot_get_node(shot, cell);
            if (id == TF_NO_NODE)
                continue;
            const TfNodeInfo node = tf_view_get_node(shot->scene->view, id);
            if (node.depth > 0)
                draw_arrow(shot, &node, cell, choose_arrow_colour(shot, cell));
            draw_numbers(shot, &node, cell,
                         tf_cell_look_get_ink(shot->canvas->theme, shot->shading,
                                              tf_grid_shot_get_look(shot, row, column)));
        }
    }
}
