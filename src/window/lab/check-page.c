#include "window/lab/check-page.h"

#include "base/text.h"
#include "draw/charts/plots.h"
#include "export/lab-charts.h"
#include "session/setup.h"
#include "window/lab/heuristic-choice.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/widgets.h"

typedef struct {
    TfCheckPlan plan;
    TfSpec *spec, *rivals; /* these hold the plan's texts */
} Task;

struct _TfCheckPage {
    TfPanel parent_instance;
    TfHeuristicChoice *heuristic, *rival;
    GtkLabel *scope, *message;
    GtkBox *claims;
    GtkWidget *chart, *save;
    TfJobBar *job_bar;
    TfHeuristicCheck *check;
};

G_DEFINE_FINAL_TYPE(TfCheckPage, tf_check_page, TF_TYPE_PANEL)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCheckPage *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(data, self->chart, cr);
    if (self->check)
        tf_draw_check(&canvas, self->check);
    else
        tf_draw_hint(&canvas, _("Press Check to see h plotted against the true distance."));
}

static void on_counterexample(TfCheckPage *self, GObject *button)
{
    const TfCheckPlan *plan = &self->check->plan;
    const TfBoard *board = g_object_get_data(button, "board");
    TfLesson *lesson = tf_lesson_new();
    lesson->puzzle = (TfPuzzle){*board, plan->goal};
    tf_spec_set(lesson->searches->pdata[0], TF_OPTION_HEURISTIC, plan->heuristic, NULL);
    tf_spec_set(lesson->searches->pdata[0], TF_OPTION_COST,
                tf_option_get_choice(TF_OPTION_COST, plan->cost).name, NULL);
    tf_setup_open(tf_panel_get_session(self), lesson);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.mode", "s", "explore");
}

static void add_claim(TfCheckPage *self, TfClaim claim)
{
    const TfBoard *board = NULL;
    g_autofree char *text = tf_heuristic_check_describe(self->check, claim, &board);
    if (!text)
        return;
    g_autofree char *joined = tf_text_join_digits(text);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_css_classes(box, (const char *[]){"banner",
                                                     claim == TF_CLAIM_SCOPE ? NULL
                                                     : board                 ? "bad"
                                                                             : "good",
                                                     NULL});
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", joined, "wrap", TRUE, "xalign", 0.0,
                                              "max-width-chars", 1, NULL));
    gtk_box_append(self->claims, box);
    if (!board)
        return;
    GObject *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Open This Board"), "halign", GTK_ALIGN_START, NULL);
    g_object_set_data_full(button, "board", g_memdup2(board, sizeof *board), g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_counterexample), self);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(button));
}

static void on_checked(gpointer owner, gpointer check, const GError *error)
{
    TfCheckPage *self = owner;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->claims)))
        gtk_box_remove(self->claims, gtk_widget_get_first_child(GTK_WIDGET(self->claims)));
    g_clear_pointer(&self->check, tf_heuristic_check_free);
    self->check = check;
    for (TfClaim claim = 0; check && claim < TF_N_CLAIMS; claim++)
        add_claim(self, claim);
    tf_label_report(self->message, NULL, error);
    gtk_widget_set_sensitive(self->save, check != NULL);
    gtk_widget_queue_draw(self->chart);
}

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    tf_spec_free(task->spec);
    tf_spec_free(task->rivals);
}

static gpointer run(gpointer task, TfProgress *progress, GError **error)
{
    return tf_heuristic_check_run(&((Task *)task)->plan, progress, error);
}

static void on_run(TfCheckPage *self)
{
    static const TfJobKind job = {run, on_checked, free_task, (GDestroyNotify)tf_heuristic_check_free};
    const TfLane *lane = tf_panel_get_lane(self);

    g_autoptr(TfSpec) spec = tf_spec_new();
    g_autoptr(TfSpec) rivals = tf_spec_new();
    g_autoptr(GError) error = NULL;
    if (!tf_spec_set(spec, TF_OPTION_HEURISTIC, tf_heuristic_choice_get(self->heuristic), &error) ||
        !tf_spec_set(rivals, TF_OPTION_HEURISTIC, tf_heuristic_choice_get(self->rival), &error)) {
        on_checked(self, NULL, error);
        return;
    }
    const TfCheckPlan plan = {spec->given[TF_OPTION_HEURISTIC], rivals->given[TF_OPTION_HEURISTIC],
                              lane->puzzle.goal, lane->options.cost, 1};
    const Task task = {plan, g_steal_pointer(&spec), g_steal_pointer(&rivals)};
    tf_job_bar_start(self->job_bar, &job, g_memdup2(&task, sizeof task), self);
}

static void save_chart(gpointer owner, const char *path)
{
    const TfCheckPage *self = owner;
    g_autoptr(GError) error = NULL;
    if (!self->check)
        return;
    GBytes *chart = tf_plot_check(self->check, path, &error);
    tf_session_save(tf_panel_get_session(owner), path, chart, error);
}

static void on_save(TfCheckPage *self)
{
    tf_choose_file_to_save(self, "heuristic.pdf", save_chart);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfCheckPage *self = TF_CHECK_PAGE(panel);
    tf_label_take(self->scope, g_strdup_printf(_("The goal is that of Explore: %s."),
                                               tf_board_format(&tf_panel_get_lane(self)->puzzle.goal).text));
    gtk_widget_queue_draw(self->chart);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_CHECK_PAGE(object)->check, tf_heuristic_check_free);
    G_OBJECT_CLASS(tf_check_page_parent_class)->finalize(object);
}

static void tf_check_page_class_init(TfCheckPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_HEURISTIC_CHOICE);
    TF_TEMPLATE("check-page");
    TF_CHILD(TfCheckPage, heuristic);
    TF_CHILD(TfCheckPage, rival);

    TF_CHILD(TfCheckPage, scope);
    TF_CHILD(TfCheckPage, save);
    TF_CHILD(TfCheckPage, job_bar);
    TF_CHILD(TfCheckPage, message);
    TF_CHILD(TfCheckPage, claims);
    TF_CHILD(TfCheckPage, chart);
    TF_CALLBACK(on_run);
    TF_CALLBACK(on_save);
}

static void tf_check_page_init(TfCheckPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw, self, NULL);
    GtkWidget *fields[] = {
        tf_heuristic_choice_set_up(self->heuristic, _("Heuristic"), "differing-cells", false),
        tf_heuristic_choice_set_up(self->rival, _("Does it dominate this one?"), "misplaced", true)};
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        g_signal_connect_swapped(fields[i], "activate", G_CALLBACK(on_run), self);
}
