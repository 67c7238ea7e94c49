/* A hash table from tags to numbers. The caller keeps the keys, and checks each match.
 *
 * It grows by splitting one small page at a time (extendible hashing), so no insertion is slow and
 * no memory is ever thrown away. GHashTable would rehash twenty million entries in one go. */
#pragma once

#include "store/arena.h"

#define TF_NO_ID G_MAXUINT32

enum { TF_PAGE_SLOTS = 4096, TF_PAGE_CAPACITY = TF_PAGE_SLOTS * 3 / 4 };

typedef struct {
    guint32 tag; /* 0 in an empty slot */
    guint32 id;
} TfSlot;

typedef struct {
    TfSlot *slots;
    guint32 count, depth;
} TfPage;

typedef struct {
    TfArray pages;      /* side by side, so that counting an entry is no trip to memory */
    TfPage **directory; /* by the top `depth` bits of a tag */
    guint depth;
} TfIdTable;

/* A walk over the entries with one tag. */
typedef struct {
    TfPage *page;
    guint32 tag, slot;
} TfProbe;

void tf_id_table_init(TfIdTable *table, TfArena *arena);
void tf_id_table_clear(TfIdTable *table);
void tf_id_table_split(TfIdTable *table, guint32 tag);

/* Low tags come twice as often as high ones. Pages then fill at different rates, and the table
 * grows smoothly instead of doubling all at once. */
static inline guint32 tf_id_table_make_tag(guint64 key)
{
    key = (key ^ key >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    key = (key ^ key >> 29) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    const guint64 even = key >> 32;
    return (guint32)((2 * even + (even * even >> 32)) / 3) + 1;
}

static inline TfProbe tf_id_table_probe(const TfIdTable *table, guint32 tag)
{
    return (TfProbe){table->directory[(guint64)tag << table->depth >> 32], tag, tag % TF_PAGE_SLOTS};
}

/* Always inlined: GCC takes a call that only prefetches for one without effect, and drops it. */
TF_INLINE void tf_id_table_prefetch(const TfIdTable *table, guint32 tag)
{
    const TfProbe probe = tf_id_table_probe(table, tag);
    __builtin_prefetch(&probe.page->slots[probe.slot]);
    __builtin_prefetch(&probe.page->slots[(probe.slot + 4) % TF_PAGE_SLOTS]);
}

/* The next number with the probe's tag, or TF_NO_ID. */
static inline guint32 tf_probe_next(TfProbe *probe)
{
    while (probe->page->slots[probe->slot].tag != 0) {
        const TfSlot slot = probe->page->slots[probe->slot];
        probe->slot = (probe->slot + 1) % TF_PAGE_SLOTS;
        if (slot.tag == probe->tag)
            return slot.id;
    }
    return TF_NO_ID;
}

/* Puts `id` in the place of the number that tf_probe_next() has just given. */
static inline void tf_probe_replace(const TfProbe *probe, guint32 id)
{
    probe->page->slots[(probe->slot + TF_PAGE_SLOTS - 1) % TF_PAGE_SLOTS].id = id;
}

/* Adds an entry where `probe`, which must have run to its end, stopped. */
static inline void tf_id_table_insert(TfIdTable *table, const TfProbe *probe, guint32 id)
{
    probe->page->slots[probe->slot] = (TfSlot){probe->tag, id};
    if (G_UNLIKELY(++probe->page->count >= TF_PAGE_CAPACITY))
        tf_id_table_split(table, probe->tag);
}
