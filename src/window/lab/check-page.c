#include "window/lab/check-page.h"

#include "base/text.h"
#include "draw/charts/example.h"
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

/* NULL if the claim holds. */
static const TfExample *find_example(const TfHeuristicCheck *check, TfClaim claim)
{
    const TfExample *example = NULL;
    g_free(tf_heuristic_check_describe(check, claim, &example));
    return example;
}

/* The first counterexample stands beside the chart, where the problem can be drawn around it. */
static void draw_check(const TfCanvas *canvas, const TfHeuristicCheck *check)
{
    const TfExample *example = NULL;
    for (TfClaim claim = 0; claim < TF_N_CLAIMS && !example; claim++)
        example = find_example(check, claim);
    if (!example || !tf_example_has_place(check->plan.space->problem)) {
        tf_draw_check(canvas, check);
        return;
    }
    const bool is_wide = canvas->width > 1.2 * canvas->height;
    const TfBox place = {0, 0, (is_wide ? 0.58 : 1) * canvas->width, (is_wide ? 1 : 0.58) * canvas->height};
    TfCanvas part = tf_canvas_enter(canvas, place);
    tf_draw_place_of_example(&part, check, example);
    tf_canvas_leave(&part);
    const TfPoint corner = is_wide ? (TfPoint){place.width + 16, 0} : (TfPoint){0, place.height + 8};
    part = tf_canvas_enter(canvas,
                           (TfBox){corner.x, corner.y, canvas->width - corner.x, canvas->height - corner.y});
    tf_draw_check(&part, check);
    tf_canvas_leave(&part);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCheckPage *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(data, self->chart, cr);
    if (self->check)
        draw_check(&canvas, self->check);
    else
        tf_draw_hint(&canvas, _("Press Check to see h plotted against the true distance."));
}

static void draw_example(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCheckPage *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(data, GTK_WIDGET(area), cr);
    const TfClaim claim = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(area), "claim"));
    tf_draw_example(&canvas, self->check, claim, find_example(self->check, claim));
}

/* A screen reader gets the picture as `description`. */
static GtkWidget *make_example(TfCheckPage *self, TfClaim claim, const char *description)
{
    const bool has_names = self->check->plan.space->problem->kind->has_short_names;
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    tf_widget_set_name(area, description);
    g_object_set_data(G_OBJECT(area), "claim", GUINT_TO_POINTER(claim));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_example, self, NULL);
    tf_panel_request_size(self, area, -1, has_names ? TF_NAMED_EXAMPLE_HEIGHT : TF_EXAMPLE_HEIGHT);
    return area;
}

/* To dominate is no merit in an h that overestimates. */
static const char *choose_look(const TfHeuristicCheck *check, TfClaim claim)
{
    if (claim == TF_CLAIM_SCOPE)
        return NULL;
    if (find_example(check, claim))
        return "bad";
    return claim == TF_CLAIM_DOMINANT && check->overestimates.count > 0 ? NULL : "good";
}

static void on_counterexample(TfCheckPage *self, GObject *button)
{
    const TfCheckPlan *plan = &self->check->plan;
    const TfKind *kind = plan->space->problem->kind;
    g_autoptr(TfProblem) problem =
        tf_problem_move_ends(plan->space->problem, g_object_get_data(button, "state"), NULL);
    TfLesson *lesson = tf_lesson_new_for(problem);
    TfSpec *spec = lesson->searches->pdata[0];
    tf_spec_set(spec, problem, TF_OPTION_HEURISTIC, plan->heuristic, NULL);
    for (guint i = 0; kind->rules && kind->rules[i].info.name; i++)
        tf_spec_set(spec, problem, tf_option_from_rule(kind, i), plan->space->rules.values[i], NULL);
    tf_setup_open(tf_panel_get_session(self), lesson);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.mode", "s", "explore");
}

static void add_claim(TfCheckPage *self, TfClaim claim)
{
    const TfExample *example = NULL;
    g_autofree char *text = tf_heuristic_check_describe(self->check, claim, &example);
    if (!text)
        return;
    const bool has_names = self->check->plan.space->problem->kind->has_short_names;
    /* A board reads better in its picture than as a row of digits. */
    g_autofree char *words = has_names ? g_strdup(text) : tf_heuristic_check_conclude(self->check, claim);
    g_autofree char *joined = tf_text_join_digits(words);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_css_classes(box, (const char *[]){"banner", choose_look(self->check, claim), NULL});
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", joined, "wrap", TRUE, "xalign", 0.0,
                                              "max-width-chars", 1, NULL));
    gtk_box_append(self->claims, box);
    if (!example)
        return;
    gtk_box_append(GTK_BOX(box), make_example(self, claim, text));
    GObject *button =
        g_object_new(GTK_TYPE_BUTTON, "label", has_names ? _("Search From Here") : _("Open This Board"),
                     "halign", GTK_ALIGN_START, NULL);
    g_object_set_data_full(button, "state", g_memdup2(&example->state, sizeof example->state), g_free);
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
    tf_space_unref(task->plan.space);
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
    if (!tf_spec_set(spec, lane->problem, TF_OPTION_HEURISTIC, tf_heuristic_choice_get(self->heuristic),
                     &error) ||
        !tf_spec_set(rivals, lane->problem, TF_OPTION_HEURISTIC, tf_heuristic_choice_get(self->rival),
                     &error)) {
        on_checked(self, NULL, error);
        return;
    }
    const TfCheckPlan plan = {spec->given[TF_OPTION_HEURISTIC], rivals->given[TF_OPTION_HEURISTIC],
                              tf_space_new(lane->problem, &lane->options.rules), 1};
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

/* The start plays no part in a check. */
static bool is_about(const TfHeuristicCheck *check, const TfProblem *problem)
{
    const TfProblem *checked = check->plan.space->problem;
    if (checked->kind != problem->kind || checked->n_states != problem->n_states)
        return false;
    g_autoptr(TfProblem) moved = tf_problem_move_ends(checked, &problem->start, NULL);
    return tf_problem_equal(moved, problem);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfCheckPage *self = TF_CHECK_PAGE(panel);
    if (self->check && change & TF_CHANGE_SETUP && !is_about(self->check, tf_panel_get_problem(self)))
        on_checked(self, NULL, NULL);
    g_autofree char *goals = tf_problem_name_goals(tf_panel_get_problem(self));
    tf_label_take(self->scope, g_strdup_printf(_("The goal is that of your search: %s."), goals));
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
