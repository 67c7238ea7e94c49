#include "window/checking/worksheet-sheet.h"

#include "check/roster.h"
#include "export/worksheet.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

typedef struct {
    TfWorksheets worksheets;
    TfSpec *spec;
    GStrv names;
    char *path, *table_path;
} Task;

struct _TfWorksheetSheet {
    TfPanel parent_instance;
    GtkSpinButton *count, *expansions, *seed;
    GtkCheckButton *vary;
    GtkLabel *roster, *message;
    TfJobBar *job_bar;
    GStrv names;
    char *path;
};

G_DEFINE_FINAL_TYPE(TfWorksheetSheet, tf_worksheet_sheet, TF_TYPE_PANEL)

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    tf_spec_free(task->spec);
    g_strfreev(task->names);
    g_free(task->path);
    g_free(task->table_path);
}

static gpointer write_sheets(gpointer data, TfProgress *progress, GError **error)
{
    Task *task = data;
    return tf_worksheets_save(&task->worksheets, progress, error) ? task->path : NULL;
}

static void on_written(gpointer owner, gpointer path, const GError *error)
{
    TfSession *session = tf_panel_get_session(owner);
    tf_sheet_report_saving(owner, TF_WORKSHEET_SHEET(owner)->message, path, error);
    if (error)
        return;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *answers = tf_worksheets_name_key(name, ".pdf");
    g_autofree char *key = tf_worksheets_name_key(name, ".csv");
    tf_session_tell(session, _("Saved “%s”, its answers as “%s”, and its key as “%s”."), name, answers, key);
}

static void start_writing(TfWorksheetSheet *self)
{
    static const TfJobKind job = {write_sheets, on_written, free_task, NULL};
    const TfSession *session = tf_panel_get_session(self);
    const TfLesson *lesson = tf_session_get_lesson(session);
    Task *task = g_new(Task, 1);
    *task = (Task){.spec = tf_spec_copy(lesson->searches->pdata[tf_session_get_focus(session)]),
                   g_strdupv(self->names),
                   g_strdup(self->path),
                   tf_worksheets_name_key(self->path, ".csv")};
    tf_spec_set_guide(task->spec, (TfGuide){0});
    const TfExercisePlan plan = {lesson->puzzle.goal,
                                 task->spec,
                                 self->names ? g_strv_length(self->names)
                                             : (guint)gtk_spin_button_get_value_as_int(self->count),
                                 .seed = gtk_spin_button_get_value_as_int(self->seed),
                                 gtk_spin_button_get_value_as_int(self->expansions),
                                 gtk_check_button_get_active(self->vary)};
    task->worksheets = (TfWorksheets){plan, (const char *const *)task->names, task->path, task->table_path};
    tf_job_bar_start(self->job_bar, &job, task, self);
}

static void on_answered(gpointer window, guint button)
{
    if (button > 0)
        start_writing(TF_WORKSHEET_SHEET(gtk_window_get_child(window)));
}

/* The chooser has asked about the sheets, but it does not know of the files beside them. */
void tf_worksheet_sheet_save(TfWorksheetSheet *self, const char *path)
{
    g_autofree char *answers = tf_worksheets_name_key(path, ".pdf");
    g_autofree char *key = tf_worksheets_name_key(path, ".csv");
    const char *taken = g_file_test(answers, G_FILE_TEST_EXISTS) ? answers
                        : g_file_test(key, G_FILE_TEST_EXISTS)   ? key
                                                                 : NULL;
    g_free(self->path);
    self->path = g_strdup(path);
    if (!taken) {
        start_writing(self);
        return;
    }
    g_autofree char *name = g_filename_display_basename(taken);
    g_autofree char *text =
        g_strdup_printf(_("“%s” is already there. The new answers and key would replace the old."), name);
    tf_sheet_ask(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Replace the Key?"), text,
                 (const char *const[]){_("_Cancel"), _("_Replace"), NULL}, on_answered);
}

void tf_worksheet_sheet_take_roster(TfWorksheetSheet *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    GStrv names = tf_roster_load(path, &error);
    tf_label_report(self->message, NULL, error);
    if (!names)
        return;
    g_strfreev(self->names);
    self->names = names;
    tf_label_take(self->roster, g_filename_display_basename(path));
    gtk_spin_button_set_value(self->count, g_strv_length(names));
    gtk_widget_set_sensitive(GTK_WIDGET(self->count), FALSE);
}

static void on_choose_roster(TfWorksheetSheet *self)
{
    tf_choose_file_to_open(self, (TfFileChosen)tf_worksheet_sheet_take_roster);
}

static void on_save(TfWorksheetSheet *self)
{
    tf_choose_file_to_save(self, "worksheet.pdf", (TfFileChosen)tf_worksheet_sheet_save);
}

static void finalize(GObject *object)
{
    g_strfreev(TF_WORKSHEET_SHEET(object)->names);
    g_free(TF_WORKSHEET_SHEET(object)->path);
    G_OBJECT_CLASS(tf_worksheet_sheet_parent_class)->finalize(object);
}

static void tf_worksheet_sheet_class_init(TfWorksheetSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("worksheet-sheet");
    TF_CHILD(TfWorksheetSheet, count);
    TF_CHILD(TfWorksheetSheet, expansions);
    TF_CHILD(TfWorksheetSheet, seed);
    TF_CHILD(TfWorksheetSheet, vary);
    TF_CHILD(TfWorksheetSheet, roster);
    TF_CHILD(TfWorksheetSheet, message);
    TF_CHILD(TfWorksheetSheet, job_bar);
    TF_CALLBACK(on_choose_roster);
    TF_CALLBACK(on_save);
}

static void tf_worksheet_sheet_init(TfWorksheetSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->count, 1, TF_MAX_EXERCISES);
    gtk_spin_button_set_range(self->expansions, 2, TF_MAX_EXPANSIONS);
}
