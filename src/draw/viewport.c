#include "draw/viewport.h"

#include "draw/pictures/rounds.h"
#include "draw/pictures/scene-legend.h"
#include "draw/pictures/tree/picture.h"

enum { MARGIN = 14, LOWEST_FIELD = 120, DIVIDER = 12 };

/* Less room than this for each, and the space and the tree are not put together unless that was asked for. */
static const TfPoint LEAST_HALF = {330, 250};
static const double FOLLOWING_ZOOM = 3;
static const TfCamera WHOLE = {{0, 0}, 1};

static void clear_cache(TfPane *pane)
{
    if (pane->cache)
        pane->picture->free_cache(g_steal_pointer(&pane->cache));
}

void tf_viewport_clear_cache(TfViewport *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->panes); i++)
        clear_cache(&self->panes[i]);
}

void tf_viewport_reset(TfViewport *self)
{
    g_clear_pointer(&self->tree, tf_tree_free);
    tf_viewport_clear_cache(self);
    *self = (TfViewport){.progress = 1, .panes = {{.camera = WHOLE}, {.camera = WHOLE}}};
}

bool tf_viewport_shows_pointer(const TfViewport *self)
{
    for (guint i = 0; i < self->n_panes; i++)
        if (self->panes[i].picture->shows_pointer)
            return true;
    return false;
}

/* Beside the space, the tree has the bars of the rounds. */
static bool needs_bars(const TfScene *scene, const TfPictureInfo *picture, bool is_second)
{
    return !is_second && scene->view->n_rounds > (picture == &tf_tree_picture ? scene->view->n_roots : 0) &&
           !(scene->hidden & TF_HIDE_NAME);
}

/* A low picture does without its legend. */
static TfBox find_field(const TfCanvas *canvas, const TfScene *scene, const TfPictureInfo *picture, TfBox box,
                        bool is_second)
{
    if (!picture->add_legend)
        return box;
    const TfCanvas ruler = {NULL, canvas->theme, box.width - MARGIN, box.height};
    const double below = tf_draw_scene_legend(&ruler, scene, picture) +
                         (needs_bars(scene, picture, is_second) ? TF_ROUNDS_HEIGHT : 0);
    box.height -= box.height - below < LOWEST_FIELD ? 0 : below;
    return box;
}

/* The room for the tree and for the space. Either is empty if it is not wanted. */
typedef struct {
    TfBox tree, space;
} Division;

static Division divide(const TfCanvas *canvas, const TfScene *scene)
{
    const TfPictureKind wanted = tf_scene_get_wanted(scene);
    const TfBox whole = {0, 0, canvas->width, canvas->height};
    if (wanted != TF_PICTURE_BOTH || scene->large != TF_PICTURE_SPACE)
        return (Division){wanted == TF_PICTURE_TREE || wanted == TF_PICTURE_BOTH ? whole : (TfBox){0}};
    const TfPoint half = {round(whole.width / 2), round(whole.height / 2)};
    const Division halves =
        whole.width >= 1.2 * whole.height
            ? (Division){{half.x + DIVIDER / 2.0, 0, half.x - DIVIDER / 2.0, whole.height},
                         {0, 0, half.x - DIVIDER / 2.0, whole.height}}
            : (Division){{0, half.y + DIVIDER / 2.0, whole.width, half.y - DIVIDER / 2.0},
                         {0, 0, whole.width, half.y - DIVIDER / 2.0}};
    const bool is_cramped = halves.tree.width < LEAST_HALF.x || halves.tree.height < LEAST_HALF.y;
    return is_cramped && scene->kind != TF_PICTURE_BOTH ? (Division){0} : halves;
}

TfTree *tf_viewport_make_plan(const TfCanvas *canvas, const TfScene *scene)
{
    const TfBox box = divide(canvas, scene).tree;
    const TfBox field = find_field(canvas, scene, &tf_tree_picture, box, false);
    return box.width > 0 ? tf_tree_new_plan(canvas->theme, scene, (TfPoint){field.width, field.height})
                         : NULL;
}

static bool is_laid_out(const TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    const TfScene *old = &self->laid_out;
    return old->view == scene->view && self->serial == scene->view->serial && self->size.x == canvas->width &&
           self->size.y == canvas->height && self->zoom == self->panes[0].camera.zoom &&
           old->kind == scene->kind && old->large == scene->large && old->overlay == scene->overlay &&
           old->colouring == scene->colouring && old->hidden == scene->hidden &&
           old->shows_dropped == scene->shows_dropped && old->n_pointed == scene->n_pointed &&
           memcmp(old->pointed, scene->pointed, scene->n_pointed * sizeof(TfNodeId)) == 0;
}

/* Zooming in gives the tree more room, and with it more detail. */
static TfTree *make_tree(const TfViewport *self, const TfCanvas *canvas, const TfScene *scene, TfBox box)
{
    const TfBox field = find_field(canvas, scene, &tf_tree_picture, box, false);
    const double zoom = self->tree ? self->panes[0].camera.zoom : 1;
    g_autoptr(TfTree) own = tf_tree_new(
        canvas->theme, scene, (TfPoint){field.width * zoom, field.height * zoom}, self->tree, self->progress);
    TfTree *planned = own && self->plan && tf_tree_is_as_readable(self->plan, own)
                          ? tf_tree_new_within(scene, self->plan)
                          : NULL;
    return planned ? planned : g_steal_pointer(&own);
}

/* A pane that gets another picture shows the whole of it. */
static void set_pane(TfViewport *self, const TfCanvas *canvas, const TfScene *scene, TfPictureKind kind,
                     TfBox box)
{
    const bool is_second = self->n_panes > 0;
    TfPane *pane = &self->panes[self->n_panes++];
    const TfPictureInfo *picture = tf_picture_get_info(kind, scene->view->problem);
    if (pane->picture != picture) {
        clear_cache(pane);
        *pane = (TfPane){picture, .camera = WHOLE};
        self->is_following &= is_second;
    }
    pane->box = box;
    pane->field = find_field(canvas, scene, picture, box, is_second);
    pane->tree = self->tree;
}

/* Only the large picture has been brought up to date, so no other that counts something can be drawn. */
static TfPictureKind choose_without_tree(const TfScene *scene)
{
    const TfView *view = scene->view;
    const TfPictureKind wanted = tf_scene_get_wanted(scene);
    if (wanted == TF_PICTURE_CLIMB || wanted == TF_PICTURE_PARITY)
        return wanted;
    return tf_picture_is_offered(scene->large, view->problem, view->options) ? scene->large : TF_PICTURE_NONE;
}

bool tf_viewport_update(TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    if (is_laid_out(self, canvas, scene))
        return false;

    const bool stays = self->size.x == canvas->width && self->zoom == self->panes[0].camera.zoom;
    const Division division = divide(canvas, scene);
    g_autoptr(TfTree) old = self->tree;
    self->tree = division.tree.width > 0 ? make_tree(self, canvas, scene, division.tree) : NULL;
    self->n_panes = 0;
    if (self->tree)
        set_pane(self, canvas, scene, TF_PICTURE_TREE, division.tree);
    else
        set_pane(self, canvas, scene, choose_without_tree(scene),
                 (TfBox){0, 0, canvas->width, canvas->height});
    if (self->tree && division.space.width > 0)
        set_pane(self, canvas, scene, TF_PICTURE_SPACE, division.space);
    self->active = MIN(self->active, self->n_panes - 1);
    self->laid_out = *scene;
    self->serial = scene->view->serial;
    self->size = (TfPoint){canvas->width, canvas->height};
    self->zoom = self->panes[0].camera.zoom;
    return old && self->tree && stays;
}

/* The middle of the field stays over the drawing, so that it cannot be lost. */
static void keep_in_sight(TfPane *pane)
{
    const double reach = 0.5 - 0.5 / pane->camera.zoom;
    pane->camera.centre.x =
        CLAMP(pane->camera.centre.x, -reach * pane->field.width, reach * pane->field.width);
    pane->camera.centre.y =
        CLAMP(pane->camera.centre.y, -reach * pane->field.height, reach * pane->field.height);
}

static void aim_at_focus(TfPane *pane, const TfScene *scene)
{
    const TfTreeItem *focus =
        tf_tree_find(pane->tree, scene->selected != TF_NO_NODE ? scene->selected : tf_scene_get_focus(scene));
    if (!focus)
        return;
    const TfPoint at = tf_box_centre(tf_tree_locate(&(TfTreeFrame){pane->tree, pane->progress}, focus));
    pane->camera.centre = (TfPoint){at.x / pane->camera.zoom - pane->field.width / 2,
                                    at.y / pane->camera.zoom - pane->field.height / 2};
    keep_in_sight(pane);
}

static TfPoint to_field(const TfPane *pane, TfPoint point)
{
    return (TfPoint){point.x - pane->field.x, point.y - pane->field.y};
}

static void point_at(TfViewport *self, TfPoint point)
{
    for (guint i = 0; i < self->n_panes; i++)
        if (tf_box_holds(self->panes[i].box, point))
            self->active = i;
}

/* The room for the legend and the bars of the rounds. */
static TfBox locate_foot(const TfPane *pane)
{
    const TfBox box = pane->box;
    return (TfBox){box.x, box.y + pane->field.height, box.width, box.height - pane->field.height};
}

static void draw_pane(const TfCanvas *canvas, const TfScene *scene, TfPane *pane, bool is_second)
{
    const TfBox box = pane->box;
    TfCanvas part = tf_canvas_enter(canvas, pane->field);
    pane->picture->draw(&part, scene, pane);
    tf_canvas_leave(&part);
    double top = pane->field.height;
    g_auto(TfPass) pass = tf_pass_begin(canvas, NULL);
    if (top == box.height || !tf_pass_offer(&pass, locate_foot(pane), 0))
        return;
    if (needs_bars(scene, pane->picture, is_second)) {
        part = tf_canvas_enter(canvas, (TfBox){box.x, box.y + top, box.width, TF_ROUNDS_HEIGHT});
        tf_draw_rounds(&part, scene);
        tf_canvas_leave(&part);
        top += TF_ROUNDS_HEIGHT;
    }
    part = tf_canvas_enter(canvas,
                           (TfBox){box.x + MARGIN, box.y + top + 1, box.width - MARGIN, box.height - top});
    tf_draw_scene_legend(&part, scene, pane->picture);
    tf_canvas_leave(&part);
}

/* Before the tree's pane. */
static void draw_divider(const TfCanvas *canvas, TfBox tree)
{
    tf_outline_box(canvas,
                   tree.x > 0 ? (TfBox){tree.x - DIVIDER / 2.0, 8, 1, tree.height - 16}
                              : (TfBox){MARGIN, tree.y - DIVIDER / 2.0, tree.width - 2 * MARGIN, 1},
                   0);
    tf_fill(canvas, tf_colour_fade(canvas->theme->line, 0.4));
}

static TfCanvas measure_field(const TfCanvas *canvas, const TfPane *pane)
{
    return (TfCanvas){NULL, canvas->theme, pane->field.width, pane->field.height, canvas->density};
}

static void prepare_frame(TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    tf_viewport_update(self, canvas, scene);
    for (guint i = 0; i < self->n_panes; i++) {
        TfPane *pane = &self->panes[i];
        const TfCanvas field = measure_field(canvas, pane);
        pane->progress = self->progress;
        pane->has_pointer = self->pointer && tf_box_holds(pane->field, *self->pointer);
        if (pane->has_pointer)
            pane->pointer = to_field(pane, *self->pointer);
        if (pane->picture == &tf_tree_picture && self->is_following)
            aim_at_focus(pane, scene);
        if (pane->picture->aim)
            pane->picture->aim(&field, scene, pane, self->is_following && i == 0);
    }
}

void tf_viewport_draw(TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    prepare_frame(self, canvas, scene);
    for (guint i = 0; i < self->n_panes; i++)
        draw_pane(canvas, scene, &self->panes[i], i > 0);
    if (self->n_panes > 1)
        draw_divider(canvas, self->panes[0].box);
}

/* All that holds for a whole pane. */
static TfFingerprint fingerprint_scene(const TfScene *scene, const TfPane *pane)
{
    const TfCamera camera = pane->camera;
    const TfBox field = pane->field;
    TfFingerprint print =
        TF_FINGERPRINT(camera.centre.x, camera.centre.y, camera.zoom, field.x, field.y, field.width,
                       field.height, scene->view->problem->serial, scene->overlay != NULL, scene->colouring,
                       scene->hidden, scene->shows_dropped, scene->shows_order);
    const TfBands *bands = tf_scene_get_bands(scene);
    for (guint i = 0; bands && i < bands->count; i++)
        print = tf_fingerprint_mix(print, bands->low[i]);
    return tf_fingerprint_mix(print, GPOINTER_TO_SIZE(pane->picture));
}

static void fingerprint_foot(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane,
                             const TfPatches *patches)
{
    if (pane->field.height == pane->box.height)
        return;
    const TfCanvas ruler = {NULL, canvas->theme};
    TfLegend legend = tf_legend_begin(&ruler);
    pane->picture->add_legend(&legend, scene);
    tf_patches_add(patches, locate_foot(pane),
                   legend.print ^ TF_FINGERPRINT(scene->view->is_sampled,
                                                 scene->view->n_rounds > 0 ? scene->view->serial : 0));
}

void tf_viewport_fingerprint(TfViewport *self, const TfCanvas *canvas, const TfScene *scene,
                             const TfPatches *patches)
{
    prepare_frame(self, canvas, scene);
    for (guint i = 0; i < self->n_panes; i++) {
        TfPane *pane = &self->panes[i];
        const TfCanvas field = measure_field(canvas, pane);
        const TfPatches in_box = tf_patches_enter(patches, tf_box_grow(pane->box, DIVIDER));
        const TfPatches in_field = tf_patches_enter(patches, pane->field);
        if (!pane->picture->fingerprint) {
            tf_patches_change_all(&in_box);
            continue;
        }
        tf_patches_add_all(&in_box, fingerprint_scene(scene, pane));
        pane->picture->fingerprint(&field, scene, pane, &in_field);
        fingerprint_foot(canvas, scene, pane, patches);
    }
}

TfNodeId tf_viewport_find_node(TfViewport *self, const TfCanvas *canvas, const TfScene *scene, TfPoint point)
{
    tf_viewport_update(self, canvas, scene);
    point_at(self, point);
    TfPane *pane = &self->panes[self->active];
    const TfCanvas field = measure_field(canvas, pane);
    pane->progress = self->progress;
    return pane->picture->find_node && tf_box_holds(pane->field, point)
               ? pane->picture->find_node(&field, scene, pane, to_field(pane, point))
               : TF_NO_NODE;
}

bool tf_viewport_find_place(TfViewport *self, const TfCanvas *canvas, const TfScene *scene, TfPoint point,
                            guint32 *place)
{
    tf_viewport_update(self, canvas, scene);
    point_at(self, point);
    const TfPane *pane = &self->panes[self->active];
    const TfCanvas field = measure_field(canvas, pane);
    return pane->picture->find_place && tf_box_holds(pane->field, point) &&
           pane->picture->find_place(&field, scene, pane, to_field(pane, point), place);
}

void tf_viewport_show_whole(TfViewport *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->panes); i++)
        self->panes[i].camera = WHOLE;
    self->is_following = false;
}

void tf_viewport_follow(TfViewport *self)
{
    self->active = 0;
    tf_viewport_zoom(self, fmax(1, FOLLOWING_ZOOM / self->panes[0].camera.zoom), NULL);
    self->is_following = true;
}

void tf_viewport_pan(TfViewport *self, TfPoint offset)
{
    TfPane *pane = &self->panes[self->active];
    pane->camera.centre.x -= offset.x / pane->camera.zoom;
    pane->camera.centre.y -= offset.y / pane->camera.zoom;
    self->is_following &= self->active > 0;
    keep_in_sight(pane);
}

void tf_viewport_zoom(TfViewport *self, double factor, const TfPoint *anchor)
{
    if (anchor)
        point_at(self, *anchor);
    TfPane *pane = &self->panes[self->active];
    const double before = pane->camera.zoom;
    const double most =
        pane->picture && pane->picture->get_most_zoom ? pane->picture->get_most_zoom(pane) : 1;
    const bool follows =
        self->active > 0 ? self->is_following : !anchor && (before == 1 || self->is_following);
    const TfPoint middle = tf_box_centre(pane->field);
    pane->camera.zoom = CLAMP(before * factor, 1, fmax(1, most));
    const double growth = 1 - pane->camera.zoom / before;
    tf_viewport_pan(self, anchor ? (TfPoint){(anchor->x - middle.x) * growth, (anchor->y - middle.y) * growth}
                                 : (TfPoint){0, 0});
    self->is_following = follows;
}
