/* The tree as a picture: cards up close, dots further out. */
#pragma once

#include "draw/tree.h"

typedef struct {
    const TfTree *tree;
    TfCamera camera;
    double progress;            /* of the items' move */
    TfNodeId selected, hovered; /* or TF_NO_NODE */
    TfNodeId secret;            /* a node whose h is not to be shown, or TF_NO_NODE */
    bool is_blank;              /* cards below the start are left for a student to fill in */
} TfTreeScene;

/* A scene at rest that shows all of `tree`. */
TfTreeScene tf_tree_scene_make(const TfTree *tree, const TfCanvas *canvas);

void tf_draw_tree(const TfCanvas *canvas, const TfTreeScene *scene);
/* The node under `point`, or TF_NO_NODE. */
TfNodeId tf_tree_find_node(const TfCanvas *canvas, const TfTreeScene *scene, TfPoint point);

/* The zoom that shows the whole tree if its cards can then be read, and else the smallest at which they can.
 */
double tf_tree_get_reading_zoom(const TfTree *tree, const TfCanvas *canvas);
/* Shows as much of the tree as `zoom` allows, and in any case its focus. */
TfCamera tf_tree_follow(const TfTree *tree, const TfCanvas *canvas, double zoom);
/* The zoom from top to bottom. Among dots it stops shrinking, so that the rows stay apart. */
double tf_tree_get_row_zoom(const TfTree *tree, const TfCanvas *canvas, double zoom);
