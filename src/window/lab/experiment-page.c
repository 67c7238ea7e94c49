#include "window/lab/experiment-page.h"

#include "draw/charts/plots.h"
#include "export/lab-charts.h"
#include "kinds/kinds.h"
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
    TfProblem *listed;      /* that the rows of searches were made for */
    const TfKind *explored; /* the session's when the page last looked, or NULL */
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

/* Russell and Norvig's 8-puzzle. */
static TfProblem *make_textbook_problem(void)
{
    static const char text[] = "0 1 2/3 4 5/6 7 8";
    return tf_problem_read(NULL, text, strlen(text), &(TfHints){.goal = text}, NULL, NULL);
}

static TfProblem *get_problem(TfExperimentPage *self)
{
    return gtk_drop_down_get_selected(self->basis) == BASIS_TEXTBOOK
               ? make_textbook_problem()
               : tf_problem_ref(tf_panel_get_problem(self));
}

static void add_row(TfExperimentPage *self, const TfSpec *spec)
{
    g_autoptr(TfProblem) problem = get_problem(self);
    gtk_box_append(self->searches, GTK_WIDGET(tf_search_row_new(problem, spec)));
}

static void remove_rows(TfExperimentPage *self)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(self->searches)))
        gtk_box_remove(self->searches, gtk_widget_get_first_child(GTK_WIDGET(self->searches)));
}

static bool have_same_heuristics(const TfProblem *a, const TfProblem *b)
{
    guint i = 0;
    while (a->heuristics[i].name && g_strcmp0(a->heuristics[i].name, b->heuristics[i].name) == 0)
        i++;
    return a->kind == b->kind && !a->heuristics[i].name && !b->heuristics[i].name;
}

/* Rows and depths that were chosen for another sort of problem give way to the usual ones for this. */
static void fit_problem(TfExperimentPage *self)
{
    g_autoptr(TfProblem) problem = get_problem(self);
    if (self->listed && have_same_heuristics(self->listed, problem))
        return;
    g_clear_pointer(&self->listed, tf_problem_unref);
    self->listed = tf_problem_ref(problem);
    remove_rows(self);
    g_auto(GStrv) spellings = g_strsplit(tf_experiment_get_usual_searches(problem), "; ", -1);
    for (char **spelling = spellings; *spelling; spelling++) {
        g_autoptr(TfSpec) spec = tf_spec_new();
        tf_spec_apply_spelling(spec, problem, *spelling, NULL);
        add_row(self, spec);
    }
    gtk_editable_set_text(self->depths, problem->n_numbers > 0 ? "" : TF_AIMA_DEPTHS);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->depths), problem->n_numbers > 0 ? _("Automatic") : NULL);
}

static void on_add(TfExperimentPage *self)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    add_row(self, spec);
}

static void on_take(TfExperimentPage *self)
{
    const GPtrArray *specs = tf_session_get_lesson(tf_panel_get_session(self))->searches;
    gtk_drop_down_set_selected(self->basis, BASIS_EXPLORE);
    remove_rows(self);
    for (guint i = 0; i < specs->len; i++)
        add_row(self, specs->pdata[i]);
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
    g_autoptr(TfProblem) problem = get_problem(self);
    g_autoptr(TfSpec) common =
        is_textbook
            ? tf_spec_new()
            : tf_spec_copy(tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)]);

    if (is_textbook)
        tf_spec_set(common, problem, TF_OPTION_CONVENTIONS, "aima", NULL);
    g_auto(GStrv) spellings = spell_searches(self);
    const char *depths = gtk_editable_get_text(self->depths);
    return tf_experiment_new(problem, *depths || problem->n_numbers == 0 ? depths : NULL,
                             (const char *const *)spellings, common, error);
}

static void on_run(TfExperimentPage *self)
{
    static const TfJobKind job = {run, on_done, NULL, (GDestroyNotify)tf_experiment_free};
    g_autoptr(GError) error = NULL;
    TfExperiment *experiment = plan(self, &error);
    tf_label_report(self->message, NULL, error);
    if (!experiment)
        return;
    experiment->n_starts = gtk_spin_button_get_value_as_int(self->count);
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
    const TfProblem *problem = tf_panel_get_problem(self);
    if (problem->kind != self->explored) { /* the textbook has only the sliding puzzle */
        g_autoptr(TfProblem) textbook = make_textbook_problem();
        self->explored = problem->kind;
        if (problem->kind != textbook->kind)
            gtk_drop_down_set_selected(self->basis, BASIS_EXPLORE);
    }
    if (change & TF_CHANGE_SETUP)
        fit_problem(self);
    if (get_result(self) && !gtk_widget_get_sensitive(self->saving))
        show_result(self);
    gtk_widget_queue_draw(self->chart);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_EXPERIMENT_PAGE(object)->listed, tf_problem_unref);
    G_OBJECT_CLASS(tf_experiment_page_parent_class)->finalize(object);
}

static void tf_experiment_page_class_init(TfExperimentPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;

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
    fit_problem(self);
    g_signal_connect_swapped(self->basis, "notify::selected", G_CALLBACK(fit_problem), self);
    gtk_spin_button_set_range(self->count, 1, TF_MAX_EXPERIMENT_STARTS);
    gtk_spin_button_set_value(self->count, TF_AIMA_STARTS);
}
