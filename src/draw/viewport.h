/* A search's picture as the user has framed it. It chooses the picture that suits the scene and the room,
 * keeps the tree's layout from frame to frame, and draws on any canvas. */
#pragma once

#include "draw/pictures/tree/picture.h"
#include "draw/tiles/map/picture.h"

typedef struct {
    double progress;        /* of the tree's move, from 0 to 1; the owner animates it */
    const TfPoint *pointer; /* the owner's, or NULL */
    const TfTree *plan;     /* the owner's, or NULL: a later tree whose places the nodes take */
    TfPictureKind kind;     /* that is shown; TF_PICTURE_AUTO stands for hill-climbing's own */

    TfTree *tree;
    TfScene laid_out; /* what the tree was made from, with the next three */
    guint serial;
    TfPoint size;
    double zoom;
    TfBox field; /* the canvas without the legend and the rounds */
    TfCamera camera;
    bool is_following;
    TfMapCache cache;
} TfViewport;

/* Forgets the search, and shows the whole. A viewport of all zeros needs this first. */
void tf_viewport_reset(TfViewport *viewport);

/* Lays the picture out anew if need be. Returns whether a move has begun. Needs no cairo context. */
bool tf_viewport_update(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene);
void tf_viewport_draw(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene);
TfNodeId tf_viewport_find_node(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene,
                               TfPoint point);

/* A plan for this canvas, or NULL if the scene would not be a tree there. */
TfTree *tf_viewport_make_plan(const TfCanvas *canvas, const TfScene *scene);

void tf_viewport_show_whole(TfViewport *viewport);
/* Zooms in on where the search stands, and stays with it. */
void tf_viewport_follow(TfViewport *viewport);
/* Keeps `anchor` where it is; without one, it keeps to where the search stands. */
void tf_viewport_zoom(TfViewport *viewport, double factor, const TfPoint *anchor);
void tf_viewport_pan(TfViewport *viewport, TfPoint offset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfViewport, tf_viewport_reset)
