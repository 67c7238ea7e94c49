/* A node of a search that keeps OPEN and CLOSED, as it is stored. There are two layouts, because a sliding
 * puzzle makes nodes by the hundred million and has small whole numbers to put in them. */
#pragma once

#include "search/event.h"
#include "search/private.h"

typedef enum { TF_FATE_OPEN, TF_FATE_EXPANDED, TF_FATE_REOPENED, TF_FATE_REMOVED } TfFate;

typedef struct {
    guint32 generated_at; /* the step that generated it; 0 for a root */
    guint32 left;         /* the step that took it out of OPEN */
    TfNodeId next;        /* behind it in OPEN, or in its TfRemoval; once reopened, the node in its place */
    union {
        struct {
            guint32 fate : 2, is_backward : 1;
            guint32 action : TF_ACTION_BITS; /* this and the next are only for a numbered state */
            guint32 number;
        };
        struct {
            guint32 fate : 2, is_backward : 1;
            guint32 move : 2, blank : 7, h : 20;
            guint32 g;
        } tile; /* its board is its parent's, one move on */
    };
} TfNode;

/* What fits the narrow fields of a node. */
enum { TF_H_MASK = (1 << 20) - 1, TF_CELL_MASK = (1 << 7) - 1, TF_MOVE_MASK = (1 << 2) - 1 };

/* The whole of a node with a numbered state. */
typedef struct {
    TfNode node;
    TfNodeId earlier; /* the node of the same state whose place in the table it took */
    TfAmount g, h;
} TfWideNode;

/* Which layout a search has. Where this is a constant, the compiler leaves out the other's code. */
typedef struct {
    bool is_tiles;
    guint n_words; /* of a board; 0 where states have numbers */
} TfLayout;

TF_INLINE TfAmount tf_node_get_g(const TfNode *node, TfLayout layout)
{
    return layout.is_tiles ? tf_amount_from_count(node->tile.g) : ((const TfWideNode *)node)->g;
}

TF_INLINE TfAmount tf_node_get_h(const TfNode *node, TfLayout layout)
{
    return layout.is_tiles ? tf_amount_from_count(node->tile.h) : ((const TfWideNode *)node)->h;
}

TF_INLINE TfAction tf_node_get_action(const TfNode *node, TfLayout layout)
{
    if (!node->generated_at)
        return TF_NO_ACTION;
    return layout.is_tiles ? node->tile.move : node->action;
}

/* The `to` of the edge that led to it. */
TF_INLINE guint32 tf_node_get_place(const TfNode *node, TfLayout layout)
{
    return layout.is_tiles ? node->tile.blank : node->number;
}
