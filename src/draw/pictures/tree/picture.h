/* A tree that has been laid out, as a picture. */
#pragma once

#include "draw/pictures/tree/tree.h"

typedef struct {
    const TfTree *tree;
    double progress; /* of the items' move */
    TfPoint corner;  /* of the tree's room, on the canvas */
} TfTreeFrame;

/* It runs down from `from` to `leaving`, across to `arriving`, and down to `to`. Mostly it only runs across.
 */
typedef struct {
    TfPoint from, leaving, arriving, to;
} TfTreeEdge;

/* `bands` colour the nodes by f; they may be NULL. */
void tf_draw_tree(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame,
                  const TfBands *bands);
/* The node under `point`, or TF_NO_NODE. */
TfNodeId tf_tree_find_node(const TfTreeFrame *frame, TfPoint point);
/* Where an item is on the canvas. */
TfBox tf_tree_locate(const TfTreeFrame *frame, const TfTreeItem *item);
/* The edge to an item from its parent. It keeps clear of other nodes, or it would seem to be theirs. */
TfTreeEdge tf_tree_route(const TfTreeFrame *frame, const TfTreeItem *item);
