/* Which of the boards in some work are its expansions, and which its solution? */
#pragma once

#include "check/read/work.h"
#include "space/tiles/read/finder.h"

/* Adds the solution that the boards hold and, unless the work has stated its order, the logs. */
void tf_sort_boards(const TfFinds *finds, const TfSpace *space, TfWork *work);
