/* A search's picture as the user has framed it. It chooses the picture that suits the scene and the room,
 * keeps the tree's layout from frame to frame, and draws on any canvas. */
#pragma once

#include "draw/pictures/picture.h"

typedef struct {
    double progress;        /* of the tree's move, from 0 to 1; the owner animates it */
    const TfPoint *pointer; /* the owner's, or NULL */
    const TfTree
        *plan; /* the owner's, or NULL: a later tree whose places the nodes take, if it is as readable */

    TfTree *tree;    /* NULL unless the first pane shows it */
    TfPane panes[2]; /* the second is the space, where that stands beside the tree */
    guint n_panes;
    guint active;     /* the pane that was last pointed at, which is the one that pans and zooms */
    TfScene laid_out; /* what the tree was made from, with the next three */
    guint serial;
    TfPoint size;
    double zoom;
    bool is_following;
} TfViewport;

/* Forgets the search, and shows the whole. A viewport of all zeros needs this first. */
void tf_viewport_reset(TfViewport *viewport);
/* Forgets what it has drawn, as is needed when the theme changes. */
void tf_viewport_clear_cache(TfViewport *viewport);
/* Whether it must be drawn anew whenever the pointer moves. */
bool tf_viewport_shows_pointer(const TfViewport *viewport);

/* Lays the picture out anew if need be. Returns whether a move has begun. Needs no cairo context. */
bool tf_viewport_update(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene);
void tf_viewport_draw(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene);
/* Says what tf_viewport_draw() would draw where, as long as the search and the theme stay the same. Needs no
 * cairo context. */
void tf_viewport_fingerprint(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene,
                             const TfPatches *patches);
TfNodeId tf_viewport_find_node(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene,
                               TfPoint point);

/* As a picture's find_place(). */
bool tf_viewport_find_place(TfViewport *viewport, const TfCanvas *canvas, const TfScene *scene, TfPoint point,
                            guint32 *place);

/* A plan for this canvas, or NULL if the scene would not be a tree there. */
TfTree *tf_viewport_make_plan(const TfCanvas *canvas, const TfScene *scene);

void tf_viewport_show_whole(TfViewport *viewport);
/* Zooms in on where the search stands, and stays with it. */
void tf_viewport_follow(TfViewport *viewport);
/* Keeps `anchor` where it is; without one, it keeps to where the search stands. */
void tf_viewport_zoom(TfViewport *viewport, double factor, const TfPoint *anchor);
void tf_viewport_pan(TfViewport *viewport, TfPoint offset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfViewport, tf_viewport_reset)
