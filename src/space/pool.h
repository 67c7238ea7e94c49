/* Heuristics for several searches and threads, so that the same tables are built and held once. */
#pragma once

#include "space/heuristic.h"

typedef struct _TfPool TfPool;

TfPool *tf_pool_new(void);
TfPool *tf_pool_ref(TfPool *pool);
void tf_pool_unref(TfPool *pool);

/* As tf_heuristic_new(). One that takes long is kept, and waits while another thread builds tables. `pool`
 * may be NULL. */
TfHeuristic *tf_pool_get(TfPool *pool, const TfSpace *space, const char *text, TfProgress *progress,
                         GError **error);
/* Never waits or builds: NULL if it is not there. */
TfHeuristic *tf_pool_find(TfPool *pool, const TfSpace *space, const char *text);
/* Lets go of all but the `count` that were last asked for. */
void tf_pool_trim(TfPool *pool, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPool, tf_pool_unref)
