#include "store/arena.h"

#include "base/system.h"

#include <stdatomic.h>

/* A search starts on small slabs, which the allocator can pass on to the next search. Later ones are the size
 * of a huge page: a large search reads all over its memory, and on ordinary pages spends much of its time
 * translating addresses. */
enum { SMALL_SLAB = 512 << 10, N_SMALL_SLABS = 16, LARGE_SLAB = 2 << 20 };

struct _TfBudget {
    atomic_size_t used;
};

TfBudget *tf_budget_new(void)
{
    return g_atomic_rc_box_new0(TfBudget);
}

TfBudget *tf_budget_ref(TfBudget *self)
{
    return g_atomic_rc_box_acquire(self);
}

void tf_budget_unref(TfBudget *self)
{
    g_atomic_rc_box_release(self);
}

static gsize get_slab_size(guint index)
{
    return index < N_SMALL_SLABS ? SMALL_SLAB : LARGE_SLAB;
}

static void add_slab(TfArena *self, void *slab)
{
    self->free_space = slab;
    self->n_free = get_slab_size(self->slabs->len);
    g_ptr_array_add(self->slabs, slab);
}

void tf_arena_init(TfArena *self, TfBudget *budget, guint64 limit)
{
    *self = (TfArena){.budget = budget ? tf_budget_ref(budget) : tf_budget_new(),
                      .slabs = g_ptr_array_new(),
                      .limit = limit};
    add_slab(self, g_malloc(SMALL_SLAB));
    self->budget->used += SMALL_SLAB;
}

static bool take_slab(TfArena *self)
{
    const gsize size = get_slab_size(self->slabs->len);
    const bool is_allowed = atomic_fetch_add(&self->budget->used, size) + size <= self->limit;
    void *slab = NULL;
    if (is_allowed)
        slab = size == SMALL_SLAB ? g_try_malloc(size) : tf_system_map_pages(size);
    if (slab)
        add_slab(self, slab);
    else
        self->budget->used -= size;
    return slab != NULL;
}

void *tf_arena_alloc(TfArena *self, gsize size)
{
    size = (size + 63) / 64 * 64;
    g_assert(size <= SMALL_SLAB);

    if (size > self->n_free && !take_slab(self)) {
        self->is_exhausted = true;
        return NULL;
    }
    self->free_space += size;
    self->n_free -= size;

    return self->free_space - size;
}

bool tf_arena_release_some(TfArena *self)
{
    if (self->slabs->len == 0)
        return false;
    const guint last = self->slabs->len - 1;
    void *slab = g_ptr_array_steal_index(self->slabs, last);
    if (last < N_SMALL_SLABS)
        g_free(slab);
    else
        tf_system_unmap_pages(slab, get_slab_size(last));
    self->budget->used -= get_slab_size(last);
    return last > 0;
}

void tf_arena_clear(TfArena *self)
{
    while (tf_arena_release_some(self))
        continue;
    g_ptr_array_unref(self->slabs);
    tf_budget_unref(self->budget);
}

void tf_array_init(TfArray *self, TfArena *arena, gsize item_size)
{
    *self = (TfArray){.arena = arena, .item_size = (guint32)item_size};
    tf_array_grow(self);
}

void tf_array_clear(TfArray *self)
{
    g_free(self->chunks);
}

void tf_array_grow(TfArray *self)
{
    guint8 *chunk = tf_arena_alloc(self->arena, (gsize)TF_CHUNK_ITEMS * self->item_size);
    if (!chunk)
        return;
    if ((self->n_chunks & (self->n_chunks - 1)) == 0)
        self->chunks = g_renew(guint8 *, self->chunks, MAX(2 * self->n_chunks, 1));
    self->chunks[self->n_chunks++] = chunk;
    self->room = self->n_chunks * TF_CHUNK_ITEMS - TF_ARRAY_SLACK;
    self->arena->is_exhausted |= self->length > G_MAXINT32;
}

void tf_array_reserve(TfArray *self, guint32 count)
{
    while ((guint64)self->length + count >= self->room && !self->arena->is_exhausted)
        tf_array_grow(self);
}

guint32 tf_array_count_up_to(const TfArray *self, guint64 value)
{
    guint32 low = 0;
    for (guint32 high = self->length; low < high;) {
        const guint32 middle = low + (high - low) / 2;
        if (*(const guint32 *)tf_array_locate(self, middle, self->item_size) <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
