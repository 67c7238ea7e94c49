/* Views of a path search: read off a replayed tree. */
#include "search/path/replayed-tree.h"

static gpointer create(const TfView *view)
{
    TfReplayedTree *self = g_new(TfReplayedTree, 1);
    *self = (TfReplayedTree){.walk = tf_walk_new(tf_view_inside(view)->search),
                             .children = g_array_new(FALSE, FALSE, sizeof(TfReplayedChild)),
                             .nodes = g_array_new(FALSE, FALSE, sizeof(TfReplayedNode)),
                             .roots = g_array_new(FALSE, FALSE, sizeof(TfNodeId))};
    return self;
}

static void destroy(gpointer store)
{
    TfReplayedTree *self = store;
    tf_walk_free(self->walk);
    g_array_unref(self->nodes);
    g_array_unref(self->children);
    g_array_unref(self->roots);
    g_free(self);
}

static const TfReplayedTree *tree_of(const TfView *view)
{
    return tf_view_inside(view)->store;
}

static const TfNodeInfo *info_of(const TfView *view, TfNodeId id)
{
    return &tf_replayed_tree_node(tree_of(view), id)->info;
}

static TfNodeInfo get_node(const TfView *view, TfNodeId id)
{
    return *info_of(view, id);
}

static TfState get_state(const TfView *view, TfNodeId id)
{
    if (view->problem->n_numbers > 0)
        return tf_state_from_number(tf_replayed_tree_node(tree_of(view), id)->edge.to);
    const guint32 depth = info_of(view, id)->depth;
    g_autofree TfEdge *edges = g_new(TfEdge, depth + 1);
    for (guint32 i = depth; i > 0; i--, id = info_of(view, id)->parent)
        edges[i] = tf_replayed_tree_node(tree_of(view), id)->edge;
    TfState state = view->problem->start;
    for (guint32 i = 1; i <= depth; i++)
        state = tf_space_follow(view->space, &state, edges[i]);
    return state;
}

static void list_children(const TfView *view, TfNodeId id, GArray *children)
{
    const TfReplayedTree *tree = tree_of(view);
    for (guint i = tf_replayed_tree_node(tree, id)->first_child; i != TF_NO_NODE;
         i = tf_replayed_tree_child(tree, i)->next)
        g_array_append_val(children, tf_replayed_tree_child(tree, i)->child);
}

static TfNodeId get_root(const TfView *view, guint index)
{
    return g_array_index(tree_of(view)->roots, TfNodeId, index);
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

/* A replayed tree is small, and is told anew each time. */
static bool tell_changes(const TfView *view, TfFollower *follower, gint64 deadline)
{
    const TfNodeId root = get_root(view, view->n_roots - 1);
    g_autofree TfState *states = g_new(TfState, view->n_nodes);
    follower->forget(follower->data);
    states[root] = view->problem->start;
    for (TfNodeId id = root; id < view->n_nodes; id++) {
        const TfNodeInfo *node = info_of(view, id);
        const TfEdge edge = tf_replayed_tree_node(tree_of(view), id)->edge;
        TfNodeChange change = {.before = TF_NODE_ABSENT,
                               .after = node->state,
                               .id = id,
                               .depth = node->depth,
                               .g = node->g,
                               .h = node->h,
                               .place = edge.to,
                               .step = (guint32)MIN(node->expanded_at, G_MAXUINT32),
                               .parent = node->parent,
                               .action = node->action};
        if (id != root) {
            const TfEdge parent_edge = tf_replayed_tree_node(tree_of(view), node->parent)->edge;
            states[id] = tf_space_follow(view->space, &states[node->parent], edge);
            change.parent_action = parent_edge.action;
            change.parent_place = parent_edge.to;
            change.parent_words = states[node->parent].words;
        }
        follower->change(follower->data, &change);
    }
    return true;
}

const TfViewOperations tf_path_view_operations = {
    .create = create,
    .destroy = destroy,
    .seek = tf_replayed_tree_seek,
    .get_node = get_node,
    .get_state = get_state,
    .list_children = list_children,
    .get_root = get_root,
    .find_key = find_key,
    .find_expanded = find_expanded,
    .precedes = precedes,
    .rank = rank,
    .tell_changes = tell_changes,
};
