#include "draw/pictures/tree/tree.h"

#include "draw/pictures/tree/layout.h"

/* A tree that has given up its few cards takes them back only when it needs no more of its room than this. */
static const double CLEARLY_FITS = 0.8;

static void add_item(TfTree *self, guint parent, TfNodeInfo node)
{
    g_array_append_vals(self->items, &(TfTreeItem){.mark = {node}, .parent = parent}, 1);
}

/* A sentence speaks of no more than the first few events of a step. */
static guint count_told_events(const TfScene *scene)
{
    enum { MOST_TOLD = 24 };
    return scene->shows_order || scene->n_pointed > 0 ? 0 : MIN(scene->view->events->len, MOST_TOLD);
}

/* The event of the latest step that dropped this successor, or NULL. */
static const TfEvent *find_drop(const TfScene *scene, TfNodeId parent, TfEdge edge)
{
    for (guint i = 0; i < count_told_events(scene); i++) {
        const TfEvent *event = tf_view_get_event(scene->view, i);
        if (event->kind == TF_EVENT_DROP && event->node == parent && event->edge.action == edge.action)
            return event;
    }
    return NULL;
}

/* A cross has a key that no node has, made from its parent's and its action. */
static void add_cross(TfTree *self, guint index, TfEdge edge, TfNodeId duplicate, bool is_labelled)
{
    const TfNodeInfo *parent = &tf_tree_item(self, index)->mark.node;
    const TfNodeInfo node = {.id = TF_NO_NODE,
                             .key = ~(parent->key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + edge.action),
                             .depth = parent->depth + 1,
                             .action = edge.action};
    const TfTreeItem item = {{node, .edge = edge, .duplicate = duplicate, .is_labelled = is_labelled}, index};
    g_array_append_val(self->items, item);
}

/* What the latest step dropped is always there, since its sentence tells of it. A plan keeps room for every
 * cross, with the longest label. */
static void add_children(TfTree *self, const TfScene *scene, guint index, bool is_plan)
{
    const TfView *view = scene->view;
    const bool shows_all = is_plan || (scene->shows_dropped && self->detail <= TF_DETAIL_CARDS);
    const TfNodeId id = tf_tree_item(self, index)->mark.node.id;
    g_autoptr(GArray) children = id == TF_NO_NODE ? NULL : tf_view_list_children(view, id);
    for (guint i = 0; children && i < children->len; i++) {
        const TfChild *child = &g_array_index(children, TfChild, i);
        if (child->node != TF_NO_NODE) {
            add_item(self, index, tf_view_get_node(view, child->node));
            continue;
        }
        const TfEvent *drop = self->detail < TF_DETAIL_DOTS ? find_drop(scene, id, child->edge) : NULL;
        if (drop || (shows_all && self->items->len < 4 * TF_MAX_TREE_NODES))
            add_cross(self, index, child->edge,
                      is_plan ? view->n_nodes - 1
                      : drop  ? drop->other
                              : TF_NO_NODE,
                      drop != NULL);
    }
}

static void label(TfTree *self, TfNodeId id)
{
    TfTreeItem *item = (TfTreeItem *)tf_tree_find(self, id);
    if (item)
        item->mark.is_labelled = true;
}

/* Those that the sentence under the picture may name: the nodes of the events, and the loser of a tie. */
static void label_told_nodes(TfTree *self, const TfScene *scene)
{
    const TfView *view = scene->view;
    if (!view->problem->kind->has_short_names && !tf_scene_shows_numbers(scene))
        return;
    for (guint i = 0; i < scene->n_pointed; i++)
        label(self, scene->pointed[i]);
    if (count_told_events(scene) == 0 || scene->hidden & TF_HIDE_ORDER)
        return;
    for (guint i = 0; i < count_told_events(scene); i++) {
        label(self, tf_view_get_event(view, i)->node);
        label(self, tf_view_get_event(view, i)->other);
    }
    TfNodeId front[5];
    const TfNodeInfo current = tf_view_get_node(view, view->here);
    const guint count = tf_view_has_open(view) ? tf_scene_list_front(scene, front, G_N_ELEMENTS(front)) : 0;
    for (guint i = 0; i < count; i++) {
        const TfNodeInfo rival = tf_view_get_node(view, front[i]);
        if (rival.id != current.id && rival.score == current.score && !tf_scene_is_new(scene, &rival)) {
            label(self, rival.id);
            break;
        }
    }
}

static void mark_path(TfTree *self, TfNodeId end, TfNodeRole role, TfNodeRole role_of_end)
{
    const TfTreeItem *found = tf_tree_find(self, end);
    for (TfTreeItem *item = (TfTreeItem *)found; item;
         item = item->mark.node.depth ? tf_tree_item(self, item->parent) : NULL)
        item->mark.role = item == found ? role_of_end : role;
}

static TfTree *collect(const TfScene *scene, TfDetail detail, TfPoint room, bool is_plan)
{
    const TfView *view = scene->view;
    TfTree *self = g_new(TfTree, 1);
    *self = (TfTree){g_array_sized_new(FALSE, FALSE, sizeof(TfTreeItem), view->n_nodes),
                     g_array_new(FALSE, FALSE, sizeof(TfTreeGroup)), tf_view_get_step(view), detail, room};
    for (guint root = 0; root < view->n_roots; root++) {
        TfTreeGroup group = {self->items->len};
        add_item(self, group.first, tf_view_get_node(view, tf_view_get_root(view, root)));
        for (group.end = group.first; group.end < self->items->len; group.end++)
            add_children(self, scene, group.end, is_plan);
        g_array_append_val(self->groups, group);
    }
    label_told_nodes(self, scene);
    if (!tf_scene_shows_path(scene))
        return self;
    if (view->status != TF_SOLVED && self->step > 0)
        mark_path(self, view->here, TF_ROLE_PATH, TF_ROLE_HERE);
    for (guint side = 0; side < G_N_ELEMENTS(view->solution); side++)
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

static TfTree *find_detail(const TfTheme *theme, const TfScene *scene, TfPoint room, TfDetail settled,
                           bool is_plan)
{
    const TfView *view = scene->view;
    for (TfDetail detail = 0;
         detail <= TF_DETAIL_DOTS && view->n_nodes <= TF_MAX_TREE_NODES && !view->is_sampled; detail++) {
        const TfNodeMark root = {tf_view_get_node(view, 0),
                                 detail < TF_DETAIL_SMALL_CARDS ? TF_SHAPE_CARD : TF_SHAPE_DISC};
        const TfPoint least = tf_mark_measure(theme, scene, &root);
        const bool is_hopeless =
            detail < TF_DETAIL_DOTS && least.x * least.y * view->n_nodes > room.x * room.y;
        if (is_hopeless || (detail == TF_DETAIL_SMALL_CARDS && !view->problem->kind->has_short_names) ||
            (detail >= TF_DETAIL_FEW_CARDS && is_plan))
            continue;
        g_autoptr(TfTree) self = collect(scene, detail, room, is_plan);
        if (tf_tree_lay_out(self, theme, scene) <=
            (detail == TF_DETAIL_FEW_CARDS && settled > detail ? CLEARLY_FITS : 1))
            return g_steal_pointer(&self);
    }
    return NULL;
}

TfTree *tf_tree_new(const TfTheme *theme, const TfScene *scene, TfPoint room, const TfTree *before,
                    double progress)
{
    const guint64 step = tf_view_get_step(scene->view);
    const bool follows =
        before && before->step + 1 >= step && step + 1 >= before->step && before->room.x == room.x;
    TfTree *self = find_detail(theme, scene, room, follows ? before->detail : 0, false);
    return self ? move_from(self, before, progress) : NULL;
}

TfTree *tf_tree_new_plan(const TfTheme *theme, const TfScene *scene, TfPoint room)
{
    return find_detail(theme, scene, room, 0, true);
}

TfTree *tf_tree_new_in_full(const TfTheme *theme, const TfScene *scene)
{
    TfTree *self = collect(scene, TF_DETAIL_CARDS, (TfPoint){0, 0}, false);
    tf_tree_lay_out(self, theme, scene);
    return move_from(self, NULL, 1);
}

TfTree *tf_tree_new_within(const TfScene *scene, const TfTree *plan)
{
    g_autoptr(GHashTable) by_key = index_by_key(plan);
    g_autoptr(TfTree) self = collect(scene, plan->detail, plan->room, false);
    self->drop = plan->drop;
    for (guint i = 0; i < self->items->len; i++) {
        TfTreeItem *item = tf_tree_item(self, i);
        const TfTreeItem *planned = g_hash_table_lookup(by_key, &item->mark.node.key);
        if (!planned)
            return NULL;
        item->mark.shape = planned->mark.shape;
        if (item->mark.duplicate == TF_NO_NODE)
            item->mark.duplicate = planned->mark.duplicate; /* which its box was measured for */
        item->origin = item->mark.box = planned->mark.box;
    }
    for (guint i = 0; i < self->groups->len; i++)
        g_array_index(self->groups, TfTreeGroup, i).box = g_array_index(plan->groups, TfTreeGroup, i).box;
    return g_steal_pointer(&self);
}

bool tf_tree_is_as_readable(const TfTree *self, const TfTree *other)
{
    return self->detail <= other->detail &&
           (self->drop >= TF_ROOM_FOR_A_LETTER || other->drop < TF_ROOM_FOR_A_LETTER);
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
