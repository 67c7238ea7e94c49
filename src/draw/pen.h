/* Thin lines and dots by the ten thousand. Where the canvas has pixels they are plotted straight into
 * an image, which is many times faster than cairo's strokes; elsewhere they are strokes. */
#pragma once

#include "draw/patches.h"

typedef struct {
    const TfCanvas *canvas;
    cairo_surface_t *image; /* NULL for strokes */
    bool is_in_place;       /* the image is the canvas's own */
    guint32 *pixels;
    int width, height, stride;
} TfPen;

TfPen tf_pen_begin(const TfCanvas *canvas);
/* The same, but faster: it plots into the canvas's own pixels if it can. The canvas must be as
 * tf_canvas_enter() gave it, and nothing else may be drawn until the pen has ended. */
TfPen tf_pen_begin_in_place(const TfCanvas *canvas);

void tf_paint_pixels(const TfCanvas *canvas, cairo_surface_t *image);
/* Ends the pen, and paints what it has drawn. */
void tf_pen_paint(TfPen *pen);

void tf_pen_draw_line(const TfPen *pen, TfPoint from, TfPoint to, double width, TfColour colour);
void tf_pen_draw_dot(const TfPen *pen, TfPoint centre, double radius, TfColour colour);

/* It leaves out the stretches that `pass` does not want. */
void tf_pen_draw_circle(const TfPen *pen, const TfPass *pass, TfPoint centre, double radius, TfColour colour);
