/* Boards in a history. Only expansions hold them: a node's board is its parent's, one move on. */
#pragma once

#include "search/open/history.h"
#include "space/tiles/tile-kind.h"

TF_INLINE guint32 tf_board_make_tag(const guint64 *words, guint n_words)
{
    return tf_id_table_make_tag(tf_packed_fold(words, n_words));
}

TF_INLINE void tf_history_load_board(const TfHistory *history, const TfNode *node, guint64 *words,
                                     guint n_words)
{
    if (node->generated_at)
        tf_packed_slide(
            words, tf_history_expansion(history, node->generated_at)->words, node->tile.blank,
            tf_tile_space(history->space)->neighbours[node->tile.blank][tf_move_opposite(node->tile.move)],
            n_words);
    else
        tf_packed_copy(words, history->ends[node->is_backward].words, n_words);
}

TF_INLINE bool tf_history_holds_board(const TfHistory *history, TfNodeId id, const guint64 *words,
                                      guint n_words)
{
    guint64 own[TF_STATE_WORDS];
    tf_history_load_board(history, TF_AT(&history->nodes, TfNode, id), own, n_words);
    return tf_packed_equal(words, own, n_words);
}

/* The newest node below `limit` that holds this board. `probe` has its tag, and is left at the place where
 * a new one goes. */
TF_INLINE TfNodeId tf_history_find_board(const TfHistory *history, TfProbe *probe, const guint64 *words,
                                         TfNodeId limit, guint n_words)
{
    TfNodeId newest = TF_NO_NODE;
    *probe = tf_id_table_probe(&history->by_hash, probe->tag);
    for (TfNodeId id = tf_probe_next(probe); id != TF_NO_NODE; id = tf_probe_next(probe))
        if (id < limit && (newest == TF_NO_NODE || id > newest) &&
            tf_history_holds_board(history, id, words, n_words))
            newest = id;
    return newest;
}

/* Makes `id` the table's only node with this board. */
static inline void tf_history_replace_board(TfHistory *history, const guint64 *words, TfNodeId id)
{
    const guint n_words = history->layout.n_words;
    TfProbe probe = tf_id_table_probe(&history->by_hash, tf_board_make_tag(words, n_words));
    for (TfNodeId other = tf_probe_next(&probe); other != TF_NO_NODE; other = tf_probe_next(&probe)) {
        if (tf_history_holds_board(history, other, words, n_words)) {
            tf_probe_replace(&probe, id);
            return;
        }
    }
    tf_id_table_insert(&history->by_hash, &probe, id);
}
