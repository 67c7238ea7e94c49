/* The keys that clickers send. Some go forward with Page Down, and others with Right, Down or Space. */
#pragma once

#include "session/model.h"

#include <gdk/gdk.h>

/* The action that a key without modifiers has while a lesson is presented, in place of its usual one; or
 * NULL. */
const char *tf_clicker_find_action(const TfModel *model, guint key);
