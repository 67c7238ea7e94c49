#include "draw/scene.h"

enum { DEEPEST_MAP = 64, UNEQUAL = 8, SMALL_TREE = 120 };

TfScene tf_scene_make(const TfView *view)
{
    return (TfScene){.view = view, .large = TF_PICTURE_MAP, .selected = TF_NO_NODE, .hovered = TF_NO_NODE};
}

TfPictureKind tf_choose_large_picture(TfPictureKind wanted, const TfView *const *views, guint count)
{
    if (wanted == TF_PICTURE_MAP || wanted == TF_PICTURE_PLANE)
        return wanted;
    for (guint i = 0; i < count; i++) {
        const TfAlgorithm *algorithm = views[i] ? views[i]->search->options.algorithm : NULL;
        if (algorithm &&
            (algorithm->promise == TF_PROMISE_NOTHING || views[i]->counts.max_depth > DEEPEST_MAP))
            return TF_PICTURE_PLANE;
    }
    return TF_PICTURE_MAP;
}

bool tf_update_large_picture(TfPictureKind large, TfColouring colouring, TfMap *map, TfPlane *plane,
                             gint64 deadline)
{
    const bool needs_map = large == TF_PICTURE_MAP || colouring == TF_COLOUR_BY_F; /* it counts the bands */
    return (!needs_map || tf_map_update(map, deadline)) &&
           (large != TF_PICTURE_PLANE || tf_plane_update(plane, deadline));
}

static bool is_small_tree(const TfScene *scene)
{
    return scene->kind <= TF_PICTURE_TREE && !scene->overlay && !scene->view->is_sampled &&
           scene->view->n_nodes <= SMALL_TREE;
}

/* A tree has no scale to share. A search that would be a speck beside the others keeps its own scale on the
 * plane. */
void tf_scenes_share_scale(TfScene *scenes, guint count)
{
    for (TfScene *scene = scenes; scene < scenes + count; scene++) {
        for (const TfScene *other = scenes; scene->view && other < scenes + count; other++) {
            if (!other->view || (other != scene && is_small_tree(other)))
                continue;
            scene->depth =
                MAX(scene->depth, (guint32)other->view->counts.max_depth + !tf_view_has_open(other->view));
            if (other->plane->most_g <= UNEQUAL * MAX(scene->plane->most_g, 10))
                scene->most_g = MAX(scene->most_g, other->plane->most_g);
            if (other->plane->most_h <= 2 * scene->plane->most_h)
                scene->most_h = MAX(scene->most_h, other->plane->most_h);
        }
    }
}

bool tf_scene_points_at(const TfScene *self, TfNodeId id)
{
    for (guint i = 0; i < self->n_pointed; i++)
        if (self->pointed[i] == id)
            return true;
    return false;
}

bool tf_scene_is_new(const TfScene *self, const TfNodeInfo *node)
{
    return node->depth > 0 && node->generated_at == tf_view_get_step(self->view) && !self->shows_order;
}

TfNodeId tf_scene_get_focus(const TfScene *self)
{
    return self->view->status == TF_SOLVED ? self->view->solution[0] : self->view->here;
}

int tf_compare_scrambled(const void *a, const void *b)
{
    const guint32 first = (*(const TfNodeId *)a + 7) * 2654435761U;
    const guint32 second = (*(const TfNodeId *)b + 7) * 2654435761U;
    return (first > second) - (first < second);
}

guint tf_scene_list_front(const TfScene *self, TfNodeId *nodes, guint room)
{
    const bool has_open = tf_view_has_open(self->view);
    const guint count = self->ranking ? MIN(room, self->ranking->nodes->len) : 0;
    for (guint i = 0; i < count; i++)
        nodes[i] = tf_ranking_get(self->ranking, has_open ? i : count - 1 - i);
    if (has_open && self->hidden & TF_HIDE_ORDER)
        qsort(nodes, count, sizeof *nodes, tf_compare_scrambled);
    return count;
}
