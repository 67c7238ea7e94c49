/* The searches that keep only a path: depth-limited, iterative deepening and IDA*.
 * A walk is their whole state, small enough to save and restore. */
#pragma once

#include "search/event.h"

/* A move to try. The move straight back is in no list; it is counted when it is passed. */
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

/* Hears each event but the walk's end. For a new node, `frame` describes it. */
typedef void (*TfWalkObserver)(TfEventKind kind, const TfFrame *frame, void *data);

/* The part of a walk that the path does not imply. */
typedef struct {
    TfCounts counts;
    guint32 bound, next_bound;
} TfWalkState;

/* Between steps, the last frame is the node to expand next. */
typedef struct {
    const TfOptions *options;
    const TfHeuristic *heuristic;
    const TfPuzzle *puzzle;
    TfWalkState state;
    TfBoard board;
    guint32 depth;
    TfTurn turns[TF_MAX_CELLS][TF_N_MOVES + 1][TF_N_MOVES + 1]; /* by the blank and the move that led there */
    TfFrame frames[TF_MAX_PATH_DEPTH + 2];
} TfWalk;

typedef struct _TfCheckpoint TfCheckpoint;

/* The arguments must outlive the walk. Free it with g_free(). */
TfWalk *tf_walk_new(const TfPuzzle *puzzle, const TfOptions *options, const TfHeuristic *heuristic);

/* Takes up to `n_steps`, and stops early when an iteration ends. `observer` may be NULL. */
TfStatus tf_walk_advance(TfWalk *walk, guint64 n_steps, TfWalkObserver observer, void *data);

/* NULL if there is no memory. Free it with g_free(). */
TfCheckpoint *tf_walk_save(const TfWalk *walk);
void tf_walk_restore(TfWalk *walk, const TfCheckpoint *checkpoint);
gsize tf_checkpoint_get_size(const TfCheckpoint *checkpoint);
const TfWalkState *tf_checkpoint_get_state(const TfCheckpoint *checkpoint);
