/* A large board whose tiles slide. The user moves tiles by mouse or keyboard, or swaps any two.
 * Signals: "edited" (two const TfBoard *: what the user made of it, and what it was) and "played" (a move was
 * shown). */
#pragma once

#include "space/tiles/tile-kind.h"
#include "window/widgets/panel.h"

#define TF_TYPE_BOARD_VIEW (tf_board_view_get_type())
G_DECLARE_FINAL_TYPE(TfBoardView, tf_board_view, TF, BOARD_VIEW, TfPanel)

/* Makes every edit a swap of two tiles instead of a legal move. */
void tf_board_view_allow_swaps(TfBoardView *view);

/* Shows `board` arriving by `move`, which may be TF_NO_MOVE. Ends any playing. */
void tf_board_view_show(TfBoardView *view, const TfBoard *board, const TfBoard *goal, TfMove move);
/* Marks where the value of `heuristic` comes from; NULL for no marks. */
void tf_board_view_explain(TfBoardView *view, TfHeuristic *heuristic);

/* Plays the solution from the start, within a few seconds however long it is. */
void tf_board_view_play(TfBoardView *view, const TfSummary *solved);
guint tf_board_view_count_played(TfBoardView *view);

const TfBoard *tf_board_view_get_board(TfBoardView *view);

/* The move of the blank that an arrow stands for; TF_NO_MOVE for any other key. */
TfMove tf_key_get_tile_move(guint key);
