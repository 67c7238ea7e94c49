#include "draw/canvas.h"

#include "base/language.h"
#include "draw/report.h"

#include <pango/pangocairo.h>

TfCanvas tf_canvas_enter(const TfCanvas *self, TfBox box)
{
    cairo_save(self->cr);
    cairo_translate(self->cr, tf_canvas_snap(self, box.x), tf_canvas_snap(self, box.y));
    cairo_rectangle(self->cr, 0, 0, tf_canvas_snap(self, box.width), tf_canvas_snap(self, box.height));
    cairo_clip(self->cr);
    return (TfCanvas){self->cr, self->theme, box.width, box.height, self->density};
}

void tf_canvas_leave(const TfCanvas *self)
{
    cairo_restore(self->cr);
}

void tf_outline_box(const TfCanvas *self, TfBox box, double radius)
{
    if (radius <= 0) {
        cairo_rectangle(self->cr, box.x, box.y, box.width, box.height);
        return;
    }
    const TfBox inner = tf_box_grow(box, -radius);
    cairo_new_sub_path(self->cr);
    cairo_arc(self->cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
    cairo_arc(self->cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
    cairo_arc(self->cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
    cairo_arc(self->cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(self->cr);
}

void tf_outline_disc(const TfCanvas *self, TfPoint centre, double radius)
{
    cairo_new_sub_path(self->cr);
    cairo_arc(self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void tf_outline_line(const TfCanvas *self, TfPoint from, TfPoint to)
{
    cairo_move_to(self->cr, from.x, from.y);
    cairo_line_to(self->cr, to.x, to.y);
}

void tf_outline_arrow(const TfCanvas *self, TfPoint from, double length)
{
    const TfPoint tip = {from.x + length, from.y};
    tf_outline_line(self, from, tip);
    tf_outline_line(self, (TfPoint){tip.x - 6, tip.y - 4}, tip);
    tf_outline_line(self, (TfPoint){tip.x - 6, tip.y + 4}, tip);
}

static void set_colour(const TfCanvas *self, TfColour colour)
{
    cairo_set_source_rgba(self->cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void tf_fill(const TfCanvas *self, TfColour colour)
{
    set_colour(self, colour);
    tf_report_path(self, TF_DRAWN_FILL, colour);
    cairo_fill(self->cr);
}

void tf_stroke(const TfCanvas *self, TfColour colour, double width, double dash)
{
    set_colour(self, colour);
    cairo_set_line_width(self->cr, width);
    cairo_set_line_join(self->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(self->cr, (const double[]){dash, 0.6 * dash}, dash > 0 ? 2 : 0, 0);
    tf_report_path(self, TF_DRAWN_STROKE, colour);
    cairo_stroke(self->cr);
}

static void set_style(const TfCanvas *self, TfTextStyle style)
{
    cairo_select_font_face(self->cr, self->theme->font, CAIRO_FONT_SLANT_NORMAL,
                           style.is_bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    /* In steps, so that a zoom does not render every glyph anew in every frame. */
    cairo_set_font_size(self->cr, fmax(1, round(2 * style.size) / 2));
    set_colour(self, style.colour);
}

/* How much of a text's width lies to the left of its point. */
static double get_overhang(TfTextStyle style, double width)
{
    return style.align == TF_ALIGN_LEFT ? 0 : style.align == TF_ALIGN_CENTRE ? width / 2 : width;
}

/* Whether the theme's own font has all of it. cairo's text knows no other font, and joins no letters. */
static bool is_plain(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if ((guchar)*text >= 0x80 && !g_str_has_prefix(text, "×"))
            return false;
    return true;
}

double tf_measure_figures(const TfCanvas *self, const char *text, TfTextStyle style)
{
    if (!is_plain(text))
        return tf_measure_words(self, text, style);
    cairo_text_extents_t extents;
    set_style(self, style);
    cairo_text_extents(self->cr, text, &extents);
    return extents.x_advance;
}

double tf_canvas_narrow_digits(const TfCanvas *self, TfTextStyle style, double most)
{
    const double width = tf_measure_figures(self, "0", style);
    if (width <= most)
        return width;
    cairo_matrix_t matrix;
    cairo_get_font_matrix(self->cr, &matrix);
    matrix.xx *= floor(20 * most / width) / 20; /* in steps, as the size is */
    cairo_set_font_matrix(self->cr, &matrix);
    return width * floor(20 * most / width) / 20;
}

void tf_note_figures(const TfCanvas *self, const char *text, TfPoint at, TfTextStyle style)
{
    if (!tf_report_has_begun())
        return;
    cairo_text_extents_t ink;
    cairo_text_extents(self->cr, text, &ink);
    tf_report_text(self, text,
                   (TfBox){at.x - get_overhang(style, ink.x_advance) + ink.x_bearing,
                           at.y + 0.35 * style.size + ink.y_bearing, ink.width, ink.height},
                   style, false);
}

double tf_draw_figures(const TfCanvas *self, const char *text, TfPoint at, TfTextStyle style)
{
    if (!is_plain(text))
        return tf_draw_words(self, text, at, style);
    const double width = tf_measure_figures(self, text, style);
    cairo_move_to(self->cr, at.x - get_overhang(style, width), at.y + 0.35 * style.size);
    cairo_show_text(self->cr, text);
    tf_note_figures(self, text, at, style);
    cairo_new_path(self->cr);
    return width;
}

void tf_draw_badge(const TfCanvas *self, const char *text, TfPoint at, TfTextStyle style, TfColour colour)
{
    const double height = 1.7 * style.size;
    const double width = fmax(height, tf_measure_figures(self, text, style) + 0.8 * style.size);
    const TfBox box = {at.x - get_overhang(style, width), at.y - height / 2, width, height};
    tf_outline_box(self, box, height / 2);
    tf_fill(self, colour);
    style.align = TF_ALIGN_CENTRE;
    tf_draw_figures(self, text, tf_box_centre(box), style);
}

static PangoLayout *lay_out(const TfCanvas *self, const char *text, TfTextStyle style)
{
    /* Unhinted, so that a text takes the same room at every scale and on every surface. */
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, self->theme->font);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font, style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_context_set_language(pango_layout_get_context(layout),
                               pango_language_from_string(tf_language_get()));
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);
    if (style.bold_bytes > 0) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
        bold->end_index = style.bold_bytes;
        pango_attr_list_insert(attributes, bold);
        pango_layout_set_attributes(layout, attributes);
    }
    return layout;
}

/* A tree measures and draws the same few names again and again, so each thread keeps its latest lines.
 * The layout is valid until the next call. */
static PangoLayout *find_line(const TfCanvas *self, const char *text, TfTextStyle style)
{
    enum { MOST_LINES = 4096 };
    static GPrivate kept = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
    if (!g_private_get(&kept))
        g_private_set(&kept, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref));
    GHashTable *lines = g_private_get(&kept);
    g_autofree char *key =
        g_strdup_printf("%s %s %d %d %u %s", self->theme->font, tf_language_get(),
                        pango_units_from_double(style.size), style.is_bold, style.bold_bytes, text);
    PangoLayout *layout = g_hash_table_lookup(lines, key);
    if (layout)
        return layout;
    if (g_hash_table_size(lines) >= MOST_LINES)
        g_hash_table_remove_all(lines);
    layout = lay_out(self, text, style);
    g_hash_table_insert(lines, g_steal_pointer(&key), layout);
    return layout;
}

static TfPoint measure(PangoLayout *layout)
{
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    return (TfPoint){width, height};
}

static void show(const TfCanvas *self, PangoLayout *layout, TfPoint corner, TfTextStyle style)
{
    if (tf_report_has_begun()) {
        PangoRectangle ink;
        pango_layout_get_extents(layout, &ink, NULL);
        tf_report_text(self, pango_layout_get_text(layout),
                       (TfBox){corner.x + pango_units_to_double(ink.x),
                               corner.y + pango_units_to_double(ink.y), pango_units_to_double(ink.width),
                               pango_units_to_double(ink.height)},
                       style, pango_layout_is_ellipsized(layout));
    }
    set_colour(self, style.colour);
    cairo_move_to(self->cr, corner.x, corner.y);
    pango_cairo_show_layout(self->cr, layout);
    cairo_new_path(self->cr);
}

double tf_measure_words(const TfCanvas *self, const char *text, TfTextStyle style)
{
    return measure(find_line(self, text, style)).x;
}

static double show_line(const TfCanvas *self, PangoLayout *layout, TfPoint at, TfTextStyle style)
{
    const double width = measure(layout).x;
    const double baseline = pango_units_to_double(pango_layout_get_baseline(layout));
    show(self, layout, (TfPoint){at.x - get_overhang(style, width), at.y + 0.35 * style.size - baseline},
         style);
    return width;
}

double tf_draw_words(const TfCanvas *self, const char *text, TfPoint at, TfTextStyle style)
{
    return show_line(self, find_line(self, text, style), at, style);
}

void tf_draw_words_within(const TfCanvas *self, const char *text, TfPoint at, TfTextStyle style, double width)
{
    if (style.size > TF_SMALLEST_TEXT && tf_measure_words(self, text, style) > width)
        style.size = tf_fit_words(self, text, style, width);
    if (tf_measure_words(self, text, style) <= width + 1) {
        tf_draw_words(self, text, at, style);
        return;
    }
    g_autoptr(PangoLayout) layout = lay_out(self, text, style);
    pango_layout_set_width(layout, pango_units_from_double(fmax(1, width)));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    show_line(self, layout, at, style);
}

double tf_fit_words(const TfCanvas *self, const char *text, TfTextStyle style, double width)
{
    return CLAMP(floor(style.size * width / fmax(1, tf_measure_words(self, text, style))), TF_SMALLEST_TEXT,
                 style.size);
}

static PangoLayout *wrap(const TfCanvas *self, const char *text, double width, TfTextStyle style)
{
    PangoLayout *layout = lay_out(self, text, style);
    pango_layout_set_width(layout, pango_units_from_double(fmax(1, width)));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

double tf_measure_paragraph(const TfCanvas *self, const char *text, double width, TfTextStyle style)
{
    g_autoptr(PangoLayout) layout = wrap(self, text, width, style);
    return measure(layout).y;
}

double tf_draw_paragraph(const TfCanvas *self, const char *text, TfBox box, TfTextStyle style)
{
    g_autoptr(PangoLayout) layout = wrap(self, text, box.width, style);
    pango_layout_set_height(layout, pango_units_from_double(box.height));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, (PangoAlignment)style.align);
    show(self, layout, (TfPoint){box.x, box.y}, style);
    return measure(layout).y;
}
