/* A tree that has been laid out, as a picture. */
#pragma once

#include "draw/pictures/picture.h"

extern const TfPictureInfo tf_tree_picture;

typedef struct {
    const TfTree *tree;
    double progress; /* of the items' move */
    TfPoint corner;  /* of the tree's room, on the canvas */
} TfTreeFrame;

/* `bands` colour the nodes by f; they may be NULL. */
void tf_draw_tree(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame,
                  const TfBands *bands);
/* Where an item is on the canvas. */
TfBox tf_tree_locate(const TfTreeFrame *frame, const TfTreeItem *item);
