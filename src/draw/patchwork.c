#include "draw/patchwork.h"

#include "draw/report.h"

enum { PIXEL_SIZE = 4 };

void tf_patchwork_clear(TfPatchwork *self)
{
    for (int i = 0; i < self->n_patches; i++)
        cairo_surface_destroy(self->patches[i].image);
    g_free(self->patches);
    cairo_surface_destroy(self->whole);
    *self = (TfPatchwork){0};
}

void tf_patchwork_invalidate(TfPatchwork *self)
{
    self->trusts_prints = false;
}

static int count_patches(int length)
{
    return (length + TF_PATCH_SIZE - 1) / TF_PATCH_SIZE;
}

static void resize(TfPatchwork *self, int width, int height, int scale)
{
    tf_patchwork_clear(self);
    *self = (TfPatchwork){width, height, scale, count_patches(width),
                          count_patches(width) * count_patches(height)};
    self->patches = g_new0(TfPatch, self->n_patches);
    self->whole = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    for (int i = 0; i < self->n_patches; i++) {
        const int x = i % self->n_columns * TF_PATCH_SIZE;
        const int y = i / self->n_columns * TF_PATCH_SIZE;
        self->patches[i].place =
            (cairo_rectangle_int_t){x, y, MIN(TF_PATCH_SIZE, width - x), MIN(TF_PATCH_SIZE, height - y)};
    }
}

static cairo_rectangle_int_t to_device(cairo_rectangle_int_t part, int scale)
{
    return (cairo_rectangle_int_t){part.x * scale, part.y * scale, part.width * scale, part.height * scale};
}

/* A report is to tell of the whole picture, so nothing is left out while one is made. */
static cairo_region_t *choose_patches(TfPatchwork *self, const TfPainter *painter)
{
    g_autofree TfFingerprint *prints = g_new0(TfFingerprint, self->n_patches);
    if (painter->fingerprint)
        painter->fingerprint(painter->data, &(TfPatches){prints,
                                                         self->n_columns,
                                                         count_patches(self->height),
                                                         TF_PATCH_SIZE,
                                                         {0, 0, self->width, self->height}});
    const bool draws_all = !painter->fingerprint || !self->trusts_prints || tf_report_has_begun();
    cairo_region_t *region = cairo_region_create();
    for (int i = 0; i < self->n_patches; i++) {
        TfPatch *patch = &self->patches[i];
        patch->was_drawn = draws_all || patch->print != prints[i];
        patch->print = prints[i];
        const cairo_rectangle_int_t part = to_device(patch->place, self->scale);
        if (patch->was_drawn)
            cairo_region_union_rectangle(region, &part);
    }
    self->trusts_prints = true;
    return region;
}

static void draw_region(const TfPatchwork *self, const TfPainter *painter, cairo_region_t *region)
{
    cairo_t *cr = cairo_create(self->whole);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        cairo_rectangle(cr, part.x, part.y, part.width, part.height);
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_scale(cr, self->scale, self->scale);
    tf_expose_only(cr, region);
    painter->draw(painter->data, cr);
    cairo_destroy(cr);
    cairo_surface_flush(self->whole);
}

/* Some rows of pixels in memory. */
typedef struct {
    guchar *first;
    gsize stride, length; /* in bytes */
    int count;
} Rows;

static Rows get_rows(cairo_surface_t *image, cairo_rectangle_int_t part, int scale)
{
    const int stride = cairo_image_surface_get_stride(image);
    part = to_device(part, scale);
    return (Rows){cairo_image_surface_get_data(image) + (gsize)part.y * (gsize)stride +
                      (gsize)part.x * PIXEL_SIZE,
                  (gsize)stride, (gsize)part.width * PIXEL_SIZE, part.height};
}

static bool are_equal(Rows a, Rows b)
{
    for (gsize y = 0; y < (gsize)a.count; y++)
        if (memcmp(a.first + y * a.stride, b.first + y * b.stride, a.length) != 0)
            return false;
    return true;
}

static bool are_blank(Rows rows)
{
    g_autofree guchar *blank = g_malloc0(rows.length);
    return are_equal(rows, (Rows){blank});
}

/* Returns whether the patch looks different now. */
static bool cut_out(const TfPatchwork *self, TfPatch *patch)
{
    const Rows drawn = get_rows(self->whole, patch->place, self->scale);
    const cairo_rectangle_int_t own = {0, 0, patch->place.width, patch->place.height};
    if (patch->image ? are_equal(drawn, get_rows(patch->image, own, self->scale)) : are_blank(drawn))
        return false;
    g_clear_pointer(&patch->image, cairo_surface_destroy);
    if (are_blank(drawn))
        return true;
    patch->image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, own.width * self->scale, own.height * self->scale);
    const Rows kept = get_rows(patch->image, own, self->scale);
    for (gsize y = 0; y < (gsize)kept.count; y++)
        memcpy(kept.first + y * kept.stride, drawn.first + y * drawn.stride, kept.length);
    cairo_surface_mark_dirty(patch->image);
    cairo_surface_set_device_scale(patch->image, self->scale, self->scale);
    return true;
}

void tf_patchwork_update(TfPatchwork *self, const TfPainter *painter, int width, int height, int scale)
{
    const bool is_resized = width != self->width || height != self->height || scale != self->scale;
    if (is_resized)
        resize(self, width, height, scale);
    if (self->n_patches == 0 || cairo_surface_status(self->whole) != CAIRO_STATUS_SUCCESS)
        return;
    cairo_region_t *region = choose_patches(self, painter);
    if (!cairo_region_is_empty(region))
        draw_region(self, painter, region);
    cairo_region_destroy(region);
    for (TfPatch *patch = self->patches; patch < self->patches + self->n_patches; patch++)
        patch->has_changed = (patch->was_drawn && cut_out(self, patch)) || is_resized;
}

void tf_patch_paint(const TfPatch *self, cairo_t *cr)
{
    if (!self->image)
        return;
    cairo_set_source_surface(cr, self->image, self->place.x, self->place.y);
    cairo_paint(cr);
}
