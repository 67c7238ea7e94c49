/* The goals that have names. */
#pragma once

#include "space/tiles/board.h"

typedef enum { TF_GOAL_BLANK_LAST, TF_GOAL_BLANK_FIRST, TF_GOAL_SPIRAL, TF_GOAL_CUSTOM } TfGoal;

const char *tf_goal_get_name(TfGoal goal);
const char *tf_goal_get_label(TfGoal goal);
TfBoard tf_goal_make_board(TfGoal goal, TfSize size);

/* The same kind of goal in another size. One without a name becomes blank-last. */
TfBoard tf_goal_resize(const TfBoard *goal, TfSize size);

/* These return TF_GOAL_CUSTOM when no named goal fits. */
TfGoal tf_goal_from_name(const char *name);
TfGoal tf_goal_from_board(const TfBoard *board);
TfGoal tf_goal_find_reachable(const TfBoard *start);

bool tf_goal_parse_name(const char *name, TfGoal *goal, GError **error);
