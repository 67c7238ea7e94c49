/* solve --batch: one start a line, solved on all cores and reported in the input's order. */
#pragma once

#include "cli/command.h"

enum { TF_MAX_BATCH_TEXT = 16 << 20, TF_MAX_BATCH_LINES = 200000 };

TfExit tf_run_batch(const TfArguments *arguments, TfFormat format, GError **error);
