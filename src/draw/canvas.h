/* A place to draw, be it the screen, a PNG, an SVG or a PDF, and the strokes that all drawings share. */
#pragma once

#include "draw/theme.h"

#include <cairo.h>
#include <math.h>

typedef struct {
    double x, y;
} TfPoint;

typedef struct {
    double x, y, width, height;
} TfBox;

typedef struct {
    cairo_t *cr;
    const TfTheme *theme;
    double width, height;
    double density; /* device pixels to a unit; 0 where there are no pixels */
} TfCanvas;

/* The point of a drawing that is in the middle of the canvas, and how much it is enlarged. */
typedef struct {
    TfPoint centre;
    double zoom;
} TfCamera;

/* No picture has smaller text. Present scales its canvas so that this is a 48th of the screen. */
enum { TF_SMALLEST_TEXT = 12 };

typedef enum { TF_ALIGN_LEFT, TF_ALIGN_CENTRE, TF_ALIGN_RIGHT } TfAlign;

/* What a text is to its reader. Only the report of a drawing tells them apart. */
typedef enum {
    TF_TEXT_LABEL,
    TF_TEXT_TILE,
    TF_TEXT_SHARE, /* of h, on a tile */
    TF_TEXT_NODE,  /* its number, or the move that led to it */
    TF_TEXT_SCORE,
    TF_TEXT_WORKING, /* of a score */
    TF_TEXT_ORDER,   /* of expansion */
    TF_TEXT_MOVE,
    TF_TEXT_CELL,    /* of a table */
    TF_TEXT_COUNTER, /* a count, or what it counts */
    TF_TEXT_BOUND,
    TF_TEXT_NAME, /* of a search */
    TF_TEXT_CAPTION,
    TF_TEXT_CODE,
    TF_TEXT_LEGEND,
    TF_TEXT_AXIS, /* its title */
    TF_TEXT_X_TICK,
    TF_TEXT_Y_TICK,
} TfTextRole;

typedef struct {
    double size;
    TfColour colour;
    TfAlign align;
    bool is_bold;
    guint bold_bytes; /* of a paragraph that begins in bold */
    TfTextRole role;
} TfTextStyle;

static inline double tf_lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

static inline TfPoint tf_point_lerp(TfPoint from, TfPoint to, double share)
{
    return (TfPoint){tf_lerp(from.x, to.x, share), tf_lerp(from.y, to.y, share)};
}

static inline TfBox tf_box_grow(TfBox box, double margin)
{
    return (TfBox){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline TfPoint tf_box_centre(TfBox box)
{
    return (TfPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline TfBox tf_box_around(TfPoint centre, double width, double height)
{
    return (TfBox){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* The point itself, if the box holds it. */
static inline TfPoint tf_box_find_nearest(TfBox box, TfPoint point)
{
    return (TfPoint){CLAMP(point.x, box.x, box.x + box.width), CLAMP(point.y, box.y, box.y + box.height)};
}

static inline bool tf_box_holds(TfBox box, TfPoint point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline bool tf_boxes_meet(TfBox a, TfBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* On whole device pixels, where boxes are sharper and many times cheaper to fill. */
static inline double tf_canvas_snap(const TfCanvas *canvas, double place)
{
    return canvas->density > 0 ? round(place * canvas->density) / canvas->density : place;
}

/* A canvas for `box` alone, until tf_canvas_leave(). */
TfCanvas tf_canvas_enter(const TfCanvas *canvas, TfBox box);
void tf_canvas_leave(const TfCanvas *canvas);

/* These add to the path. */
void tf_outline_box(const TfCanvas *canvas, TfBox box, double radius);
void tf_outline_disc(const TfCanvas *canvas, TfPoint centre, double radius);
void tf_outline_line(const TfCanvas *canvas, TfPoint from, TfPoint to);
void tf_outline_arrow(const TfCanvas *canvas, TfPoint from, double length); /* to the right */

/* These use the path up. `dash` is the length of a dash, or 0. */
void tf_fill(const TfCanvas *canvas, TfColour colour);
void tf_stroke(const TfCanvas *canvas, TfColour colour, double width, double dash);

/* A short label. Digits, signs and Latin letters are fast, and any other script is drawn as words are.
 * `at.y` is its middle. Both return the width. */
double tf_draw_figures(const TfCanvas *canvas, const char *text, TfPoint at, TfTextStyle style);
double tf_measure_figures(const TfCanvas *canvas, const char *text, TfTextStyle style);
/* Sets the cairo context's font to the style's, with its digits made narrower if they are wider than `most`.
 * Returns their width. */
double tf_canvas_narrow_digits(const TfCanvas *canvas, TfTextStyle style, double most);
/* Reports figures that the caller has drawn by other means, as if tf_draw_figures() had. */
void tf_note_figures(const TfCanvas *canvas, const char *text, TfPoint at, TfTextStyle style);
/* Figures on a rounded label of `colour`. */
void tf_draw_badge(const TfCanvas *canvas, const char *text, TfPoint at, TfTextStyle style, TfColour colour);

/* One line in any language, as plain text. Both return the width. */
double tf_draw_words(const TfCanvas *canvas, const char *text, TfPoint at, TfTextStyle style);
double tf_measure_words(const TfCanvas *canvas, const char *text, TfTextStyle style);
/* One line that is at most `width` wide: in smaller type if need be, and as a last resort with an ellipsis.
 */
void tf_draw_words_within(const TfCanvas *canvas, const char *text, TfPoint at, TfTextStyle style,
                          double width);
/* Text wrapped to the box's width and cut to its height. Returns the height that it took. */
double tf_draw_paragraph(const TfCanvas *canvas, const char *text, TfBox box, TfTextStyle style);

/* The height that it needs for all of it. The canvas need not have a cairo context. */
double tf_measure_paragraph(const TfCanvas *canvas, const char *text, double width, TfTextStyle style);
/* The largest size, from the style's own down to the smallest, at which one line is at most `width` wide. */
double tf_fit_words(const TfCanvas *canvas, const char *text, TfTextStyle style, double width);
