/* How far a job has come, with a button to cancel it. It shows only while there is one. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_JOB_BAR (tf_job_bar_get_type())
G_DECLARE_FINAL_TYPE(TfJobBar, tf_job_bar, TF, JOB_BAR, TfPanel)

/* Watches `slot` until it is empty or another is given. An empty one is not kept. */
void tf_job_bar_watch(TfJobBar *bar, TfJob **slot);
/* Starts a job of its own, which is abandoned if another is started or the bar goes away. */
void tf_job_bar_start(TfJobBar *bar, const TfJobKind *kind, gpointer task, gpointer owner);
