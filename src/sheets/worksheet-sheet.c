#include "sheets/worksheet-sheet.h"

#include "export/worksheet.h"
#include "panels/job-bar.h"
#include "sheets/chooser.h"
#include "sheets/sheet.h"

typedef struct {
    TfExercisePlan plan;
    TfSpec *spec;
    char *path;
} Task;

struct _TfWorksheetSheet {
    TfPanel parent_instance;
    GtkSpinButton *count, *depth, *seed;
    GtkLabel *message;
    TfJobBar *job_bar;
};

G_DEFINE_FINAL_TYPE(TfWorksheetSheet, tf_worksheet_sheet, TF_TYPE_PANEL)

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    tf_spec_free(task->spec);
    g_free(task->path);
}

static gpointer write_sheets(gpointer data, TfProgress *progress, GError **error)
{
    Task *task = data;
    return tf_worksheet_save(&task->plan, task->path, progress, error) ? task->path : NULL;
}

static void on_written(gpointer owner, gpointer path, const GError *error)
{
    TfSession *session = tf_panel_get_session(owner);
    tf_sheet_report_saving(owner, TF_WORKSHEET_SHEET(owner)->message, path, error);
    if (error)
        return;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *key_name = tf_worksheet_name_key(name);
    tf_session_tell(session, _("Saved “%s”, and its answers as “%s”."), name, key_name);
}

static void on_chosen(gpointer owner, const char *path)
{
    static const TfJobKind job = {write_sheets, on_written, free_task, NULL};
    TfWorksheetSheet *self = owner;
    const TfSession *session = tf_panel_get_session(self);
    Task *task = g_new(Task, 1);
    *task = (Task){
        .spec = tf_spec_copy(tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)]),
        .path = g_strdup(path)};
    task->plan = (TfExercisePlan){tf_session_get_lesson(session)->puzzle.goal, task->spec,
                                  gtk_spin_button_get_value_as_int(self->count),
                                  gtk_spin_button_get_value_as_int(self->depth),
                                  gtk_spin_button_get_value_as_int(self->seed)};
    tf_job_bar_start(self->job_bar, &job, task, self);
}

static void on_save(TfWorksheetSheet *self)
{
    tf_choose_file_to_save(self, "worksheet.pdf", on_chosen);
}

static void tf_worksheet_sheet_class_init(TfWorksheetSheetClass *klass)
{
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("worksheet-sheet");
    TF_CHILD(TfWorksheetSheet, count);
    TF_CHILD(TfWorksheetSheet, depth);
    TF_CHILD(TfWorksheetSheet, seed);
    TF_CHILD(TfWorksheetSheet, message);
    TF_CHILD(TfWorksheetSheet, job_bar);
    TF_CALLBACK(on_save);
}

static void tf_worksheet_sheet_init(TfWorksheetSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->count, 1, TF_MAX_EXERCISES);
    gtk_spin_button_set_range(self->depth, 1, TF_MAX_EXERCISE_DEPTH);
}
