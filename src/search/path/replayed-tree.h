/* The nodes that a view of a path search shows. Its tree was never stored, so a view replays a part of it:
 * all rounds so far while they are short; else the present round; and if that is long too, its latest
 * steps and the paths of some checkpoints. Of recursive best-first search it shows what is in memory. */
#pragma once

#include "search/path/walk.h"

typedef struct {
    TfNodeInfo info;
    TfEdge edge;                   /* that led to it */
    guint first_child, last_child; /* among the tree's children, or TF_NO_NODE */
} TfReplayedNode;

typedef struct {
    TfChild child;
    guint next; /* its sibling, or TF_NO_NODE */
} TfReplayedChild;

typedef struct {
    TfView *view;
    TfWalk *walk;
    GArray *nodes;    /* TfReplayedNode; a parent comes before its children, and a round before the next */
    GArray *children; /* TfReplayedChild */
    GArray *roots;    /* TfNodeId */
    guint round;      /* the one being replayed */
    TfNodeId top;     /* the end of the path */
    bool is_in_shown_step;
} TfReplayedTree;

static inline TfReplayedNode *tf_replayed_tree_node(const TfReplayedTree *tree, TfNodeId id)
{
    return &g_array_index(tree->nodes, TfReplayedNode, id);
}

static inline TfReplayedChild *tf_replayed_tree_child(const TfReplayedTree *tree, guint index)
{
    return &g_array_index(tree->children, TfReplayedChild, index);
}

/* Replays up to the view's moment. */
void tf_replayed_tree_seek(TfView *view);
