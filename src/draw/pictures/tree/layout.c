#include "draw/pictures/tree/layout.h"

#include "draw/pictures/tree/tidy.h"

enum { MARGIN = 6, LABEL_WIDTH = 78, SIDE_LABEL_WIDTH = 104, BETWEEN_GROUPS = 10 };

/* Dots are this far apart at least; a tree that was asked for is kept for longer. */
static const double LEAST_PITCH = 4.5, LEAST_WANTED_PITCH = 1.5;

static const struct {
    double scale, gap, least_drop, most_drop; /* a drop is the room between two rows */
} MEASURES[] = {
    [TF_DETAIL_LARGE_CARDS] = {1.4, 12, TF_ROOM_FOR_A_LETTER, 44},
    [TF_DETAIL_CARDS] = {1, 8, 10, 36},
    [TF_DETAIL_PLAIN_CARDS] = {1, 6, 7, 36},
    [TF_DETAIL_SMALL_CARDS] = {1, 4, 8, 40},
    [TF_DETAIL_FEW_CARDS] = {1, 3, 1, 34},
    [TF_DETAIL_DISCS] = {1, 2, 1, 44},
    [TF_DETAIL_DOTS] = {1, 4, 4, 54},
};

typedef struct {
    TfTree *tree;
    const TfTheme *theme;
    const TfScene *scene;
    GArray *heights; /* double: of each row */
    double label_width, head, foot;
    double width, height; /* of the groups side by side, and of the rows without drops */
} Layout;

static TfTreeGroup *group_at(const TfTree *tree, guint index)
{
    return &g_array_index(tree->groups, TfTreeGroup, index);
}

static bool is_in_action(const TfScene *scene, const TfNodeInfo *node)
{
    const TfView *view = scene->view;
    if (tf_scene_points_at(scene, node->id) || node->id == view->solution[0] || node->id == view->solution[1])
        return true;
    if (view->status == TF_SOLVED || scene->n_pointed > 0)
        return false;
    if (scene->hidden & TF_HIDE_ORDER && tf_view_has_open(view)) /* they are the candidates */
        return node->state == TF_NODE_OPEN;
    return node->id == view->here || (node->parent == view->current && tf_scene_is_new(scene, node));
}

static TfShape choose_shape(const Layout *self, const TfNodeMark *mark)
{
    const TfDetail detail = self->tree->detail;
    if (mark->node.id == TF_NO_NODE)
        return TF_SHAPE_CROSS;
    if (detail == TF_DETAIL_SMALL_CARDS)
        return TF_SHAPE_SMALL_CARD;
    if (detail < TF_DETAIL_FEW_CARDS ||
        (detail == TF_DETAIL_FEW_CARDS && is_in_action(self->scene, &mark->node)))
        return TF_SHAPE_CARD;
    return detail == TF_DETAIL_DOTS ? TF_SHAPE_DOT : TF_SHAPE_DISC;
}

static bool is_same_tree(const TfView *view, const TfView *other)
{
    if (other->n_nodes != view->n_nodes || other->n_roots != view->n_roots)
        return false;
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        if (tf_view_get_node(view, id).parent != tf_view_get_node(other, id).parent)
            return false;
    return true;
}

/* Searches that have grown the same tree look alike, since each node takes the most room that any needs. */
static void widen_to_match(const Layout *self, const TfView *rival)
{
    TfScene scene = *self->scene;
    scene.view = rival;
    for (guint i = 0; i < self->tree->items->len; i++) {
        TfNodeMark *mark = &tf_tree_item(self->tree, i)->mark;
        if (mark->shape == TF_SHAPE_CROSS)
            continue;
        TfNodeMark other = *mark;
        other.node = tf_view_get_node(rival, mark->node.id);
        mark->box.width = fmax(mark->box.width, MEASURES[self->tree->detail].scale *
                                                    tf_mark_measure(self->theme, &scene, &other).x);
    }
}

/* Each row is as tall as its tallest node. */
static void measure_items(Layout *self)
{
    const double scale = MEASURES[self->tree->detail].scale;
    for (guint i = 0; i < self->tree->items->len; i++) {
        TfNodeMark *mark = &tf_tree_item(self->tree, i)->mark;
        mark->shape = choose_shape(self, mark);
        if (mark->shape == TF_SHAPE_DISC && self->scene->view->problem->kind->has_short_names)
            mark->is_labelled = false; /* it has its name already */
        const TfPoint size = tf_mark_measure(self->theme, self->scene, mark);
        mark->box = (TfBox){0, 0, size.x * scale, size.y * scale};
        g_array_set_size(self->heights, MAX(self->heights->len, mark->node.depth + 1));
        double *height = &g_array_index(self->heights, double, mark->node.depth);
        self->height += fmax(0, mark->box.height - *height);
        *height = fmax(*height, mark->box.height);
    }
    for (const TfView *const *rival = self->scene->rivals; *rival; rival++)
        if (is_same_tree(self->scene->view, *rival))
            widen_to_match(self, *rival);
}

/* Leaves the middle of each item in its box's x, measured from the group's left edge. */
static void pack_group(const Layout *self, TfTreeGroup *group)
{
    const guint count = group->end - group->first;
    const double gap = MEASURES[self->tree->detail].gap * (self->scene->shows_order ? 2.5 : 1);
    TfTreeItem *items = tf_tree_item(self->tree, group->first);
    g_autofree TfTidyNode *nodes = g_new0(TfTidyNode, count);
    for (guint i = count; i-- > 0;) {
        TfTidyNode *parent = &nodes[items[i].parent - group->first];
        nodes[i].width = items[i].mark.box.width + gap;
        parent->first_child = i > 0 ? i : parent->first_child;
        parent->n_children += i > 0;
    }
    tf_tidy(nodes, count);
    double left = 0;
    double right = 0;
    for (guint i = 0; i < count; i++) {
        left = fmin(left, nodes[i].x - nodes[i].width / 2);
        right = fmax(right, nodes[i].x + nodes[i].width / 2);
    }
    for (guint i = 0; i < count; i++)
        items[i].mark.box.x = nodes[i].x - left;
    group->box.width = right - left;
}

static double get_width_at(const Layout *self, double stretch)
{
    double width = (self->tree->groups->len - 1.0) * BETWEEN_GROUPS;
    for (guint i = 0; i < self->tree->groups->len; i++)
        width += fmax(self->label_width, group_at(self->tree, i)->box.width * stretch);
    return width;
}

/* One of a few values, so that it changes seldom. Only dots are ever squeezed. */
static double choose_stretch(const Layout *self, double room)
{
    double stretch = self->tree->detail < TF_DETAIL_FEW_CARDS ? 1.25 : 1.25 * 1.25 * 1.25;
    while (get_width_at(self, stretch) > room &&
           stretch > (self->tree->detail == TF_DETAIL_DOTS ? 0.01 : 1.01))
        stretch /= 1.25;
    return stretch;
}

/* The root stays in the middle for as long as the tree allows. */
static double choose_left_edge(const Layout *self, double stretch)
{
    const double spare = self->tree->room.x - get_width_at(self, stretch);
    const double centred = self->tree->room.x / 2 - tf_tree_item(self->tree, 0)->mark.box.x * stretch;
    return self->label_width > 0 ? spare / 2 : CLAMP(centred, MARGIN, spare - MARGIN);
}

static void place_items(const Layout *self, double stretch, double drop, double squeeze)
{
    g_autofree double *middles = g_new(double, self->heights->len);
    double y = MARGIN + self->head;
    for (guint row = 0; row < self->heights->len; row++) {
        middles[row] = y + g_array_index(self->heights, double, row) * squeeze / 2;
        y += g_array_index(self->heights, double, row) * squeeze + drop;
    }
    double x = choose_left_edge(self, stretch);
    for (guint g = 0; g < self->tree->groups->len; g++) {
        TfTreeGroup *group = group_at(self->tree, g);
        const double width = fmax(self->label_width, group->box.width * stretch);
        const double left = x + (width - group->box.width * stretch) / 2;
        group->box = (TfBox){x, MARGIN + self->head, width, 0};
        for (guint i = group->first; i < group->end; i++) {
            TfNodeMark *mark = &tf_tree_item(self->tree, i)->mark;
            const TfPoint middle = {left + mark->box.x * stretch, middles[mark->node.depth]};
            mark->box = tf_box_around(middle, mark->box.width * squeeze, mark->box.height * squeeze);
            if (mark->shape == TF_SHAPE_CROSS) /* at the top of its row, so that its edge crosses no card */
                mark->box.y = middle.y - g_array_index(self->heights, double, mark->node.depth) * squeeze / 2;
            group->box.height = fmax(group->box.height, mark->box.y + mark->box.height - group->box.y);
        }
        x += width + BETWEEN_GROUPS;
    }
}

double tf_tree_lay_out(TfTree *tree, const TfTheme *theme, const TfScene *scene)
{
    const bool has_rounds = scene->view->n_rounds > 0;
    g_autoptr(GArray) heights = g_array_new(FALSE, TRUE, sizeof(double));
    Layout self = {tree, theme, scene, heights, .foot = has_rounds ? TF_GROUP_FOOT : 0};
    if (has_rounds || tree->groups->len > 1) {
        self.label_width = has_rounds ? LABEL_WIDTH : SIDE_LABEL_WIDTH;
        self.head = TF_GROUP_HEAD;
    }
    self.head += scene->shows_order ? 10 : 0;
    measure_items(&self);
    const bool has_dots = tree->detail == TF_DETAIL_DOTS;
    const double n_drops = fmax(1, heights->len - 1.0);
    const double frame = 2 * MARGIN + self.head + self.foot;
    const double least_height = self.height + n_drops * MEASURES[tree->detail].least_drop;
    if (tree->room.y > 0 && least_height + frame > tree->room.y && !has_dots)
        return INFINITY;
    for (guint i = 0; i < tree->groups->len; i++)
        pack_group(&self, group_at(tree, i));
    if (tree->room.y == 0)
        tree->room = (TfPoint){get_width_at(&self, 1) + 2 * MARGIN + 1,
                               self.height + n_drops * MEASURES[tree->detail].most_drop + frame};

    const TfPoint room = {tree->room.x - 2 * MARGIN, tree->room.y - frame};
    const double stretch = choose_stretch(&self, room.x);
    const double squeeze = has_dots ? fmin(1, fmin(stretch, room.y / least_height)) : 1;
    const double pitch = squeeze * (g_array_index(heights, double, 0) + MEASURES[tree->detail].gap);
    double need = fmax(get_width_at(&self, fmin(stretch, 1)) / fmax(room.x, 1),
                       least_height * squeeze / fmax(room.y, 1));
    if (has_dots)
        need = fmax(need - 1e-9,
                    (scene->kind == TF_PICTURE_TREE ? LEAST_WANTED_PITCH : LEAST_PITCH) / fmax(pitch, 1e-9));
    tree->drop = fmin(MEASURES[tree->detail].most_drop, (room.y - self.height * squeeze) / n_drops);
    if (need <= 1)
        place_items(&self, stretch, tree->drop, squeeze);
    return need;
}
