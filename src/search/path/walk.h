/* The state of a search that keeps only a path: small enough to save and restore. */
#pragma once

#include "search/family.h"
#include "search/path/tile-walk.h"

/* A node on the path. */
typedef struct {
    guint64 step; /* that expanded it */
    TfAmount g, h;
    TfAction action; /* of the edge that led to it */
    guint32 place;   /* that edge's `to` */
    union {
        guint n_tried; /* of a numbered state's edges */
        TfTileFrame tile;
    };
} TfFrame;

/* A successor that recursive best-first search keeps beside the path. */
typedef struct {
    TfEdge edge;
    TfAmount h, f;
} TfSibling;

/* What it also keeps of a node on the path. */
typedef struct {
    TfAmount f, limit;
    guint first, end; /* its successors, among the walk's siblings */
    guint entered;    /* the one of them that the path goes on to */
} TfBackup;

/* Hears each event but the walk's end. `frame` is the node that it is about, and `amount` is as in a
 * TfEvent. For TF_EVENT_DROP they are the successor, and the depth at which the path has its state. */
typedef struct {
    void (*hear)(gpointer data, TfEventKind kind, const TfFrame *frame, TfAmount amount);
    gpointer data;
} TfObserver;

/* The part of a walk that the path does not imply. */
typedef struct {
    TfCounts counts;
    TfAmount bound;      /* on depth or f; for recursive best-first search, the highest f entered */
    TfAmount next_bound; /* TF_INFINITE for as long as nothing has cut the round short */
    bool has_infinite_h; /* a successor's was */
} TfWalkState;

/* Between steps, the last frame is the node to expand next. */
typedef struct {
    const TfOptions *options;
    const TfSpace *space;
    const TfHeuristic *heuristic;
    const TfGoalSet *goals;
    TfWalkState state;
    guint32 depth, max_depth;
    guint32 n_frames; /* that there is room for */
    TfFrame *frames;
    TfBackup *backups; /* by depth; NULL unless the search is recursive */
    TfSibling *siblings;
    guint n_siblings; /* that there is room for */

    TfTileWalk *tiles; /* NULL where states have numbers */
    guint32 *places;   /* by number, one more than the state's depth on the path, or 0; only if repeats are
                          dropped */
} TfWalk;

/* `search` must outlive the walk. */
TfWalk *tf_walk_new(const TfSearch *search);
void tf_walk_free(TfWalk *walk);

/* Takes up to `n_steps`, and may stop early, as it does when the bound rises. `observer` may be NULL. */
TfStatus tf_walk_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer);
/* The two loops that it chooses from. */
TfStatus tf_depth_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer);
TfStatus tf_recursive_best_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer);

void tf_walk_return_to_start(TfWalk *walk);
void tf_walk_reserve_siblings(TfWalk *walk, guint count);

TF_INLINE void tf_observer_tell(const TfObserver *observer, TfEventKind kind, const TfFrame *frame,
                                TfAmount amount)
{
    if (observer)
        observer->hear(observer->data, kind, frame, amount);
}

typedef struct {
    guint64 step;
    TfAmount h;
    TfAction action;
    guint32 place;
} TfSavedFrame;

typedef struct {
    TfWalkState state;
    guint32 depth;
    gsize size;            /* in bytes */
    TfSavedFrame frames[]; /* and then the TfBackups and the TfSiblings, if there are any */
} TfCheckpoint;

/* NULL if there is no memory. Free it with g_free(). */
TfCheckpoint *tf_walk_save(const TfWalk *walk);
void tf_walk_restore(TfWalk *walk, const TfCheckpoint *checkpoint);
