/* The layout of the search tree: always whole, from the root down. Detail gives way before any node leaves
 * the picture. A tree belongs to one seek of its view. It remembers where its items were in the tree before
 * it, so that a frame is a function of the tree and of how far the move has gone. */
#pragma once

#include "draw/card.h"

enum { TF_MAX_TREE_NODES = 2000 };

/* The least room between two rows in which edges have the letters of their moves. */
enum { TF_ROOM_FOR_A_LETTER = 22 };

/* Room for the labels of a round or a side. */
enum { TF_GROUP_HEAD = 24, TF_GROUP_FOOT = 30 };

typedef enum {
    TF_DETAIL_LARGE_CARDS,
    TF_DETAIL_CARDS,
    TF_DETAIL_PLAIN_CARDS, /* without the duplicates that earlier steps dropped */
    TF_DETAIL_SMALL_CARDS, /* where states have short names */
    TF_DETAIL_FEW_CARDS,   /* where the action is, among discs */
    TF_DETAIL_DISCS,
    TF_DETAIL_DOTS,
} TfDetail;

typedef struct {
    TfNodeMark mark; /* a dropped duplicate is a cross, whose node has only a depth and a key */
    guint parent;    /* an item; a root's is itself */
    TfBox origin;    /* that it moves from */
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
    double drop; /* the room between two rows */
} TfTree;

/* The most detailed layout that fits `room`, or NULL if not even dots do. `before`, which may be NULL, is
 * the tree that it follows on screen at `progress`: it keeps that detail unless there is good reason. */
TfTree *tf_tree_new(const TfTheme *theme, const TfScene *scene, TfPoint room, const TfTree *before,
                    double progress);
/* All in cards, in as much room as that takes. */
TfTree *tf_tree_new_in_full(const TfTheme *theme, const TfScene *scene);
/* The same detail and the same places as in `plan`, a later tree of the search; or NULL if that lacks a node.
 */
TfTree *tf_tree_new_within(const TfScene *scene, const TfTree *plan);
/* A layout to serve as such a plan, or NULL: it is all cards, so nothing in it depends on where the action
 * is. */
TfTree *tf_tree_new_plan(const TfTheme *theme, const TfScene *scene, TfPoint room);
/* Whether its cards are as large as the other's, and its edges keep their letters if those do. */
bool tf_tree_is_as_readable(const TfTree *tree, const TfTree *other);
void tf_tree_free(TfTree *tree);

static inline TfTreeItem *tf_tree_item(const TfTree *tree, guint index)
{
    return &g_array_index(tree->items, TfTreeItem, index);
}

/* NULL if the node is not in the tree. */
const TfTreeItem *tf_tree_find(const TfTree *tree, TfNodeId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfTree, tf_tree_free)
