/* Graphviz's libraries keep global state, so every use of them, reading or layout, holds this one lock. */
#pragma once

#include "base/base.h"

/* Until the unlock, what Graphviz would write to standard error is collected instead. */
void tf_graphviz_lock(void);
/* What it has said since the lock was taken. Only for the holder of the lock. */
const char *tf_graphviz_get_messages(void);
void tf_graphviz_unlock(void);
