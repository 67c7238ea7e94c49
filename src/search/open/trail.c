#include "search/open/trail.h"

#include "search/open/tile-history.h"

static void put_in_table(TfHistory *history, TfNodeId id)
{
    const TfState state = tf_history_get_state(history, id);
    if (history->layout.is_tiles)
        tf_history_replace_board(history, state.words, id);
    else
        tf_number_table_edit(&history->by_number, state.number)->node = id;
}

void tf_trail_move(TfArray *trail, TfHistory *history, TfNodeId id)
{
    const guint32 length = tf_history_depth(history, tf_history_node(history, id)) + 1;
    trail->length = MIN(trail->length, length);
    while (trail->length < length)
        *TF_APPEND(trail, TfNodeId) = TF_NO_NODE;
    for (guint32 depth = length; depth-- > 0 && *TF_AT(trail, TfNodeId, depth) != id;) {
        *TF_AT(trail, TfNodeId, depth) = id;
        put_in_table(history, id);
        id = tf_history_parent(history, tf_history_node(history, id));
    }
}
