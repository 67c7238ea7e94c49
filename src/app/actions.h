/* The window's commands, apart from those about files. docs/architecture.md says how to add one. */
#pragma once

#include "app/window.h"

void tf_actions_install(TfWindow *window);
/* Makes the actions' states tell what is in force. The session holds the truth, not they. */
void tf_actions_update(TfWindow *window);
