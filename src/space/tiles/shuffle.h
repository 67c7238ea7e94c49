/* Random boards that can always reach their goal. A seed gives the same boards on every machine. */
#pragma once

#include "space/tiles/board.h"

enum { TF_MAX_SHUFFLE_MOVES = 1000000 };

/* Each solvable board is as likely as any other. */
TfBoard tf_shuffle_uniformly(const TfBoard *goal, GRand *random);

/* A walk from the goal that never steps straight back: at most `moves` from being solved. */
TfBoard tf_shuffle_by_moves(const TfBoard *goal, guint moves, GRand *random);
