#include "draw/stamp.h"

#include "draw/pen.h"
#include "draw/report.h"

enum { MOST_STAMPS = 256, LARGEST_STAMP = 160, SMALLEST_STAMP = 8 }; /* the sides are in pixels */

/* Each thread has a table of images, by the fingerprints of their looks. */
static GPrivate stamps = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);

static void fill(const TfCanvas *canvas, TfBox box, TfRoundedBox look)
{
    tf_outline_box(canvas, box, look.rounding * box.height);
    tf_fill(canvas, look.colour);
    if (look.rim == 0)
        return;
    tf_outline_box(canvas, tf_box_grow(box, -look.rim), look.rounding * (box.height - 2 * look.rim));
    tf_fill(canvas, look.inside);
}

/* `look` is in pixels. */
static cairo_surface_t *get_stamp(double width, double height, TfRoundedBox look)
{
    if (!g_private_get(&stamps))
        g_private_set(&stamps, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                                     (GDestroyNotify)cairo_surface_destroy));
    GHashTable *table = g_private_get(&stamps);
    TfFingerprint print = TF_FINGERPRINT(width, height, look.rounding, look.rim);
    print = tf_fingerprint_mix(tf_fingerprint_mix(print, tf_fingerprint_colour(look.colour)),
                               tf_fingerprint_colour(look.inside));
    cairo_surface_t *image = g_hash_table_lookup(table, &print);
    if (image)
        return image;
    if (g_hash_table_size(table) == MOST_STAMPS)
        g_hash_table_remove_all(table);
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
    const TfCanvas canvas = {cairo_create(image)};
    fill(&canvas, (TfBox){0, 0, width, height}, look);
    cairo_destroy(canvas.cr);
    g_hash_table_insert(table, g_memdup2(&print, sizeof print), image);
    return image;
}

/* A report wants the shapes, and a speck would lose its own by the rounding. */
void tf_stamp_box(const TfCanvas *canvas, TfBox box, TfRoundedBox look)
{
    const double width = round(box.width * canvas->density);
    const double height = round(box.height * canvas->density);
    if (fmin(width, height) < SMALLEST_STAMP || fmax(width, height) > LARGEST_STAMP ||
        tf_report_has_begun()) {
        fill(canvas, box, look);
        return;
    }
    const TfPoint centre = tf_box_centre(box);
    look.rim = round(4 * look.rim * canvas->density) / 4;
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, centre.x - width / canvas->density / 2,
                    centre.y - height / canvas->density / 2);
    tf_paint_pixels(canvas, get_stamp(width, height, look));
    cairo_restore(canvas->cr);
}
