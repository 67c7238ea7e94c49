/* Thin lines and dots by the ten thousand. Where the canvas has pixels they are plotted straight into
 * an image, which is many times faster than cairo's strokes; elsewhere they are strokes. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    const TfCanvas *canvas;
    cairo_surface_t *image; /* NULL for strokes */
    guint32 *pixels;
    int width, height, stride;
} TfPen;

TfPen tf_pen_begin(const TfCanvas *canvas);
/* Returns the image, for the caller to give to tf_paint_pixels() and destroy; or NULL. */
cairo_surface_t *tf_pen_end(TfPen *pen);

void tf_paint_pixels(const TfCanvas *canvas, cairo_surface_t *image);
/* Ends the pen, and paints what it has drawn. */
void tf_pen_paint(TfPen *pen);

void tf_pen_draw_line(const TfPen *pen, TfPoint from, TfPoint to, double width, TfColour colour);
void tf_pen_draw_dot(const TfPen *pen, TfPoint centre, double radius, TfColour colour);

void tf_pen_draw_circle(const TfPen *pen, TfPoint centre, double radius, TfColour colour);
