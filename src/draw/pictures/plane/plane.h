/* The whole search, counted by g and h, so that drawing it costs cells and not nodes. A search without a
 * heuristic is counted against the distance that its kind's drawing gives. Amounts are counted in whole
 * units, and a node with an infinite h is not on the plane. */
#pragma once

#include "draw/kinds/drawing.h"

/* A bin is one value up to 256. Further on, each doubling takes 64 bins. */
enum { TF_PLANE_COLUMNS = 256 + 64 * 24, TF_PLANE_ROWS = TF_PLANE_COLUMNS };

typedef struct {
    guint32 total, open, closed;
} TfPlaneCell;

typedef struct {
    TfPlaneCell *cells; /* NULL until used */
    guint first, end;   /* the rows that have been used */
} TfPlaneColumn;

typedef struct {
    const TfView *view;
    const TfPlaneDistance *distance; /* NULL for a search with a heuristic */
    TfAmount unit;
    bool is_rounded; /* some g or h is no multiple of the unit */
    TfPlaneColumn columns[TF_PLANE_COLUMNS];
    guint n_columns;
    guint32 most_g, most_h; /* that a cell reaches up to, among those that hold nodes */

    TfFollower follower;
    TfNodeId first;
    TfArena arena;
    TfArray distances; /* guint16, by node from `first`: only for a search without a heuristic */
} TfPlane;

/* `view` must outlive the plane. */
TfPlane *tf_plane_new(const TfView *view);
void tf_plane_free(TfPlane *plane);

/* Works towards the view's moment until the monotonic time `deadline`. Returns whether it is there. */
bool tf_plane_update(TfPlane *plane, gint64 deadline);

/* The least value in a bin. */
guint32 tf_plane_get_bin_start(guint bin);
/* What the node is plotted against, in units; -1 if it is not on the plane. */
double tf_plane_get_height(const TfPlane *plane, const TfNodeInfo *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPlane, tf_plane_free)
