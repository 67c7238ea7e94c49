/* OPEN: the nodes waiting to be expanded, in picking order.
 *
 * Nodes with the same key share a bucket, a list linked through the nodes themselves, and a small
 * heap orders the buckets. Only ties by board, which no list can keep in order, and a guide put each node
 * into the heap. A node that is removed from the middle stays linked, and is skipped when it comes up. */
#pragma once

#include "search/open/history.h"

typedef struct {
    guint64 key;
    TfNodeId head, tail;
} TfBucket;

typedef struct {
    guint64 key;
    TfBucket *bucket; /* NULL if the entry is the single `node` */
    TfNodeId node;
} TfHeapEntry;

enum { TF_RECENT_BUCKETS = 256 };

typedef struct {
    TfHistory *history;
    TfPick pick;
    TfTies ties;
    bool is_unlinked;     /* each node is an entry of the heap */
    guint64 per_g, per_h; /* what each adds to a key */
    TfArray buckets, heap;
    TfArray front; /* entries that came before all others in it when they were added; the first is on top */
    const TfHeapEntry *first; /* as of the latest peek */
    TfIdTable bucket_ids;
    TfBucket *recent[TF_RECENT_BUCKETS];
} TfOpenList;

void tf_open_list_init(TfOpenList *open, TfArena *arena, TfHistory *history);
void tf_open_list_clear(TfOpenList *open);

/* Lower keys are picked first. */
static inline guint64 tf_open_list_get_key(const TfOpenList *open, const TfNode *node)
{
    const guint64 g = open->pick == TF_PICK_BY_LAYER ? tf_history_depth(open->history, node) : node->g;
    return open->per_g * g + open->per_h * node->h;
}

/* Whether `a` is picked before `b`. This is the definition that the containers implement. */
bool tf_open_list_precedes(const TfOpenList *open, TfNodeId a, TfNodeId b);

void tf_open_list_push(TfOpenList *open, TfNodeId id, TfNode *node);
/* The node to pick, or TF_NO_NODE. */
TfNodeId tf_open_list_peek(TfOpenList *open);
/* Takes out the node that was just peeked. */
void tf_open_list_pop(TfOpenList *open);
