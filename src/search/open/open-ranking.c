/* The front of OPEN at any moment. The search's own queue only knows the present. So this remembers the
 * best open node of each block of nodes, looks again only at blocks where that may have changed, and sorts
 * only the best blocks. */
#include "search/open/open-view.h"

enum { BLOCK_NODES = 512 };

/* `best` holds for every step from `valid_from` on, for as long as it is itself open. */
typedef struct {
    TfNodeId best;
    guint32 valid_from;
    bool is_known;
} Block;

static inline bool is_open(const TfView *view, TfNodeId id)
{
    const TfNode *node = tf_history_node(&tf_open_search_of(view)->history, id);
    if (node->fate == TF_FATE_OPEN || node->left != view->moment.step + 1)
        return node->fate == TF_FATE_OPEN || node->left > view->moment.step;
    return tf_view_get_node(view, id).state == TF_NODE_OPEN;
}

static void refresh_block(Block *block, const TfView *view, TfNodeId first)
{
    const TfOpenSearch *search = tf_open_search_of(view);
    const TfNodeId end = MIN(first + BLOCK_NODES, view->n_nodes);
    const bool is_full = end == first + BLOCK_NODES;
    if (is_full && block->is_known && block->valid_from <= view->moment.step &&
        (block->best == TF_NO_NODE || is_open(view, block->best)))
        return;
    *block = (Block){TF_NO_NODE, 0, is_full};
    for (TfNodeId id = first; id < end; id++) {
        if (!is_open(view, id))
            block->valid_from = MAX(block->valid_from, tf_history_node(&search->history, id)->left);
        else if (block->best == TF_NO_NODE || (search->open.pick != TF_PICK_OLDEST &&
                                               tf_open_list_precedes(&search->open, id, block->best)))
            block->best = id;
    }
}

/* Keeps `ranked` sorted and no longer than `limit`. Returns whether `id` got in. */
static bool offer(GArray *ranked, guint limit, const TfOpenList *open, TfNodeId id)
{
    if (ranked->len == limit && !tf_open_list_precedes(open, id, g_array_index(ranked, TfNodeId, limit - 1)))
        return false;
    guint low = 0;
    for (guint high = ranked->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (tf_open_list_precedes(open, id, g_array_index(ranked, TfNodeId, middle)))
            high = middle;
        else
            low = middle + 1;
    }
    g_array_insert_val(ranked, low, id);
    g_array_set_size(ranked, MIN(ranked->len, limit));
    return true;
}

static void rank(TfRanking *self, const TfView *view, guint n_blocks)
{
    const TfOpenList *open = &tf_open_search_of(view)->open;
    g_autoptr(GArray) leaders = g_array_new(FALSE, FALSE, sizeof(TfNodeId));
    for (guint i = 0; i < n_blocks; i++) {
        const Block *block =
            &g_array_index(self->blocks, Block, open->pick == TF_PICK_OLDEST ? i : n_blocks - 1 - i);
        if (block->best != TF_NO_NODE)
            offer(leaders, self->n_wanted, open, block->best);
    }
    for (guint i = 0; i < leaders->len; i++) {
        const TfNodeId leader = g_array_index(leaders, TfNodeId, i);
        if (!offer(self->nodes, self->n_wanted, open, leader))
            break;
        const TfNodeId first = leader / BLOCK_NODES * BLOCK_NODES;
        for (TfNodeId id = first; id < MIN(first + BLOCK_NODES, view->n_nodes); id++)
            if (id != leader && is_open(view, id))
                offer(self->nodes, self->n_wanted, open, id);
    }
}

bool tf_open_view_rank(const TfView *view, TfRanking *self, gint64 deadline)
{
    const guint n_blocks = (view->n_nodes + BLOCK_NODES - 1) / BLOCK_NODES;
    if (!self->blocks)
        self->blocks = g_array_new(FALSE, TRUE, sizeof(Block));
    g_array_set_size(self->blocks, MAX(self->blocks->len, n_blocks));
    while (self->next_block < n_blocks) {
        refresh_block(&g_array_index(self->blocks, Block, self->next_block), view,
                      self->next_block * BLOCK_NODES);
        if (++self->next_block % 64 == 0 && self->next_block < n_blocks && g_get_monotonic_time() > deadline)
            return false;
    }
    rank(self, view, n_blocks);
    return true;
}
