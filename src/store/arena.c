#include "store/arena.h"

#include <stdatomic.h>
#include <sys/mman.h>

/* A search starts on small slabs. Later ones are the size of a huge page: a large search reads all
 * over its memory, and on ordinary pages spends much of its time translating addresses. */
enum { SMALL_SLAB = 512 << 10, N_SMALL_SLABS = 16, LARGE_SLAB = 2 << 20 };

/* What the system must still be able to give after a slab, so that the window and the report live. */
enum { HEADROOM = 48 << 20 };

static atomic_size_t budget_used;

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

void tf_arena_init(TfArena *self, guint64 limit)
{
    *self = (TfArena){.slabs = g_ptr_array_new(), .limit = limit};
    add_slab(self, g_malloc0(SMALL_SLAB));
    budget_used += limit ? SMALL_SLAB : 0;
}

/* The slab starts at a multiple of its size, as a huge page must. */
static void *map_slab(gsize size)
{
    guint8 *region = mmap(NULL, size + HEADROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED)
        return NULL;
    const gsize skipped = size - (guintptr)region % size;
    guint8 *slab = region + skipped;
    munmap(region, skipped);
    munmap(slab + size, HEADROOM - skipped);
#ifdef MADV_POPULATE_WRITE
    madvise(slab, size, MADV_HUGEPAGE);
    madvise(slab, size, MADV_POPULATE_WRITE); /* one call is cheaper than a fault for each page */
#endif
    return slab;
}

static bool take_slab(TfArena *self)
{
    const gsize size = get_slab_size(self->slabs->len);
    const gsize charge = self->limit ? size : 0;
    const bool is_allowed = atomic_fetch_add(&budget_used, charge) + charge <= self->limit || !self->limit;
    void *slab = is_allowed ? map_slab(size) : NULL;
    if (slab)
        add_slab(self, slab);
    else
        budget_used -= charge;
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
    if (last == 0)
        g_free(slab);
    else
        munmap(slab, get_slab_size(last));
    budget_used -= self->limit ? get_slab_size(last) : 0;
    return last > 0;
}

void tf_arena_clear(TfArena *self)
{
    while (tf_arena_release_some(self))
        continue;
    g_ptr_array_unref(self->slabs);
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
    self->arena->is_exhausted |= self->length > G_MAXINT32;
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
