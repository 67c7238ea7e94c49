#include "space/tiles/shuffle.h"

TfBoard tf_shuffle_uniformly(const TfBoard *goal, GRand *random)
{
    TfBoard board = *goal;
    for (guint cell = tf_size_cells(goal->size) - 1; cell > 0; cell--)
        tf_board_swap(&board, cell, (guint)g_rand_int_range(random, 0, (gint32)cell + 1));
    if (!tf_board_reaches(&board, goal))
        tf_board_flip_parity(&board);
    return board;
}

TfBoard tf_shuffle_by_moves(const TfBoard *goal, guint moves, GRand *random)
{
    TfBoard board = *goal;
    TfMove back = TF_NO_MOVE;
    while (moves > 0) {
        const TfMove move = (TfMove)g_rand_int_range(random, 0, TF_N_MOVES);
        if (move != back && tf_board_move(&board, move)) {
            back = tf_move_opposite(move);
            moves--;
        }
    }
    return board;
}
