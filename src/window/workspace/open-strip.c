#include "window/workspace/open-strip.h"

#include "draw/strip.h"
#include "explain/wording.h"
#include "session/scenes.h"
#include "window/widgets/widgets.h"
#include "window/workspace/node-jumps.h"

enum { MOST_SPOKEN = 8, LOW_MARGIN = 6 };

struct _TfOpenStrip {
    TfPanel parent_instance;
    GtkWidget *area, *jumps;
    guint lane;
    TfPoint pointer;
};

G_DEFINE_FINAL_TYPE(TfOpenStrip, tf_open_strip, TF_TYPE_PANEL)

static TfScene make_scene(TfOpenStrip *self)
{
    return tf_session_make_scene(tf_panel_get_session(self), self->lane);
}

static TfBox get_box(const TfCanvas *canvas)
{
    return (TfBox){0, 0, canvas->width, canvas->height};
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfOpenStrip *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    const TfScene scene = make_scene(self);
    if (scene.view)
        tf_draw_strip(&canvas, &scene, get_box(&canvas));
}

static TfNodeId find_node(TfOpenStrip *self, double x, double y)
{
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, NULL);
    const TfScene scene = make_scene(self);
    return scene.view
               ? tf_strip_find_node(canvas.theme, &scene, get_box(&canvas), tf_panel_scale_point(self, x, y))
               : TF_NO_NODE;
}

static void speak(TfOpenStrip *self)
{
    const TfScene scene = make_scene(self);
    TfNodeId nodes[MOST_SPOKEN];
    g_autoptr(GString) list = g_string_new("");
    const guint count = scene.view ? tf_scene_list_front(&scene, nodes, MOST_SPOKEN) : 0;
    const bool has_numbers = scene.view && tf_view_has_open(scene.view) && !(scene.hidden & TF_HIDE_NUMBERS);
    for (guint i = 0; i < count; i++) {
        const TfState state = tf_view_get_state(scene.view, nodes[i]);
        tf_text_add_item(list, has_numbers ? TF_NODE(scene.view, nodes[i])
                                           : tf_word_state(scene.view->problem, &state).text);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   scene.view && !tf_view_has_open(scene.view) ? _("Path") : _("OPEN"),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, list->str, -1);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfOpenStrip *self = TF_OPEN_STRIP(panel);
    if (!(change & (TF_CHANGE_MOMENT | TF_CHANGE_POINTING | TF_CHANGE_LOOK)))
        return;
    tf_widget_show(self->jumps, self->lane == tf_session_get_focus(tf_panel_get_session(self)));
    tf_panel_request_size(self, self->area, -1,
                          tf_session_count_shown(tf_panel_get_session(self)) > 1
                              ? TF_LOW_STRIP_HEIGHT + LOW_MARGIN
                              : TF_STRIP_HEIGHT);
    gtk_widget_queue_draw(self->area);
    if (change & TF_CHANGE_MOMENT)
        speak(self);
}

/* GTK repeats the last motion whenever the window changes. A pointer at rest hovers over nothing new. */
static void on_motion(TfOpenStrip *self, double x, double y)
{
    if (x != self->pointer.x || y != self->pointer.y)
        tf_session_hover(tf_panel_get_session(self), self->lane, find_node(self, x, y));
    self->pointer = (TfPoint){x, y};
}

static void on_leave(TfOpenStrip *self)
{
    if (gtk_widget_get_mapped(self->area))
        tf_session_hover(tf_panel_get_session(self), self->lane, TF_NO_NODE);
}

static void on_pressed(TfOpenStrip *self, double x, double y)
{
    tf_session_choose(tf_panel_get_session(self), self->lane, find_node(self, x, y));
}

TfOpenStrip *tf_open_strip_new(guint lane)
{
    TfOpenStrip *self = g_object_new(TF_TYPE_OPEN_STRIP, NULL);
    self->lane = lane;
    return self;
}

static void tf_open_strip_class_init(TfOpenStripClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_NODE_JUMPS);
    TF_TEMPLATE("open-strip");
    TF_CHILD(TfOpenStrip, area);
    TF_CHILD(TfOpenStrip, jumps);
    TF_CALLBACK(on_motion);
    TF_CALLBACK(on_leave);
    TF_CALLBACK(on_pressed);
}

static void tf_open_strip_init(TfOpenStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}
