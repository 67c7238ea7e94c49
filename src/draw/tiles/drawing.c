#include "draw/tiles/drawing.h"

#include "draw/tiles/card.h"
#include "draw/tiles/figures.h"
#include "draw/tiles/map/picture.h"
#include "draw/tiles/parity/picture.h"
#include "draw/tiles/side.h"
#include "space/tiles/tile-kind.h"

/* To the end that the node is making for. A move changes it by what it does to one tile. */
static guint16 measure_manhattan(const TfView *view, const TfNodeChange *change, guint16 of_parent)
{
    const TfTileSpace *space = tf_tile_space(view->space);
    const TfPuzzle *puzzle = &space->puzzle;
    const TfSize size = puzzle->start.size;
    if (change->depth == 0) {
        guint sum = 0;
        for (guint tile = 1; tile < tf_size_cells(size); tile++)
            sum += tf_size_distance(size, puzzle->start.cell_of[tile], puzzle->goal.cell_of[tile]);
        return (guint16)sum;
    }
    const guint from = change->place;
    const guint to = space->neighbours[from][tf_move_opposite((TfMove)change->action)];
    const guint tile = tf_packed_get(change->parent_words, from, view->problem->n_words);
    const guint home = (change->is_backward ? &puzzle->start : &puzzle->goal)->cell_of[tile];
    return (guint16)(of_parent + tf_size_distance(size, to, home) - tf_size_distance(size, from, home));
}

static const TfPlaneDistance manhattan = {N_("Manhattan distance, which this search ignores"),
                                          measure_manhattan};

const TfDrawing tf_tile_drawing = {
    .state = &tf_tile_state_drawing,
    .side = &tf_tile_side_drawing,
    .ends = &tf_tile_ends_drawing,
    .solution = &tf_tile_solution_drawing,
    .distance = &manhattan,
    .pictures = {[TF_PICTURE_MAP] = &tf_map_picture, [TF_PICTURE_PARITY] = &tf_parity_picture},
};
