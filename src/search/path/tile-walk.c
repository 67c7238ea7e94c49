#include "search/path/tile-walk.h"

static void list_turns(TfTileWalk *self, guint blank, TfMove arrival, bool drops_move_back)
{
    TfTurn *turn = self->turns[blank][arrival];
    for (guint i = 0; i < TF_N_MOVES; i++) {
        const TfMove move = self->space->order[i];
        const guint cell = self->space->neighbours[blank][move];
        if (tf_move_opposite(move) == arrival && drops_move_back) {
            turn->passes_move_back = 1;
        } else if (cell != TF_NO_CELL) {
            turn->cell = (guint8)cell;
            turn->move = (guint8)move;
            turn++;
        }
    }
    turn->cell = TF_NO_CELL;
}

void tf_tile_walk_init(TfTileWalk *self, const TfSpace *space, const TfHeuristic *heuristic,
                       bool drops_move_back)
{
    *self = (TfTileWalk){tf_tile_space(space), tf_tile_heuristic(heuristic),
                         tf_heuristic_estimate(heuristic, tf_problem_get_goal(space->problem, 0))};
    for (guint cell = 0; cell < tf_size_cells(self->space->puzzle.goal.size); cell++) {
        self->costs[cell] = tf_amount_from_count(tf_cost_of(self->space->cost, cell));
        for (TfMove arrival = TF_UP; arrival <= TF_NO_MOVE; arrival++)
            list_turns(self, cell, arrival, drops_move_back);
    }
}

guint tf_tile_walk_begin(TfTileWalk *self, TfTileFrame *start, TfAmount h)
{
    self->board = self->space->puzzle.start;
    start->turn = self->turns[self->board.cell_of[0]][TF_NO_MOVE];
    tf_tile_heuristic_resume(self->heuristic, &self->board, (guint)tf_amount_to_count(h), &start->estimate);
    return self->board.cell_of[0];
}

TfAmount tf_tile_walk_retrace(TfTileWalk *self, TfTileFrame *parent, TfTileFrame *child, guint cell,
                              TfAmount h)
{
    const TfAmount cost = self->costs[self->board.tile_at[cell]];
    while (parent->turn->cell != cell)
        parent->turn++;
    child->turn = self->turns[cell][parent->turn++->move];
    tf_board_slide(&self->board, cell);
    tf_tile_heuristic_resume(self->heuristic, &self->board, (guint)tf_amount_to_count(h), &child->estimate);
    return cost;
}
