/* The sliding puzzle as a kind of problem. A state is a packed board, and an action is a TfMove. */
#pragma once

#include "space/kind.h"
#include "space/tiles/board.h"
#include "space/tiles/packed.h"

extern const TfKind tf_tile_kind;

TfProblem *tf_tile_problem_new(const TfPuzzle *puzzle);

static inline bool tf_problem_has_tiles(const TfProblem *problem)
{
    return problem->kind == &tf_tile_kind;
}

/* The rest is only for a problem that has tiles. */

TfPuzzle tf_problem_get_puzzle(const TfProblem *problem);
TfSize tf_problem_get_size(const TfProblem *problem);
TfState tf_board_to_state(const TfBoard *board);
TfBoard tf_board_from_state(const TfProblem *problem, const TfState *state);

typedef struct {
    TfSpace base;
    TfPuzzle puzzle;
    TfCost cost;
    TfNotation notation;
    TfMove order[TF_N_MOVES];
    guint8 neighbours[TF_MAX_CELLS][TF_N_MOVES]; /* by the blank's cell; TF_NO_CELL off the edge */
} TfTileSpace;

static inline const TfTileSpace *tf_tile_space(const TfSpace *space)
{
    return (const TfTileSpace *)space;
}

/* With the usual order and notation. */
TfSpace *tf_tile_space_new(const TfPuzzle *puzzle, TfCost cost);
TfCost tf_tile_rules_get_cost(const TfRules *rules);
TfNotation tf_tile_rules_get_notation(const TfRules *rules);
