/* The base of Tilefront's widgets: a box, laid out by the template of the same name in ui/, that
 * watches the session. A panel that is out of sight is refreshed when it comes back. */
#pragma once

#include "session/model.h"

#include <adwaita.h>

#define TF_RESOURCES "/org/tilefront/"

#define TF_TYPE_PANEL (tf_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(TfPanel, tf_panel, TF, PANEL, GtkBox)

struct _TfPanelClass {
    GtkBoxClass parent_class;
    void (*refresh)(TfPanel *panel, TfChange change);
};

/* Connects every panel from `top` down to `model`, and refreshes it. */
void tf_panels_bind(GtkWidget *top, const TfModel *model);
/* They are refreshed no more. */
void tf_panels_unbind(GtkWidget *top);

const TfModel *tf_panel_get_model(gpointer panel);
/* NULL until the panel is bound. */
TfSession *tf_panel_get_session(gpointer panel);
const TfProblem *tf_panel_get_problem(gpointer panel);
const TfLook *tf_panel_get_look(gpointer panel);
/* The lane in focus. */
TfLane *tf_panel_get_lane(gpointer panel);

/* A drawing area of the panel as a canvas, enlarged as the session's look says. `cr` may be NULL. */
TfCanvas tf_panel_make_canvas(gpointer panel, GtkWidget *area, cairo_t *cr);
/* A point of a widget, on such a canvas. */
TfPoint tf_panel_scale_point(gpointer panel, double x, double y);
/* Asks for this much room on such a canvas; -1 for any. */
void tf_panel_request_size(gpointer panel, GtkWidget *widget, double width, double height);

/* For class_init functions, whose argument is `klass`. */
#define TF_TEMPLATE(name)                                                                                    \
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), TF_RESOURCES "ui/" name ".ui")
#define TF_CHILD(Type, member) gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), Type, member)
#define TF_CALLBACK(function) gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(klass), function)
