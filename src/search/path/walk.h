/* The state of a search that keeps only a path: small enough to save and restore. */
#pragma once

#include "search/private.h"
#include "search/view.h"

/* A move to try. A move straight back that is dropped is in no list; it is counted when it is passed. */
typedef struct {
    guint8 cell; /* TF_NO_CELL ends a list */
    guint8 move;
    guint8 passes_move_back;
} TfTurn;

/* A node on the path. */
typedef struct {
    const TfTurn *turn; /* the next to try */
    guint64 step;       /* that expanded it */
    guint32 g;
    guint8 blank, move;
    TfEstimate estimate;
} TfFrame;

/* What recursive best-first search also keeps of a node on the path. */
typedef struct {
    guint32 f, limit;
    guint32 child_f[TF_N_MOVES], child_h[TF_N_MOVES]; /* by move */
} TfBackup;

/* Hears each event but the walk's end. `frame` is the node that it is about, and `amount` is as in a
 * TfEvent; for TF_EVENT_KEEP it is the node's f. */
typedef struct {
    void (*hear)(gpointer data, TfEventKind kind, const TfFrame *frame, guint32 amount);
    gpointer data;
} TfObserver;

/* The part of a walk that the path does not imply. */
typedef struct {
    TfCounts counts;
    guint32 bound; /* on depth or f; for recursive best-first search, the highest f entered */
    guint32 next_bound;
} TfWalkState;

/* Between steps, the last frame is the node to expand next. */
typedef struct {
    const TfOptions *options;
    const TfHeuristic *heuristic;
    const TfPuzzle *puzzle;
    guint32 goal_h;
    TfWalkState state;
    TfBoard board;
    guint32 depth;
    TfBackup *backups; /* by depth; NULL unless the search is recursive */
    TfTurn turns[TF_MAX_CELLS][TF_N_MOVES + 1][TF_N_MOVES + 1]; /* by the blank and the move that led there */
    TfFrame frames[TF_MAX_PATH_DEPTH + 2];
} TfWalk;

/* `search` must outlive the walk. */
TfWalk *tf_walk_new(const TfSearch *search);
void tf_walk_free(TfWalk *walk);

/* Takes up to `n_steps`, and stops early when the bound rises. `observer` may be NULL. */
TfStatus tf_walk_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer);
/* The two loops that it chooses from. */
TfStatus tf_depth_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer);
TfStatus tf_recursive_best_first_advance(TfWalk *walk, guint64 n_steps, const TfObserver *observer);

void tf_walk_return_to_start(TfWalk *walk);
/* Where `turn` leads from `n`, whose board is `board`. The board follows. */
TfFrame tf_walk_slide(const TfWalk *walk, TfBoard *board, const TfFrame *n, TfTurn turn);
/* The same for a node whose `h` is known. A long formula is too slow to work out for a whole path again. */
TfFrame tf_walk_retrace(const TfWalk *walk, TfBoard *board, const TfFrame *n, TfTurn turn, guint32 h);

static inline const TfTurn *tf_walk_list_turns(const TfWalk *walk, const TfFrame *n)
{
    return walk->turns[n->blank][n->move];
}

/* `n` is the node whose board the walk has. */
static inline bool tf_walk_is_at_goal(const TfWalk *walk, const TfFrame *n)
{
    const TfBoard *goal = &walk->puzzle->goal;
    return n->estimate.h == walk->goal_h && n->blank == goal->cell_of[0] &&
           tf_board_equal(&walk->board, goal);
}

TF_INLINE void tf_observer_tell(const TfObserver *observer, TfEventKind kind, const TfFrame *frame,
                                guint32 amount)
{
    if (observer)
        observer->hear(observer->data, kind, frame, amount);
}

typedef struct {
    guint64 step;
    guint32 h;
    guint8 move;
} TfSavedFrame;

typedef struct {
    TfWalkState state;
    guint32 depth;
    gsize size;            /* in bytes */
    TfSavedFrame frames[]; /* and then the TfBackups, if there are any */
} TfCheckpoint;

/* NULL if there is no memory. Free it with g_free(). */
TfCheckpoint *tf_walk_save(const TfWalk *walk);
void tf_walk_restore(TfWalk *walk, const TfCheckpoint *checkpoint);
