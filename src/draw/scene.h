/* One search at one moment, and how it is to be shown: all that a picture is drawn from. */
#pragma once

#include "draw/view-data.h"
#include "explain/hidden.h"
#include "lesson/lesson.h"

typedef struct {
    const TfView *view;
    const TfViewData *data;    /* the view's; only a tree in the colours of its states can do without */
    const TfViewData *overlay; /* of another search to draw over the map, or NULL */

    TfPictureKind kind;  /* that is wanted */
    TfPictureKind large; /* that stands in for a tree too large, and has been brought up to date */
    TfColouring colouring;
    TfHidden hidden;
    bool shows_dropped, shows_legend;
    bool shows_order; /* nodes are numbered as they were expanded, as in a book's figure */
    guint32 depth;    /* these three must fit; pictures that agree on them have one scale */
    TfAmount most_g, most_h;
    bool has_own_g, has_own_h; /* the scale that it could not share is pointed out */

    const TfView *rivals[TF_MAX_SEARCHES]; /* the other searches on show, ending in NULL */

    TfNodeId selected, hovered; /* or TF_NO_NODE */
    guint n_pointed;
    TfNodeId pointed[TF_MAX_POINTED];
    guint n_places;
    guint32 places[TF_MAX_POINTED]; /* the numbers of states that are pointed at, reached or not */
} TfScene;

/* With nothing selected or hidden. `data` is left for the caller to set. */
TfScene tf_scene_make(const TfView *view);

/* Whether the picture makes sense for the problem and these options; with NULL, for some search of it. */
bool tf_picture_is_offered(TfPictureKind picture, const TfProblem *problem, const TfOptions *options);
/* What shows these searches once their trees no longer fit: as `wanted` if that is offered, and else the
 * first that suits them all of the space, the map and the plane. `views` may hold NULL. */
TfPictureKind tf_choose_large_picture(TfPictureKind wanted, const TfView *const *views, guint count);
/* The picture that `kind` stands for: never TF_PICTURE_AUTO, nor one that is not offered. */
TfPictureKind tf_scene_get_wanted(const TfScene *scene);
/* Gives up to TF_MAX_SEARCHES one scale, and tells each its rivals. Scenes without a view are passed over. */
void tf_scenes_share_scale(TfScene *scenes, guint count);

/* As wanted, unless those colours would tell something that is hidden. */
TfColouring tf_scene_get_colouring(const TfScene *scene);
/* NULL unless the nodes are coloured by f. */
const TfBands *tf_scene_get_bands(const TfScene *scene);
/* Whether the path to where the search stands is marked. In a figure it would tell the order. */
bool tf_scene_shows_path(const TfScene *scene);

bool tf_scene_points_at(const TfScene *scene, TfNodeId id);
/* Whether it is the hovered node; or where nodes go by the names of their states, another of that state. */
bool tf_scene_hovers_over(const TfScene *scene, TfNodeId id);
/* Whether nodes show their #numbers. */
bool tf_scene_shows_numbers(const TfScene *scene);
/* Whether a picture of the whole search names the node that was just expanded, as the sentence does. */
bool tf_scene_tags_current(const TfScene *scene);
/* Whether the latest step made the node. */
bool tf_scene_is_new(const TfScene *scene, const TfNodeInfo *node);
/* The node that the eye should rest on: the goal once it is found, and else where the search stands. */
TfNodeId tf_scene_get_focus(const TfScene *scene);

/* The node whose card the user is to see: the one under the pointer, or else the selected one, or TF_NO_NODE.
 */
static inline TfNodeId tf_scene_get_opened(const TfScene *scene)
{
    return scene->hovered != TF_NO_NODE ? scene->hovered : scene->selected;
}

/* Fills `nodes` with up to `room` from the front of OPEN, in picking order, or by age if that is hidden; or
 * with the end of the path, from the start's side. Returns how many. */
guint tf_scene_list_front(const TfScene *scene, TfNodeId *nodes, guint room);

/* Sorts TfNodeIds as they entered OPEN. A queue, a stack or a tie cannot be reasoned out without that. */
int tf_compare_ages(const void *a, const void *b);
