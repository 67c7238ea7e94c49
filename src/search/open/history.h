/* The memory of a search that keeps OPEN and CLOSED, which is also its whole history.
 *
 * Nodes and expansions are only ever appended, and a node is stamped when it leaves OPEN. So the
 * search as it stood at any step can be read off without undoing or copying anything. */
#pragma once

#include "search/open/number-table.h"
#include "search/summary.h"
#include "store/id-table.h"

G_STATIC_ASSERT(TF_NO_NODE == TF_NO_ID);

typedef struct {
    TfNodeId node, first_child;
    guint64 words[]; /* of its state, if that has no number */
} TfExpansion;

/* Nodes that left a list other than by being expanded. The totals include this removal. */
typedef struct {
    guint32 step;
    TfNodeId node;
    TfNodeId replacement; /* TF_NO_NODE if `node` begins a list that was thrown away, or skipped */
    guint32 total_from_open, total_reopened;
} TfRemoval;

/* The counts that cannot be read off directly, noted every TF_TALLY_INTERVAL steps. */
typedef struct {
    guint64 generated;
    guint32 max_open, max_depth;
} TfTally;

enum { TF_TALLY_INTERVAL = 64 };

typedef struct {
    const TfOptions *options;
    const TfSpace *space;
    TfLayout layout;
    bool is_g_depth; /* else `depths` are kept */
    guint n_roots;
    TfState ends[2]; /* the start and, for a board, the goal */
    TfArray nodes, expansions, removals, tallies;
    TfArray depths; /* of each expansion */

    /* The table finds a state's latest node: among all nodes if duplicates are dropped when they are reached,
     * and else among the expanded ones. Boards are hashed, and numbered states are looked up directly. */
    TfIdTable by_hash;
    TfNumberTable by_number;
    /* Whether successors are held against the g in that table, which spares most a look at the node. They are
     * where the cheaper of two paths is kept, and no state has over 64 edges. */
    bool notes_least_g;
} TfHistory;

void tf_history_init(TfHistory *history, TfArena *arena, const TfSummary *summary);
void tf_history_clear(TfHistory *history);

TF_INLINE TfNode *tf_history_locate(const TfHistory *history, TfNodeId id, TfLayout layout)
{
    return tf_array_locate(&history->nodes, id, layout.is_tiles ? sizeof(TfNode) : sizeof(TfWideNode));
}

static inline TfNode *tf_history_node(const TfHistory *history, TfNodeId id)
{
    return tf_array_locate(&history->nodes, id, history->nodes.item_size);
}

/* Steps count from 1. */
static inline TfExpansion *tf_history_expansion(const TfHistory *history, guint32 step)
{
    return tf_array_locate(&history->expansions, step - 1, history->expansions.item_size);
}

static inline TfNodeId tf_history_parent(const TfHistory *history, const TfNode *node)
{
    return node->generated_at ? tf_history_expansion(history, node->generated_at)->node : TF_NO_NODE;
}

static inline guint32 tf_history_depth(const TfHistory *history, const TfNode *node)
{
    if (history->is_g_depth)
        return node->tile.g;
    return node->generated_at ? *TF_AT(&history->depths, guint32, node->generated_at - 1) + 1 : 0;
}

TfState tf_history_get_state(const TfHistory *history, TfNodeId id);
/* The edges that were tried, or would be, when the node is expanded. */
void tf_history_list_edges(const TfHistory *history, TfNodeId id, TfEdges *edges);
/* The newest node in the table that is below `limit` and has this state, or TF_NO_NODE. */
TfNodeId tf_history_find(const TfHistory *history, const TfState *state, TfNodeId limit);

gsize tf_history_get_memory(const TfHistory *history);
/* How many nodes there were after `step`. */
guint32 tf_history_count_nodes(const TfHistory *history, guint32 step);
/* The counts after `step` that cost no replay: expanded, reopened, discarded, skipped, open and closed. */
TfCounts tf_history_get_sizes(const TfHistory *history, guint32 step);
/* All counts after `step`, which must not be one that ended the search. */
TfCounts tf_history_get_counts(const TfHistory *history, guint32 step);
