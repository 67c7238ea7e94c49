/* Compares each part of a student's answers with the key's own. */
#pragma once

#include "check/class/piece.h"

/* Sets the piece's points, and whose key its answers are if they are not its own student's. `task` is that
 * student's, and `text` is as tf_work_make_plain() gives it. */
TfCheck *tf_points_award(const TfKey *key, TfPiece *piece, const TfTask *task, const char *text);
