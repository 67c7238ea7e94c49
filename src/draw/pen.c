#include "draw/pen.h"

/* An opaque pixel, and how much of it to use, out of 256. */
typedef struct {
    guint32 pixel;
    float strength;
} Ink;

TfPen tf_pen_begin(const TfCanvas *canvas)
{
    TfPen self = {canvas};
    if (canvas->density == 0)
        return self;
    self.image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(canvas->width * canvas->density),
                                            (int)ceil(canvas->height * canvas->density));

    self.pixels = (guint32 *)cairo_image_surface_get_data(self.image);
    self.width = cairo_image_surface_get_width(self.image);
    self.height = cairo_image_surface_get_height(self.image);
    self.stride = cairo_image_surface_get_stride(self.image) / (int)sizeof(guint32);
    return self;
}

TfPen tf_pen_begin_in_place(const TfCanvas *canvas)
{
    cairo_surface_t *target = cairo_get_group_target(canvas->cr);
    if (canvas->density == 0 || cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE ||
        cairo_image_surface_get_format(target) != CAIRO_FORMAT_ARGB32)
        return tf_pen_begin(canvas);
    cairo_matrix_t matrix;
    TfPoint near;
    TfPoint far;
    cairo_get_matrix(canvas->cr, &matrix);
    cairo_clip_extents(canvas->cr, &near.x, &near.y, &far.x, &far.y);
    const int left = (int)round(matrix.x0);
    const int top = (int)round(matrix.y0);
    if (fabs(matrix.xx - canvas->density) > 1e-6 || fmax(near.x, near.y) * canvas->density > 0.5 ||
        left < 0 || top < 0)
        return tf_pen_begin(canvas);
    const int stride = cairo_image_surface_get_stride(target) / (int)sizeof(guint32);
    cairo_surface_flush(target);
    return (TfPen){canvas,
                   target,
                   true,
                   (guint32 *)cairo_image_surface_get_data(target) + top * stride + left,
                   (int)round(far.x * canvas->density),
                   (int)round(far.y * canvas->density),
                   stride};
}

/* Pixel for pixel: the least scale or offset would make cairo filter it, at many times the cost. */
void tf_paint_pixels(const TfCanvas *canvas, cairo_surface_t *image)
{
    cairo_matrix_t matrix;
    cairo_save(canvas->cr);
    cairo_get_matrix(canvas->cr, &matrix);
    const double factor = round(canvas->density / matrix.xx); /* of a high-density screen */
    cairo_set_matrix(canvas->cr,
                     &(cairo_matrix_t){1 / factor, 0, 0, 1 / factor, round(matrix.x0), round(matrix.y0)});
    cairo_set_source_surface(canvas->cr, image, 0, 0);
    cairo_paint(canvas->cr);
    cairo_restore(canvas->cr);
}

void tf_pen_paint(TfPen *self)
{
    if (self->image)
        cairo_surface_mark_dirty(self->image);
    if (!self->image || self->is_in_place)
        return;
    tf_paint_pixels(self->canvas, self->image);
    cairo_surface_destroy(self->image);
}

static Ink make_ink(TfColour colour)
{
    return (Ink){0xff000000 | (guint32)(255 * colour.red) << 16 | (guint32)(255 * colour.green) << 8 |
                     (guint32)(255 * colour.blue),
                 256 * (float)colour.alpha};
}

/* Mixes two channels at a time. */
static inline void plot(const TfPen *self, int x, int y, Ink ink, float coverage)
{
    if ((guint)x >= (guint)self->width || (guint)y >= (guint)self->height)
        return;
    guint32 *pixel = &self->pixels[y * self->stride + x];
    const guint32 new = (guint32)(ink.strength * coverage);
    const guint32 old = 256 - new;
    *pixel = (((*pixel & 0xff00ff) * old + (ink.pixel & 0xff00ff) * new) >> 8 & 0xff00ff) |
             (((*pixel >> 8 & 0xff00ff) * old + (ink.pixel >> 8 & 0xff00ff) * new) & 0xff00ff00);
}

static TfPoint to_pixels(const TfPen *self, TfPoint point, bool is_swapped)
{
    const double density = self->canvas->density;
    return is_swapped ? (TfPoint){point.y * density, point.x * density}
                      : (TfPoint){point.x * density, point.y * density};
}

/* Walks the longer axis, and covers the line's thickness across it. */
void tf_pen_draw_line(const TfPen *self, TfPoint from, TfPoint to, double width, TfColour colour)
{
    if (!self->image) {
        tf_outline_line(self->canvas, from, to);
        tf_stroke(self->canvas, colour, width, 0);
        return;
    }
    const bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    const TfPoint a = to_pixels(self, from, is_steep);
    const TfPoint b = to_pixels(self, to, is_steep);
    const float slope = a.x == b.x ? 0 : (float)((b.y - a.y) / (b.x - a.x));
    const float half = (float)(width * self->canvas->density / 2) * sqrtf(1 + slope * slope);
    const int first = (int)MAX(0, MIN(a.x, b.x) + 0.5);
    const int end = (int)MIN(is_steep ? self->height : self->width, MAX(a.x, b.x) + 0.5);
    const Ink ink = make_ink(colour);
    for (int along = first; along < end; along++) {
        const float middle = (float)a.y + slope * ((float)along + 0.5F - (float)a.x);
        const float low = middle - half;
        const float high = middle + half;
        for (int across = (int)MAX(low, 0); (float)across < high; across++)
            plot(self, is_steep ? across : along, is_steep ? along : across, ink,
                 MIN(high, (float)across + 1) - MAX(low, (float)across));
    }
}

void tf_pen_draw_dot(const TfPen *self, TfPoint centre, double radius, TfColour colour)
{
    if (!self->image) {
        tf_outline_disc(self->canvas, centre, radius);
        tf_fill(self->canvas, colour);
        return;
    }
    const TfPoint at = to_pixels(self, centre, false);
    const double reach = radius * self->canvas->density + 0.5;
    const double solid = MAX(reach - 1, 0);
    const Ink ink = make_ink(colour);
    for (int y = (int)(at.y - reach); y < at.y + reach; y++) {
        for (int x = (int)(at.x - reach); x < at.x + reach; x++) {
            const TfPoint offset = {x + 0.5 - at.x, y + 0.5 - at.y};
            const double square = offset.x * offset.x + offset.y * offset.y;
            if (square < reach * reach)
                plot(self, x, y, ink, square < solid * solid ? 1 : (float)reach - sqrtf((float)square));
        }
    }
}

void tf_pen_draw_circle(const TfPen *self, const TfPass *pass, TfPoint centre, double radius, TfColour colour)
{
    if (!self->image) {
        tf_outline_disc(self->canvas, centre, radius);
        tf_stroke(self->canvas, colour, 1, 0);
        return;
    }
    const guint n_sides = 12 + (guint)(6 * sqrt(radius));
    TfPoint from = {centre.x + radius, centre.y};
    for (guint i = 1; i <= n_sides; i++) {
        const TfPoint to = {centre.x + radius * cos(2 * G_PI * i / n_sides),
                            centre.y + radius * sin(2 * G_PI * i / n_sides)};
        if (tf_pass_offer_line(pass, from, to, 1.5, 0))
            tf_pen_draw_line(self, from, to, 1, colour);
        from = to;
    }
}
