/* The memory of a search that keeps OPEN and CLOSED, which is also its whole history.
 *
 * Nodes and expansions are only ever appended, and a node is stamped when it leaves OPEN. So the
 * search as it stood at any step can be read off without undoing or copying anything.
 * Only expansions hold boards: a node's board is its parent's, one move on. */
#pragma once

#include "search/options.h"
#include "search/private.h"
#include "search/status.h"
#include "space/tiles/packed.h"

G_STATIC_ASSERT(TF_NO_NODE == TF_NO_ID);

typedef enum { TF_FATE_OPEN, TF_FATE_EXPANDED, TF_FATE_REOPENED, TF_FATE_REMOVED } TfFate;

typedef struct {
    guint32 generated_at; /* the step that generated it; 0 for a root */
    guint32 left;         /* the step that took it out of OPEN */
    guint32 g;
    TfNodeId next; /* behind it in OPEN, or in its TfRemoval; once reopened, the node in its place */
    guint32 h : 20, blank : 7, move : 2, fate : 2, is_backward : 1;
} TfNode;

/* What fits the narrow fields of a node. */
enum { TF_H_MASK = (1 << 20) - 1, TF_CELL_MASK = (1 << 7) - 1, TF_MOVE_MASK = (1 << 2) - 1 };

typedef struct {
    TfNodeId node, first_child;
    guint64 board[];
} TfExpansion;

/* Nodes that left a list other than by being expanded. The totals include this removal. */
typedef struct {
    guint32 step;
    TfNodeId node;
    TfNodeId replacement; /* TF_NO_NODE if `node` begins a list that was thrown away, or skipped */
    guint32 total_from_open, total_reopened;
} TfRemoval;

/* The counts that cannot be read off directly, noted every TF_MARK_INTERVAL steps. */
typedef struct {
    guint64 generated;
    guint32 max_open, max_depth;
} TfMark;

enum { TF_MARK_INTERVAL = 64 };

typedef struct {
    const TfOptions *options;
    TfSize size;
    guint n_words, n_roots;
    guint64 ends[2][TF_MAX_WORDS]; /* the start and the goal */
    guint8 neighbours[TF_MAX_CELLS][TF_N_MOVES];
    TfArray nodes, expansions, removals, marks;
    TfArray depths;   /* of each expansion, kept only where g is not the depth */
    TfIdTable boards; /* by its board: every node; only the expanded ones if copies wait in OPEN */
} TfHistory;

void tf_history_init(TfHistory *history, TfArena *arena, const TfPuzzle *puzzle, const TfOptions *options);
void tf_history_clear(TfHistory *history);

static inline TfNode *tf_history_node(const TfHistory *history, TfNodeId id)
{
    return TF_AT(&history->nodes, TfNode, id);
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
    if (history->options->cost == TF_COST_UNIT || !node->generated_at)
        return node->g;
    return *TF_AT(&history->depths, guint32, node->generated_at - 1) + 1;
}

TF_INLINE void tf_history_load(const TfHistory *history, const TfNode *node, guint64 *words, guint n_words)
{
    if (node->generated_at)
        tf_packed_slide(words, tf_history_expansion(history, node->generated_at)->board, node->blank,
                        history->neighbours[node->blank][tf_move_opposite(node->move)], n_words);
    else
        tf_packed_copy(words, history->ends[node->is_backward], n_words);
}

/* The newest node below `limit` that holds this board. Runs `probe` to its end. */
TF_INLINE TfNodeId tf_history_find(const TfHistory *history, TfProbe *probe, const guint64 *words,
                                   TfNodeId limit, guint n_words)
{
    TfNodeId newest = TF_NO_NODE;
    for (TfNodeId id = tf_probe_next(probe); id != TF_NO_NODE; id = tf_probe_next(probe)) {
        guint64 other[TF_MAX_WORDS];
        tf_history_load(history, tf_history_node(history, id), other, n_words);
        if (id < limit && (newest == TF_NO_NODE || id > newest) && tf_packed_equal(words, other, n_words))
            newest = id;
    }
    return newest;
}

TfBoard tf_history_get_board(const TfHistory *history, TfNodeId id);
gsize tf_history_get_memory(const TfHistory *history);
/* How many nodes there were after `step`. */
guint32 tf_history_count_nodes(const TfHistory *history, guint32 step);
/* The counts after `step` that cost no replay: expanded, reopened, discarded, skipped, open and closed. */
TfCounts tf_history_get_sizes(const TfHistory *history, guint32 step);
/* All counts after `step`, which must not be one that ended the search. */
TfCounts tf_history_get_counts(const TfHistory *history, guint32 step);
