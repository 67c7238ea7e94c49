/* What can be done with the selected node: going to its steps, and searching from it. It is empty while none
 * is selected. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_NODE_JUMPS (tf_node_jumps_get_type())
G_DECLARE_FINAL_TYPE(TfNodeJumps, tf_node_jumps, TF, NODE_JUMPS, TfPanel)
