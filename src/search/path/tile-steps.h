/* The lines of steps.h for a walk on boards. */
#pragma once

#include "search/path/descent.h"

/* Nobody but an observer needs to know which move it was. */
TF_INLINE void pass_move_back(TfDescent *self, guint count)
{
    TfFrame *n = self->n;
    if (!self->observer) {
        self->state.counts.generated += count;
        self->state.counts.duplicates += count;
    } else if (count > 0) {
        n[1].action = tf_move_opposite(n->action);
        n[1].place = n[-1].place;
        n[1].g = 2 * n->g - n[-1].g;
        drop_successor(self, get_depth(self) - 1);
    }
}

TF_INLINE void make_board(TfDescent *self, TfMove move, guint cell)
{
    TfTileWalk *tiles = self->tiles;
    TfFrame *n = self->n;
    const guint tile = tiles->board.tile_at[cell];
    n[1].g = n->g + tiles->costs[tile];
    n[1].action = move;
    n[1].place = cell;
    if (self->ground == TF_ON_TILE_SUMS) {
        const TfAmount *shares = tiles->heuristic->share_amounts[tile];
        n[1].h = n->h - shares[cell] + shares[n->place];
    } else {
        tf_tile_heuristic_slide(tiles->heuristic, &tiles->board, cell, &n->tile.estimate,
                                &n[1].tile.estimate);
        n[1].h = tf_amount_from_count(n[1].tile.estimate.h);
    }
}

TF_INLINE bool make_next_board(TfDescent *self)
{
    const TfTurn turn = *self->n->tile.turn++;
    pass_move_back(self, turn.passes_move_back);
    if (turn.cell == TF_NO_CELL)
        return false;
    make_board(self, turn.move, turn.cell);
    return true;
}

/* Puts the board back as it is at the end of the path. */
TF_INLINE void slide_back(const TfDescent *self)
{
    tf_board_slide(&self->tiles->board, self->n->place);
}

TF_INLINE void enter_board(const TfDescent *self, TfFrame *successor)
{
    if (self->ground == TF_ON_TILE_SUMS)
        tf_board_slide(&self->tiles->board, successor->place);
    successor->tile.turn = self->tiles->turns[successor->place][successor->action];
}

TF_INLINE bool is_board_at_goal(const TfDescent *self)
{
    const TfBoard *goal = &self->tiles->space->puzzle.goal;
    return self->n->h == self->tiles->goal_h && self->n->place == goal->cell_of[0] &&
           tf_board_equal(&self->tiles->board, goal);
}

static inline TfGround get_ground(const TfWalk *walk)
{
    if (!walk->tiles)
        return TF_ON_NUMBERS;
    return walk->tiles->heuristic->is_tile_sum ? TF_ON_TILE_SUMS : TF_ON_BOARDS;
}
