/* The front of OPEN, in picking order, for any view of one search; for a path search, its path
 * from the deepest node up. */
#pragma once

#include "search/view.h"

typedef struct {
    GArray *nodes;  /* TfNodeId: the result, valid when tf_ranking_update() has returned true */
    GArray *blocks; /* the rest is private */
    guint serial, n_wanted, next_block;
    bool is_done;
} TfRanking;

TfRanking *tf_ranking_new(void);
void tf_ranking_free(TfRanking *ranking);

/* Works towards the first `n_wanted` nodes until the monotonic time `deadline`. Returns whether it is done.
 */
bool tf_ranking_update(TfRanking *ranking, const TfView *view, guint n_wanted, gint64 deadline);

static inline TfNodeId tf_ranking_get(const TfRanking *ranking, guint index)
{
    return g_array_index(ranking->nodes, TfNodeId, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfRanking, tf_ranking_free)
