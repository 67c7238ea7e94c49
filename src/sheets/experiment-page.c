#include "sheets/experiment-page.h"

#include "draw/plots.h"
#include "export/handout.h"
#include "panels/chooser.h"
#include "panels/job-bar.h"
#include "panels/table-view.h"
#include "panels/widgets.h"
#include "puzzle/goal.h"

struct _TfExperimentPage {
    TfPanel parent_instance;
    GtkEditable *searches, *depths;
    GtkDropDown *basis;
    GtkSpinButton *count, *seed;
    GtkLabel *message;
    GtkWidget *chart, *saving;
    TfTableView *table;
    TfJobBar *job_bar;
    TfExperiment *experiment;
};

G_DEFINE_FINAL_TYPE(TfExperimentPage, tf_experiment_page, TF_TYPE_PANEL)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfExperimentPage *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(data, self->chart, cr);
    if (self->experiment)
        tf_draw_experiment(&canvas, self->experiment);
    else
        tf_draw_hint(&canvas, _("Press Run to see how the searches grow with the depth of the solution."));
}

static gpointer run(gpointer task, TfProgress *progress, GError **error)
{
    g_autoptr(TfExperiment) experiment = task;
    return tf_experiment_run(experiment, progress, error) ? g_steal_pointer(&experiment) : NULL;
}

static void on_done(gpointer owner, gpointer experiment, const GError *error)
{
    TfExperimentPage *self = owner;
    tf_label_report(self->message, NULL, error);
    if (!experiment)
        return;
    g_autoptr(TfTable) table = tf_experiment_tabulate(experiment);
    g_clear_pointer(&self->experiment, tf_experiment_free);
    self->experiment = experiment;
    tf_table_view_show(self->table, table);
    gtk_widget_set_sensitive(self->saving, TRUE);
    gtk_widget_queue_draw(self->chart);
}

static TfExperiment *plan(TfExperimentPage *self, GError **error)
{
    const TfSession *session = tf_panel_get_session(self);
    const bool is_textbook = gtk_drop_down_get_selected(self->basis) == 0;
    const TfBoard goal = is_textbook ? tf_goal_make_board(TF_GOAL_BLANK_FIRST, (TfSize){3, 3})
                                     : tf_session_get_lesson(session)->puzzle.goal;
    g_autoptr(TfSpec) common =
        is_textbook
            ? tf_spec_new()
            : tf_spec_copy(tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)]);

    if (is_textbook)
        tf_spec_set(common, TF_OPTION_CONVENTIONS, "aima", NULL);
    g_auto(GStrv) spellings =
        g_regex_split_simple("\\s*[;；]\\s*", gtk_editable_get_text(self->searches), 0, 0);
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
    GBytes *chart = tf_handout_plot_experiment(TF_EXPERIMENT_PAGE(owner)->experiment, path, &error);
    tf_session_save(tf_panel_get_session(owner), path, chart, error);
}

static void save_table(gpointer owner, const char *path)
{
    g_autoptr(TfTable) table = tf_experiment_tabulate(TF_EXPERIMENT_PAGE(owner)->experiment);
    tf_session_save(tf_panel_get_session(owner), path,
                    g_string_free_to_bytes(tf_table_write(table, tf_handout_get_table_format(path))), NULL);
}

static void on_save_chart(TfExperimentPage *self)
{
    tf_choose_file_to_save(self, "experiment.pdf", save_chart);
}

static void on_save_table(TfExperimentPage *self)
{
    tf_choose_file_to_save(self, "experiment.csv", save_table);
}

static void refresh(TfPanel *panel, TfChange change)
{
    gtk_widget_queue_draw(TF_EXPERIMENT_PAGE(panel)->chart);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_EXPERIMENT_PAGE(object)->experiment, tf_experiment_free);
    G_OBJECT_CLASS(tf_experiment_page_parent_class)->finalize(object);
}

static void tf_experiment_page_class_init(TfExperimentPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_TABLE_VIEW);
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
    TF_CALLBACK(on_run);
    TF_CALLBACK(on_save_table);
    TF_CALLBACK(on_save_chart);
}

static void tf_experiment_page_init(TfExperimentPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw, self, NULL);
    gtk_editable_set_text(self->searches, TF_AIMA_SEARCHES);
    gtk_editable_set_text(self->depths, TF_AIMA_DEPTHS);
    gtk_spin_button_set_range(self->count, 1, TF_MAX_EXPERIMENT_BOARDS);
    gtk_spin_button_set_value(self->count, TF_AIMA_BOARDS);
}
