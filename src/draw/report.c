#include "draw/report.h"

static _Thread_local GArray *current;

static void clear_drawn(gpointer data)
{
    TfDrawn *drawn = data;
    g_free(drawn->text);
    g_clear_pointer(&drawn->corners, g_array_unref);
}

void tf_report_begin(void)
{
    g_assert(!current);
    current = g_array_new(FALSE, FALSE, sizeof(TfDrawn));
    g_array_set_clear_func(current, clear_drawn);
}

GArray *tf_report_end(void)
{
    return g_steal_pointer(&current);
}

bool tf_report_has_begun(void)
{
    return current != NULL;
}

char *tf_report_read(const GArray *report, TfTextRole role)
{
    GString *texts = g_string_new("");
    for (guint i = 0; i < report->len; i++) {
        const TfDrawn *drawn = &g_array_index(report, TfDrawn, i);
        if (drawn->kind == TF_DRAWN_TEXT && drawn->role == role)
            g_string_append_printf(texts, "%s%s", texts->len ? " | " : "", drawn->text);
    }
    return g_string_free(texts, FALSE);
}

/* Canvases are moved and scaled, but never turned. */
static TfBox to_device(cairo_t *cr, TfBox box)
{
    cairo_user_to_device(cr, &box.x, &box.y);
    cairo_user_to_device_distance(cr, &box.width, &box.height);
    return box;
}

/* Takes its box and its size in the canvas's units. */
static void add(cairo_t *cr, TfDrawn drawn)
{
    TfPoint near;
    TfPoint far;
    cairo_clip_extents(cr, &near.x, &near.y, &far.x, &far.y);
    drawn.clip = to_device(cr, (TfBox){near.x, near.y, far.x - near.x, far.y - near.y});
    drawn.box = to_device(cr, drawn.box);
    drawn.size = to_device(cr, (TfBox){.height = drawn.size}).height;
    g_array_append_val(current, drawn);
}

void tf_report_text(const TfCanvas *canvas, const char *text, TfBox ink, TfTextStyle style, bool is_cut)
{
    if (current && *text)
        add(canvas->cr, (TfDrawn){TF_DRAWN_TEXT, ink, .colour = style.colour, style.size, g_strdup(text),
                                  style.role, is_cut});
}

void tf_report_node(const TfCanvas *canvas, TfNodeId node, TfBox box, TfColour colour)
{
    if (current)
        add(canvas->cr, (TfDrawn){TF_DRAWN_NODE, box, .colour = colour, .node = node});
}

/* A lone point is no shape: cairo leaves one after each outline that it closes. */
static void add_shape(cairo_t *cr, TfDrawn shape, const GArray *corners)
{
    if (corners->len < 2)
        return;
    TfPoint near = {INFINITY, INFINITY};
    TfPoint far = {-INFINITY, -INFINITY};
    shape.corners = g_array_new(FALSE, FALSE, sizeof(TfPoint));
    for (guint i = 0; i < corners->len; i++) {
        TfPoint corner = g_array_index(corners, TfPoint, i);
        near = (TfPoint){fmin(near.x, corner.x), fmin(near.y, corner.y)};
        far = (TfPoint){fmax(far.x, corner.x), fmax(far.y, corner.y)};
        cairo_user_to_device(cr, &corner.x, &corner.y);
        g_array_append_val(shape.corners, corner);
    }
    shape.box = (TfBox){near.x, near.y, far.x - near.x, far.y - near.y};
    add(cr, shape);
}

void tf_report_path(const TfCanvas *canvas, TfDrawnKind kind, TfColour colour)
{
    if (!current)
        return;
    cairo_t *cr = canvas->cr;
    const bool is_stroke = kind == TF_DRAWN_STROKE;
    const TfDrawn shape = {kind, .colour = colour, .size = is_stroke ? cairo_get_line_width(cr) : 0,
                           .is_dashed = is_stroke && cairo_get_dash_count(cr) > 0};
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(TfPoint));
    cairo_path_t *path = cairo_copy_path_flat(cr);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *last = &path->data[i + path->data[i].header.length - 1];
        if (path->data[i].header.type == CAIRO_PATH_MOVE_TO) {
            add_shape(cr, shape, corners);
            g_array_set_size(corners, 0);
        }
        if (path->data[i].header.type != CAIRO_PATH_CLOSE_PATH)
            g_array_append_vals(corners, &(TfPoint){last->point.x, last->point.y}, 1);
    }
    add_shape(cr, shape, corners);
    cairo_path_destroy(path);
}
