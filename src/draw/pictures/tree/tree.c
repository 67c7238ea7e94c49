#include "draw/pictures/tree/tree.h"

#include "draw/pictures/tree/layout.h"

/* A tree that has given up its few cards takes them back only when it needs no more of its room than this. */
static const double CLEARLY_FITS = 0.8;

static void add_item(TfTree *self, guint parent, TfNodeInfo node)
{
    g_array_append_vals(self->items, &(TfTreeItem){.mark = {node}, .parent = parent}, 1);
}

static void add_children(TfTree *self, const TfView *view, guint index, bool shows_dropped)
{
    const TfNodeInfo parent = tf_tree_item(self, index)->mark.node;
    TfChild children[TF_MAX_CHILDREN];
    const guint count = parent.id == TF_NO_NODE ? 0 : tf_view_get_children(view, parent.id, children);
    for (const TfChild *child = children; child < children + count; child++) {
        if (child->node != TF_NO_NODE)
            add_item(self, index, tf_view_get_node(view, child->node));
        else if (shows_dropped)
            add_item(self, index,
                     (TfNodeInfo){.id = TF_NO_NODE,
                                  .key = ~(parent.key * TF_MAX_CHILDREN + child->move),
                                  .depth = parent.depth + 1,
                                  .move = child->move});
    }
}

static void mark_path(TfTree *self, TfNodeId end, TfRole role, TfRole role_of_end)
{
    const TfTreeItem *found = tf_tree_find(self, end);
    for (TfTreeItem *item = (TfTreeItem *)found; item;
         item = item->mark.node.depth ? tf_tree_item(self, item->parent) : NULL)
        item->mark.role = item == found ? role_of_end : role;
}

static TfTree *collect(const TfScene *scene, TfDetail detail, TfPoint room)
{
    const TfView *view = scene->view;
    TfTree *self = g_new(TfTree, 1);
    *self = (TfTree){g_array_sized_new(FALSE, FALSE, sizeof(TfTreeItem), view->n_nodes),
                     g_array_new(FALSE, FALSE, sizeof(TfTreeGroup)), tf_view_get_step(view), detail, room};
    for (guint root = 0; root < view->n_roots; root++) {
        TfTreeGroup group = {self->items->len};
        add_item(self, group.first, tf_view_get_node(view, tf_view_get_root(view, root)));
        for (group.end = group.first; group.end < self->items->len; group.end++)
            add_children(self, view, group.end, scene->shows_dropped && detail <= TF_DETAIL_CARDS);
        g_array_append_val(self->groups, group);
    }
    const bool tells_order = !(scene->shows_order && scene->hidden & TF_HIDE_ORDER);
    if (view->status != TF_SOLVED && self->step > 0 && tells_order)
        mark_path(self, view->here, TF_ROLE_PATH, TF_ROLE_HERE);
    for (guint side = 0; tells_order && side < G_N_ELEMENTS(view->solution); side++)
        mark_path(self, view->solution[side], TF_ROLE_SOLUTION, TF_ROLE_SOLUTION);
    return self;
}

static GHashTable *index_by_key(const TfTree *self)
{
    GHashTable *by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; self && i < self->items->len; i++)
        g_hash_table_insert(by_key, &tf_tree_item(self, i)->mark.node.key, tf_tree_item(self, i));
    return by_key;
}

/* The items set out from where `before` had them, and new ones from their parents. */
static TfTree *move_from(TfTree *self, const TfTree *before, double progress)
{
    g_autoptr(GHashTable) by_key = index_by_key(before);
    for (guint i = 0; i < self->items->len; i++) {
        TfTreeItem *item = tf_tree_item(self, i);
        const TfTreeItem *old = g_hash_table_lookup(by_key, &item->mark.node.key);
        TfPoint from = tf_box_centre(item->mark.box);
        if (old)
            from = tf_point_lerp(tf_box_centre(old->origin), tf_box_centre(old->mark.box), progress);
        else if (before && item->parent != i)
            from = tf_box_centre(tf_tree_item(self, item->parent)->origin);
        item->origin = tf_box_around(from, item->mark.box.width, item->mark.box.height);
    }
    return self;
}

static TfTree *find_detail(const TfScene *scene, TfPoint room, TfDetail settled, bool may_have_few_cards)
{
    const TfView *view = scene->view;
    for (TfDetail detail = 0;
         detail <= TF_DETAIL_DOTS && view->n_nodes <= TF_MAX_TREE_NODES && !view->is_sampled; detail++) {
        const TfNodeInfo root = tf_view_get_node(view, 0);
        const TfPoint least =
            tf_mark_measure(scene, &root, detail < TF_DETAIL_FEW_CARDS ? TF_SHAPE_CARD : TF_SHAPE_DISC);
        const bool is_hopeless =
            detail < TF_DETAIL_DOTS && least.x * least.y * view->n_nodes > room.x * room.y;
        if (is_hopeless || (detail == TF_DETAIL_FEW_CARDS && !may_have_few_cards))
            continue;
        g_autoptr(TfTree) self = collect(scene, detail, room);
        if (tf_tree_lay_out(self, scene) <=
            (detail == TF_DETAIL_FEW_CARDS && settled > detail ? CLEARLY_FITS : 1))
            return g_steal_pointer(&self);
    }
    return NULL;
}

TfTree *tf_tree_new(const TfScene *scene, TfPoint room, const TfTree *before, double progress)
{
    const guint64 step = tf_view_get_step(scene->view);
    const bool follows =
        before && before->step + 1 >= step && step + 1 >= before->step && before->room.x == room.x;
    TfTree *self = find_detail(scene, room, follows ? before->detail : 0, true);
    return self ? move_from(self, before, progress) : NULL;
}

TfTree *tf_tree_new_plan(const TfScene *scene, TfPoint room)
{
    return find_detail(scene, room, 0, false);
}

TfTree *tf_tree_new_in_full(const TfScene *scene)
{
    TfTree *self = collect(scene, TF_DETAIL_CARDS, (TfPoint){0, 0});
    tf_tree_lay_out(self, scene);
    return move_from(self, NULL, 1);
}

TfTree *tf_tree_new_within(const TfScene *scene, const TfTree *plan)
{
    g_autoptr(GHashTable) by_key = index_by_key(plan);
    g_autoptr(TfTree) self = collect(scene, plan->detail, plan->room);
    for (guint i = 0; i < self->items->len; i++) {
        TfTreeItem *item = tf_tree_item(self, i);
        const TfTreeItem *planned = g_hash_table_lookup(by_key, &item->mark.node.key);
        if (!planned)
            return NULL;
        item->mark.shape = planned->mark.shape;
        item->origin = item->mark.box = planned->mark.box;
    }
    for (guint i = 0; i < self->groups->len; i++)
        g_array_index(self->groups, TfTreeGroup, i).box = g_array_index(plan->groups, TfTreeGroup, i).box;
    return g_steal_pointer(&self);
}

void tf_tree_free(TfTree *self)
{
    g_array_unref(self->items);
    g_array_unref(self->groups);
    g_free(self);
}

const TfTreeItem *tf_tree_find(const TfTree *self, TfNodeId id)
{
    for (guint i = 0; id != TF_NO_NODE && i < self->items->len; i++)
        if (tf_tree_item(self, i)->mark.node.id == id)
            return tf_tree_item(self, i);
    return NULL;
}
