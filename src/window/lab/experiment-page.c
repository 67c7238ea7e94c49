#include "window/lab/experiment-page.h"

#include "draw/charts/plots.h"
#include "export/lab-charts.h"
#include "space/tiles/goal.h"
#include "window/lab/search-row.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/table-tools.h"
#include "window/widgets/table-view.h"
#include "window/widgets/widgets.h"

struct _TfExperimentPage {
    TfPanel parent_instance;
    GtkBox *searches;
    GtkEditable *depths;
    GtkDropDown *basis;
    GtkSpinButton *count, *seed;
    GtkLabel *message;
    GtkWidget *chart, *saving;
    TfTableView *table;
    TfJobBar *job_bar;
    TfTableTools *tools;
};

G_DEFINE_FINAL_TYPE(TfExperimentPage, tf_experiment_page, TF_TYPE_PANEL)

typedef enum { BASIS_TEXTBOOK, BASIS_EXPLORE } Basis;

const TfExperiment *tf_session_get_experiment(TfSession *session)
{
    return g_object_get_data(G_OBJECT(session), "experiment");
}

static const TfExperiment *get_result(gpointer self)
{
    return tf_session_get_experiment(tf_panel_get_session(self));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfExperimentPage *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(data, self->chart, cr);
    if (get_result(data))
        tf_draw_experiment(&canvas, get_result(data));
    else
        tf_draw_hint(&canvas, _("Press Run to see how the searches grow with the depth of the solution."));
}

static gpointer run(gpointer task, TfProgress *progress, GError **error)
{
    g_autoptr(TfExperiment) experiment = task;
    return tf_experiment_run(experiment, progress, error) ? g_steal_pointer(&experiment) : NULL;
}

static void show_result(TfExperimentPage *self)
{
    g_autoptr(TfTable) table = tf_experiment_tabulate(get_result(self), false);
    tf_table_view_show(self->table, table);
    tf_table_tools_set(self->tools, table, "experiment");
    gtk_widget_set_sensitive(self->saving, TRUE);
    gtk_widget_queue_draw(self->chart);
}

static void on_done(gpointer owner, gpointer experiment, const GError *error)
{
    tf_label_report(TF_EXPERIMENT_PAGE(owner)->message, NULL, error);
    if (!experiment)
        return;
    g_object_set_data_full(G_OBJECT(tf_panel_get_session(owner)), "experiment", experiment,
                           (GDestroyNotify)tf_experiment_free);
    show_result(owner);
}

static void add_row(TfExperimentPage *self, const TfSpec *spec)
{
    gtk_box_append(self->searches, GTK_WIDGET(tf_search_row_new(spec)));
}

static void on_add(TfExperimentPage *self)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    add_row(self, spec);
}

static void on_take(TfExperimentPage *self)
{
    const GPtrArray *specs = tf_session_get_lesson(tf_panel_get_session(self))->searches;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->searches)))
        gtk_box_remove(self->searches, gtk_widget_get_first_child(GTK_WIDGET(self->searches)));
    for (guint i = 0; i < specs->len; i++)
        add_row(self, specs->pdata[i]);
    gtk_drop_down_set_selected(self->basis, BASIS_EXPLORE);
}

static GStrv spell_searches(const TfExperimentPage *self)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->searches)); row;
         row = gtk_widget_get_next_sibling(row)) {
        g_autofree char *spelling = tf_search_row_spell(TF_SEARCH_ROW(row));
        g_strv_builder_add(builder, spelling);
    }
    return g_strv_builder_end(builder);
}

static TfExperiment *plan(TfExperimentPage *self, GError **error)
{
    const TfSession *session = tf_panel_get_session(self);
    const bool is_textbook = gtk_drop_down_get_selected(self->basis) == BASIS_TEXTBOOK;
    const TfBoard goal = is_textbook ? tf_goal_make_board(TF_GOAL_BLANK_FIRST, (TfSize){3, 3})
                                     : tf_session_get_lesson(session)->puzzle.goal;
    g_autoptr(TfSpec) common =
        is_textbook
            ? tf_spec_new()
            : tf_spec_copy(tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)]);

    if (is_textbook)
        tf_spec_set(common, TF_OPTION_CONVENTIONS, "aima", NULL);
    g_auto(GStrv) spellings = spell_searches(self);
    return tf_experiment_new(&goal, gtk_editable_get_text(self->depths), (const char *const *)spellings,
                             common, error);
}

static void on_run(TfExperimentPage *self)
{
    static const TfJobKind job = {run, on_done, NULL, (GDestroyNotify)tf_experiment_free};
    g_autoptr(GError) error = NULL;
    TfExperiment *experiment = plan(self, &error);
    tf_label_report(self->message, NULL, error);
    if (!experiment)
        return;
    experiment->n_boards = gtk_spin_button_get_value_as_int(self->count);
    experiment->seed = gtk_spin_button_get_value_as_int(self->seed);
    tf_job_bar_start(self->job_bar, &job, experiment, self);
}

static void save_chart(gpointer owner, const char *path)
{
    g_autoptr(GError) error = NULL;
    GBytes *chart = tf_plot_experiment(get_result(owner), path, &error);
    tf_session_save(tf_panel_get_session(owner), path, chart, error);
}

static void on_save_chart(TfExperimentPage *self)
{
    tf_choose_file_to_save(self, "experiment.pdf", save_chart);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfExperimentPage *self = TF_EXPERIMENT_PAGE(panel);
    if (get_result(self) && !gtk_widget_get_sensitive(self->saving))
        show_result(self);
    gtk_widget_queue_draw(self->chart);
}

static void tf_experiment_page_class_init(TfExperimentPageClass *klass)
{

    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_TABLE_VIEW);
    g_type_ensure(TF_TYPE_TABLE_TOOLS);
    TF_TEMPLATE("experiment-page");
    TF_CHILD(TfExperimentPage, searches);
    TF_CHILD(TfExperimentPage, basis);
    TF_CHILD(TfExperimentPage, depths);
    TF_CHILD(TfExperimentPage, count);
    TF_CHILD(TfExperimentPage, seed);
    TF_CHILD(TfExperimentPage, saving);
    TF_CHILD(TfExperimentPage, job_bar);
    TF_CHILD(TfExperimentPage, message);
    TF_CHILD(TfExperimentPage, chart);
    TF_CHILD(TfExperimentPage, table);
    TF_CHILD(TfExperimentPage, tools);
    TF_CALLBACK(on_add);
    TF_CALLBACK(on_take);
    TF_CALLBACK(on_run);
    TF_CALLBACK(on_save_chart);
}

static void tf_experiment_page_init(TfExperimentPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw, self, NULL);
    g_auto(GStrv) spellings = g_strsplit(TF_AIMA_SEARCHES, "; ", -1);
    for (char **spelling = spellings; *spelling; spelling++) {
        g_autoptr(TfSpec) spec = tf_spec_new();
        tf_spec_apply_spelling(spec, *spelling, NULL);
        add_row(self, spec);
    }
    gtk_editable_set_text(self->depths, TF_AIMA_DEPTHS);
    gtk_spin_button_set_range(self->count, 1, TF_MAX_EXPERIMENT_BOARDS);
    gtk_spin_button_set_value(self->count, TF_AIMA_BOARDS);
}
