#include "draw/tree.h"

#include "base/text.h"

enum { SHOWN_ANCESTORS = 8, SHOWN_DESCENDANTS = 60, DROPPED_WIDTH = 12, MAX_TRACED_SOLUTION = 100000 };

/* The part of a path that a folded tree shows: its end first, then the ancestors. */
typedef struct {
    TfNodeId nodes[SHOWN_ANCESTORS + 1];
    guint length;
} Spine;

typedef struct {
    TfTree *tree;
    bool shows_dropped;
    Spine spines[2];   /* from the start, and from the goal */
    GByteArray *opens; /* for each item, whether it is the end of a spine or below one */
    guint budget;
} Builder;

static void add_item(Builder *self, guint parent, TfItemKind kind, TfNodeInfo node)
{
    GArray *items = self->tree->items;
    TfTreeItem *above = tf_tree_item(self->tree, parent);
    const guint8 opens = self->opens->data[parent] || self->spines[node.is_backward].nodes[0] == node.id;
    above->first_child = above->n_children++ ? above->first_child : items->len;
    g_array_append_vals(items, &(TfTreeItem){.kind = kind, .node = node, .parent = parent}, 1);
    g_byte_array_append(self->opens, &opens, 1);
}

static Spine make_spine(const TfView *view, TfNodeId end)
{
    Spine spine = {0};
    for (TfNodeId id = end; id != TF_NO_NODE && spine.length <= SHOWN_ANCESTORS;
         id = tf_view_get_node(view, id).parent)
        spine.nodes[spine.length++] = id;
    return spine;
}

static bool is_on_spine(const Spine *spine, TfNodeId id)
{
    for (guint i = 0; i < spine->length; i++)
        if (spine->nodes[i] == id)
            return true;
    return false;
}

/* Stops just above TF_MAX_FOLD_COUNT. */
static guint count_descendants(const TfView *view, TfNodeId id)
{
    TfNodeId queue[TF_MAX_FOLD_COUNT + 1 + TF_N_MOVES] = {id};
    guint length = 1;
    for (guint next = 0; next < length && length <= TF_MAX_FOLD_COUNT + 1; next++) {
        TfChild children[TF_N_MOVES];
        const guint count = tf_view_get_children(view, queue[next], children);
        for (guint i = 0; i < count; i++)
            if (children[i].node != TF_NO_NODE)
                queue[length++] = children[i].node;
    }
    return length - 1;
}

static void add_children(Builder *self, guint index)
{
    const TfView *view = self->tree->view;
    const TfNodeInfo parent = tf_tree_item(self->tree, index)->node;
    TfChild children[TF_N_MOVES];
    const guint count = tf_view_get_children(view, parent.id, children);
    for (const TfChild *child = children; child < children + count; child++) {
        if (child->node != TF_NO_NODE)
            add_item(self, index, TF_ITEM_CARD, tf_view_get_node(view, child->node));
        else if (self->shows_dropped)
            add_item(self, index, TF_ITEM_DROPPED,
                     (TfNodeInfo){.id = TF_NO_NODE,
                                  .key = ~(parent.key * TF_N_MOVES + child->move),
                                  .move = child->move});
    }
    self->budget -= self->opens->data[index] ? MIN(count, self->budget) : 0;
}

static void grow_item(Builder *self, guint index)
{
    const TfView *view = self->tree->view;
    const TfTreeItem item = *tf_tree_item(self->tree, index);
    const Spine *spine = &self->spines[item.node.is_backward];
    const TfNodeInfo top = tf_view_get_node(view, spine->nodes[spine->length - 1]);
    if (item.kind == TF_ITEM_GAP)
        add_item(self, index, TF_ITEM_CARD, top);
    else if (item.kind == TF_ITEM_DROPPED)
        return;
    else if (self->tree->is_folded && item.node.depth == 0 && top.depth > 1)
        add_item(self, index, TF_ITEM_GAP, tf_view_get_node(view, top.parent));
    else if (!self->tree->is_folded || item.node.depth == 0 || is_on_spine(spine, item.node.id) ||
             (self->opens->data[index] && self->budget > 0))
        add_children(self, index);
    else
        tf_tree_item(self->tree, index)->n_folded = count_descendants(view, item.node.id);
}

static void collect_items(TfTree *self, TfNodeId focus, bool shows_dropped)
{
    const TfView *view = self->view;
    g_autoptr(GByteArray) opens = g_byte_array_append(g_byte_array_new(), &(guint8){false}, 1);
    Builder builder = {self, shows_dropped, .opens = opens, .budget = SHOWN_DESCENDANTS};
    const TfNodeId ends[] = {0, view->n_roots - 1, view->solution[0], view->solution[1], focus};
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) /* the last that there is on each side */
        if (ends[i] != TF_NO_NODE)
            builder.spines[tf_view_get_node(view, ends[i]).is_backward] = make_spine(view, ends[i]);

    g_array_append_vals(self->items, &(TfTreeItem){.kind = TF_ITEM_GAP}, 1);
    for (TfNodeId root = 0; root < view->n_roots; root++)
        add_item(&builder, 0, TF_ITEM_CARD, tf_view_get_node(view, tf_view_get_root(view, root)));
    for (guint i = 1; i < self->items->len; i++)
        grow_item(&builder, i);
}

static void mark_paths(TfTree *self, TfNodeId focus)
{
    const TfView *view = self->view;
    g_autoptr(GHashTable) by_node = g_hash_table_new(NULL, NULL);
    for (guint i = 1; i < self->items->len; i++)
        g_hash_table_insert(by_node, GUINT_TO_POINTER(tf_tree_item(self, i)->node.id), GUINT_TO_POINTER(i));
    self->focus = GPOINTER_TO_UINT(g_hash_table_lookup(by_node, GUINT_TO_POINTER(focus)));
    for (guint i = self->focus; i > 0; i = tf_tree_item(self, i)->parent)
        tf_tree_item(self, i)->is_on_path = true;

    for (guint side = 0; side < 2; side++) { /* from the deepest node of the solution that is shown */
        guint item = 0;
        TfNodeId id = view->solution[side];
        for (guint i = 0; id != TF_NO_NODE && !item && i < MAX_TRACED_SOLUTION; i++) {
            item = GPOINTER_TO_UINT(g_hash_table_lookup(by_node, GUINT_TO_POINTER(id)));
            id = tf_view_get_node(view, id).parent;
        }
        for (; item > 0; item = tf_tree_item(self, item)->parent)
            tf_tree_item(self, item)->is_on_solution = true;
    }
}

/* How far a subtree reaches to the left and the right of its root, row by row. */
typedef struct {
    double left, right;
} Reach;

static Reach *reach_at(const GArray *outline, guint row)
{
    return &g_array_index(outline, Reach, row);
}

/* Sets `next` as close to the right of `outline` as it goes, and takes it in. Returns its place. */
static double push_against(GArray *outline, const GArray *next)
{
    double place = 0;
    for (guint row = 0; row < MIN(outline->len, next->len); row++)
        place = fmax(place, reach_at(outline, row)->right - reach_at(next, row)->left);
    for (guint row = 0; row < next->len; row++) {
        if (row == outline->len)
            g_array_append_vals(outline, &(Reach){reach_at(next, row)->left + place, 0}, 1);
        reach_at(outline, row)->right = reach_at(next, row)->right + place;
    }
    return place;
}

/* Reingold and Tilford's rule. Children come after their parent, so going backwards needs no recursion.
 * Leaves each place relative to the parent's. */
static void pack_subtrees(TfTree *self)
{
    g_autofree GArray **outlines = g_new0(GArray *, self->items->len);
    for (guint i = self->items->len; i-- > 0;) {
        const TfTreeItem *item = tf_tree_item(self, i);
        GArray *outline = outlines[i] = g_array_new(FALSE, FALSE, sizeof(Reach));
        double last = 0;
        for (guint child = item->first_child; child < item->first_child + item->n_children; child++) {
            last = tf_tree_item(self, child)->place.x = push_against(outline, outlines[child]);
            g_array_unref(outlines[child]);
        }
        for (guint child = item->first_child; child < item->first_child + item->n_children; child++)
            tf_tree_item(self, child)->place.x -= last / 2;
        for (guint row = 0; row < outline->len; row++)
            *reach_at(outline, row) =
                (Reach){reach_at(outline, row)->left - last / 2, reach_at(outline, row)->right - last / 2};
        const double half =
            (item->kind == TF_ITEM_DROPPED ? DROPPED_WIDTH : self->card.x) / 2 + self->gap / 2;
        g_array_prepend_vals(outline, &(Reach){-half, half}, 1);
    }
    g_array_unref(outlines[0]);
}

static void place_items(TfTree *self)
{
    double left = 0;
    double right = 0;
    double bottom = 0;
    pack_subtrees(self);
    tf_tree_item(self, 0)->place.y = -self->row_height;
    for (guint i = 1; i < self->items->len; i++) {
        TfTreeItem *item = tf_tree_item(self, i);
        const TfPoint above = tf_tree_item(self, item->parent)->place;
        item->origin = item->place = (TfPoint){above.x + item->place.x, above.y + self->row_height};
        left = fmin(left, item->place.x);
        right = fmax(right, item->place.x);
        bottom = fmax(bottom, item->place.y + (item->kind == TF_ITEM_CARD ? self->card.y : 10) +
                                  (item->n_folded ? 24 : 0));
    }
    self->bounds = tf_box_grow(
        (TfBox){left - self->card.x / 2 - self->gap / 2, 0, right - left + self->card.x + self->gap, bottom},
        14);
}

TfTree *tf_tree_new(const TfView *view, TfNodeId focus, bool shows_dropped)
{
    const TfSize size = view->search->puzzle.start.size;
    const bool is_weighted = view->search->options.weight % 100 || view->search->options.weight > 100;
    const TfPoint card = {MAX(size.cols * TF_CARD_PITCH + 14, is_weighted ? 100 : 77),
                          size.rows * TF_CARD_PITCH + TF_CARD_HEADER + TF_CARD_FOOTER};
    TfTree *self = g_new(TfTree, 1);
    *self = (TfTree){.view = view,
                     .items = g_array_new(FALSE, FALSE, sizeof(TfTreeItem)),
                     .is_folded = view->n_nodes > TF_MAX_TREE_NODES || view->is_sampled ||
                                  view->counts.max_depth > TF_MAX_TREE_DEPTH,
                     .card = card,
                     .row_height = card.y + 38,
                     /* room for the widest expansion number */
                     .gap = 8 + 6 * (double)MAX(1, strlen(TF_COUNT(view->counts.expanded)) - 1)};
    collect_items(self, focus, shows_dropped);
    mark_paths(self, focus);
    place_items(self);
    return self;
}

void tf_tree_free(TfTree *self)
{
    g_array_unref(self->items);
    g_free(self);
}

void tf_tree_move_from(TfTree *self, const TfTree *before, double progress)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 1; i < before->items->len; i++)
        g_hash_table_insert(by_key, &tf_tree_item(before, i)->node.key, tf_tree_item(before, i));
    for (guint i = 1; i < self->items->len; i++) {
        TfTreeItem *item = tf_tree_item(self, i);
        const TfTreeItem *old = g_hash_table_lookup(by_key, &item->node.key);
        item->is_new = !old;
        if (old)
            item->origin = tf_point_lerp(old->origin, old->place, progress);
        else if (item->parent)
            item->origin = tf_tree_item(self, item->parent)->origin;
    }
}
