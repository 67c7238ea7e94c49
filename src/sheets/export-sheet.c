#include "sheets/export-sheet.h"

#include "base/file.h"
#include "base/text.h"
#include "export/handout.h"
#include "panels/chooser.h"
#include "panels/job-bar.h"
#include "panels/sheet.h"
#include "panels/widgets.h"

typedef struct {
    TfHandout handout;
    const TfSearch *searches[TF_MAX_SEARCHES];
    TfSession *session;
    char *path;
} Task;

struct _TfExportSheet {
    TfPanel parent_instance;
    GtkDropDown *kind, *ending;
    GtkSpinButton *first, *last;
    GtkWidget *first_row, *save;
    GtkLabel *message;
    TfJobBar *job_bar;
};

G_DEFINE_FINAL_TYPE(TfExportSheet, tf_export_sheet, TF_TYPE_PANEL)

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    tf_session_drop_hold(task->session);
    g_free(task->path);
}

static gpointer export(gpointer data, TfProgress *progress, GError **error)
{
    Task *task = data;
    g_autoptr(GBytes) contents = tf_handout_make(&task->handout, task->path, progress, error);
    return contents && tf_progress_report(progress, 1, error) && tf_file_write(task->path, contents, error)
               ? task->path
               : NULL;
}

static void on_exported(gpointer owner, gpointer path, const GError *error)
{
    tf_sheet_report_saving(owner, TF_EXPORT_SHEET(owner)->message, path, error);
}

void tf_export_sheet_save(TfExportSheet *self, const char *path)
{
    static const TfJobKind job = {export, on_exported, free_task, NULL};
    TfSession *session = tf_panel_get_session(self);
    const TfHandoutKind kind = gtk_drop_down_get_selected(self->kind);
    if (!tf_panel_get_lane(self)->search)
        return;
    Task *task = g_new(Task, 1);
    *task = (Task){.session = tf_session_hold(session), .path = g_strdup(path)};
    task->handout = (TfHandout){kind,
                                task->searches,
                                tf_session_get_searches(session, task->searches),
                                (guint64)gtk_spin_button_get_value(self->first),
                                (guint64)gtk_spin_button_get_value(self->last),
                                tf_session_get_look(session)->colouring,
                                TF_HIDE_NOTHING,
                                tf_look_shows_part(session, TF_PART_DUPLICATES)};
    if (kind != TF_HANDOUT_MAP && kind != TF_HANDOUT_PLANE && kind != TF_HANDOUT_CHART)
        task->searches[0] = tf_panel_get_lane(self)->search;
    tf_job_bar_start(self->job_bar, &job, task, self);
}

static void on_save(TfExportSheet *self)
{
    const TfHandoutInfo *info = &tf_handouts[gtk_drop_down_get_selected(self->kind)];
    g_autofree char *name =
        g_strconcat(info->name, info->endings[gtk_drop_down_get_selected(self->ending)], NULL);
    tf_choose_file_to_save(self, name, (TfFileChosen)tf_export_sheet_save);
}

static void on_kind(TfExportSheet *self)
{
    const TfHandoutKind kind = gtk_drop_down_get_selected(self->kind);
    tf_drop_down_clear(self->ending);
    for (const char *const *ending = tf_handouts[kind].endings; *ending; ending++)
        tf_drop_down_add(self->ending, *ending);
    tf_widget_show(self->first_row, kind >= TF_HANDOUT_TABLE);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfExportSheet *self = TF_EXPORT_SHEET(panel);
    const TfSession *session = tf_panel_get_session(self);
    gtk_widget_set_sensitive(self->save, tf_panel_get_lane(self)->search != NULL);
    if (!(change & TF_CHANGE_SETUP))
        return;
    gtk_spin_button_set_range(self->first, 0, (double)tf_session_get_horizon(session));
    gtk_spin_button_set_range(self->last, 0, (double)tf_session_get_horizon(session));
    gtk_spin_button_set_value(self->last, (double)tf_session_get_moment(session).step);
    gtk_drop_down_set_selected(self->kind, tf_session_get_look(session)->picture == TF_PICTURE_MAP
                                               ? TF_HANDOUT_MAP
                                               : TF_HANDOUT_TREE);
}

static void tf_export_sheet_class_init(TfExportSheetClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("export-sheet");
    TF_CHILD(TfExportSheet, kind);
    TF_CHILD(TfExportSheet, ending);
    TF_CHILD(TfExportSheet, first_row);
    TF_CHILD(TfExportSheet, first);
    TF_CHILD(TfExportSheet, last);
    TF_CHILD(TfExportSheet, message);
    TF_CHILD(TfExportSheet, job_bar);
    TF_CHILD(TfExportSheet, save);
    TF_CALLBACK(on_kind);
    TF_CALLBACK(on_save);
}

static void tf_export_sheet_init(TfExportSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (TfHandoutKind kind = 0; kind < TF_N_HANDOUTS; kind++)
        tf_drop_down_add(self->kind, _(tf_handouts[kind].label));
}
