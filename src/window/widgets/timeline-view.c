#include "window/widgets/timeline-view.h"

#include "draw/charts/timeline.h"

enum { HEIGHT = 50 };

struct _TfTimelineView {
    TfPanel parent_instance;
    GtkWidget *area;
    const TfSearch *searches[TF_MAX_SEARCHES];
    TfAxis dragged; /* the scale stays as it was when the drag began */
    double grip;
};

G_DEFINE_FINAL_TYPE(TfTimelineView, tf_timeline_view, TF_TYPE_PANEL)

static TfTimelineScene make_scene(TfTimelineView *self)
{
    const TfSession *session = tf_panel_get_session(self);
    const guint64 step = tf_session_get_moment(session).step;
    const guint64 last = tf_session_get_look(session)->is_predicting ? step : tf_session_get_horizon(session);
    return (TfTimelineScene){self->searches, tf_session_get_searches(session, self->searches),
                             tf_session_number_step(session, step), tf_session_number_step(session, last)};
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfTimelineView *self = data;
    const TfSession *session = tf_panel_get_session(self);
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    const TfTimelineScene scene = make_scene(self);
    const guint n_stops = tf_session_count_stops(session);
    g_autofree guint64 *stops = g_new(guint64, n_stops);
    for (guint i = 0; i < n_stops; i++)
        stops[i] = tf_session_has_ended(session)
                       ? tf_session_number_step(session, tf_session_get_stop_step(session, i))
                       : tf_session_get_stop_step(session, i);
    if (scene.n_searches > 0)
        tf_draw_timeline(&canvas, &scene, stops, n_stops);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfTimelineView *self = TF_TIMELINE_VIEW(panel);
    if (!(change & (TF_CHANGE_MOMENT | TF_CHANGE_LOOK)))
        return;
    const TfTimelineScene scene = make_scene(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)scene.last_step,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)scene.step, -1);
    tf_panel_request_size(self, self->area, 160, HEIGHT);
    gtk_widget_queue_draw(self->area);
}

/* The end of the chart stands for the very last moment, in which a goal is taken from OPEN. */
static void go_to(TfTimelineView *self, double step)
{
    const TfSession *session = tf_panel_get_session(self);
    const guint64 horizon = tf_session_get_horizon(session);
    const guint64 wanted = (guint64)fmax(0, round(step));
    tf_player_go_to(tf_panel_get_model(self)->player,
                    wanted < tf_session_number_step(session, horizon) ? wanted : horizon);
}

static void on_drag_update(TfTimelineView *self, double dx)
{
    const double x = tf_panel_scale_point(self, self->grip + dx, 0).x;
    go_to(self, tf_axis_read(&self->dragged, CLAMP(x, self->dragged.from, self->dragged.to)));
}

static void on_drag_begin(TfTimelineView *self, double x)
{
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, NULL);
    const TfTimelineScene scene = make_scene(self);
    self->dragged = tf_timeline_get_axis(&canvas, &scene);
    self->grip = x;
    gtk_widget_grab_focus(self->area);
    on_drag_update(self, 0);
}

/* Each arrow goes a twentieth of the way. */
static gboolean on_key(TfTimelineView *self, guint key)
{
    const TfTimelineScene scene = make_scene(self);
    const int direction = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    if (direction)
        go_to(self, (double)scene.step + direction * ceil((double)scene.last_step / 20));
    return direction != 0;
}

static void tf_timeline_view_class_init(TfTimelineViewClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("timeline-view");
    TF_CHILD(TfTimelineView, area);
    TF_CALLBACK(on_drag_begin);
    TF_CALLBACK(on_drag_update);
    TF_CALLBACK(on_key);
}

static void tf_timeline_view_init(TfTimelineView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}
