/* What a path search keeps besides its path when it walks on boards: one board, on which it slides tiles to
 * and fro, and the moves to try from each cell. */
#pragma once

#include "search/private.h"
#include "space/tiles/heuristics/tile-heuristic.h"
#include "space/tiles/tile-kind.h"

/* A move to try. A move straight back that is dropped is in no list; it is counted when it is passed. */
typedef struct {
    guint8 cell; /* TF_NO_CELL ends a list */
    guint8 move;
    guint8 passes_move_back;
} TfTurn;

typedef struct {
    const TfTurn *turn;      /* the next to try */
    TfTileEstimate estimate; /* unless h is a plain sum over tiles */
} TfTileFrame;

typedef struct {
    const TfTileSpace *space;
    const TfTileHeuristic *heuristic;
    TfAmount goal_h;
    TfAmount costs[TF_MAX_CELLS]; /* by tile */
    TfBoard board;
    TfTurn turns[TF_MAX_CELLS][TF_N_MOVES + 1][TF_N_MOVES + 1]; /* by the blank and the move that led there */
} TfTileWalk;

void tf_tile_walk_init(TfTileWalk *walk, const TfSpace *space, const TfHeuristic *heuristic,
                       bool drops_move_back);
/* Puts the start on the board, and returns the blank's cell. */
guint tf_tile_walk_begin(TfTileWalk *walk, TfTileFrame *start, TfAmount h);
/* Slides the tile on `cell`, which leads to a board whose `h` is known. Returns what that costs. */
TfAmount tf_tile_walk_retrace(TfTileWalk *walk, TfTileFrame *parent, TfTileFrame *child, guint cell,
                              TfAmount h);
