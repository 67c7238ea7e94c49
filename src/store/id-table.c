#include "store/id-table.h"

/* The low 12 bits of a tag choose the slot, which leaves 20 to choose the page. */
enum { MAX_DEPTH = 20 };

static TfPage *add_page(TfIdTable *self)
{
    TfArena *arena = self->pages.arena;
    TfSlot *slots = arena->is_exhausted ? NULL : tf_arena_alloc(arena, TF_PAGE_SLOTS * sizeof(TfSlot));
    TfPage *page = slots ? TF_APPEND(&self->pages, TfPage) : NULL;
    if (page)
        *page = (TfPage){.slots = memset(slots, 0, TF_PAGE_SLOTS * sizeof(TfSlot))};
    return page;
}

void tf_id_table_init(TfIdTable *self, TfArena *arena)
{
    *self = (TfIdTable){.directory = g_new(TfPage *, 1)};
    tf_array_init(&self->pages, arena, sizeof(TfPage));
    self->directory[0] = add_page(self);
}

void tf_id_table_clear(TfIdTable *self)
{
    tf_array_clear(&self->pages);
    g_free(self->directory);
}

static void double_directory(TfIdTable *self)
{
    const gsize size = (gsize)2 << self->depth++;
    self->directory = g_renew(TfPage *, self->directory, size);
    for (gsize i = size; i-- > 0;)
        self->directory[i] = self->directory[i / 2];
}

void tf_id_table_split(TfIdTable *self, guint32 tag)
{
    TfPage *low = tf_id_table_probe(self, tag).page;
    self->pages.arena->is_exhausted |= low->depth == MAX_DEPTH;
    TfPage *high = add_page(self);
    if (!high)
        return;
    if (low->depth == self->depth)
        double_directory(self);

    TfSlot entries[TF_PAGE_SLOTS];
    guint n_entries = 0;
    for (guint i = 0; i < TF_PAGE_SLOTS; i++) {
        entries[n_entries] = low->slots[i];
        n_entries += low->slots[i].tag != 0;
    }
    memset(low->slots, 0, sizeof entries);
    low->count = 0;
    high->depth = ++low->depth;

    const gsize span = (gsize)1 << (self->depth - low->depth);
    const gsize first = ((guint64)tag << low->depth >> 32 | 1) * span;
    for (gsize i = first; i < first + span; i++)
        self->directory[i] = high;
    for (guint i = 0; i < n_entries; i++) {
        TfProbe probe = tf_id_table_probe(self, entries[i].tag);
        while (probe.page->slots[probe.slot].tag != 0)
            probe.slot = (probe.slot + 1) % TF_PAGE_SLOTS;
        probe.page->slots[probe.slot] = entries[i];
        probe.page->count++;
    }
}
