/* Views of a path search: read off an excerpt. */
#include "search/family.h"
#include "search/path/replayed-tree.h"

static gpointer create(const TfView *view)
{
    TfExcerpt *self = g_new(TfExcerpt, 1);
    *self = (TfExcerpt){.walk = tf_walk_new(view->search),
                        .nodes = g_array_new(FALSE, FALSE, sizeof(TfExcerptNode)),
                        .roots = g_array_new(FALSE, FALSE, sizeof(TfNodeId))};
    return self;
}

static void destroy(gpointer store)
{
    TfExcerpt *self = store;
    tf_walk_free(self->walk);
    g_array_unref(self->nodes);
    g_array_unref(self->roots);
    g_free(self);
}

static const TfNodeInfo *info_of(const TfView *view, TfNodeId id)
{
    return &tf_excerpt_node(view->store, id)->info;
}

static TfNodeInfo get_node(const TfView *view, TfNodeId id)
{
    return *info_of(view, id);
}

static TfBoard get_board(const TfView *view, TfNodeId id)
{
    guint8 moves[TF_MAX_PATH_DEPTH + 1];
    guint count = 0;
    for (; info_of(view, id)->depth > 0; id = info_of(view, id)->parent)
        moves[count++] = (guint8)info_of(view, id)->move;
    TfBoard board = view->search->puzzle.start;
    while (count > 0)
        tf_board_move(&board, moves[--count]);
    return board;
}

static guint get_children(const TfView *view, TfNodeId id, TfChild *children)
{
    const TfExcerptNode *node = tf_excerpt_node(view->store, id);
    memcpy(children, node->children, sizeof node->children);
    return node->n_children;
}

static TfNodeId get_root(const TfView *view, guint index)
{
    return g_array_index(((const TfExcerpt *)view->store)->roots, TfNodeId, index);
}

static TfNodeId find_key(const TfView *view, guint64 key)
{
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        if (info_of(view, id)->key == key)
            return id;
    return TF_NO_NODE;
}

static TfNodeId find_expanded(const TfView *view, guint64 step)
{
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        if (info_of(view, id)->expanded_at == step)
            return id;
    return TF_NO_NODE;
}

static bool precedes(const TfView *view, TfNodeId a, TfNodeId b)
{
    return info_of(view, a)->depth > info_of(view, b)->depth;
}

static bool rank(const TfView *view, TfRanking *ranking, gint64 deadline)
{
    for (TfNodeId id = view->here; id != TF_NO_NODE && view->counts.open > 0; id = info_of(view, id)->parent)
        g_array_append_val(ranking->nodes, id);
    return true;
}

/* An excerpt is small, and is told anew each time. */
static bool tell_changes(const TfView *view, TfFollower *follower, gint64 deadline)
{
    const TfNodeId root = get_root(view, view->n_roots - 1);
    g_autofree TfBoard *boards = g_new(TfBoard, view->n_nodes);
    follower->forget(follower->data);
    boards[root] = view->search->puzzle.start;
    for (TfNodeId id = root; id < view->n_nodes; id++) {
        const TfNodeInfo *node = info_of(view, id);
        TfNodeChange change = {TF_NODE_ABSENT,
                               node->state,
                               id,
                               node->depth,
                               node->g,
                               node->h,
                               .step = (guint32)MIN(node->expanded_at, G_MAXUINT32),
                               .parent = node->parent,
                               .move = node->move};
        if (id != root) {
            boards[id] = boards[node->parent];
            change.parent_move = info_of(view, node->parent)->move;
            change.to = boards[id].cell_of[0];
            change.tile = tf_board_move(&boards[id], node->move);
            change.from = boards[id].cell_of[0];
        }
        follower->change(follower->data, &change);
    }
    return true;
}

const TfViewOperations tf_path_view_operations = {
    .create = create,
    .destroy = destroy,
    .seek = tf_excerpt_seek,
    .get_node = get_node,
    .get_board = get_board,
    .get_children = get_children,
    .get_root = get_root,
    .find_key = find_key,
    .find_expanded = find_expanded,
    .precedes = precedes,
    .rank = rank,
    .tell_changes = tell_changes,
};
