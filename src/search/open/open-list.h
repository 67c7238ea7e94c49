/* OPEN: the nodes waiting to be expanded, in picking order.
 *
 * A heap has the last word, and two devices keep it small. Where many nodes share a rank, they share a
 * bucket, which is a list linked through the nodes, and only the buckets are in the heap. Where ranks are
 * nearly all different, as with diagonals, nodes wait in bands of nearly equal f until their band's turn
 * comes. A node that is removed from the middle stays where it is, and is skipped when it comes up. */
#pragma once

#include "search/open/history.h"

/* Lower ranks are picked first, by `first` and then by `second`. Equal ones are a tie. */
typedef struct {
    guint64 first, second;
} TfRank;

typedef struct {
    guint64 key;
    TfNodeId head, tail;
} TfBucket;

typedef struct {
    TfRank rank;
    union {
        TfBucket *bucket; /* if the list has buckets */
        guint64 node;     /* a TfNodeId, as wide as the pointer so that an entry is copied in whole words */
    };
} TfHeapEntry;

enum { TF_RECENT_BUCKETS = 256, TF_BANDS = 1024 };

/* A band's number is f shifted right. The ring holds those above `current`, as far as it has room. */
typedef struct {
    guint shift;
    guint64 current;
    guint64 lowest; /* that holds a node, or G_MAXUINT64 */
    guint64 is_used[TF_BANDS / 64];
    TfNodeId heads[TF_BANDS]; /* valid where `is_used` has a bit */
} TfBandRing;

typedef struct {
    TfHistory *history;
    TfPick pick;
    TfTies ties;
    TfArray heap;
    TfArray front; /* entries that came before all others in it when they were added; the first is on top */
    const TfHeapEntry *first; /* as of the latest peek */

    bool has_buckets;
    guint64 per_g, per_h; /* what each adds to a bucket's key */
    TfArray buckets;
    TfIdTable bucket_ids;
    TfBucket *recent[TF_RECENT_BUCKETS];

    bool has_bands;
    TfBandRing ring;
} TfOpenList;

void tf_open_list_init(TfOpenList *open, TfArena *arena, TfHistory *history);
void tf_open_list_clear(TfOpenList *open);
/* As tf_array_reserve(), for so many pushes. */
void tf_open_list_reserve(TfOpenList *open, guint count);

TF_INLINE TfRank tf_open_list_get_rank(const TfOpenList *open, const TfNode *node, TfLayout layout,
                                       const TfOptions *options)
{
    const TfAmount h = tf_node_get_h(node, layout);
    switch (options->algorithm->pick) {
    case TF_PICK_LOWEST_F:
        return (TfRank){tf_amount_add(tf_node_get_g(node, layout), tf_weigh(h, options->weight)),
                        options->ties == TF_TIES_LOW_H ? h : 0};
    case TF_PICK_LOWEST_H: return (TfRank){h};
    case TF_PICK_BY_LAYER: return (TfRank){tf_history_depth(open->history, node), h};
    case TF_PICK_DEEPEST: return (TfRank){G_MAXUINT32 - node->generated_at};
    case TF_PICK_BEST_CHILD: return (TfRank){G_MAXUINT32 - node->generated_at, h};
    default: return (TfRank){0};
    }
}

/* Whether `a` is picked before `b`. This is the definition that the containers implement. */
bool tf_open_list_precedes(const TfOpenList *open, TfNodeId a, TfNodeId b);

void tf_open_list_push_to_bucket(TfOpenList *open, TfNodeId id, TfNode *node);
void tf_open_list_push_to_heap(TfOpenList *open, TfNodeId id, TfRank rank);

TF_INLINE void tf_open_list_push(TfOpenList *open, TfNodeId id, TfNode *node, TfLayout layout,
                                 const TfOptions *options)
{
    if (open->has_buckets) {
        tf_open_list_push_to_bucket(open, id, node);
        return;
    }
    TfBandRing *ring = &open->ring;
    const TfRank rank = tf_open_list_get_rank(open, node, layout, options);
    const guint64 band = rank.first >> ring->shift;
    if (!open->has_bands || band - ring->current - 1 >= TF_BANDS - 1) {
        tf_open_list_push_to_heap(open, id, rank);
        return;
    }
    const guint slot = band % TF_BANDS;
    const guint64 bit = (guint64)1 << slot % 64;
    node->next = ring->is_used[slot / 64] & bit ? ring->heads[slot] : TF_NO_NODE;
    ring->heads[slot] = id;
    ring->is_used[slot / 64] |= bit;
    ring->lowest = MIN(ring->lowest, band);
}

/* The node to pick; TF_NO_NODE if there is none, or no memory to find it. */
TfNodeId tf_open_list_peek(TfOpenList *open);
/* Takes out the node that was just peeked. */
void tf_open_list_pop(TfOpenList *open);
