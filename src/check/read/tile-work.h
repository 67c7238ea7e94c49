/* A program's output on a sliding puzzle, without tags. */
#pragma once

#include "check/read/work.h"

/* A TfSpelling's read_untagged(). */
void tf_read_tile_work(TfReader *reader, char *text, TfWork *work);
