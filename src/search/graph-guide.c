/* Picking as a TfGuide says, and noticing where the algorithm would not have. */
#include "search/open/loop.h"

static guint32 tag_node(const TfGraphSearch *self, TfNodeId id, guint64 *board)
{
    tf_history_load(&self->history, tf_history_node(&self->history, id), board, self->history.n_words);
    return tf_packed_make_tag(board, self->history.n_words);
}

static void free_queue(gpointer queue)
{
    g_queue_free(queue);
}

static void list_new_nodes(TfGraphSearch *self)
{
    if (!self->waiting)
        self->waiting = g_hash_table_new_full(NULL, NULL, NULL, free_queue);
    for (; self->n_listed < self->history.nodes.length; self->n_listed++) {
        guint64 board[TF_MAX_WORDS] = {0};
        gpointer tag = GUINT_TO_POINTER(tag_node(self, self->n_listed, board));
        GQueue *queue = g_hash_table_lookup(self->waiting, tag);
        if (!queue)
            g_hash_table_insert(self->waiting, tag, queue = g_queue_new());
        g_queue_push_tail(queue, GUINT_TO_POINTER(self->n_listed));
    }
}

/* Whether only a tie stands between them. */
static bool is_as_good(const TfGraphSearch *self, TfNodeId id, TfNodeId best_id)
{
    const TfNode *node = tf_history_node(&self->history, id);
    const TfNode *best = tf_history_node(&self->history, best_id);
    const bool is_as_deep = tf_history_depth(&self->history, node) == tf_history_depth(&self->history, best);
    switch (self->open.pick) {
    case TF_PICK_OLDEST: return is_as_deep;
    case TF_PICK_DEEPEST: return node->generated_at == best->generated_at;
    case TF_PICK_BY_LAYER: return is_as_deep && node->h == best->h;
    default:
        return tf_options_get_f(self->options, node->g, node->h) ==
               tf_options_get_f(self->options, best->g, best->h);
    }
}

/* Of the open nodes with this board, the one that would be picked first. */
static TfNodeId find_open(TfGraphSearch *self, const guint64 *board, TfNodeId best)
{
    GQueue *queue = g_hash_table_lookup(self->waiting,
                                        GUINT_TO_POINTER(tf_packed_make_tag(board, self->history.n_words)));
    TfNodeId found = TF_NO_NODE;
    for (GList *link = queue ? queue->head : NULL, *next = NULL; link; link = next) {
        const TfNodeId id = GPOINTER_TO_UINT(link->data);
        guint64 own[TF_MAX_WORDS] = {0};
        next = link->next;
        tag_node(self, id, own);
        if (tf_history_node(&self->history, id)->fate != TF_FATE_OPEN)
            g_queue_delete_link(queue, link);
        else if (tf_packed_equal(own, board, self->history.n_words) && is_as_good(self, id, best))
            return id;
        else if (tf_packed_equal(own, board, self->history.n_words) &&
                 (found == TF_NO_NODE || tf_open_list_precedes(&self->open, id, found)))
            found = id;
    }
    return found;
}

static bool is_closed(const TfGraphSearch *self, const guint64 *board)
{
    TfProbe probe =
        tf_id_table_probe(&self->history.boards, tf_packed_make_tag(board, self->history.n_words));
    return tf_history_find(&self->history, &probe, board, TF_NO_NODE, self->history.n_words) != TF_NO_NODE;
}

TfNodeId tf_graph_search_ask_guide(TfGraphSearch *self, TfNodeId best)
{
    const guint n_cells = tf_size_cells(self->history.size);
    gsize size = 0;
    const guint8 *tiles = g_bytes_get_data(self->options->guide.tiles, &size);
    if (self->counts.expanded >= size / n_cells)
        return best;
    const TfBoard told = tf_board_from_tiles(self->history.size, tiles + self->counts.expanded * n_cells);
    guint64 board[TF_MAX_WORDS] = {0};
    tf_packed_from_board(board, &told);
    list_new_nodes(self);
    if (tf_options_skip_closed(self->options) && is_closed(self, board)) {
        self->first_stray = self->first_stray ? self->first_stray : self->counts.expanded + 1;
        return TF_NO_NODE;
    }
    const TfNodeId id = find_open(self, board, best);
    if (!self->first_stray && (id == TF_NO_NODE || !is_as_good(self, id, best)))
        self->first_stray = self->counts.expanded + 1;
    return id;
}
