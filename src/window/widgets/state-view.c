#include "window/widgets/state-view.h"

#include "draw/kinds/drawing.h"
#include "window/widgets/widgets.h"

enum { WIDEST_STATE = 120, LONGEST_NAME = 16 };

typedef struct {
    gpointer panel;
    TfProblem *problem;
    TfState state;
} Shown;

static void free_shown(gpointer data)
{
    g_autofree Shown *shown = data;
    tf_problem_unref(shown->problem);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Shown *shown = data;
    const TfCanvas canvas = tf_panel_make_canvas(shown->panel, GTK_WIDGET(area), cr);
    tf_drawing_get(shown->problem)
        ->state->draw_in_row(&canvas, shown->problem, &shown->state,
                             (TfBox){0, 0, canvas.width, canvas.height}, 0);
}

GtkWidget *tf_state_view_new_named(const char *name)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", LONGEST_NAME, NULL);
    gtk_widget_add_css_class(label, "heading");
    return label;
}

GtkWidget *tf_state_view_new(gpointer panel, const TfProblem *problem, const TfState *state)
{
    g_autofree char *name = tf_problem_name_state(problem, state);
    if (problem->kind->has_short_names)
        return tf_state_view_new_named(name);
    const TfPoint size = tf_drawing_get(problem)->state->measure_in_row(problem, WIDEST_STATE);
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);
    Shown *shown = g_new(Shown, 1);
    *shown = (Shown){panel, tf_problem_ref(problem), *state};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, shown, free_shown);
    tf_panel_request_size(panel, area, size.x, size.y);
    tf_widget_set_name(area, name);
    return area;
}
