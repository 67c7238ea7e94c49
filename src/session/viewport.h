/* A lane's picture as the user has framed it: tree or map, camera, and legend. It draws on any canvas. */
#pragma once

#include "draw/map-picture.h"
#include "draw/tree-picture.h"
#include "session/session.h"

typedef enum { TF_FRAMING_FOLLOW, TF_FRAMING_FIT, TF_FRAMING_FREE } TfFraming;
typedef enum { TF_TO_PARENT, TF_TO_CHILD, TF_TO_LEFT, TF_TO_RIGHT } TfDirection;

typedef struct {
    TfSession *session;
    guint lane;
    double progress; /* of the move to the present tree and camera, from 0 to 1; the owner animates it */

    TfFraming framing;
    TfTree *tree;
    guint serial; /* these three are what the tree was made from */
    TfNodeId focus;
    bool shows_dropped;
    TfCamera from, seen; /* the tree's camera when the move began, and when last drawn */
    double chosen_zoom;  /* to follow at, or 0 for one that suits the tree */
    TfCamera map_camera;
    TfMapCache cache;
} TfViewport;

/* Forgets everything about the lane's earlier search. A viewport of all zeros needs this first. */
void tf_viewport_reset(TfViewport *viewport);

/* Lays the tree out anew if need be. Returns whether a move has begun. */
bool tf_viewport_update(TfViewport *viewport, const TfCanvas *canvas);
void tf_viewport_draw(TfViewport *viewport, const TfCanvas *canvas);

TfNodeId tf_viewport_find_node(TfViewport *viewport, const TfCanvas *canvas, TfPoint point);
/* The node next to the selected one, or TF_NO_NODE. */
TfNodeId tf_viewport_find_neighbour(TfViewport *viewport, TfDirection direction);

/* Begins a move. */
void tf_viewport_frame(TfViewport *viewport, TfFraming framing);
/* Keeps `anchor` where it is; without one, a following camera goes on following. */
void tf_viewport_zoom(TfViewport *viewport, const TfCanvas *canvas, double factor, const TfPoint *anchor);
void tf_viewport_pan(TfViewport *viewport, const TfCanvas *canvas, TfPoint offset);
