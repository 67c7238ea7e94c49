#include "search/arena.h"

#include <stdatomic.h>
#include <sys/mman.h>

enum { FIRST_SLAB = 512 << 10, SMALL_SLAB = 256 << 10, HUGE_PAGE = 2 << 20, LARGE_SLAB = 8 << 20 };

/* What the system must still be able to give after a slab, so that the window and the report live. */
enum { HEADROOM = 48 << 20 };

typedef struct {
    void *start;
    gsize size;
} Slab;

static atomic_size_t budget_used;

static void add_slab(TfArena *self, Slab slab)
{
    g_array_append_val(self->slabs, slab);
    self->free_space = slab.start;
    self->n_free = slab.size;
    self->n_taken += slab.size;
}

void tf_arena_init(TfArena *self, guint64 limit)
{
    *self = (TfArena){.slabs = g_array_new(FALSE, FALSE, sizeof(Slab)), .limit = limit};
    add_slab(self, (Slab){g_malloc0(FIRST_SLAB), FIRST_SLAB});
    budget_used += limit ? FIRST_SLAB : 0;
}

/* Huge pages halve the cost of a random probe, and they need aligned memory. */
static void *map(gsize size)
{
    guint8 *region = mmap(NULL, size + HEADROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED)
        return NULL;
    const gsize skip = size >= HUGE_PAGE ? -(guintptr)region % HUGE_PAGE : 0;
    if (skip > 0)
        munmap(region, skip);
    munmap(region + skip + size, HEADROOM - skip);
#ifdef MADV_HUGEPAGE
    if (size >= HUGE_PAGE)
        madvise(region + skip, size, MADV_HUGEPAGE);
#endif
    return region + skip;
}

static bool take_slab(TfArena *self, gsize size)
{
    const gsize charge = self->limit ? size : 0;
    const bool is_allowed = atomic_fetch_add(&budget_used, charge) + charge <= self->limit || !self->limit;
    void *start = is_allowed ? map(size) : NULL;
    if (start)
        add_slab(self, (Slab){start, size});
    else
        budget_used -= charge;
    return start != NULL;
}

void *tf_arena_alloc(TfArena *self, gsize size)
{
    size = (size + 63) / 64 * 64;
    g_assert(size <= SMALL_SLAB);
    const gsize slab_size = self->n_taken < HUGE_PAGE               ? SMALL_SLAB
                            : self->n_taken < (gsize)8 * LARGE_SLAB ? HUGE_PAGE
                                                                    : LARGE_SLAB;
    if (size > self->n_free && !take_slab(self, slab_size) && !take_slab(self, SMALL_SLAB)) {
        self->is_exhausted = true;
        return NULL;
    }
    self->free_space += size;
    self->n_free -= size;
    self->n_used += size;
    return self->free_space - size;
}

bool tf_arena_release_some(TfArena *self)
{
    if (self->slabs->len == 0)
        return false;
    const guint last = self->slabs->len - 1;
    const Slab slab = g_array_index(self->slabs, Slab, last);
    if (last == 0)
        g_free(slab.start);
    else
        munmap(slab.start, slab.size);
    budget_used -= self->limit ? slab.size : 0;
    g_array_set_size(self->slabs, last);
    return last > 0;
}

void tf_arena_clear(TfArena *self)
{
    while (tf_arena_release_some(self))
        continue;
    g_array_unref(self->slabs);
}

void tf_column_init(TfColumn *self, TfArena *arena, gsize item_size)
{
    *self = (TfColumn){.arena = arena, .item_size = (guint32)item_size};
    tf_column_grow(self);
}

void tf_column_clear(TfColumn *self)
{
    g_free(self->chunks);
}

void tf_column_grow(TfColumn *self)
{
    guint8 *chunk = tf_arena_alloc(self->arena, (gsize)TF_CHUNK_ITEMS * self->item_size);
    if (!chunk)
        return;
    if ((self->n_chunks & (self->n_chunks - 1)) == 0)
        self->chunks = g_renew(guint8 *, self->chunks, MAX(2 * self->n_chunks, 1));
    self->chunks[self->n_chunks++] = chunk;
    self->arena->is_exhausted |= self->length > G_MAXINT32;
}

guint32 tf_column_count_up_to(const TfColumn *self, guint64 value)
{
    guint32 low = 0;
    for (guint32 high = self->length; low < high;) {
        const guint32 middle = low + (high - low) / 2;
        if (*(const guint32 *)tf_column_locate(self, middle, self->item_size) <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
