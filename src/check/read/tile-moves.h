/* Finds a solution that is written without boards: as directions of the blank or of the tiles, or as the
 * tiles' numbers. Whichever reading leads to the goal is the one. */
#pragma once

#include "space/tiles/board.h"

typedef enum { TF_MOVES_NONE, TF_MOVES_SOLVE, TF_MOVES_FAIL } TfMovesFound;

/* Fills `moves` with the blank's. If nothing solves the puzzle, they are the longest list of moves from line
 * `first_line` on, in `notation` if that is legal; a tile that cannot slide ends them with TF_NO_MOVE. */
TfMovesFound tf_find_moves(const char *text, const TfPuzzle *puzzle, TfNotation notation, guint first_line,
                           GByteArray *moves);
