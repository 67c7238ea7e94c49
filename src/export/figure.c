#include "export/figure.h"

#include "base/file.h"
#include "base/text.h"
#include <cairo-pdf.h>
#include <cairo-svg.h>

/* PDF readers stop at 200 inches, and cairo at 32,767 pixels. */
static const double MAX_SIDE = 14400, MAX_PNG_SIDE = 32000, MAX_PIXELS = 4e7, MAX_PREVIEW_PIXELS = 1.5e6,
                    PNG_DENSITY = 2;

bool tf_image_format_from_path(const char *path, TfImageFormat *format, GError **error)
{
    static const char *const endings[] = {".svg", ".pdf", ".png"};

    for (*format = 0; *format < G_N_ELEMENTS(endings); ++*format)
        if (tf_file_has_ending(path, endings[*format]))
            return true;
    return tf_refuse(error, _("The name of a picture must end in .svg, .pdf or .png."));
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

void tf_figure_begin(TfFigure *self, TfImageFormat format, TfPoint size, double margin)
{
    const bool is_png = format == TF_IMAGE_PNG || format == TF_IMAGE_PREVIEW;
    const double pixels = format == TF_IMAGE_PREVIEW ? MAX_PREVIEW_PIXELS : MAX_PIXELS;
    const double wanted = is_png ? fmin(PNG_DENSITY, sqrt(pixels / (size.x * size.y))) : 1;
    const double scale = fmin(wanted, (is_png ? MAX_PNG_SIDE : MAX_SIDE) / fmax(size.x, size.y));
    *self = (TfFigure){.theme = tf_theme_make(TF_THEME_PRINT, false),
                       .format = format,
                       .scale = scale,
                       .bytes = g_byte_array_new()};
    cairo_surface_t *surface = is_png
                                   ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(size.x * scale),
                                                                (int)ceil(size.y * scale))
                                   : (format == TF_IMAGE_PDF ? cairo_pdf_surface_create_for_stream
                                                             : cairo_svg_surface_create_for_stream)(
                                         append, self->bytes, size.x * scale, size.y * scale);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, margin, margin);
    self->canvas = (TfCanvas){cr, &self->theme, size.x - 2 * margin, size.y - 2 * margin, is_png ? scale : 0};
}

void tf_figure_set_title(const TfFigure *self, const char *title)
{
    g_autofree char *line = tf_text_make_one_line(title);
    if (self->format == TF_IMAGE_PDF)
        cairo_pdf_surface_set_metadata(cairo_get_target(self->canvas.cr), CAIRO_PDF_METADATA_TITLE, line);
}

GBytes *tf_figure_finish(TfFigure *self, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(self->canvas.cr);
    cairo_status_t status = cairo_status(self->canvas.cr);
    if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, append, self->bytes);
    cairo_surface_finish(surface);
    cairo_destroy(self->canvas.cr);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(self->bytes);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&bytes);
    tf_refuse(error, _("The picture could not be drawn: %s."), cairo_status_to_string(status));
    return NULL;
}
