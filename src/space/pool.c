#include "space/pool.h"

enum { MOST_KEPT = 16 };

struct _TfPool {
    GMutex building;
    GMutex mutex;       /* guards the entries */
    GPtrArray *entries; /* TfHeuristic, the latest first */
};

TfPool *tf_pool_new(void)
{
    TfPool *self = g_atomic_rc_box_new0(TfPool);
    g_mutex_init(&self->building);
    g_mutex_init(&self->mutex);
    self->entries = g_ptr_array_new_with_free_func((GDestroyNotify)tf_heuristic_unref);
    return self;
}

TfPool *tf_pool_ref(TfPool *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    TfPool *self = data;
    g_mutex_clear(&self->building);
    g_mutex_clear(&self->mutex);
    g_ptr_array_unref(self->entries);
}

void tf_pool_unref(TfPool *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

TfHeuristic *tf_pool_find(TfPool *self, const TfSpace *space, const char *text)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    for (guint i = 0; i < self->entries->len; i++) {
        const TfHeuristic *entry = self->entries->pdata[i];
        if (g_str_equal(entry->text, text) && tf_heuristic_suits(entry, space)) {
            g_ptr_array_insert(self->entries, 0, g_ptr_array_steal_index(self->entries, i));
            return tf_heuristic_ref(entry);
        }
    }
    return NULL;
}

void tf_pool_trim(TfPool *self, guint count)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    g_ptr_array_set_size(self->entries, (int)MIN(self->entries->len, count));
}

TfHeuristic *tf_pool_get(TfPool *self, const TfSpace *space, const char *text, TfProgress *progress,
                         GError **error)
{
    if (!self || !tf_heuristic_takes_long(space->problem, text))
        return tf_heuristic_new(space, text, progress, error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) builder = g_mutex_locker_new(&self->building);
    TfHeuristic *heuristic = tf_pool_find(self, space, text);
    if (heuristic)
        return heuristic;
    tf_pool_trim(self, MOST_KEPT - 1);
    heuristic = tf_heuristic_new(space, text, progress, error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    if (heuristic)
        g_ptr_array_insert(self->entries, 0, tf_heuristic_ref(heuristic));
    return heuristic;
}
