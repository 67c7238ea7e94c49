/* The whole search, counted on a polar grid, so that drawing it costs cells and not nodes.
 *
 * The start owns the full circle, and a node shares its arc equally among its moves, clockwise from
 * "up". A node's place thus depends on its path alone, and is the same in every algorithm.
 * The counts are brought from step to step, in either direction, a little at a time. */
#pragma once

#include "search/view.h"
#include "space/tiles/board.h"

enum { TF_FULL_TURN = 65536, TF_MAP_BINS = 8192, TF_MAP_RINGS = 704 };

typedef struct {
    guint16 start, extent; /* in 1 / TF_FULL_TURN; the extent is one less than the width */
} TfArc;

typedef struct {
    guint32 total, open, closed;
    TfNodeId first; /* the oldest node here, which the next two describe */
    float f;        /* as a plain number */
    guint16 from;   /* the angle of its parent */
    guint16 angle;
    float time; /* the earliest step that expanded a node here */
} TfMapCell;

typedef struct {
    TfMapCell *cells; /* NULL until used */
    guint first, end; /* the bins that have been used */
    guint64 *used;    /* a bit for each of them, since most bins of an inner ring never are */
    guint serial;     /* the map's, when the ring last changed */
} TfMapRing;

/* The first bin from `bin` on that has nodes, or TF_MAP_BINS. */
static inline guint tf_map_ring_find_bin(const TfMapRing *ring, guint bin)
{
    while (bin < ring->end) {
        const guint64 bits = ring->used[bin / 64] >> bin % 64;
        bin += bits ? (guint)__builtin_ctzll(bits) : 64 - bin % 64;
        if (bits && ring->cells[bin++].total > 0)
            return bin - 1;
    }
    return TF_MAP_BINS;
}

typedef struct {
    const TfView *view;
    guint serial;                     /* changes with the counts */
    TfMapRing rings[2][TF_MAP_RINGS]; /* around the start, and around the goal */
    guint n_sides, n_rings;

    TfFollower follower;
    TfNodeId first, end; /* the nodes that have an arc */
    TfArena arena;
    TfArray arcs; /* by node, from `first` */
    guint8 places[TF_MAX_CELLS][TF_N_MOVES + 1]
                 [TF_N_MOVES + 1]; /* by blank, move in, move out; then their number */
} TfMap;

/* `view` must outlive the map. */
TfMap *tf_map_new(const TfView *view);
void tf_map_free(TfMap *map);

/* Works towards the view's moment until the monotonic time `deadline`. Returns whether it is there. */
bool tf_map_update(TfMap *map, gint64 deadline);

/* A ring is a depth up to 64. Further out, each doubling of the depth takes 24 rings. */
guint tf_map_get_ring(guint32 depth);

/* Fills `angles`, one for each ring from the centre, along the path to a node until its arc is too
 * narrow to bend any more. Returns how many there are: 0 if the node is not yet on the map. */
enum { TF_MAX_BENDS = 64 };
guint tf_map_trace_path(const TfMap *map, TfNodeId id, guint16 *angles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfMap, tf_map_free)
