/* A search's memory: taken in slabs, never moved, and given back only at the end, a slab at a time.
 * Arenas that share a budget count against their limits together. */
#pragma once

#include "base/base.h"

/* The bytes that some arenas hold together. Reference-counted, and safe to share among threads. */
typedef struct _TfBudget TfBudget;

TfBudget *tf_budget_new(void);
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
/* Zeroed memory, or NULL. */
void *tf_arena_alloc(TfArena *arena, gsize size);
/* Gives back one slab. Returns whether any are left. */
bool tf_arena_release_some(TfArena *arena);
void tf_arena_clear(TfArena *arena);

/* A growing array in an arena. Items never move, and growing never copies them. */
typedef struct {
    TfArena *arena;
    guint8 **chunks;
    guint32 length, n_chunks, item_size;
} TfArray;

enum { TF_CHUNK_ITEMS = 1024, TF_ARRAY_SLACK = 16 };

void tf_array_init(TfArray *array, TfArena *arena, gsize item_size);
void tf_array_clear(TfArray *array);
void tf_array_grow(TfArray *array);

static inline void *tf_array_locate(const TfArray *array, guint32 index, gsize item_size)
{
    return array->chunks[index / TF_CHUNK_ITEMS] + index % TF_CHUNK_ITEMS * item_size;
}

#define TF_AT(array, Type, index) ((Type *)tf_array_locate(array, index, sizeof(Type)))

/* Returns the new item. TF_ARRAY_SLACK appends still succeed after the arena is exhausted. */
static inline void *tf_array_append(TfArray *array)
{
    if (G_UNLIKELY(array->length + TF_ARRAY_SLACK == array->n_chunks * TF_CHUNK_ITEMS))
        tf_array_grow(array);
    return tf_array_locate(array, array->length++, array->item_size);
}

/* How many items begin with a guint32 of at most `value`. They must be sorted by it. */
guint32 tf_array_count_up_to(const TfArray *array, guint64 value);
