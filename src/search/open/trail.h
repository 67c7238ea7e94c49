/* The path to the node that is being expanded, for the rule that drops a successor on its own path.
 *
 * It is moved from one pick to the next by way of their common ancestor, so a depth-first search pays little
 * however deep it goes. The history's table holds, for each state, the node that was last on the trail. */
#pragma once

#include "search/open/history.h"

/* `trail` holds TfNodeIds, by depth. */
void tf_trail_move(TfArray *trail, TfHistory *history, TfNodeId id);

static inline bool tf_trail_holds(const TfArray *trail, const TfHistory *history, TfNodeId id)
{
    const guint32 depth = tf_history_depth(history, tf_history_node(history, id));
    return depth < trail->length && *TF_AT(trail, TfNodeId, depth) == id;
}
