#include "draw/support/reading.h"

#include "base/text.h"

static const char *intern(GString *text)
{
    g_autofree char *characters = g_string_free(text, FALSE);
    return g_intern_string(characters);
}

void test_assert_text(const char *place, const char *text, const char *expected)
{
    if (g_str_equal(text, expected))
        return;
    g_printerr("# %s: read “%s”, and expected “%s”\n", place, text, expected);
    g_test_fail();
}

static bool is_text_in(const TfDrawn *drawn, TfTextRole role, TfBox box)
{
    return drawn->kind == TF_DRAWN_TEXT && drawn->role == role &&
           tf_box_holds(box, tf_box_centre(drawn->box));
}

const char *test_read(const GArray *report, TfTextRole role, TfBox box)
{
    g_autoptr(GArray) part = g_array_new(FALSE, FALSE, sizeof(TfDrawn));
    for_each_drawn(drawn, report)
    {
        if (tf_box_holds(box, tf_box_centre(drawn->box)))
            g_array_append_vals(part, drawn, 1);
    }
    g_autofree char *text = tf_report_read(part, role);
    return g_intern_string(text);
}

const char *test_read_board(const GArray *report, TfBox box)
{
    TfPoint first = {INFINITY, INFINITY};
    TfPoint last = {0, 0};
    guint n_cells = 1;
    for_each_drawn(tile, report)
    {
        if (!is_text_in(tile, TF_TEXT_TILE, box))
            continue;
        const TfPoint at = tf_box_centre(tile->box);
        first = (TfPoint){fmin(first.x, at.x), fmin(first.y, at.y)};
        last = (TfPoint){fmax(last.x, at.x), fmax(last.y, at.y)};
        n_cells++;
    }
    const guint side = (guint)sqrt(n_cells);
    g_assert_cmpuint(side * side, ==, n_cells);
    g_assert_cmpuint(side, >, 1);
    const double pitch = (last.x - first.x) / (side - 1);
    GString *board = g_string_new("");
    for (guint row = 0; row < side; row++) {
        for (guint column = 0; column < side; column++) {
            const TfPoint at = {first.x + column * pitch, first.y + row * pitch};
            const char *tile = test_read(report, TF_TEXT_TILE, tf_box_around(at, pitch / 3, pitch / 3));
            g_string_append_printf(board, "%s%s", column ? " " : row ? "/" : "", *tile ? tile : "0");
        }
    }
    return intern(board);
}

static bool are_alike(TfColour a, TfColour b, double tolerance)
{
    return fabs(a.red - b.red) + fabs(a.green - b.green) + fabs(a.blue - b.blue) < tolerance;
}

const char *test_name_colour(TfColour colour)
{
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    const struct {
        const char *name;
        TfColour colour;
    } named[] = {{"paper", theme.paper},
                 {"ink", theme.ink},
                 {"grey", theme.faint_ink},
                 {"rule", theme.line},
                 {"open", theme.open},
                 {"closed", theme.closed},
                 {"current", theme.current},
                 {"solution", theme.solution},
                 {"discarded", theme.discarded},
                 {"highlight", theme.highlight},
                 {"tray", theme.tray},
                 {"tile", theme.small_tile},
                 {"shaded", theme.tile_at_home},
                 {"series 0", tf_theme_get_series(&theme, 0)},
                 {"series 1", tf_theme_get_series(&theme, 1)},
                 {"series 2", tf_theme_get_series(&theme, 2)},
                 {"band 0", tf_colour_of_band(0)},
                 {"band 2", tf_colour_of_band(2)},
                 {"band 3", tf_colour_of_band(3)}};
    for (gsize i = 0; i < G_N_ELEMENTS(named); i++)
        if (are_alike(colour, named[i].colour, 1e-6))
            return named[i].name;
    for (gsize i = 1; i < G_N_ELEMENTS(named); i++) {
        const double share = (1 - colour.green) / (1 - named[i].colour.green);
        g_autofree char *pale = g_strconcat("pale ", named[i].name, NULL);
        if (are_alike(colour, tf_colour_mix(theme.paper, named[i].colour, share), 1e-6))
            return g_intern_string(pale);
    }
    return "other";
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

const char *test_read_shapes(const GArray *report, TfBox box)
{
    g_autoptr(GPtrArray) looks = g_ptr_array_new_with_free_func(g_free);
    for_each_drawn(shape, report)
    {
        if (shape->corners && tf_box_holds(box, tf_box_centre(shape->box)))
            g_ptr_array_add(looks, g_strconcat(test_name_colour(shape->colour),
                                               shape->kind == TF_DRAWN_FILL ? ""
                                               : shape->is_dashed           ? " dashes"
                                                                            : " line",
                                               NULL));
    }
    g_ptr_array_sort(looks, compare_texts);
    GString *text = g_string_new("");
    for (guint i = 0, first = 0; i < looks->len; i++) {
        if (i + 1 < looks->len && g_str_equal(looks->pdata[i], looks->pdata[i + 1]))
            continue;
        g_string_append_printf(text, "%s%u %s", first ? ", " : "", i + 1 - first, (char *)looks->pdata[i]);
        first = i + 1;
    }
    return intern(text);
}

const TfDrawn *test_find_text(const GArray *report, TfTextRole role, const char *text)
{
    for_each_drawn(drawn, report)
    {
        if (is_text_in(drawn, role, EVERYWHERE) && g_str_equal(drawn->text, text))
            return drawn;
    }
    g_error("“%s” is not among “%s”", text, test_read(report, role, EVERYWHERE));
}

const TfDrawn *test_find_node(const GArray *report, TfNodeId node)
{
    for_each_drawn(drawn, report)
    {
        if (drawn->kind == TF_DRAWN_NODE && drawn->node == node)
            return drawn;
    }
    g_error("#%u is not drawn", node);
}

GPtrArray *test_select(const GArray *report, TfDrawnKind kind, const char *colour)
{
    GPtrArray *selected = g_ptr_array_new();
    for_each_drawn(drawn, report)
    {
        if (drawn->kind == kind && (!colour || g_str_equal(test_name_colour(drawn->colour), colour)))
            g_ptr_array_add(selected, (gpointer)drawn);
    }
    return selected;
}

TfPoint test_get_corner(const TfDrawn *shape, int index)
{
    return g_array_index(shape->corners, TfPoint, index < 0 ? (int)shape->corners->len + index : index);
}

static bool fills(const TfDrawn *shape, TfPoint point)
{
    if (shape->kind != TF_DRAWN_FILL || !tf_box_holds(shape->box, point) || !tf_box_holds(shape->clip, point))
        return false;
    bool is_inside = false;
    for (int i = 0; i < (int)shape->corners->len; i++) {
        const TfPoint a = test_get_corner(shape, i - 1);
        const TfPoint b = test_get_corner(shape, i);
        if ((a.y > point.y) != (b.y > point.y) && point.x < tf_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            is_inside = !is_inside;
    }
    return is_inside;
}

const TfDrawn *test_find_fill(const GArray *report, TfPoint point)
{
    const TfDrawn *top = NULL;
    for_each_drawn(shape, report)
    {
        if (fills(shape, point))
            top = shape;
    }
    return top;
}

double test_read_axis(const GArray *report, TfTextRole ticks, double place)
{
    double places[2] = {NAN, NAN};
    double values[2] = {NAN, NAN};
    for_each_drawn(tick, report)
    {
        if (!is_text_in(tick, ticks, EVERYWHERE))
            continue;
        g_autoptr(GString) digits = g_string_new(tick->text);
        const guint end = isnan(places[0]) ? 0 : 1;
        g_string_replace(digits, ",", "", 0);
        places[end] = ticks == TF_TEXT_X_TICK ? tf_box_centre(tick->box).x : tf_box_centre(tick->box).y;
        values[end] = g_ascii_strtod(digits->str, NULL);
    }
    return tf_lerp(values[0], values[1], (place - places[0]) / (places[1] - places[0]));
}

bool test_boxes_overlap(TfBox a, TfBox b, double tolerance)
{
    return fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x) > tolerance &&
           fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y) > tolerance;
}

/* The corners of a text's box have little ink, so it is tried a little way in. */
static bool covers(const TfDrawn *shape, TfBox text)
{
    for (guint row = 0; row < 3; row++)
        for (guint column = 0; column < 9; column++)
            if (fills(shape, (TfPoint){text.x + text.width * (0.1 + 0.1 * column),
                                       text.y + text.height * (0.2 + 0.3 * row)}))
                return true;
    return false;
}

static const char *find_flaw(const GArray *report, const TfDrawn *text)
{
    const TfBox clip = tf_box_grow(text->clip, 1);
    if (!tf_box_holds(clip, (TfPoint){text->box.x, text->box.y}) ||
        !tf_box_holds(clip, (TfPoint){text->box.x + text->box.width, text->box.y + text->box.height}))
        return "is clipped";
    if (text->is_cut)
        return "is cut short";
    TfColour ground = {1, 1, 1, 1};
    for_each_drawn(other, report)
    {
        if (other == text || !test_boxes_overlap(text->box, other->box, 1))
            continue;
        if (other->kind == TF_DRAWN_TEXT && other > text)
            return "runs into another text";
        if (other > text && other->colour.alpha > 0.5 && covers(other, text->box))
            return "is covered";
        if (other < text && fills(other, tf_box_centre(text->box)))
            ground = tf_colour_mix(ground, other->colour, other->colour.alpha);
    }
    return are_alike(ground, text->colour, 0.5) ? "is lost in its ground" : NULL;
}

void test_assert_legible(const GArray *report, const char *what)
{
    g_assert_cmpuint(report->len, >, 0);
    for_each_drawn(text, report)
    {
        const char *flaw = text->kind == TF_DRAWN_TEXT ? find_flaw(report, text) : NULL;
        if (flaw) {
            g_printerr("# “%s” at %.0f, %.0f %s, in %s\n", text->text, text->box.x, text->box.y, flaw, what);
            g_test_fail();
        }
    }
}
