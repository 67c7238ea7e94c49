#include "draw/scene.h"

#include "draw/kinds/drawing.h"

enum { DEEPEST_MAP = 64, SMALL_TREE = 120 };

TfScene tf_scene_make(const TfView *view)
{
    return (TfScene){.view = view, .large = TF_PICTURE_NONE, .selected = TF_NO_NODE, .hovered = TF_NO_NODE};
}

bool tf_picture_is_offered(TfPictureKind picture, const TfProblem *problem, const TfOptions *options)
{
    const TfPictureInfo *info =
        tf_picture_get_info(picture == TF_PICTURE_BOTH ? TF_PICTURE_SPACE : picture, problem);
    return picture == TF_PICTURE_AUTO || (info && (!info->is_offered || info->is_offered(problem, options)));
}

static bool is_offered_to_all(TfPictureKind picture, const TfView *const *views, guint count)
{
    for (guint i = 0; i < count; i++)
        if (views[i] && !tf_picture_is_offered(picture, views[i]->problem, views[i]->options))
            return false;
    return true;
}

/* A search that dives is a thread on the map. */
static bool suits_map(const TfView *const *views, guint count)
{
    for (guint i = 0; i < count; i++)
        if (views[i] && (views[i]->options->algorithm->promise == TF_PROMISE_NOTHING ||
                         views[i]->counts.max_depth > DEEPEST_MAP))
            return false;
    return true;
}

TfPictureKind tf_choose_large_picture(TfPictureKind wanted, const TfView *const *views, guint count)
{
    if ((wanted == TF_PICTURE_MAP || wanted == TF_PICTURE_PLANE) && is_offered_to_all(wanted, views, count))
        return wanted;
    if (is_offered_to_all(TF_PICTURE_SPACE, views, count))
        return TF_PICTURE_SPACE;
    if (is_offered_to_all(TF_PICTURE_MAP, views, count) && suits_map(views, count))
        return TF_PICTURE_MAP;
    return is_offered_to_all(TF_PICTURE_PLANE, views, count) ? TF_PICTURE_PLANE : TF_PICTURE_NONE;
}

TfPictureKind tf_scene_get_wanted(const TfScene *self)
{
    const TfView *view = self->view;
    const TfPictureKind automatic = tf_drawing_get(view->problem)->automatic;
    if (self->overlay)
        return self->large;
    if (self->kind != TF_PICTURE_AUTO && tf_picture_is_offered(self->kind, view->problem, view->options))
        return self->kind;
    if (automatic != TF_PICTURE_AUTO && tf_picture_is_offered(automatic, view->problem, view->options))
        return automatic;
    /* The climb plots h, and only one search has it, so it would tell the name too. */
    return tf_picture_is_offered(TF_PICTURE_CLIMB, view->problem, view->options) &&
                   view->space->most_edges <= TF_EDGE_ROOM &&
                   !(self->hidden & (TF_HIDE_SCORES | TF_HIDE_NAME))
               ? TF_PICTURE_CLIMB
               : TF_PICTURE_TREE;
}

static bool is_small_tree(const TfScene *scene)
{
    const TfPictureKind wanted = tf_scene_get_wanted(scene);
    return (wanted == TF_PICTURE_TREE || wanted == TF_PICTURE_CLIMB) && !scene->view->is_sampled &&
           scene->view->n_nodes <= SMALL_TREE;
}

static void share_scale(TfScene *scene, const TfScene *scenes, guint count)
{
    const TfPictureInfo *picture = tf_picture_get_info(scene->large, scene->view->problem);
    guint n_rivals = 0;
    for (const TfScene *other = scenes; other < scenes + count; other++) {
        if (other->view && other != scene)
            scene->rivals[n_rivals++] = other->view;
        if (other->view && picture && picture->share_scale && (other == scene || !is_small_tree(other)))
            picture->share_scale(scene, other);
    }
    scene->rivals[n_rivals] = NULL;
}

void tf_scenes_share_scale(TfScene *scenes, guint count)
{
    for (guint i = 0; i < count; i++)
        if (scenes[i].view)
            share_scale(&scenes[i], scenes, count);
}

TfColouring tf_scene_get_colouring(const TfScene *self)
{
    const TfHidden told =
        self->colouring == TF_COLOUR_BY_F ? TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES : TF_HIDE_ORDER;
    return self->hidden & told ? TF_COLOUR_BY_STATE : self->colouring;
}

const TfBands *tf_scene_get_bands(const TfScene *self)
{
    const TfBands *bands = self->data && tf_scene_get_colouring(self) == TF_COLOUR_BY_F
                               ? tf_view_data_get_bands(self->data)
                               : NULL;
    return bands && bands->count > 0 ? bands : NULL;
}

bool tf_scene_shows_path(const TfScene *self)
{
    return !(self->shows_order && self->hidden & TF_HIDE_ORDER);
}

bool tf_scene_points_at(const TfScene *self, TfNodeId id)
{
    for (guint i = 0; i < self->n_pointed; i++)
        if (self->pointed[i] == id)
            return true;
    return false;
}

bool tf_scene_hovers_over(const TfScene *self, TfNodeId id)
{
    if (self->hovered >= self->view->n_nodes || !self->view->problem->kind->has_short_names)
        return id == self->hovered;
    const TfState hovered = tf_view_get_state(self->view, self->hovered);
    const TfState state = tf_view_get_state(self->view, id);
    return tf_state_equal(&hovered, &state);
}

bool tf_scene_shows_numbers(const TfScene *self)
{
    return !self->view->problem->kind->has_short_names && tf_view_has_open(self->view) &&
           !(self->hidden & TF_HIDE_NUMBERS);
}

bool tf_scene_tags_current(const TfScene *self)
{
    const TfView *view = self->view;
    return view->status == TF_RUNNING && !self->shows_order && !self->overlay &&
           tf_scene_get_opened(self) == TF_NO_NODE &&
           (view->problem->kind->has_short_names || tf_scene_shows_numbers(self));
}

bool tf_scene_is_new(const TfScene *self, const TfNodeInfo *node)
{
    return node->depth > 0 && node->generated_at == tf_view_get_step(self->view) && !self->shows_order &&
           !self->view->is_taking_goal;
}

TfNodeId tf_scene_get_focus(const TfScene *self)
{
    return self->view->status == TF_SOLVED ? self->view->solution[0] : self->view->here;
}

int tf_compare_ages(const void *a, const void *b)
{
    const TfNodeId first = *(const TfNodeId *)a;
    const TfNodeId second = *(const TfNodeId *)b;
    return (first > second) - (first < second);
}

guint tf_scene_list_front(const TfScene *self, TfNodeId *nodes, guint room)
{
    const bool has_open = tf_view_has_open(self->view);
    const TfRanking *ranking = self->data ? tf_view_data_get_ranking(self->data) : NULL;
    const guint count = ranking ? MIN(room, ranking->nodes->len) : 0;
    for (guint i = 0; i < count; i++)
        nodes[i] = tf_ranking_get(ranking, has_open ? i : count - 1 - i);
    if (!has_open || !(self->hidden & TF_HIDE_ORDER))
        return count;
    qsort(nodes, count, sizeof *nodes, tf_compare_ages);
    /* They are the best ones, so with only one or two of them the order would be plain. */
    return count > 2 || count == self->view->counts.open ? count : 0;
}
