/* MovingAI scenarios: many problems on one map, a line each. */
#pragma once

#include "space/listed.h"

bool tf_scenario_recognise(const char *bytes, gsize length);

/* An array of TfListedProblem, which clears its items. The map is the file of that base name in the folder
 * of `path`. It is read once, and all the problems share it. If it cannot be read, all is refused. */
GArray *tf_scenario_read(const char *bytes, gsize length, const char *path, GError **error);
