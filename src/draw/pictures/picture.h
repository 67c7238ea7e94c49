/* The table of pictures. A picture is one way to draw a whole search, and has a folder of its own: beside
 * this file if it serves every kind of problem, and else with the drawing of its kind. */
#pragma once

#include "draw/legend.h"
#include "draw/patches.h"
#include "draw/pictures/tree/tree.h"

typedef struct _TfPictureInfo TfPictureInfo;

/* A picture as it is framed in a viewport. The canvas that the picture is given is its `field`. */
typedef struct {
    const TfPictureInfo *picture;
    TfBox box, field; /* on the viewport's canvas, with and without the legend and the rounds */
    TfCamera camera;  /* {{0, 0}, 1} shows everything; its centre is measured from the field's */
    gpointer cache;   /* whatever the picture keeps from frame to frame, or NULL */
    bool has_pointer;
    TfPoint pointer;    /* within the field */
    const TfTree *tree; /* for the tree's picture, with the progress of its move */
    double progress;
} TfPane;

/* Only draw() is needed. */
struct _TfPictureInfo {
    /* `options` may be NULL, to ask whether it suits some search of the problem. */
    bool (*is_offered)(const TfProblem *problem, const TfOptions *options);

    /* What it counts from one view, best with a TfFollower. tf_view_data_get() gives it to the rest. update()
     * works until the monotonic time `deadline`, and returns whether it has reached the view's moment. */
    gpointer (*create)(const TfView *view);
    bool (*update)(gpointer data, gint64 deadline);
    bool (*release_some)(gpointer data); /* as tf_view_data_release_some() */
    GDestroyNotify destroy;

    /* Widens the scale of `scene` so that `other` fits it too. */
    void (*share_scale)(TfScene *scene, const TfScene *other);

    /* Before each frame, moves the pane's camera: over the drawing, and to the focus if it `is_following`. */
    void (*aim)(const TfCanvas *canvas, const TfScene *scene, TfPane *pane, bool is_following);
    void (*draw)(const TfCanvas *canvas, const TfScene *scene, TfPane *pane);
    /* Says what draw() would draw where, but for what follows from the camera, the theme and how the scene is
     * to be shown. The canvas has no cairo context. A picture without this is drawn whole in every frame. */
    void (*fingerprint)(const TfCanvas *canvas, const TfScene *scene, TfPane *pane, const TfPatches *patches);
    GDestroyNotify free_cache;
    /* The node under `point`, or TF_NO_NODE. The canvas has no cairo context. */
    TfNodeId (*find_node)(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point);
    /* In a picture of the space, finds the number of the state there, whether or not it has been reached. */
    bool (*find_place)(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point,
                       guint32 *place);
    /* A picture without this has neither a legend nor the bars of the rounds under it. */
    void (*add_legend)(TfLegend *legend, const TfScene *scene);
    /* A picture without this cannot be zoomed. */
    double (*get_most_zoom)(const TfPane *pane);
    bool shows_pointer; /* it changes as the pointer moves, even off any node */
};

/* NULL if the problem's kind has no such picture, and for those that only choose others: auto and both. */
const TfPictureInfo *tf_picture_get_info(TfPictureKind picture, const TfProblem *problem);
