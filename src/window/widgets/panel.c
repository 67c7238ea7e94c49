#include "window/widgets/panel.h"

typedef struct {
    TfModel model;
} TfPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TfPanel, tf_panel, GTK_TYPE_BOX)

const TfModel *tf_panel_get_model(gpointer self)
{
    return &((TfPanelPrivate *)tf_panel_get_instance_private(self))->model;
}

TfSession *tf_panel_get_session(gpointer self)
{
    return tf_panel_get_model(self)->session;
}

const TfProblem *tf_panel_get_problem(gpointer self)
{
    return tf_session_get_problem(tf_panel_get_session(self));
}

const TfLook *tf_panel_get_look(gpointer self)
{
    return tf_session_get_look(tf_panel_get_session(self));
}

TfLane *tf_panel_get_lane(gpointer self)
{
    const TfSession *session = tf_panel_get_session(self);
    return tf_session_get_lane(session, tf_session_get_focus(session));
}

static void on_changed(TfPanel *self, TfChange change)
{
    if (TF_PANEL_GET_CLASS(self)->refresh &&
        (change & TF_CHANGE_SETUP || gtk_widget_get_mapped(GTK_WIDGET(self))))
        TF_PANEL_GET_CLASS(self)->refresh(self, change);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tf_panel_parent_class)->map(widget);
    if (tf_panel_get_session(widget))
        on_changed(TF_PANEL(widget), TF_CHANGE_SHOWN);
}

/* Handlers go first: the session may change while the children are being taken down. */
static void dispose(GObject *object)
{
    if (tf_panel_get_session(object))
        g_signal_handlers_disconnect_by_data(tf_panel_get_session(object), object);
    G_OBJECT_CLASS(tf_panel_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    TfPanelPrivate *private = tf_panel_get_instance_private(TF_PANEL(object));
    g_clear_object(&private->model.session);
    G_OBJECT_CLASS(tf_panel_parent_class)->finalize(object);
}

static void tf_panel_class_init(TfPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->map = map;
}

static void tf_panel_init(TfPanel *self)
{
}

/* Children come first, so that a panel may use its parts when it is refreshed. */
void tf_panels_bind(GtkWidget *top, const TfModel *model)
{
    for (GtkWidget *child = gtk_widget_get_first_child(top); child;
         child = gtk_widget_get_next_sibling(child))
        tf_panels_bind(child, model);
    if (!TF_IS_PANEL(top))
        return;
    TfPanelPrivate *private = tf_panel_get_instance_private(TF_PANEL(top));
    private->model = *model;
    g_object_ref(model->session);
    g_signal_connect_swapped(model->session, "changed", G_CALLBACK(on_changed), top);
    on_changed(TF_PANEL(top), TF_CHANGE_ALL);
}

void tf_panels_unbind(GtkWidget *top)
{
    for (GtkWidget *child = gtk_widget_get_first_child(top); child;
         child = gtk_widget_get_next_sibling(child))
        tf_panels_unbind(child);
    if (TF_IS_PANEL(top) && tf_panel_get_session(top))
        g_signal_handlers_disconnect_by_data(tf_panel_get_session(top), top);
}

TfCanvas tf_panel_make_canvas(gpointer self, GtkWidget *area, cairo_t *cr)
{
    const TfLook *look = tf_panel_get_look(self);
    if (cr)
        cairo_scale(cr, look->scale, look->scale);
    return (TfCanvas){cr, &look->theme, MAX(gtk_widget_get_width(area), 1) / look->scale,
                      MAX(gtk_widget_get_height(area), 1) / look->scale,
                      look->scale * gtk_widget_get_scale_factor(area)};
}

TfPoint tf_panel_scale_point(gpointer self, double x, double y)
{
    const double scale = tf_panel_get_look(self)->scale;
    return (TfPoint){x / scale, y / scale};
}

void tf_panel_request_size(gpointer self, GtkWidget *widget, double width, double height)
{
    const double scale = tf_panel_get_look(self)->scale;
    gtk_widget_set_size_request(widget, (int)fmax(-1, width * scale), (int)fmax(-1, height * scale));
}
