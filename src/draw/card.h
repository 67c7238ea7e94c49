/* One node: as a card with its board and its score, as a disc with its score, or as a dot. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

typedef enum { TF_SHAPE_CARD, TF_SHAPE_TICKET, TF_SHAPE_DISC, TF_SHAPE_DOT, TF_SHAPE_CROSS } TfShape;

/* What a node is to the search at this moment, beyond its state. */
typedef enum { TF_ROLE_NONE, TF_ROLE_PATH, TF_ROLE_HERE, TF_ROLE_SOLUTION } TfRole;

typedef struct {
    TfNodeInfo node;
    TfShape shape;
    TfRole role;
    TfBox box; /* a card or a ticket is scaled to its height */
} TfMark;

/* The size at which its text is just large enough. A ticket is a low card for a list. */
TfPoint tf_mark_measure(const TfScene *scene, const TfNodeInfo *node, TfShape shape);
/* `bands` colour it by its f; they may be NULL. */
void tf_draw_mark(const TfCanvas *canvas, const TfScene *scene, const TfMark *mark, const TfBands *bands);
/* The node's card beside `near`, within the canvas and over whatever is there. */
void tf_draw_open_card(const TfCanvas *canvas, const TfScene *scene, TfNodeId id, TfBox near);
