#include "window/widgets/job-bar.h"

#include "window/widgets/widgets.h"

enum { POLL_MILLISECONDS = 100 };

struct _TfJobBar {
    TfPanel parent_instance;
    GtkProgressBar *progress;
    TfJob **slot, *own;
    guint timer;
};

G_DEFINE_FINAL_TYPE(TfJobBar, tf_job_bar, TF_TYPE_PANEL)

static gboolean look_again(gpointer data)
{
    TfJobBar *self = data;
    self->timer = 0;
    tf_job_bar_watch(self, self->slot);
    return G_SOURCE_REMOVE;
}

void tf_job_bar_watch(TfJobBar *self, TfJob **slot)
{
    const TfJob *job = *slot;
    self->slot = job ? slot : &self->own;
    g_clear_handle_id(&self->timer, g_source_remove);
    tf_widget_show(self, job != NULL);
    if (!job)
        return;
    const double fraction = tf_job_get_fraction(job);
    if (fraction > 0)
        gtk_progress_bar_set_fraction(self->progress, fraction);
    else
        gtk_progress_bar_pulse(self->progress);
    self->timer = g_timeout_add(POLL_MILLISECONDS, look_again, self);
}

void tf_job_bar_start(TfJobBar *self, const TfJobKind *kind, gpointer task, gpointer owner)
{
    tf_job_start(&self->own, kind, task, owner);
    tf_job_bar_watch(self, &self->own);
}

static void on_cancel(TfJobBar *self)
{
    if (*self->slot)
        tf_job_cancel(*self->slot);
}

static void dispose(GObject *object)
{
    TfJobBar *self = TF_JOB_BAR(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    tf_job_abandon(&self->own);
    G_OBJECT_CLASS(tf_job_bar_parent_class)->dispose(object);
}

static void tf_job_bar_class_init(TfJobBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    TF_TEMPLATE("job-bar");
    TF_CHILD(TfJobBar, progress);
    TF_CALLBACK(on_cancel);
}

static void tf_job_bar_init(TfJobBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->slot = &self->own;
}
