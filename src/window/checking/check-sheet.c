#include "window/checking/check-sheet.h"

#include "base/file.h"
#include "base/text.h"
#include "check/read/plain.h"
#include "explain/wording.h"
#include "session/setup.h"
#include "window/checking/print-lines.h"
#include "window/checking/step-table.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

/* A text view stalls on more than this, so of a longer text it shows only the beginning. */
enum { MOST_SHOWN = 100000, LONGEST_LINE = 4000 };

typedef struct {
    TfTask task;
    TfProblem *problem;
    TfSpec *spec;
    GBytes *text;
} Job;

struct _TfCheckSheet {
    TfPanel parent_instance;
    GtkLabel *task, *read, *hint, *verdict, *path, *search;
    GtkTextView *text;
    TfStepTable *steps;
    TfPrintLines *print_lines;
    GtkButton *take_problem, *take_search, *show_run;
    TfJobBar *job_bar;
    GBytes *whole; /* while the view shows only a part of it */
    TfCheck *check;
};

G_DEFINE_FINAL_TYPE(TfCheckSheet, tf_check_sheet, TF_TYPE_PANEL)

static void free_job(gpointer data)
{
    g_autofree Job *job = data;
    tf_pool_unref(job->task.pool);
    tf_problem_unref(job->problem);
    tf_spec_free(job->spec);
    g_bytes_unref(job->text);
}

static gpointer check(gpointer data, TfProgress *progress, GError **error)
{
    Job *job = data;
    job->task.progress = progress;
    return tf_check_work(&job->task, g_bytes_get_size(job->text) ? g_bytes_get_data(job->text, NULL) : "",
                         g_bytes_get_size(job->text), error);
}

static const char *head_path(const TfCheck *check)
{
    if (check->path.verdict == TF_VERDICT_WRONG)
        return check->is_path_miscounted ? _("The path is right, but its numbers are not.")
                                         : _("The path is wrong.");
    if (check->path.verdict == TF_VERDICT_RIGHT)
        return check->n_moves >= 0 ? _("The path is right.") : _("It is right that there is no path.");
    return check->path.text->len > 0 ? _("The path was not checked.") : _("The work gives no path.");
}

static const char *head_search(const TfCheck *check)
{
    if (check->search.verdict == TF_VERDICT_RIGHT)
        return check->is_complete ? _("The search is right.") : _("The search is right so far.");
    return check->search.verdict == TF_VERDICT_WRONG ? _("The search is wrong.")
                                                     : _("The search was not checked.");
}

static void show_finding(GtkLabel *label, const char *heading, const TfFinding *finding)
{
    tf_label_take_headed(label, heading, tf_text_join_digits(finding->text->str));
    tf_widget_set_class(label, "good", finding->verdict == TF_VERDICT_RIGHT);
    tf_widget_set_class(label, "bad", finding->verdict == TF_VERDICT_WRONG);
}

static void show_findings(TfCheckSheet *self, const TfCheck *check)
{
    const bool has_findings = check && check->path.text->len + check->search.text->len > 0;
    tf_widget_show(self->search, has_findings);
    tf_widget_show(self->path, has_findings);
    if (has_findings) {
        show_finding(self->search, head_search(check), &check->search);
        show_finding(self->path, head_path(check), &check->path);
    }
    tf_step_table_show(self->steps, check);
}

static void show_offers(TfCheckSheet *self, const TfCheck *check)
{
    const TfProblem *other = check ? check->other_problem : NULL;
    if (other)
        gtk_button_set_label(self->take_problem,
                             other->kind->has_short_names ? _("Take That Start") : _("Take That Puzzle"));
    tf_widget_show(self->take_problem, other != NULL);
    tf_widget_show(self->take_search, check && check->other_search);
    gtk_widget_set_sensitive(GTK_WIDGET(self->show_run), check && check->replay);
}

/* It takes `result`. Either or both may be NULL. */
static void show_check(TfCheckSheet *self, TfCheck *result, const GError *error)
{
    g_clear_pointer(&self->check, tf_check_free);
    self->check = result;
    const char *heading = result ? tf_verdict_get_label(result->verdict) : NULL;
    const char *remarks = result ? result->remarks->str : error ? error->message : "";
    tf_label_take_headed(self->verdict, heading, tf_text_join_digits(remarks));
    tf_widget_show(self->verdict, result || error);
    tf_widget_show(self->hint, !result && !error);
    tf_widget_set_class(self->verdict, "error", error != NULL);
    gtk_label_set_text(self->read, result && result->read ? result->read : "");
    show_findings(self, result);
    show_offers(self, result);
    g_autofree char *spoken = result ? g_strconcat(heading, " ", result->text->str, NULL) : g_strdup(remarks);
    if (*spoken)
        tf_widget_announce(self->verdict, spoken);
}

static void on_checked(gpointer self, gpointer result, const GError *error)
{
    show_check(self, result, error);
}

static bool is_replaying(const TfSession *session)
{
    const TfSpec *first = tf_session_get_lesson(session)->searches->pdata[0];
    return first->guide.states != NULL;
}

/* The searches of a replay have the conventions of the work, so the one that was asked for is kept aside. */
static const TfSpec *get_asked(const TfSession *session)
{
    return is_replaying(session)
               ? g_object_get_data(G_OBJECT(session), "asked")
               : tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)];
}

static GBytes *get_work(const TfCheckSheet *self)
{
    char *typed = self->whole ? NULL : tf_text_view_get_text(self->text);
    return typed ? g_bytes_new_take(typed, strlen(typed)) : g_bytes_ref(self->whole);
}

static void on_check(TfCheckSheet *self)
{
    static const TfJobKind kind = {check, on_checked, free_job, (GDestroyNotify)tf_check_free};
    const TfSession *session = tf_panel_get_session(self);

    Job *job = g_new(Job, 1);
    *job = (Job){.problem = tf_problem_ref(tf_session_get_lesson(session)->problem),
                 .spec = tf_spec_copy(get_asked(session)),
                 .text = get_work(self)};
    job->task = (TfTask){job->problem, job->spec, tf_pool_new(), .is_goal_assumed = true, .wants_run = true};
    show_check(self, NULL, NULL);
    tf_job_bar_start(self->job_bar, &kind, job, self);
}

static void on_edited(TfCheckSheet *self)
{
    g_clear_pointer(&self->whole, g_bytes_unref);
}

static void show_text(TfCheckSheet *self, const char *bytes, gsize length)
{
    gsize shown = 0;
    for (gsize line = 0; shown < MIN(length, MOST_SHOWN) && shown - line < LONGEST_LINE; shown++)
        line = bytes[shown] == '\n' ? shown : line;
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)shown);
    g_autofree char *start = g_strconcat(valid, shown < length ? "\n…" : "", NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), start, -1);
    gtk_text_view_set_editable(self->text, shown == length);
    on_edited(self);
    self->whole = g_bytes_new(bytes, length);
}

static void take_text(TfCheckSheet *self, const char *bytes, gsize length)
{
    show_text(self, bytes, length);
    on_check(self);
}

void tf_check_sheet_open(TfCheckSheet *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = tf_file_read(path, TF_MAX_WORK_TEXT, &error);
    if (text)
        take_text(self, text->str, text->len);
    else
        show_check(self, NULL, error);
}

static void on_open(TfCheckSheet *self)
{
    tf_choose_file_to_open(self, (TfFileChosen)tf_check_sheet_open);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(TfCheckSheet) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text && gtk_widget_get_mapped(GTK_WIDGET(self)))
        take_text(self, text, strlen(text));
}

/* What is pasted takes the place of what was there, and is checked at once. */
static void on_paste(TfCheckSheet *self)
{
    g_signal_stop_emission_by_name(self->text, "paste-clipboard");
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
}

static gboolean on_drop(TfCheckSheet *self, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value))
        take_text(self, g_value_get_string(value), strlen(g_value_get_string(value)));
    else if (g_file_peek_path(g_value_get_object(value)))
        tf_check_sheet_open(self, g_file_peek_path(g_value_get_object(value)));
    else
        tf_refuse_remote_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    return TRUE;
}

static void on_take_problem(TfCheckSheet *self)
{
    tf_setup_set_problem(tf_panel_get_session(self), self->check->other_problem, TF_PROBLEM_NEW);
    on_check(self);
}

static void on_take_search(TfCheckSheet *self)
{
    TfSession *session = tf_panel_get_session(self);
    g_autoptr(TfSpec) other = g_steal_pointer(&self->check->other_search);
    const GPtrArray *searches = tf_session_get_lesson(session)->searches;
    const guint lane = is_replaying(session) ? searches->len - 1 : tf_session_get_focus(session);
    for (TfOption option = 0; option < tf_count_options(); option++) {
        const TfSpec *own = tf_session_get_lesson(session)->searches->pdata[lane];
        if (g_strcmp0(own->given[option], other->given[option]) != 0)
            tf_setup_set_option(session, lane, option, other->given[option], NULL);
    }
    on_check(self);
}

static void on_show_run(TfCheckSheet *self)
{
    const TfModel model = *tf_panel_get_model(self);
    g_object_set_data_full(G_OBJECT(model.session), "asked", tf_spec_copy(get_asked(model.session)),
                           (GDestroyNotify)tf_spec_free);
    TfLesson *replay = g_steal_pointer(&self->check->replay);
    const guint64 step = self->check->replay_step;
    tf_sheet_close(self);
    const bool must_ask = tf_setup_is_unsaved(model.session);
    tf_setup_open(model.session, replay);
    if (!must_ask)
        tf_player_go_to(model.player, step);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfCheckSheet *self = TF_CHECK_SHEET(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfProblem *problem = tf_session_get_lesson(session)->problem;
    TfOptions options;
    if (!(change & TF_CHANGE_SETUP))
        return;
    tf_spec_resolve(get_asked(session), problem, &options, NULL);
    tf_print_lines_show(self->print_lines, &options);
    g_autofree char *name = tf_word_search(&options);
    g_autofree char *start = tf_problem_name_state(problem, &problem->start);
    g_autofree char *goals = tf_problem_name_goals(problem);
    g_autofree char *task = g_strdup_printf(_("The task: %s, from %s to %s."), name, start, goals);
    tf_label_take(self->task, tf_text_join_digits(task));
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
    g_autoptr(GBytes) kept = g_object_steal_data(G_OBJECT(session), "work");
    if (kept && g_bytes_get_size(kept) > 0)
        show_text(self, g_bytes_get_data(kept, NULL), g_bytes_get_size(kept));
}

/* The work waits with the session until the sheet is opened again. */
static void unmap(GtkWidget *widget)
{
    g_object_set_data_full(G_OBJECT(tf_panel_get_session(widget)), "work", get_work(TF_CHECK_SHEET(widget)),
                           (GDestroyNotify)g_bytes_unref);
    GTK_WIDGET_CLASS(tf_check_sheet_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    on_edited(TF_CHECK_SHEET(object));
    g_clear_pointer(&TF_CHECK_SHEET(object)->check, tf_check_free);
    G_OBJECT_CLASS(tf_check_sheet_parent_class)->finalize(object);
}

static void tf_check_sheet_class_init(TfCheckSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_PRINT_LINES);
    g_type_ensure(TF_TYPE_STEP_TABLE);
    TF_TEMPLATE("check-sheet");
    TF_CHILD(TfCheckSheet, task);
    TF_CHILD(TfCheckSheet, read);
    TF_CHILD(TfCheckSheet, hint);
    TF_CHILD(TfCheckSheet, verdict);
    TF_CHILD(TfCheckSheet, path);
    TF_CHILD(TfCheckSheet, search);
    TF_CHILD(TfCheckSheet, steps);
    TF_CHILD(TfCheckSheet, print_lines);
    TF_CHILD(TfCheckSheet, text);
    TF_CHILD(TfCheckSheet, take_problem);
    TF_CHILD(TfCheckSheet, take_search);
    TF_CHILD(TfCheckSheet, show_run);
    TF_CHILD(TfCheckSheet, job_bar);
    TF_CALLBACK(on_check);
    TF_CALLBACK(on_open);
    TF_CALLBACK(on_paste);
    TF_CALLBACK(on_take_problem);
    TF_CALLBACK(on_take_search);
    TF_CALLBACK(on_show_run);
}

static void tf_check_sheet_init(TfCheckSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(gtk_text_view_get_buffer(self->text), "changed", G_CALLBACK(on_edited), self,
                            G_CONNECT_SWAPPED);
    tf_widget_take_drops(self, G_CALLBACK(on_drop), self);
}
