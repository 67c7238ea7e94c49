#include "window/export/export-sheet.h"

#include "base/system.h"
#include "base/text.h"
#include "export/handout.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/sheet.h"
#include "window/widgets/table-tools.h"
#include "window/widgets/widgets.h"

typedef struct {
    TfHandout handout;
    TfLesson *lesson;
    GString *remarks;
    char *path;     /* or NULL, for the clipboard */
    TfTable *table; /* for the clipboard */
} Task;

struct _TfExportSheet {
    TfPanel parent_instance;
    GtkDropDown *kind, *ending;
    GtkCheckButton *follows, *to_end, *hide_name, *hide_counts, *hide_scores, *hide_order;
    GtkSpinButton *first, *last;
    GtkWidget *first_row, *last_row, *hiding, *copy;
    GtkLabel *message;
    TfJobBar *job_bar;
};

G_DEFINE_FINAL_TYPE(TfExportSheet, tf_export_sheet, TF_TYPE_PANEL)

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    tf_pool_unref(task->handout.pool);
    tf_lesson_free(task->lesson);
    g_string_free(task->remarks, TRUE);
    g_free(task->path);
    g_clear_pointer(&task->table, tf_table_free);
}

static gpointer export(gpointer data, TfProgress *progress, GError **error)
{
    Task *task = data;
    if (task->path)
        return tf_handout_write(&task->handout, task->path, task->remarks, progress, error) ? task : NULL;
    task->table = tf_handout_tabulate(&task->handout, task->remarks, progress, error);
    return task->table ? task : NULL;
}

/* The sheet stays open if there is something to read. */
static void on_exported(gpointer owner, gpointer result, const GError *error)
{
    GtkLabel *message = TF_EXPORT_SHEET(owner)->message;
    const Task *task = result;
    if (!task || (task->path && task->remarks->len == 0)) {
        tf_sheet_report_saving(owner, message, task ? task->path : NULL, error);
        return;
    }
    if (task->table)
        tf_table_copy_to_clipboard(task->table, owner);
    g_autoptr(GString) text = g_string_new(task->table ? _("The table is on the clipboard.") : _("Saved."));
    tf_text_add_sentence(text, "%s", task->remarks->str);
    tf_label_report(message, text->str, NULL);
}

static bool is_asked(gpointer check_button)
{
    return gtk_widget_is_visible(check_button) && gtk_check_button_get_active(check_button);
}

static TfHidden read_hidden(const TfExportSheet *self)
{
    return (is_asked(self->hide_name) ? TF_HIDE_NAME : 0) |
           (is_asked(self->hide_counts) ? TF_HIDE_COUNTS : 0) |
           (is_asked(self->hide_scores) ? TF_HIDE_SCORES : 0) |
           (is_asked(self->hide_order) ? TF_HIDE_ORDER | TF_HIDE_NUMBERS : 0);
}

void tf_export_sheet_save(TfExportSheet *self, const char *path)
{
    static const TfJobKind job = {export, on_exported, free_task, NULL};
    const TfSession *session = tf_panel_get_session(self);
    const TfLook *look = tf_panel_get_look(self);
    const guint64 last =
        is_asked(self->to_end) ? TF_STEP_END : (guint64)gtk_spin_button_get_value(self->last);
    const guint64 first =
        gtk_widget_get_visible(self->first_row) ? (guint64)gtk_spin_button_get_value(self->first) : 0;
    Task *task = g_new(Task, 1);
    *task =
        (Task){.lesson = tf_lesson_copy(tf_session_get_lesson(session)), g_string_new(""), g_strdup(path)};
    task->handout = (TfHandout){
        .kind = gtk_drop_down_get_selected(self->kind),
        .lesson = task->lesson,
        .focus = tf_session_get_focus(session),
        .first_step = MIN(first, last),
        .last_step = last,
        .follows_lesson = is_asked(self->follows),
        .staging = {look->picture, look->colouring,
                    TF_SHOW_OPEN |
                        (tf_look_shows_part(session, TF_PART_DUPLICATES) ? TF_SHOW_DUPLICATES : 0)},
        .hidden = read_hidden(self),
        .spares_files = true,
        .pool = tf_pool_ref(tf_session_get_pool(session)),
        .most_memory = tf_system_get_memory() / 3, /* the searches on screen may have half */
    };
    tf_label_show(self->message, NULL);
    tf_job_bar_start(self->job_bar, &job, task, self);
}

static const TfHandoutInfo *get_info(const TfExportSheet *self)
{
    return &tf_handouts[gtk_drop_down_get_selected(self->kind)];
}

static void on_save(TfExportSheet *self)
{
    g_autofree char *name = g_strconcat(
        get_info(self)->name, get_info(self)->endings[gtk_drop_down_get_selected(self->ending)], NULL);
    tf_choose_file_to_save(self, name, (TfFileChosen)tf_export_sheet_save);
}

static void on_copy(TfExportSheet *self)
{
    tf_export_sheet_save(self, NULL);
}

static void show_rows(TfExportSheet *self)
{
    const TfHandoutInfo *info = get_info(self);
    const TfSession *session = tf_panel_get_session(self);
    const bool has_lesson =
        info == &tf_handouts[TF_HANDOUT_SLIDES] && session && tf_session_count_stops(session) > 0;
    const bool has_steps = !has_lesson || !gtk_check_button_get_active(self->follows);
    tf_widget_show(self->follows, has_lesson);
    tf_widget_show(self->first_row, has_steps && info->has_first_step);
    tf_widget_show(self->last_row, has_steps && info->has_last_step);
    tf_widget_show(self->to_end, has_steps && info->has_last_step);
    gtk_widget_set_sensitive(self->last_row, !gtk_check_button_get_active(self->to_end));
    tf_widget_show(self->hiding, has_steps && info->can_hide);
    tf_widget_show(self->copy, info->is_table);
}

static void on_kind(TfExportSheet *self)
{
    tf_drop_down_clear(self->ending);
    for (const char *const *ending = get_info(self)->endings; *ending; ending++)
        tf_drop_down_add(self->ending, *ending);
    show_rows(self);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfExportSheet *self = TF_EXPORT_SHEET(panel);
    const TfPictureKind picture = tf_panel_get_look(self)->picture;
    if (!(change & TF_CHANGE_SETUP))
        return;
    gtk_spin_button_set_value(self->last, (double)tf_session_get_moment(tf_panel_get_session(self)).step);
    gtk_drop_down_set_selected(self->kind, tf_handout_for_picture(picture));
    show_rows(self);
}

static void tf_export_sheet_class_init(TfExportSheetClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("export-sheet");
    TF_CHILD(TfExportSheet, kind);
    TF_CHILD(TfExportSheet, ending);
    TF_CHILD(TfExportSheet, follows);
    TF_CHILD(TfExportSheet, first_row);
    TF_CHILD(TfExportSheet, first);
    TF_CHILD(TfExportSheet, last_row);
    TF_CHILD(TfExportSheet, last);
    TF_CHILD(TfExportSheet, to_end);
    TF_CHILD(TfExportSheet, hiding);
    TF_CHILD(TfExportSheet, hide_name);
    TF_CHILD(TfExportSheet, hide_counts);
    TF_CHILD(TfExportSheet, hide_scores);
    TF_CHILD(TfExportSheet, hide_order);
    TF_CHILD(TfExportSheet, message);
    TF_CHILD(TfExportSheet, job_bar);
    TF_CHILD(TfExportSheet, copy);
    TF_CALLBACK(on_kind);
    TF_CALLBACK(show_rows);
    TF_CALLBACK(on_copy);
    TF_CALLBACK(on_save);
}

static void tf_export_sheet_init(TfExportSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (TfHandoutKind kind = 0; kind < TF_N_HANDOUTS; kind++)
        tf_drop_down_add(self->kind, _(tf_handouts[kind].label));
}
