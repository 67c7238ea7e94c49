/* The layout of the search tree: always whole, from the root down. Detail gives way before any node leaves
 * the picture. A tree belongs to one seek of its view. It remembers where its items were in the tree before
 * it, so that a frame is a function of the tree and of how far the move has gone. */
#pragma once

#include "draw/card.h"

enum { TF_MAX_TREE_NODES = 2000 };

/* Room for the labels of a round or a side. */
enum { TF_GROUP_HEAD = 24, TF_GROUP_FOOT = 30 };

typedef enum {
    TF_DETAIL_LARGE_CARDS,
    TF_DETAIL_CARDS,
    TF_DETAIL_PLAIN_CARDS, /* without the dropped duplicates */
    TF_DETAIL_FEW_CARDS,   /* where the action is, among discs */
    TF_DETAIL_DISCS,
    TF_DETAIL_DOTS,
} TfDetail;

typedef struct {
    TfMark mark;  /* a dropped duplicate is a cross, whose node has only a move and a key */
    guint parent; /* an item; a root's is itself */
    TfBox origin; /* that it moves from */
} TfTreeItem;

/* The tree of one round or one side. */
typedef struct {
    guint first, end; /* its items, row by row */
    TfBox box;
} TfTreeGroup;

typedef struct {
    GArray *items, *groups;
    guint64 step;
    TfDetail detail;
    TfPoint room;
} TfTree;

/* The most detailed layout that fits `room`, or NULL if not even dots do. `before`, which may be NULL, is
 * the tree that it follows on screen at `progress`: it keeps that detail unless there is good reason. */
TfTree *tf_tree_new(const TfScene *scene, TfPoint room, const TfTree *before, double progress);
/* All in cards, in as much room as that takes. */
TfTree *tf_tree_new_in_full(const TfScene *scene);
/* The same detail and the same places as in `plan`, a later tree of the search; or NULL if that lacks a node.
 */
TfTree *tf_tree_new_within(const TfScene *scene, const TfTree *plan);
/* A layout to serve as such a plan: nothing in it depends on where the action is. */
TfTree *tf_tree_new_plan(const TfScene *scene, TfPoint room);
void tf_tree_free(TfTree *tree);

static inline TfTreeItem *tf_tree_item(const TfTree *tree, guint index)
{
    return &g_array_index(tree->items, TfTreeItem, index);
}

/* NULL if the node is not in the tree. */
const TfTreeItem *tf_tree_find(const TfTree *tree, TfNodeId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfTree, tf_tree_free)
