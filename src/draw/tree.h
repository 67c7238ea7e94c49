/* The layout of the search tree: tidy, top-down, and folded around one node when it is too large.
 * A tree belongs to one seek of its view. It remembers where its items were in the tree before it,
 * so that a frame is a function of the tree and of how far the move has gone. */
#pragma once

#include "draw/canvas.h"

enum { TF_MAX_TREE_NODES = 2000, TF_MAX_TREE_DEPTH = 64, TF_MAX_FOLD_COUNT = 999 };

typedef enum {
    TF_ITEM_CARD,
    TF_ITEM_DROPPED, /* a duplicate: `node` has only its move and a key */
    TF_ITEM_GAP,     /* the part of a long path that is left out: `node` is the last of it */
} TfItemKind;

typedef struct {
    TfItemKind kind;
    TfNodeInfo node;
    guint parent, first_child, n_children; /* items; the roots hang from item 0, which is not drawn */
    guint n_folded;                        /* descendants that are not shown */
    bool is_on_path, is_on_solution, is_new;
    TfPoint place, origin; /* of the middle of its top edge */
} TfTreeItem;

typedef struct {
    const TfView *view;
    GArray *items; /* TfTreeItem, row by row */
    guint focus;   /* an item */
    bool is_folded;
    TfPoint card; /* its width and height */
    double row_height, gap;
    TfBox bounds;
} TfTree;

/* Card measures at a zoom of 1. */
enum { TF_CARD_PITCH = 21, TF_CARD_HEADER = 17, TF_CARD_FOOTER = 22 };

/* `focus` is the node whose path is marked and whose neighbourhood is kept. */
TfTree *tf_tree_new(const TfView *view, TfNodeId focus, bool shows_dropped);
void tf_tree_free(TfTree *tree);

/* Makes the items set out from where `before` had them at `progress`, and new ones from their parents. */
void tf_tree_move_from(TfTree *tree, const TfTree *before, double progress);

static inline TfTreeItem *tf_tree_item(const TfTree *tree, guint index)
{
    return &g_array_index(tree->items, TfTreeItem, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfTree, tf_tree_free)
