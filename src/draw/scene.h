/* One search at one moment, and how it is to be shown: all that a picture is drawn from. */
#pragma once

#include "draw/pictures/plane/plane.h"
#include "draw/tiles/map/map.h"
#include "explain/hidden.h"
#include "lesson/staging.h"
#include "search/ranking.h"

typedef struct {
    const TfView *view;
    const TfRanking *ranking; /* or NULL */
    const TfMap *map;
    const TfMap *overlay; /* another search to draw over the map, or NULL */
    const TfPlane *plane;

    TfPictureKind kind;  /* that is wanted */
    TfPictureKind large; /* the map or the plane, whichever has been brought up to date */
    TfColouring colouring;
    TfHidden hidden;
    bool shows_dropped, shows_legend;
    bool shows_order;              /* nodes are numbered as they were expanded, as in a book's figure */
    bool keeps_numbers;            /* and show their own numbers all the same */
    guint32 depth, most_g, most_h; /* that must fit; pictures that agree on them have one scale */

    TfNodeId selected, hovered; /* or TF_NO_NODE */
    guint n_pointed;
    TfNodeId pointed[TF_MAX_POINTED];
} TfScene;

/* With nothing selected or hidden. The map and the plane are left for the caller to set. */
TfScene tf_scene_make(const TfView *view);

/* What shows these searches once their trees no longer fit: as `wanted`, or else the plane if any is too
 * deep for the map. `views` may hold NULL. */
TfPictureKind tf_choose_large_picture(TfPictureKind wanted, const TfView *const *views, guint count);
/* Brings what such a picture is drawn from up to date, until the monotonic time `deadline`. */
bool tf_update_large_picture(TfPictureKind large, TfColouring colouring, TfMap *map, TfPlane *plane,
                             gint64 deadline);
/* Gives them one scale. Scenes without a view are passed over. */
void tf_scenes_share_scale(TfScene *scenes, guint count);

bool tf_scene_points_at(const TfScene *scene, TfNodeId id);
/* Whether the latest step made the node. */
bool tf_scene_is_new(const TfScene *scene, const TfNodeInfo *node);
/* The node that the eye should rest on: the goal once it is found, and else where the search stands. */
TfNodeId tf_scene_get_focus(const TfScene *scene);

/* Fills `nodes` with up to `room` from the front of OPEN, in picking order unless that is hidden; or with
 * the end of the path, from the start's side. Returns how many. */
guint tf_scene_list_front(const TfScene *scene, TfNodeId *nodes, guint room);

/* Sorts TfNodeIds into an order that tells nothing. */
int tf_compare_scrambled(const void *a, const void *b);
