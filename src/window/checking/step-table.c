#include "window/checking/step-table.h"

#include "window/widgets/state-view.h"
#include "window/widgets/widgets.h"

enum { COLUMN_NUMBER, COLUMN_OWN, COLUMN_RIGHT };

struct _TfStepTable {
    TfPanel parent_instance;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(TfStepTable, tf_step_table, TF_TYPE_PANEL)

static GtkWidget *make_label(const char *text, const char *class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    if (class)
        gtk_widget_add_css_class(label, class);
    return label;
}

static char *word_scores(const TfShownState *shown)
{
    GString *text = g_string_new("");
    for (TfScoreName name = 0; name < TF_N_PRINTED; name++)
        if (shown->scores[name].is_given)
            g_string_append_printf(text, "%s%s\u00a0%s", text->len ? " · " : "", tf_score_get_letter(name),
                                   TF_PRINTED(shown->scores[name]));
    return g_string_free(text, FALSE);
}

/* A line for each; "" for a step without any. */
static char *word_faults(const TfComparedStep *step)
{
    GString *text = g_string_new("");
    if (step->is_illegal)
        g_string_append(text, _("Illegal move"));
    else if (step->is_wrong_pick)
        g_string_append(text, step->own.name ? _("Goes wrong here") : _("Stops here"));
    for (TfScoreName name = 0; name < TF_N_PRINTED; name++) {
        if (!step->corrections[name].is_given)
            continue;
        g_string_append(text, text->len > 0 ? "\n" : "");
        g_string_append_printf(text, _("%s should be %s"), tf_score_get_letter(name),
                               TF_PRINTED(step->corrections[name]));
    }
    return g_string_free(text, FALSE);
}

static GtkWidget *make_cell(TfStepTable *self, const TfShownState *shown, const char *faults,
                            const char *class)
{
    GtkBox *cell = g_object_new(GTK_TYPE_BOX, "spacing", 10, "hexpand", TRUE, NULL);
    GtkBox *words =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *scores = word_scores(shown);
    if (shown->name)
        gtk_box_append(cell, shown->has_state
                                 ? tf_state_view_new(self, tf_panel_get_problem(self), &shown->state)
                                 : tf_state_view_new_named(shown->name));
    if (*scores)
        gtk_box_append(words, make_label(scores, "numeric"));
    if (*faults)
        gtk_box_append(words, make_label(faults, "caption-heading"));
    gtk_box_append(cell, GTK_WIDGET(words));
    gtk_widget_add_css_class(GTK_WIDGET(cell), "step");
    if (class)
        gtk_widget_add_css_class(GTK_WIDGET(cell), class);
    return GTK_WIDGET(cell);
}

static void add_row(TfStepTable *self, const TfComparedStep *step, int row, GtkSizeGroup *sides)
{
    g_autofree char *faults = word_faults(step);
    GtkWidget *own = make_cell(self, &step->own, faults, *faults ? "bad" : NULL);
    GtkWidget *right = make_cell(self, &step->right, "", *faults && step->right.name ? "good" : NULL);
    gtk_grid_attach(self->grid, make_label(TF_COUNT(step->number), "dim-label"), COLUMN_NUMBER, row, 1, 1);
    gtk_grid_attach(self->grid, own, COLUMN_OWN, row, 1, 1);
    gtk_grid_attach(self->grid, right, COLUMN_RIGHT, row, 1, 1);
    gtk_size_group_add_widget(sides, own);
    gtk_size_group_add_widget(sides, right);
}

/* Drawn states are tall, so fewer of them lead up to the fault. */
static guint find_first_shown(TfStepTable *self, const GArray *steps)
{
    guint first = 0;
    for (; !tf_panel_get_problem(self)->kind->has_short_names && first + 1 < steps->len; first++) {
        g_autofree char *own = word_faults(&g_array_index(steps, TfComparedStep, first));
        g_autofree char *next = word_faults(&g_array_index(steps, TfComparedStep, first + 1));
        if (*own || *next)
            break;
    }
    return first;
}

static void add_heading(TfStepTable *self, const char *text, int column)
{
    GtkWidget *label = make_label(text, "column-title");
    gtk_widget_set_margin_start(label, column == COLUMN_NUMBER ? 0 : 8);
    gtk_grid_attach(self->grid, label, column, 0, 1, 1);
}

void tf_step_table_show(TfStepTable *self, const TfCheck *check)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(self->grid)));)
        gtk_grid_remove(self->grid, child);
    tf_widget_show(self, check && check->steps);
    if (!check || !check->steps)
        return;
    add_heading(self, check->are_steps_moves ? _("Move") : _("Step"), COLUMN_NUMBER);
    add_heading(self, _("Your work"), COLUMN_OWN);
    add_heading(self, _("A correct search"), COLUMN_RIGHT);
    g_autoptr(GtkSizeGroup) sides = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (guint i = find_first_shown(self, check->steps); i < check->steps->len; i++)
        add_row(self, &g_array_index(check->steps, TfComparedStep, i), (int)i + 1, sides);
}

static void tf_step_table_class_init(TfStepTableClass *klass)
{
}

static void tf_step_table_init(TfStepTable *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
}
