#include "panels/picture.h"

#include "explain/counters.h"
#include "explain/wording.h"
#include "export/figure.h"
#include "panels/widgets.h"

enum { DRAG_THRESHOLD = 5 };

struct _TfPicture {
    TfPanel parent_instance;
    GtkWidget *area, *follow, *zoom_in;
    AdwAnimation *glide;
    TfViewport viewport;
    TfPoint pointer, dragged;
    bool is_dragging;
    double pinch;
};

G_DEFINE_FINAL_TYPE(TfPicture, tf_picture, TF_TYPE_PANEL)

static TfCanvas make_canvas(TfPicture *self, cairo_t *cr)
{
    self->viewport.progress = adw_animation_get_value(self->glide);
    return tf_panel_make_canvas(self, self->area, cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCanvas canvas = make_canvas(data, cr);
    tf_viewport_draw(&TF_PICTURE(data)->viewport, &canvas);
}

static void describe(TfPicture *self, const TfLane *lane)
{
    g_autofree char *name = tf_word_search(&lane->options);
    g_autofree char *description = lane->view ? tf_counters_describe(lane->view) : g_strdup(name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfPicture *self = TF_PICTURE(panel);
    TfSession *session = self->viewport.session = tf_panel_get_session(self);
    const TfLane *lane = tf_session_get_lane(session, self->viewport.lane);
    if (change & TF_CHANGE_SETUP)
        tf_viewport_reset(&self->viewport);
    if (change & TF_CHANGE_LOOK)
        tf_map_cache_clear(&self->viewport.cache);
    if (!lane || !(change & (TF_CHANGE_MOMENT | TF_CHANGE_POINTING | TF_CHANGE_LOOK)))
        return;
    const TfCanvas canvas = make_canvas(self, NULL);
    if (tf_viewport_update(&self->viewport, &canvas))
        tf_glide_start(self->glide, tf_session_get_glide_seconds(session));
    if (change & TF_CHANGE_MOMENT)
        describe(self, lane);
    tf_widget_show(self->follow, self->viewport.tree != NULL);
    gtk_widget_queue_draw(self->area);
}

static void on_resize(TfPicture *self)
{
    const TfCanvas canvas = make_canvas(self, NULL);
    tf_viewport_update(&self->viewport, &canvas);
}

static void zoom(TfPicture *self, double factor, const TfPoint *anchor)
{
    const TfCanvas canvas = make_canvas(self, NULL);
    tf_viewport_zoom(&self->viewport, &canvas, factor, anchor);
    tf_glide_start(self->glide, 0);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_zoom(TfPicture *self, double factor)
{
    zoom(self, factor, NULL);
}

void tf_picture_frame(TfPicture *self, TfFraming framing)
{
    tf_viewport_frame(&self->viewport, framing);
    tf_glide_start(self->glide, 0.3);
}

void tf_picture_copy(TfPicture *self)
{
    const TfCanvas screen = make_canvas(self, NULL);
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PNG, (TfPoint){screen.width, screen.height}, 0);
    tf_viewport_draw(&self->viewport, &figure.canvas);
    tf_map_cache_clear(&self->viewport.cache);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = tf_figure_finish(&figure, &error);
    g_autoptr(GdkContentProvider) content = png ? gdk_content_provider_new_for_bytes("image/png", png) : NULL;
    if (content)
        gdk_clipboard_set_content(gtk_widget_get_clipboard(self->area), content);
    tf_session_tell(self->viewport.session, "%s",
                    error ? error->message : _("The picture is on the clipboard."));
}

static void on_zoom(TfPicture *self, GtkWidget *button)
{
    tf_picture_zoom(self, button == self->zoom_in ? TF_ZOOM_STEP : 1 / TF_ZOOM_STEP);
}

static void on_frame(TfPicture *self, GtkWidget *button)
{
    tf_picture_frame(self, button == self->follow ? TF_FRAMING_FOLLOW : TF_FRAMING_FIT);
}

static gboolean on_scroll(TfPicture *self, double dx, double dy)
{
    zoom(self, pow(1.2, -CLAMP(dy, -2, 2)), &self->pointer);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(TfPicture *self)
{
    self->pinch = 1;
}

static void on_pinch(TfPicture *self, double scale)
{
    zoom(self, scale / self->pinch, &self->pointer);
    self->pinch = scale;
}

static TfNodeId find_node(TfPicture *self)
{
    const TfCanvas canvas = make_canvas(self, NULL);
    return tf_viewport_find_node(&self->viewport, &canvas, self->pointer);
}

/* GTK repeats the last motion whenever the window changes. A pointer at rest hovers over nothing new. */
static void on_motion(TfPicture *self, double x, double y)
{
    const TfPoint before = self->pointer;
    self->pointer = tf_panel_scale_point(self, x, y);
    if (self->is_dragging || (before.x == self->pointer.x && before.y == self->pointer.y))
        return;
    const TfNodeId id = find_node(self);
    gtk_widget_set_cursor_from_name(self->area, id == TF_NO_NODE ? NULL : "pointer");
    tf_session_hover(self->viewport.session, self->viewport.lane, id);
}

static void on_leave(TfPicture *self)
{
    if (gtk_widget_get_mapped(self->area))
        tf_session_hover(self->viewport.session, self->viewport.lane, TF_NO_NODE);
}

static void on_drag_begin(TfPicture *self, double x, double y)
{
    self->pointer = tf_panel_scale_point(self, x, y);
    self->dragged = (TfPoint){0, 0};
    gtk_widget_grab_focus(self->area);
}

static void on_drag_update(TfPicture *self, double dx, double dy)
{
    self->is_dragging |= hypot(dx, dy) > DRAG_THRESHOLD;
    if (!self->is_dragging)
        return;
    const TfCanvas canvas = make_canvas(self, NULL);
    tf_viewport_pan(&self->viewport, &canvas,
                    tf_panel_scale_point(self, dx - self->dragged.x, dy - self->dragged.y));
    self->dragged = (TfPoint){dx, dy};
    gtk_widget_queue_draw(self->area);
}

static void on_drag_end(TfPicture *self)
{
    if (!self->is_dragging && gtk_widget_get_mapped(self->area))
        tf_session_choose(self->viewport.session, self->viewport.lane, find_node(self));
    self->is_dragging = false;
}

static gboolean on_key(TfPicture *self, guint key)
{
    static const guint arrows[] = {[TF_TO_PARENT] = GDK_KEY_Up,
                                   [TF_TO_CHILD] = GDK_KEY_Down,
                                   [TF_TO_LEFT] = GDK_KEY_Left,
                                   [TF_TO_RIGHT] = GDK_KEY_Right};
    TfSession *session = self->viewport.session;
    for (TfDirection direction = 0; direction < G_N_ELEMENTS(arrows); direction++) {
        if (key != arrows[direction])
            continue;
        const TfNodeId id = tf_viewport_find_neighbour(&self->viewport, direction);
        if (id != TF_NO_NODE)
            tf_session_select(session, self->viewport.lane, id);
        return GDK_EVENT_STOP;
    }
    if (key == GDK_KEY_Return)
        tf_session_choose(
            session, self->viewport.lane,
            tf_session_find_mark(session, tf_session_get_selected(session), self->viewport.lane));
    return key == GDK_KEY_Return;
}

TfPicture *tf_picture_new(guint lane)
{
    TfPicture *self = g_object_new(TF_TYPE_PICTURE, NULL);
    self->viewport.lane = lane;
    return self;
}

static void dispose(GObject *object)
{
    TfPicture *self = TF_PICTURE(object);
    g_clear_object(&self->glide);
    tf_viewport_reset(&self->viewport);
    G_OBJECT_CLASS(tf_picture_parent_class)->dispose(object);
}

static void tf_picture_class_init(TfPictureClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("picture");
    TF_CHILD(TfPicture, area);
    TF_CHILD(TfPicture, zoom_in);
    TF_CHILD(TfPicture, follow);
    TF_CALLBACK(on_resize);
    TF_CALLBACK(on_motion);
    TF_CALLBACK(on_leave);
    TF_CALLBACK(on_drag_begin);
    TF_CALLBACK(on_drag_update);
    TF_CALLBACK(on_drag_end);
    TF_CALLBACK(on_pinch_begin);
    TF_CALLBACK(on_pinch);
    TF_CALLBACK(on_scroll);
    TF_CALLBACK(on_key);
    TF_CALLBACK(on_zoom);
    TF_CALLBACK(on_frame);
}

static void tf_picture_init(TfPicture *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    self->glide = tf_glide_new(self->area);
}
