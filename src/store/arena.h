/* A search's memory: taken in slabs, never moved, and given back only at the end, a slab at a time.
 * All arenas of the process share one budget. */
#pragma once

#include "base/base.h"

typedef struct {
    GPtrArray *slabs;
    guint8 *free_space;
    gsize n_free;
    guint64 limit; /* 0: outside the budget */
    /* Set once a request has been refused. Containers ask early, so the step under way can finish. */
    bool is_exhausted;
} TfArena;

/* The first half megabyte is always granted. */
void tf_arena_init(TfArena *arena, guint64 limit);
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
} TfColumn;

enum { TF_CHUNK_ITEMS = 1024, TF_COLUMN_SLACK = 16 };

void tf_column_init(TfColumn *column, TfArena *arena, gsize item_size);
void tf_column_clear(TfColumn *column);
void tf_column_grow(TfColumn *column);

static inline void *tf_column_locate(const TfColumn *column, guint32 index, gsize item_size)
{
    return column->chunks[index / TF_CHUNK_ITEMS] + index % TF_CHUNK_ITEMS * item_size;
}

#define TF_AT(column, Type, index) ((Type *)tf_column_locate(column, index, sizeof(Type)))

/* Returns the new item. TF_COLUMN_SLACK appends still succeed after the arena is exhausted. */
static inline void *tf_column_append(TfColumn *column)
{
    if (G_UNLIKELY(column->length + TF_COLUMN_SLACK == column->n_chunks * TF_CHUNK_ITEMS))
        tf_column_grow(column);
    return tf_column_locate(column, column->length++, column->item_size);
}

/* How many items begin with a guint32 of at most `value`. They must be sorted by it. */
guint32 tf_column_count_up_to(const TfColumn *column, guint64 value);
