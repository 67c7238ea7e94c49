#include "window/export/export-sheet.h"

#include "base/system.h"
#include "base/text.h"
#include "draw/kinds/drawing.h"
#include "window/export/export-task.h"
#include "window/export/preview.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/sheet.h"
#include "window/widgets/table-tools.h"
#include "window/widgets/widgets.h"

struct _TfExportSheet {
    TfPanel parent_instance;
    GtkDropDown *kind, *ending;
    GtkCheckButton *follows, *to_end, *hide_name, *hide_counts, *hide_scores, *hide_order;
    GtkSpinButton *first, *last;
    GtkWidget *first_row, *last_row, *hiding, *copy, *ending_row, *lessons_row, *use_built_in;
    GtkLabel *message, *lessons;
    char *lessons_folder; /* of a course, or NULL for the built-in one */
    TfJobBar *job_bar;
    TfPreview *preview;
    TfHandoutKind kinds[TF_N_HANDOUTS]; /* by row */
    guint n_kinds;                      /* 0 while the rows are being made */
};

G_DEFINE_FINAL_TYPE(TfExportSheet, tf_export_sheet, TF_TYPE_PANEL)

static gpointer export(gpointer data, TfProgress *progress, GError **error)
{
    TfExportTask *task = data;
    if (task->path)
        return tf_handout_write(&task->handout, task->path, task->remarks, progress, error) ? task : NULL;
    task->table = tf_handout_tabulate(&task->handout, task->remarks, progress, error);
    return task->table ? task : NULL;
}

/* The sheet stays open if there is something to read. */
static void on_exported(gpointer owner, gpointer result, const GError *error)
{
    GtkLabel *message = TF_EXPORT_SHEET(owner)->message;
    const TfExportTask *task = result;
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

/* The dialog itself is still hidden when its first preview is made, and so plays no part. */
static bool is_asked(gpointer check_button)
{
    for (GtkWidget *widget = check_button; !TF_IS_EXPORT_SHEET(widget);
         widget = gtk_widget_get_parent(widget))
        if (!gtk_widget_get_visible(widget))
            return false;
    return gtk_check_button_get_active(check_button);
}

static TfHidden read_hidden(const TfExportSheet *self)
{
    return (is_asked(self->hide_name) ? TF_HIDE_NAME : 0) |
           (is_asked(self->hide_counts) ? TF_HIDE_COUNTS : 0) |
           (is_asked(self->hide_scores) ? TF_HIDE_SCORES : 0) |
           (is_asked(self->hide_order) ? TF_HIDE_ORDER | TF_HIDE_NUMBERS : 0);
}

static TfHandoutKind get_kind(const TfExportSheet *self)
{
    const guint row = gtk_drop_down_get_selected(self->kind);
    return row < self->n_kinds ? self->kinds[row] : TF_HANDOUT_TREE;
}

static const TfHandoutInfo *get_info(const TfExportSheet *self)
{
    return &tf_handouts[get_kind(self)];
}

/* It borrows the session's lesson and pool. */
static TfHandout read_handout(TfExportSheet *self)
{
    const TfSession *session = tf_panel_get_session(self);
    const TfLook *look = tf_panel_get_look(self);
    const guint64 last =
        is_asked(self->to_end) ? TF_STEP_END : (guint64)gtk_spin_button_get_value(self->last);
    const guint64 first =
        gtk_widget_get_visible(self->first_row) ? (guint64)gtk_spin_button_get_value(self->first) : 0;
    return (TfHandout){
        .kind = get_kind(self),
        .lesson = tf_session_get_lesson(session),
        .focus = tf_session_get_focus(session),
        .first_step = MIN(first, last),
        .last_step = last,
        .follows_lesson = is_asked(self->follows),
        .staging = {look->picture, look->colouring,
                    TF_SHOW_OPEN |
                        (tf_look_shows_part(session, TF_PART_DUPLICATES) ? TF_SHOW_DUPLICATES : 0)},
        .hidden = read_hidden(self),
        .spares_files = true,
        .pool = tf_session_get_pool(session),
        .lessons_folder = self->lessons_folder,
        .most_memory = tf_system_get_memory() / 3, /* the searches on screen may have half */
    };
}

void tf_export_sheet_save(TfExportSheet *self, const char *path)
{
    static const TfJobKind job = {export, on_exported, tf_export_task_free, NULL};
    const TfHandout handout = read_handout(self);
    tf_label_show(self->message, NULL);
    tf_job_bar_start(self->job_bar, &job, tf_export_task_new(&handout, path), self);
}

static void show_preview(TfExportSheet *self)
{
    if (self->n_kinds == 0)
        return;
    const TfHandout handout = read_handout(self);
    tf_preview_show(self->preview, &handout);
}

static void on_save(TfExportSheet *self)
{
    if (get_kind(self) == TF_HANDOUT_COURSE) {
        tf_choose_folder(self, (TfFileChosen)tf_export_sheet_save);
        return;
    }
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
    tf_widget_show(self->ending_row, get_kind(self) != TF_HANDOUT_COURSE);
    tf_widget_show(self->lessons_row, get_kind(self) == TF_HANDOUT_COURSE);
    show_preview(self);
}

void tf_export_sheet_set_lessons(TfExportSheet *self, const char *folder)
{
    g_autofree char *name = folder ? g_filename_display_basename(folder) : NULL;
    g_free(self->lessons_folder);
    self->lessons_folder = g_strdup(folder);
    gtk_label_set_text(self->lessons, name ? name : _("The built-in course"));
    tf_widget_show(self->use_built_in, folder != NULL);
    show_preview(self);
}

static void on_choose_lessons(TfExportSheet *self)
{
    tf_choose_folder(self, (TfFileChosen)tf_export_sheet_set_lessons);
}

static void on_use_built_in(TfExportSheet *self)
{
    tf_export_sheet_set_lessons(self, NULL);
}

static void on_kind(TfExportSheet *self)
{
    tf_drop_down_clear(self->ending);
    for (const char *const *ending = get_info(self)->endings; *ending; ending++)
        tf_drop_down_add(self->ending, *ending);
    show_rows(self);
}

/* Only what suits the problem is offered, and what is on screen comes first. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfExportSheet *self = TF_EXPORT_SHEET(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfLesson *lesson = tf_session_get_lesson(session);
    const TfPictureKind picture = tf_panel_get_look(self)->picture;
    const TfHandoutKind shown = tf_handout_for_picture(
        picture == TF_PICTURE_AUTO ? tf_drawing_get(lesson->problem)->automatic : picture);
    if (!(change & TF_CHANGE_SETUP))
        return;
    guint count = 0;
    guint row = 0;
    self->n_kinds = 0;
    const guint64 moment = tf_session_get_moment(session).step;
    const guint64 step = tf_session_number_step(session, moment);
    gtk_spin_button_set_value(self->last, (double)step);
    gtk_check_button_set_active(self->to_end, moment > step); /* taking the goal has no number */
    tf_drop_down_clear(self->kind);
    for (TfHandoutKind kind = 0; kind < TF_N_HANDOUTS; kind++) {
        if (!tf_handout_is_offered(kind, lesson))
            continue;
        row = kind == shown ? count : row;
        self->kinds[count++] = kind;
        tf_drop_down_add(self->kind, tf_handout_get_label(kind, lesson->problem));
    }
    gtk_drop_down_set_selected(self->kind, row);
    self->n_kinds = count;
    on_kind(self);
}

static void finalize(GObject *object)
{
    g_free(TF_EXPORT_SHEET(object)->lessons_folder);
    G_OBJECT_CLASS(tf_export_sheet_parent_class)->finalize(object);
}

static void tf_export_sheet_class_init(TfExportSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    g_type_ensure(TF_TYPE_PREVIEW);
    TF_TEMPLATE("export-sheet");
    TF_CHILD(TfExportSheet, preview);
    TF_CHILD(TfExportSheet, kind);
    TF_CHILD(TfExportSheet, ending);
    TF_CHILD(TfExportSheet, ending_row);
    TF_CHILD(TfExportSheet, lessons_row);
    TF_CHILD(TfExportSheet, lessons);
    TF_CHILD(TfExportSheet, use_built_in);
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
    TF_CALLBACK(show_preview);
    TF_CALLBACK(on_choose_lessons);
    TF_CALLBACK(on_use_built_in);
    TF_CALLBACK(on_copy);
    TF_CALLBACK(on_save);
}

static void tf_export_sheet_init(TfExportSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
