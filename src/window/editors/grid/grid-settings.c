#include "window/editors/grid/grid-settings.h"

#include "session/setup.h"
#include "space/grid/edits.h"

enum { LONGEST_SIDE = 512 }; /* that is offered; painting is slow on a larger grid */

struct _TfGridSettings {
    TfPanel parent_instance;
    GtkSpinButton *rows, *columns;
    GtkCheckButton *diagonals;
    bool is_refreshing;
};

G_DEFINE_FINAL_TYPE(TfGridSettings, tf_grid_settings, TF_TYPE_PANEL)

static TfOption get_neighbours_option(void)
{
    return tf_option_from_rule(&tf_grid_kind, TF_GRID_NEIGHBOURS);
}

/* Takes over `edited`, which may be NULL. */
static void apply(TfGridSettings *self, TfProblem *edited, TfProblemChange change)
{
    g_autoptr(TfProblem) problem = edited;
    if (problem)
        tf_setup_set_problem(tf_panel_get_session(self), problem, change);
}

static void on_size(TfGridSettings *self)
{
    if (!self->is_refreshing && tf_panel_get_session(self))
        apply(self,
              tf_grid_resize(tf_panel_get_problem(self), (guint)gtk_spin_button_get_value_as_int(self->rows),
                             (guint)gtk_spin_button_get_value_as_int(self->columns)),
              TF_PROBLEM_EDITED);
}

/* A search's own option wins over the grid, so where there is one, it is the options that change. */
static void on_diagonals(TfGridSettings *self)
{
    if (self->is_refreshing)
        return;
    TfSession *session = tf_panel_get_session(self);
    const GPtrArray *searches = tf_session_get_lesson(session)->searches;
    const bool has_eight = gtk_check_button_get_active(self->diagonals);
    bool is_given = false;
    for (guint i = 0; i < searches->len; i++)
        is_given |= ((const TfSpec *)searches->pdata[i])->given[get_neighbours_option()] != NULL;
    if (is_given)
        tf_setup_set_option(session, TF_ALL_LANES, get_neighbours_option(), has_eight ? "8" : "4", NULL);
    else
        apply(self, tf_grid_set_neighbours(tf_panel_get_problem(self), has_eight), TF_PROBLEM_EDITED);
}

static void on_clear(TfGridSettings *self)
{
    apply(self, tf_grid_clear_cells(tf_panel_get_problem(self)), TF_PROBLEM_EDITED);
}

static void show_side(GtkSpinButton *button, guint side)
{
    gtk_spin_button_set_range(button, 1, MAX(side, LONGEST_SIDE));
    gtk_spin_button_set_value(button, side);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfGridSettings *self = TF_GRID_SETTINGS(panel);
    if (!(change & TF_CHANGE_SETUP))
        return;
    const TfGrid *grid = tf_grid_from_problem(tf_panel_get_problem(self));
    const char *neighbours =
        tf_setup_get_option(tf_panel_get_session(self), TF_ALL_LANES, get_neighbours_option());
    self->is_refreshing = true;
    show_side(self->rows, grid->rows);
    show_side(self->columns, grid->columns);
    gtk_check_button_set_active(self->diagonals, g_strcmp0(neighbours, "8") == 0);
    gtk_check_button_set_inconsistent(self->diagonals, neighbours == NULL);
    self->is_refreshing = false;
}

static void tf_grid_settings_class_init(TfGridSettingsClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("grid-settings");
    TF_CHILD(TfGridSettings, rows);
    TF_CHILD(TfGridSettings, columns);
    TF_CHILD(TfGridSettings, diagonals);
    TF_CALLBACK(on_size);
    TF_CALLBACK(on_diagonals);
    TF_CALLBACK(on_clear);
}

static void tf_grid_settings_init(TfGridSettings *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
