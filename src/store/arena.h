/* A search's memory: taken in slabs, never moved, and given back only at the end, a slab at a time.
 * Arenas that share a budget count against their limits together. */
#pragma once

#include "base/base.h"

/* The bytes that some arenas hold together. Reference-counted, and safe to share among threads. */
typedef struct _TfBudget TfBudget;

TfBudget *tf_budget_new(void);
TfBudget *tf_budget_ref(TfBudget *budget);
void tf_budget_unref(TfBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfBudget, tf_budget_unref)

typedef struct {
    TfBudget *budget;
    GPtrArray *slabs;
    guint8 *free_space;
    gsize n_free;
    guint64 limit;
    /* Set once a request has been refused. Containers ask early, so the step under way can finish. */
    bool is_exhausted;
} TfArena;

/* The first half megabyte is always granted. Without a `budget`, the arena has one to itself. */
void tf_arena_init(TfArena *arena, TfBudget *budget, guint64 limit);
/* Memory that may hold anything, or NULL. */
void *tf_arena_alloc(TfArena *arena, gsize size);
/* Gives back one slab. Returns whether any are left. */
bool tf_arena_release_some(TfArena *arena);
void tf_arena_clear(TfArena *arena);

/* A growing array in an arena. Items never move, and growing never copies them. */
typedef struct {
    TfArena *arena;
    guint8 **chunks;
    guint32 length, n_chunks, item_size;
    guint32 room; /* the items that its chunks hold, less the slack */
} TfArray;

enum { TF_CHUNK_ITEMS = 1024, TF_ARRAY_SLACK = 16 };

void tf_array_init(TfArray *array, TfArena *arena, gsize item_size);
void tf_array_clear(TfArray *array);
void tf_array_grow(TfArray *array);
/* Makes room for `count` appends more than the slack, unless the arena is exhausted first. */
void tf_array_reserve(TfArray *array, guint32 count);

static inline void *tf_array_locate(const TfArray *array, guint32 index, gsize item_size)
{
    return array->chunks[index / TF_CHUNK_ITEMS] + index % TF_CHUNK_ITEMS * item_size;
}

#define TF_AT(array, Type, index) ((Type *)tf_array_locate(array, index, sizeof(Type)))

static inline void *tf_array_append_sized(TfArray *array, gsize item_size)
{
    enum { AHEAD = 256 }; /* in bytes: fresh memory is fetched before the appends come to it */
    if (G_UNLIKELY(array->length == array->room))
        tf_array_grow(array);
    guint8 *item = tf_array_locate(array, array->length++, item_size);
    __builtin_prefetch(item + AHEAD, 1);
    return item;
}

/* Returns the new item. TF_ARRAY_SLACK appends still succeed after the arena is exhausted. */
static inline void *tf_array_append(TfArray *array)
{
    return tf_array_append_sized(array, array->item_size);
}

#define TF_APPEND(array, Type) ((Type *)tf_array_append_sized(array, sizeof(Type)))

/* Whether an append can be made without eating into the slack. */
static inline bool tf_array_has_room(const TfArray *array)
{
    return array->length <= array->room;
}

/* How many items begin with a guint32 of at most `value`. They must be sorted by it. */
guint32 tf_array_count_up_to(const TfArray *array, guint64 value);
