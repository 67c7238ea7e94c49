/* solve --batch: a list of starts, solved on all cores and reported in the input's order. */
#pragma once

#include "cli/command.h"

TfExit tf_run_batch(const TfArguments *arguments, TfFormat format, GError **error);
