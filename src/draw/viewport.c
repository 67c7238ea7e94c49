#include "draw/viewport.h"

#include "draw/pictures/climb/picture.h"
#include "draw/pictures/plane/picture.h"
#include "draw/pictures/rounds.h"
#include "draw/pictures/scene-legend.h"
#include "draw/tiles/parity/picture.h"

enum { MARGIN = 14, LOWEST_FIELD = 120 };

static const double MAX_MAP_ZOOM = 8, MAX_TREE_ZOOM = 200, FOLLOWING_ZOOM = 3;
static const TfCamera WHOLE = {{0, 0}, 1};

void tf_viewport_reset(TfViewport *self)
{
    g_clear_pointer(&self->tree, tf_tree_free);
    tf_map_cache_clear(&self->cache);
    *self = (TfViewport){.progress = 1, .camera = WHOLE};
}

static double measure_legend(const TfCanvas *canvas, const TfScene *scene, TfPictureKind kind)
{
    const TfCanvas strip = {NULL, canvas->theme, canvas->width - MARGIN, canvas->height};
    return tf_draw_scene_legend(&strip, scene, kind);
}

static bool needs_bars(const TfScene *scene, TfPictureKind kind)
{
    return scene->view->n_rounds > (kind == TF_PICTURE_TREE ? scene->view->n_roots : 0) &&
           !(scene->hidden & TF_HIDE_NAME);
}

/* A low picture does without its legend. */
static TfBox find_field(const TfCanvas *canvas, const TfScene *scene, TfPictureKind kind)
{
    const double below =
        measure_legend(canvas, scene, kind) + (needs_bars(scene, kind) ? TF_ROUNDS_HEIGHT : 0);
    return (TfBox){0, 0, canvas->width,
                   canvas->height - below < LOWEST_FIELD ? canvas->height : canvas->height - below};
}

static bool climbs(const TfScene *scene)
{
    return scene->kind == TF_PICTURE_AUTO && tf_options_have(&scene->view->search->options, TF_TRAIT_CLIMBS);
}

static bool wants_tree(const TfScene *scene)
{
    return scene->kind <= TF_PICTURE_TREE && !climbs(scene) && !scene->overlay;
}

TfTree *tf_viewport_make_plan(const TfCanvas *canvas, const TfScene *scene)
{
    const TfBox field = find_field(canvas, scene, TF_PICTURE_TREE);
    return wants_tree(scene) ? tf_tree_new_plan(scene, (TfPoint){field.width, field.height}) : NULL;
}

static bool is_laid_out(const TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    const TfScene *old = &self->laid_out;
    return old->view == scene->view && self->serial == scene->view->serial && self->size.x == canvas->width &&
           self->size.y == canvas->height && self->zoom == self->camera.zoom && old->kind == scene->kind &&
           old->large == scene->large && old->overlay == scene->overlay &&
           old->colouring == scene->colouring && old->hidden == scene->hidden &&
           old->shows_dropped == scene->shows_dropped && old->n_pointed == scene->n_pointed &&
           memcmp(old->pointed, scene->pointed, scene->n_pointed * sizeof(TfNodeId)) == 0;
}

/* Zooming in gives the tree more room, and with it more detail. */
static TfTree *make_tree(const TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    const TfBox field = find_field(canvas, scene, TF_PICTURE_TREE);
    const double zoom = self->tree ? self->camera.zoom : 1;
    TfTree *planned = self->plan && !scene->view->is_sampled && scene->view->n_nodes <= TF_MAX_TREE_NODES
                          ? tf_tree_new_within(scene, self->plan)
                          : NULL;
    return planned ? planned
                   : tf_tree_new(scene, (TfPoint){field.width * zoom, field.height * zoom}, self->tree,
                                 self->progress);
}

/* The middle of the field stays over the drawing, so that it cannot be lost. */
static void keep_in_sight(TfViewport *self)
{
    const double reach = 0.5 - 0.5 / self->camera.zoom;
    self->camera.centre.x =
        CLAMP(self->camera.centre.x, -reach * self->field.width, reach * self->field.width);
    self->camera.centre.y =
        CLAMP(self->camera.centre.y, -reach * self->field.height, reach * self->field.height);
}

static void aim_at_focus(TfViewport *self, const TfScene *scene)
{
    const TfTreeItem *focus =
        tf_tree_find(self->tree, scene->selected != TF_NO_NODE ? scene->selected : tf_scene_get_focus(scene));
    const TfPoint at = tf_box_centre(tf_tree_locate(&(TfTreeFrame){self->tree, self->progress}, focus));
    self->camera.centre = (TfPoint){at.x / self->camera.zoom - self->field.width / 2,
                                    at.y / self->camera.zoom - self->field.height / 2};
    keep_in_sight(self);
}

bool tf_viewport_update(TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    if (is_laid_out(self, canvas, scene))
        return false;

    const bool stays = self->size.x == canvas->width && self->zoom == self->camera.zoom;
    const TfPictureKind before = self->kind;
    g_autoptr(TfTree) old = self->tree;
    self->tree = wants_tree(scene) ? make_tree(self, canvas, scene) : NULL;
    self->kind = self->tree                                          ? TF_PICTURE_TREE
                 : climbs(scene) || scene->kind == TF_PICTURE_PARITY ? scene->kind
                                                                     : scene->large;
    if (self->kind != before)
        tf_viewport_show_whole(self);
    self->field = find_field(canvas, scene, self->kind);
    self->laid_out = *scene;
    self->serial = scene->view->serial;
    self->size = (TfPoint){canvas->width, canvas->height};
    self->zoom = self->camera.zoom;
    return old && self->tree && stays;
}

static TfTreeFrame frame_tree(const TfViewport *self)
{
    const TfCamera camera = self->camera;
    return (TfTreeFrame){self->tree,
                         self->progress,
                         {self->field.width / 2 - (self->field.width / 2 + camera.centre.x) * camera.zoom,
                          self->field.height / 2 - (self->field.height / 2 + camera.centre.y) * camera.zoom}};
}

static void draw_field(TfViewport *self, const TfCanvas *field, const TfScene *scene)
{
    const TfBands gathered =
        scene->colouring == TF_COLOUR_BY_F ? tf_bands_gather(scene->map->tally) : (TfBands){0};
    const TfBands *bands = gathered.count ? &gathered : NULL;
    const TfTreeFrame frame = frame_tree(self);
    switch (self->kind) {
    case TF_PICTURE_TREE: tf_draw_tree(field, scene, &frame, bands); break;
    case TF_PICTURE_MAP: tf_draw_map(field, scene, self->camera, &self->cache); break;
    case TF_PICTURE_PLANE: tf_draw_plane(field, scene, bands, self->pointer); break;
    case TF_PICTURE_PARITY: tf_draw_parity(field, scene); break;
    case TF_PICTURE_AUTO: tf_draw_climb(field, scene); break;
    }
}

void tf_viewport_draw(TfViewport *self, const TfCanvas *canvas, const TfScene *scene)
{
    tf_viewport_update(self, canvas, scene);
    if (self->tree && self->is_following)
        aim_at_focus(self, scene);
    const bool is_bare = self->kind == TF_PICTURE_AUTO || self->kind == TF_PICTURE_PARITY;
    TfCanvas part =
        tf_canvas_enter(canvas, is_bare ? (TfBox){0, 0, canvas->width, canvas->height} : self->field);
    draw_field(self, &part, scene);
    tf_canvas_leave(&part);
    double top = self->field.height;
    if (is_bare || top == canvas->height)
        return;
    if (needs_bars(scene, self->kind)) {
        part = tf_canvas_enter(canvas, (TfBox){0, top, canvas->width, TF_ROUNDS_HEIGHT});
        tf_draw_rounds(&part, scene);
        tf_canvas_leave(&part);
        top += TF_ROUNDS_HEIGHT;
    }
    part = tf_canvas_enter(canvas, (TfBox){MARGIN, top + 1, canvas->width - MARGIN, canvas->height - top});
    tf_draw_scene_legend(&part, scene, self->kind);
    tf_canvas_leave(&part);
}

TfNodeId tf_viewport_find_node(TfViewport *self, const TfCanvas *canvas, const TfScene *scene, TfPoint point)
{
    tf_viewport_update(self, canvas, scene);
    const TfCanvas field = {NULL, canvas->theme, self->field.width, self->field.height};
    const TfTreeFrame frame = frame_tree(self);
    if (self->kind == TF_PICTURE_AUTO)
        return tf_climb_find_node(canvas, scene, point);
    if (self->kind == TF_PICTURE_MAP)
        return tf_map_find_node(&field, scene, self->camera, point);
    return self->tree && tf_box_holds(self->field, point) ? tf_tree_find_node(&frame, point) : TF_NO_NODE;
}

void tf_viewport_show_whole(TfViewport *self)
{
    self->camera = WHOLE;
    self->is_following = false;
}

void tf_viewport_follow(TfViewport *self)
{
    tf_viewport_zoom(self, fmax(1, FOLLOWING_ZOOM / self->camera.zoom), NULL);
    self->is_following = true;
}

void tf_viewport_pan(TfViewport *self, TfPoint offset)
{
    self->camera.centre.x -= offset.x / self->camera.zoom;
    self->camera.centre.y -= offset.y / self->camera.zoom;
    self->is_following = false;
    keep_in_sight(self);
}

void tf_viewport_zoom(TfViewport *self, double factor, const TfPoint *anchor)
{
    const double before = self->camera.zoom;
    const bool is_largest = self->tree && self->tree->detail == TF_DETAIL_LARGE_CARDS;
    const double most = is_largest                     ? before
                        : self->tree                   ? MAX_TREE_ZOOM
                        : self->kind == TF_PICTURE_MAP ? MAX_MAP_ZOOM
                                                       : 1;
    const bool follows = !anchor && (before == 1 || self->is_following);
    self->camera.zoom = CLAMP(before * factor, 1, most);
    const double growth = 1 - self->camera.zoom / before;
    tf_viewport_pan(self, anchor ? (TfPoint){(anchor->x - self->field.width / 2) * growth,
                                             (anchor->y - self->field.height / 2) * growth}
                                 : (TfPoint){0, 0});
    self->is_following = follows;
}
