/* Keeps a copy of the session's unsaved notes or drawing on the disk, since a program that loses its display
 * ends at once. Each running program has its own copy, under a lock that ends with the process. */
#pragma once

#include "app/preferences.h"
#include "session/session.h"

typedef struct _TfRescue TfRescue;

/* `session` must outlive it. */
TfRescue *tf_rescue_new(TfSession *session);
/* Leaves the copy behind if the work is still unsaved. */
void tf_rescue_free(TfRescue *rescue);

/* Turns the copies that ended programs have left into recent files. Returns their paths, the latest last. */
GPtrArray *tf_rescue_collect(TfPreferences *preferences);
