#include "session/job.h"

#include <gio/gio.h>

struct _TfJob {
    const TfJobKind *kind;
    TfJob **slot; /* NULL once abandoned */
    gpointer task, owner, result;
    GError *error;
    TfProgress progress;
};

static guint n_jobs;

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    TfJob *self = data;
    self->result = self->kind->work(self->task, &self->progress, &self->error);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree TfJob *self = data;
    g_autoptr(GError) error = self->error;
    n_jobs--;
    g_object_unref(self->progress.cancellable);
    if (self->slot) {
        *self->slot = NULL;
        self->kind->done(self->owner, self->result, error);
    } else if (self->result && self->kind->free_result) {
        self->kind->free_result(self->result);
    }
    if (self->kind->free_task)
        self->kind->free_task(self->task);
}

void tf_job_start(TfJob **slot, const TfJobKind *kind, gpointer task, gpointer owner)
{
    tf_job_abandon(slot);
    n_jobs++;
    TfJob *self = *slot = g_new(TfJob, 1);
    *self = (TfJob){
        .kind = kind, .slot = slot, .task = task, .owner = owner, .progress = {0, g_cancellable_new()}};
    g_autoptr(GTask) thread = g_task_new(NULL, NULL, finish, self);
    g_task_set_task_data(thread, self, NULL);
    g_task_run_in_thread(thread, run);
}

void tf_job_abandon(TfJob **slot)
{
    TfJob *self = g_steal_pointer(slot);
    if (self) {
        self->slot = NULL;
        tf_job_cancel(self);
    }
}

void tf_job_cancel(TfJob *self)
{
    g_cancellable_cancel(self->progress.cancellable);
}

double tf_job_get_fraction(const TfJob *self)
{
    return g_atomic_int_get(&self->progress.permille) / 1000.0;
}

bool tf_jobs_are_running(void)
{
    return n_jobs > 0;
}
