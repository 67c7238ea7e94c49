#include "window/export/preview.h"

#include "session/job.h"
#include "window/export/export-task.h"
#include "window/widgets/table-view.h"
#include "window/widgets/widgets.h"

enum { PATIENCE_SECONDS = 3, MOST_STEPS_OF_A_TABLE = 8 };

struct _TfPreview {
    TfPanel parent_instance;
    GtkStack *pages;
    GtkPicture *picture;
    TfTableView *table;
    GtkLabel *excuse, *caption;
    TfJob *job;
    guint timeout;
    TfHandoutKind kind; /* that the job is making */
};

G_DEFINE_FINAL_TYPE(TfPreview, tf_preview, TF_TYPE_PANEL)

/* One of the two. */
typedef struct {
    GdkTexture *texture;
    TfTable *table;
} Result;

static void free_result(gpointer data)
{
    g_autofree Result *result = data;
    g_clear_object(&result->texture);
    g_clear_pointer(&result->table, tf_table_free);
}

static gpointer make(gpointer data, TfProgress *progress, GError **error)
{
    TfExportTask *task = data;
    TfHandout *handout = &task->handout;
    Result result = {0};
    if (tf_handouts[handout->kind].is_table) {
        handout->last_step = MIN(handout->last_step, handout->first_step + MOST_STEPS_OF_A_TABLE);
        result.table = tf_handout_tabulate(handout, task->remarks, progress, error);
    } else {
        g_autoptr(GBytes) png = tf_handout_preview(handout, task->remarks, progress, error);
        result.texture = png ? gdk_texture_new_from_bytes(png, error) : NULL;
    }
    return result.texture || result.table ? g_memdup2(&result, sizeof result) : NULL;
}

static void show_excuse(TfPreview *self, const char *text)
{
    gtk_label_set_text(self->excuse, text);
    gtk_label_set_text(self->caption, _("No preview"));
    gtk_stack_set_visible_child_name(self->pages, "excuse");
}

static void on_made(gpointer owner, gpointer made, const GError *error)
{
    TfPreview *self = owner;
    Result *result = made;
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (!result) {
        show_excuse(self, error->message);
        return;
    }
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(result->texture));
    tf_table_view_show(self->table, result->table);
    gtk_stack_set_visible_child_name(self->pages, result->table ? "table" : "picture");
    const bool has_slides = self->kind == TF_HANDOUT_SLIDES || self->kind == TF_HANDOUT_COURSE;
    gtk_label_set_text(self->caption, result->table ? _("Preview of the first steps")
                                      : has_slides  ? _("Preview of the first slide")
                                                    : _("Preview"));
    free_result(result);
}

static void stop(TfPreview *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    tf_job_abandon(&self->job);
}

static void give_up(gpointer data)
{
    TfPreview *self = data;
    self->timeout = 0;
    stop(self);
    show_excuse(self, _("This takes too long for a preview. It can still be saved."));
}

void tf_preview_show(TfPreview *self, const TfHandout *handout)
{
    static const TfJobKind job = {make, on_made, tf_export_task_free, free_result};
    stop(self);
    self->kind = handout->kind;
    self->timeout = g_timeout_add_once(1000 * PATIENCE_SECONDS, give_up, self);
    gtk_label_set_text(self->caption, _("Drawing a preview…"));
    tf_job_start(&self->job, &job, tf_export_task_new(handout, NULL), self);
}

static void dispose(GObject *object)
{
    stop(TF_PREVIEW(object));
    G_OBJECT_CLASS(tf_preview_parent_class)->dispose(object);
}

static void tf_preview_class_init(TfPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(TF_TYPE_TABLE_VIEW);
    TF_TEMPLATE("preview");
    TF_CHILD(TfPreview, pages);
    TF_CHILD(TfPreview, picture);
    TF_CHILD(TfPreview, table);
    TF_CHILD(TfPreview, excuse);
    TF_CHILD(TfPreview, caption);
}

static void tf_preview_init(TfPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
