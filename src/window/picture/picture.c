#include "window/picture/picture.h"

#include "draw/viewport.h"
#include "explain/counters.h"
#include "explain/wording.h"
#include "export/figure.h"
#include "session/scenes.h"
#include "window/widgets/input.h"
#include "window/widgets/widgets.h"

enum { DRAG_THRESHOLD = 5 };
static const double ZOOM_A_CLICK = 1.2;

struct _TfPicture {
    TfPanel parent_instance;
    GtkWidget *area;
    guint lane;
    AdwAnimation *glide;
    TfViewport viewport;
    TfPoint pointer, in_window, dragged;
    bool is_dragging;
    double pinch;
};

G_DEFINE_FINAL_TYPE(TfPicture, tf_picture, TF_TYPE_PANEL)

static TfCanvas make_canvas(TfPicture *self, cairo_t *cr)
{
    self->viewport.progress = adw_animation_get_value(self->glide);
    return tf_panel_make_canvas(self, self->area, cr);
}

static TfScene make_scene(TfPicture *self)
{
    return tf_session_make_scene(tf_panel_get_session(self), self->lane);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfPicture *self = data;
    const TfCanvas canvas = make_canvas(self, cr);
    const TfScene scene = make_scene(self);
    if (scene.view)
        tf_viewport_draw(&self->viewport, &canvas, &scene);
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
    const TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_session_get_lane(session, self->lane);
    if (change & TF_CHANGE_SETUP)
        tf_viewport_reset(&self->viewport);
    if (change & TF_CHANGE_LOOK)
        tf_map_cache_clear(&self->viewport.cache);
    if (!lane || !(change & (TF_CHANGE_MOMENT | TF_CHANGE_POINTING | TF_CHANGE_LOOK)))
        return;

    const TfCanvas canvas = make_canvas(self, NULL);
    const TfScene scene = make_scene(self);
    if (scene.view && tf_viewport_update(&self->viewport, &canvas, &scene))
        tf_glide_start(self->glide, tf_session_get_glide_seconds(session));
    if (change & TF_CHANGE_MOMENT)
        describe(self, lane);
    gtk_widget_queue_draw(self->area);
}

static void zoom(TfPicture *self, double factor, const TfPoint *anchor)
{
    tf_viewport_zoom(&self->viewport, factor, anchor);
    tf_glide_start(self->glide, 0);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_zoom(TfPicture *self, double factor)
{
    zoom(self, factor, NULL);
}

void tf_picture_show_whole(TfPicture *self)
{
    tf_viewport_show_whole(&self->viewport);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_follow(TfPicture *self)
{
    tf_viewport_follow(&self->viewport);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_copy(TfPicture *self)
{
    const TfCanvas screen = make_canvas(self, NULL);
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PNG, (TfPoint){screen.width, screen.height}, 0);
    const TfScene scene = make_scene(self);
    if (scene.view)
        tf_viewport_draw(&self->viewport, &figure.canvas, &scene);
    tf_map_cache_clear(&self->viewport.cache);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = tf_figure_finish(&figure, &error);
    g_autoptr(GdkContentProvider) content = png ? gdk_content_provider_new_for_bytes("image/png", png) : NULL;
    if (content)
        gdk_clipboard_set_content(gtk_widget_get_clipboard(self->area), content);
    tf_session_tell(tf_panel_get_session(self), "%s",
                    error ? error->message : _("The picture is on the clipboard."));
}

static gboolean on_scroll(TfPicture *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    zoom(self, pow(ZOOM_A_CLICK, -CLAMP(tf_scroll_count_clicks(scroll, dy), -2, 2)), &self->pointer);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(TfPicture *self)
{
    self->pinch = 1;
}

static void on_pinch(TfPicture *self, double scale, GtkGesture *gesture)
{
    TfPoint between = {0, 0};
    gtk_gesture_get_bounding_box_center(gesture, &between.x, &between.y);
    between = tf_panel_scale_point(self, between.x, between.y);
    zoom(self, scale / self->pinch, &between);
    self->pinch = scale;
}

static TfNodeId find_node(TfPicture *self)
{
    const TfCanvas canvas = make_canvas(self, NULL);
    const TfScene scene = make_scene(self);
    return scene.view ? tf_viewport_find_node(&self->viewport, &canvas, &scene, self->pointer) : TF_NO_NODE;
}

/* GTK repeats the last motion whenever the window changes. A pointer at rest hovers over nothing new. */
static void on_motion(TfPicture *self, double x, double y)
{
    const TfPoint before = self->in_window;
    graphene_point_t at;
    if (gtk_widget_compute_point(self->area, GTK_WIDGET(gtk_widget_get_root(self->area)),
                                 &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
        self->in_window = (TfPoint){at.x, at.y};
    self->pointer = tf_panel_scale_point(self, x, y);
    if (self->is_dragging || isnan(before.x) ||
        hypot(before.x - self->in_window.x, before.y - self->in_window.y) < 0.5)
        return;
    const TfNodeId id = find_node(self);
    self->viewport.pointer = &self->pointer;
    if (self->viewport.kind == TF_PICTURE_PLANE)
        gtk_widget_queue_draw(self->area);
    gtk_widget_set_cursor_from_name(self->area, id == TF_NO_NODE ? NULL : "pointer");
    tf_session_hover(tf_panel_get_session(self), self->lane, id);
}

static void on_leave(TfPicture *self)
{
    self->viewport.pointer = NULL;
    gtk_widget_queue_draw(self->area);
    if (gtk_widget_get_mapped(self->area))
        tf_session_hover(tf_panel_get_session(self), self->lane, TF_NO_NODE);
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
    tf_viewport_pan(&self->viewport,

                    tf_panel_scale_point(self, dx - self->dragged.x, dy - self->dragged.y));
    self->dragged = (TfPoint){dx, dy};
    gtk_widget_queue_draw(self->area);
}

static void on_drag_end(TfPicture *self)
{
    if (!self->is_dragging && gtk_widget_get_mapped(self->area))
        tf_session_choose(tf_panel_get_session(self), self->lane, find_node(self));
    self->is_dragging = false;
}

/* Up is the parent, down the first child, and left and right are the siblings. */
static TfNodeId find_neighbour(const TfView *view, TfNodeId id, TfMove arrow)
{
    const TfNodeId parent = tf_view_get_node(view, id).parent;
    if (arrow == TF_UP || (arrow != TF_DOWN && parent == TF_NO_NODE))
        return parent;
    TfChild children[TF_MAX_CHILDREN];
    const guint count = tf_view_get_children(view, arrow == TF_DOWN ? id : parent, children);
    bool has_passed = arrow == TF_DOWN;
    for (guint i = 0; i < count; i++) {
        const TfNodeId child = children[arrow == TF_LEFT ? count - 1 - i : i].node;
        if (has_passed && child != TF_NO_NODE)
            return child;
        has_passed |= child == id;
    }
    return TF_NO_NODE;
}

static gboolean on_key(TfPicture *self, guint key)
{
    TfSession *session = tf_panel_get_session(self);
    const TfScene scene = make_scene(self);
    const TfMove arrow = tf_key_get_arrow(key);
    if (tf_key_is_enter(key))
        tf_session_choose(session, self->lane, scene.selected);
    if (arrow == TF_NO_MOVE || !scene.view)
        return tf_key_is_enter(key);
    const TfNodeId id = scene.selected == TF_NO_NODE ? scene.view->current
                                                     : find_neighbour(scene.view, scene.selected, arrow);
    if (id != TF_NO_NODE)
        tf_session_select(session, self->lane, id);
    return GDK_EVENT_STOP;
}

TfPicture *tf_picture_new(guint lane)
{
    TfPicture *self = g_object_new(TF_TYPE_PICTURE, NULL);
    self->lane = lane;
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

    TF_CALLBACK(on_motion);
    TF_CALLBACK(on_leave);
    TF_CALLBACK(on_drag_begin);
    TF_CALLBACK(on_drag_update);
    TF_CALLBACK(on_drag_end);
    TF_CALLBACK(on_pinch_begin);
    TF_CALLBACK(on_pinch);
    TF_CALLBACK(on_scroll);
    TF_CALLBACK(on_key);
}

static void tf_picture_init(TfPicture *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    self->glide = tf_glide_new(self->area);
    tf_viewport_reset(&self->viewport);
    self->in_window.x = NAN;
}
