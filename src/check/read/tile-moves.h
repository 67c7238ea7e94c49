/* Finds a solution that is written without boards: as directions of the blank or of the tiles, or as the
 * tiles' numbers. Whichever reading leads to the goal is the one. */
#pragma once

#include "check/read/work.h"

/* Adds the moves that solve the puzzle, or else a plain list of moves that fails; or a doubt, if there are
 * both. What follows a log is full of other numbers and words, so there only directions are read.
 */
void tf_find_tile_moves(const TfSpace *space, const char *text, bool follows_log, TfWork *work);
/* For a text that is said to be a path. NULL if it has no one reading. */
TfRoute *tf_read_tile_moves(const TfSpace *space, const char *text);
