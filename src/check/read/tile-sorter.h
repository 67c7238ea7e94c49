/* Which of the boards in some work are its expansions, and which its solution? */
#pragma once

#include "check/read/tile-work.h"

/* Fills the work's logs and, if the boards hold one, its solution. */
void tf_sort_boards(const TfFinds *finds, const TfPuzzle *puzzle, TfWork *work);
