#include "window/checking/marks-sheet.h"

#include "check/class/marking.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/table-tools.h"
#include "window/widgets/widgets.h"

typedef struct {
    TfTask task;
    TfProblem *problem;
    TfSpec *spec;
    char *key, *work;
    bool allows_any_conventions;
} Job;

struct _TfMarksSheet {
    TfPanel parent_instance;
    GtkLabel *key, *message;
    GtkCheckButton *any_conventions;
    GtkWidget *scores_row;
    GtkListView *list;
    TfTableTools *scores, *results;
    TfJobBar *job_bar;
    char *key_path, *work_path;
};

G_DEFINE_FINAL_TYPE(TfMarksSheet, tf_marks_sheet, TF_TYPE_PANEL)

static void free_job(gpointer data)
{
    g_autofree Job *job = data;
    tf_pool_unref(job->task.pool);
    tf_problem_unref(job->problem);
    tf_spec_free(job->spec);
    g_free(job->key);
    g_free(job->work);
}

static gpointer mark(gpointer data, TfProgress *progress, GError **error)
{
    Job *job = data;
    job->task.progress = progress;
    return tf_mark(
        &(TfMarking){(const char *const[]){job->work, NULL}, job->key, job->allows_any_conventions},
        &job->task, error);
}

static void on_marked(gpointer owner, gpointer result, const GError *error)
{
    TfMarksSheet *self = owner;
    g_autoptr(TfMarks) marks = result;
    g_autofree char *summary = marks ? g_strdup_printf(_("Right: %u. Wrong: %u. Not checked: %u."),
                                                       marks->n_right, marks->n_wrong, marks->n_unchecked)
                                     : NULL;
    g_autoptr(GtkSelectionModel) model = GTK_SELECTION_MODEL(gtk_no_selection_new(
        G_LIST_MODEL(gtk_string_list_new(marks ? (const char *const *)marks->lines->pdata : NULL))));
    tf_label_report(self->message, summary, error);
    gtk_list_view_set_model(self->list, model);
    tf_table_tools_set(self->scores, marks ? marks->scores : NULL, "marks");
    tf_table_tools_set(self->results, marks ? marks->table : NULL, "results");
}

static void start_marking(TfMarksSheet *self)
{
    static const TfJobKind kind = {mark, on_marked, free_job, (GDestroyNotify)tf_marks_free};
    if (!self->work_path)
        return;
    const TfSession *session = tf_panel_get_session(self);
    const TfLesson *lesson = tf_session_get_lesson(session);
    Job *job = g_new(Job, 1);
    *job = (Job){.problem = tf_problem_ref(lesson->problem),
                 self->key_path ? tf_spec_new()
                                : tf_spec_copy(lesson->searches->pdata[tf_session_get_focus(session)]),
                 g_strdup(self->key_path),
                 g_strdup(self->work_path),
                 gtk_check_button_get_active(self->any_conventions)};
    tf_spec_set_guide(job->spec, (TfGuide){0});
    job->task = (TfTask){job->problem, job->spec, tf_pool_new()};
    tf_job_bar_start(self->job_bar, &kind, job, self);
}

void tf_marks_sheet_take_key(TfMarksSheet *self, const char *path)
{
    g_free(self->key_path);
    self->key_path = g_strdup(path);
    tf_label_take(self->key, g_filename_display_basename(path));
    tf_widget_show(self->any_conventions, true);
    tf_widget_show(self->scores_row, true);
    start_marking(self);
}

void tf_marks_sheet_take_work(TfMarksSheet *self, const char *path)
{
    g_free(self->work_path);
    self->work_path = g_strdup(path);
    start_marking(self);
}

static void on_choose_key(TfMarksSheet *self)
{
    tf_choose_file_to_open(self, (TfFileChosen)tf_marks_sheet_take_key);
}

static void on_choose_folder(TfMarksSheet *self)
{
    tf_choose_folder(self, (TfFileChosen)tf_marks_sheet_take_work);
}

static void on_choose_file(TfMarksSheet *self)
{
    tf_choose_file_to_open(self, (TfFileChosen)tf_marks_sheet_take_work);
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "margin-start", 8, "margin-top", 6,
                                               "margin-bottom", 6, NULL));
}

/* Its first line is the student and the verdict. */
static void bind_row(GtkListItemFactory *factory, GtkListItem *item)
{
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    g_autofree char *heading = g_strndup(text, strcspn(text, "\n"));
    tf_label_take_headed(GTK_LABEL(gtk_list_item_get_child(item)), heading,
                         g_strdup(text + strlen(heading) + 1));
}

static void finalize(GObject *object)
{
    g_free(TF_MARKS_SHEET(object)->key_path);
    g_free(TF_MARKS_SHEET(object)->work_path);
    G_OBJECT_CLASS(tf_marks_sheet_parent_class)->finalize(object);
}

static void tf_marks_sheet_class_init(TfMarksSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_TABLE_TOOLS);
    TF_TEMPLATE("marks-sheet");
    TF_CHILD(TfMarksSheet, key);
    TF_CHILD(TfMarksSheet, message);
    TF_CHILD(TfMarksSheet, any_conventions);
    TF_CHILD(TfMarksSheet, list);
    TF_CHILD(TfMarksSheet, scores_row);
    TF_CHILD(TfMarksSheet, scores);
    TF_CHILD(TfMarksSheet, results);
    TF_CHILD(TfMarksSheet, job_bar);
    TF_CALLBACK(on_choose_key);
    TF_CALLBACK(on_choose_folder);
    TF_CALLBACK(on_choose_file);
    TF_CALLBACK(start_marking);
}

static void tf_marks_sheet_init(TfMarksSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    gtk_list_view_set_factory(self->list, factory);
}
