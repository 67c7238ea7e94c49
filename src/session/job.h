/* Long work that is no stepped search, such as building tables or exporting, on a worker thread.
 * The owner keeps a job in a slot, which is NULL while there is none. */
#pragma once

#include "base/base.h"

typedef struct _TfJob TfJob;

/* Only `work` runs on the worker. `done` owns the result; `free_result` is for one that nobody waits for
 * any more. Either of the two destroy functions may be NULL. */
typedef struct {
    gpointer (*work)(gpointer task, TfProgress *progress, GError **error);
    void (*done)(gpointer owner, gpointer result, const GError *error);
    GDestroyNotify free_task, free_result;
} TfJobKind;

/* Takes over `task`, and abandons any job already in `slot`. */
void tf_job_start(TfJob **slot, const TfJobKind *kind, gpointer task, gpointer owner);
/* The owner hears no more of it. */
void tf_job_abandon(TfJob **slot);
/* The owner soon hears of G_IO_ERROR_CANCELLED, unless the work has just finished. */
void tf_job_cancel(TfJob *job);

double tf_job_get_fraction(const TfJob *job);
/* Abandoned ones count until their work has ended. */
bool tf_jobs_are_running(void);
