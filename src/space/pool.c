#include "space/pool.h"

enum { MOST_KEPT = 16 };

struct _TfPool {
    GMutex building;
    GMutex mutex;       /* guards the entries */
    GPtrArray *entries; /* the latest first */
};

typedef struct {
    char *text;
    TfCost cost;
    TfHeuristic *heuristic;
} Entry;

static void free_entry(gpointer data)
{
    g_autofree Entry *entry = data;
    g_free(entry->text);
    tf_heuristic_unref(entry->heuristic);
}

TfPool *tf_pool_new(void)
{
    TfPool *self = g_atomic_rc_box_new0(TfPool);
    g_mutex_init(&self->building);
    g_mutex_init(&self->mutex);
    self->entries = g_ptr_array_new_with_free_func(free_entry);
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

TfHeuristic *tf_pool_find(TfPool *self, const char *text, const TfBoard *goal, TfCost cost)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = self->entries->pdata[i];
        if (entry->cost == cost && g_str_equal(entry->text, text) &&
            tf_board_equal(&entry->heuristic->goal, goal)) {
            g_ptr_array_insert(self->entries, 0, g_ptr_array_steal_index(self->entries, i));
            return tf_heuristic_ref(entry->heuristic);
        }
    }
    return NULL;
}

void tf_pool_trim(TfPool *self, guint count)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    g_ptr_array_set_size(self->entries, (int)MIN(self->entries->len, count));
}

TfHeuristic *tf_pool_get(TfPool *self, const char *text, const TfBoard *goal, TfCost cost,
                         TfProgress *progress, GError **error)
{
    if (!self)
        return tf_heuristic_new(text, goal, cost, progress, error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) builder = g_mutex_locker_new(&self->building);
    TfHeuristic *heuristic = tf_pool_find(self, text, goal, cost);
    if (heuristic)
        return heuristic;
    tf_pool_trim(self, MOST_KEPT - 1);
    heuristic = tf_heuristic_new(text, goal, cost, progress, error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    if (heuristic)
        g_ptr_array_insert(
            self->entries, 0,
            g_memdup2(&(Entry){g_strdup(text), cost, tf_heuristic_ref(heuristic)}, sizeof(Entry)));
    return heuristic;
}
