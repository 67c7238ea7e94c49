#include "draw/patches.h"

/* Smoothing and snapping to pixels carry ink this far beyond the edge of a shape. */
static const double BLEED = 1.5;

TfFingerprint tf_fingerprint_mix_numbers(TfFingerprint print, const double *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        guint64 bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        print = tf_fingerprint_mix(print, bits ^ bits >> 32);
    }
    return print;
}

TfFingerprint tf_fingerprint_mix_text(TfFingerprint print, const char *text)
{
    for (; *text; text++)
        print = tf_fingerprint_mix(print, (guchar)*text);
    return tf_fingerprint_mix(print, 0);
}

TfPatches tf_patches_enter(const TfPatches *self, TfBox box)
{
    TfPatches inner = *self;
    inner.box = (TfBox){self->box.x + box.x, self->box.y + box.y, box.width, box.height};
    return inner;
}

TfPatches tf_patches_scale(const TfPatches *self, double scale)
{
    const TfBox box = self->box;
    return (TfPatches){self->prints,
                       self->n_columns,
                       self->n_rows,
                       self->side / scale,
                       {box.x / scale, box.y / scale, box.width / scale, box.height / scale}};
}

void tf_patches_add(const TfPatches *self, TfBox box, TfFingerprint print)
{
    const double left = self->box.x + MAX(box.x, 0) - BLEED;
    const double top = self->box.y + MAX(box.y, 0) - BLEED;
    const double right = self->box.x + MIN(box.x + box.width, self->box.width) + BLEED;
    const double bottom = self->box.y + MIN(box.y + box.height, self->box.height) + BLEED;
    if (left >= right || top >= bottom)
        return;
    const int last_row = MIN((int)(bottom / self->side), self->n_rows - 1);
    const int last_column = MIN((int)(right / self->side), self->n_columns - 1);
    for (int row = (int)(MAX(top, 0) / self->side); row <= last_row; row++) {
        TfFingerprint *prints = &self->prints[row * self->n_columns];
        for (int column = (int)(MAX(left, 0) / self->side); column <= last_column; column++)
            prints[column] = tf_fingerprint_mix(prints[column], print);
    }
}

void tf_patches_add_all(const TfPatches *self, TfFingerprint print)
{
    tf_patches_add(self, (TfBox){0, 0, self->box.width, self->box.height}, print);
}

void tf_patches_change_all(const TfPatches *self)
{
    static _Thread_local TfFingerprint never_the_same;
    tf_patches_add_all(self, ++never_the_same);
}

static const cairo_user_data_key_t EXPOSED;

void tf_expose_only(cairo_t *cr, cairo_region_t *region)
{
    cairo_set_user_data(cr, &EXPOSED, cairo_region_reference(region),
                        (cairo_destroy_func_t)cairo_region_destroy);
}

static GArray *list_exposed(const TfCanvas *canvas)
{
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(TfBox));
    const cairo_region_t *region = cairo_get_user_data(canvas->cr, &EXPOSED);
    const TfBox all = {0, 0, tf_canvas_snap(canvas, canvas->width), tf_canvas_snap(canvas, canvas->height)};
    if (!region)
        return g_array_append_val(boxes, all);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        TfBox box = {part.x, part.y, part.width, part.height};
        cairo_device_to_user(canvas->cr, &box.x, &box.y);
        cairo_device_to_user_distance(canvas->cr, &box.width, &box.height);
        g_array_append_val(boxes, box);
    }
    return boxes;
}

TfPass tf_pass_begin(const TfCanvas *canvas, const TfPatches *patches)
{
    return (TfPass){patches,
                    patches || !canvas->cr ? g_array_new(FALSE, FALSE, sizeof(TfBox)) : list_exposed(canvas)};
}

void tf_pass_end(TfPass *self)
{
    g_clear_pointer(&self->exposed, g_array_unref);
}

static bool touches_any(const GArray *boxes, TfBox box)
{
    box = tf_box_grow(box, BLEED);
    for (guint i = 0; i < boxes->len; i++) {
        const TfBox *other = &g_array_index(boxes, TfBox, i);
        if (box.y < other->y + other->height && other->y < box.y + box.height &&
            box.x < other->x + other->width && other->x < box.x + box.width)
            return true;
    }
    return false;
}

bool tf_pass_offer(const TfPass *self, TfBox box, TfFingerprint print)
{
    if (self->patches)
        tf_patches_add(self->patches, box, print ^ TF_FINGERPRINT(box.x, box.y, box.width, box.height));
    return touches_any(self->exposed, box);
}

/* In short pieces, since the box around a long slanting line holds many patches that the line misses. */
bool tf_pass_offer_line(const TfPass *self, TfPoint from, TfPoint to, double width, TfFingerprint print)
{
    const double slant = MIN(fabs(to.x - from.x), fabs(to.y - from.y));
    const int n_pieces = self->patches ? 1 + (int)(2 * slant / self->patches->side) : 1;
    bool is_wanted = false;
    for (int i = 0; i < n_pieces; i++) {
        const TfPoint a = tf_point_lerp(from, to, (double)i / n_pieces);
        const TfPoint b = tf_point_lerp(from, to, (i + 1.0) / n_pieces);
        const TfBox box = {MIN(a.x, b.x), MIN(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
        const bool falls = (a.x < b.x) == (a.y < b.y);
        is_wanted |= tf_pass_offer(self, tf_box_grow(box, width / 2), print + falls);
    }
    return is_wanted;
}
