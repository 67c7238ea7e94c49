#include "session/viewport.h"

#include "draw/legend.h"
#include "session/cue.h"
#include "session/look.h"

enum { MARGIN = 14, LOWEST_FIELD = 140 };

static const double MIN_TREE_ZOOM = 0.003, MAX_TREE_ZOOM = 3;
static const TfCamera WHOLE_MAP = {{0, 0}, 1};

static const TfView *view_of(const TfViewport *self)
{
    const TfLane *lane = tf_session_get_lane(self->session, self->lane);
    return lane ? lane->view : NULL;
}

static bool shows_tree(const TfViewport *self)
{
    return tf_session_get_picture(self->session) == TF_PICTURE_TREE;
}

static TfNodeId find(const TfViewport *self, TfNodeMark mark)
{
    return tf_session_find_mark(self->session, mark, self->lane);
}

static TfNodeId find_secret(const TfViewport *self)
{
    TfNodeId pointed[TF_MAX_POINTED];
    return tf_session_hides(self->session, TF_HIDE_SCORES) &&
                   tf_session_get_pointed(self->session, self->lane, pointed) > 0
               ? pointed[0]
               : TF_NO_NODE;
}

/* The canvas above the legend. A narrow legend takes more lines, and a low picture does without. */
static TfCanvas get_field(const TfCanvas *canvas)
{
    const int n_lines = canvas->width < 300 ? 3 : canvas->width < 520 ? 2 : 1;
    const double height = canvas->height - n_lines * TF_LEGEND_LINE - 4;
    TfCanvas field = *canvas;
    field.height = height < LOWEST_FIELD ? canvas->height : height;
    return field;
}

void tf_viewport_reset(TfViewport *self)
{
    g_clear_pointer(&self->tree, tf_tree_free);
    tf_map_cache_clear(&self->cache);
    *self =
        (TfViewport){.session = self->session, .lane = self->lane, .progress = 1, .map_camera = WHOLE_MAP};
}

static bool update_tree(TfViewport *self)
{
    const TfView *view = view_of(self);
    const TfSession *session = self->session;
    const TfNodeId selected = tf_session_get_selected(session).is_set
                                  ? find(self, tf_session_get_selected(session))
                                  : find_secret(self);
    const TfNodeId focus = selected != TF_NO_NODE      ? selected
                           : view->status == TF_SOLVED ? view->solution[0]
                                                       : view->current;
    const bool shows_dropped = tf_session_get_look(self->session)->shows_dropped;
    if (self->tree && self->serial == view->serial && self->focus == focus &&
        self->shows_dropped == shows_dropped)
        return false;
    g_autoptr(TfTree) old = self->tree;
    self->tree = tf_tree_new(view, focus, shows_dropped);
    if (old)
        tf_tree_move_from(self->tree, old, self->progress);
    if (old && self->tree->is_folded && self->framing == TF_FRAMING_FREE) {
        self->framing = TF_FRAMING_FOLLOW; /* a folded tree is another one at each step */
        self->chosen_zoom = self->seen.zoom;
    }
    self->serial = view->serial;
    self->focus = focus;
    self->shows_dropped = shows_dropped;
    self->from = self->seen;
    return old != NULL;
}

bool tf_viewport_update(TfViewport *self, const TfCanvas *canvas)
{
    if (!view_of(self) || !shows_tree(self)) {
        g_clear_pointer(&self->tree, tf_tree_free);
        return false;
    }
    return update_tree(self);
}

static TfCamera aim_camera(const TfViewport *self, const TfCanvas *field)
{
    if (self->framing == TF_FRAMING_FREE)
        return self->seen;
    if (self->framing == TF_FRAMING_FIT)
        return tf_tree_scene_make(self->tree, field).camera;
    const double zoom = tf_tree_get_reading_zoom(self->tree, field);
    return tf_tree_follow(self->tree, field, self->chosen_zoom > 0 ? self->chosen_zoom : zoom);
}

static TfTreeScene make_tree_scene(TfViewport *self, const TfCanvas *field)
{
    const TfSession *session = self->session;
    const TfCamera to = aim_camera(self, field);
    const double share = self->from.zoom > 0 && self->framing != TF_FRAMING_FREE ? self->progress : 1;
    self->seen = (TfCamera){tf_point_lerp(self->from.centre, to.centre, share),
                            tf_lerp(self->from.zoom, to.zoom, share)};
    return (TfTreeScene){self->tree,
                         self->seen,
                         self->progress,
                         find(self, tf_session_get_selected(session)),
                         find(self, tf_session_get_hovered(session)),
                         find_secret(self)};
}

/* Maps side by side share one scale: that of the deepest. */
static TfMapScene make_map_scene(const TfViewport *self)
{
    const TfSession *session = self->session;
    guint32 depth = 0;
    for (guint i = 0; i < tf_session_count_lanes(session); i++) {
        const TfView *view = tf_session_get_lane(session, i)->view;
        depth = view ? MAX(depth, (guint32)view->counts.max_depth + !tf_view_has_open(view)) : depth;
    }
    return (TfMapScene){
        tf_session_get_lane(session, self->lane)->map,
        tf_session_is_overlaid(session) && self->lane > 0 ? tf_session_get_lane(session, 0)->map : NULL,
        depth,
        tf_session_get_look(session)->colouring,
        self->map_camera,
        find(self, tf_session_get_selected(session)),
        find(self, tf_session_get_hovered(session))};
}

void tf_viewport_draw(TfViewport *self, const TfCanvas *canvas)
{
    if (!view_of(self))
        return;
    tf_viewport_update(self, canvas);
    const TfMapScene map = make_map_scene(self);
    const double height = get_field(canvas).height;
    TfCanvas part = tf_canvas_enter(canvas, (TfBox){0, 0, canvas->width, height});
    if (self->tree) {
        const TfTreeScene scene = make_tree_scene(self, &part);
        tf_draw_tree(&part, &scene);
    } else {
        tf_draw_map(&part, &map, &self->cache);
    }
    tf_canvas_leave(&part);
    part =
        tf_canvas_enter(canvas, (TfBox){MARGIN, height + 2, canvas->width - MARGIN, canvas->height - height});
    if (self->tree)
        tf_draw_tree_legend(&part, view_of(self), self->shows_dropped);
    else
        tf_draw_map_legend(&part, &map, &self->cache);
    tf_canvas_leave(&part);
}

TfNodeId tf_viewport_find_node(TfViewport *self, const TfCanvas *canvas, TfPoint point)
{
    const TfCanvas field = get_field(canvas);
    if (!view_of(self) || point.y > field.height)
        return TF_NO_NODE;
    tf_viewport_update(self, canvas);
    if (self->tree) {
        const TfTreeScene scene = make_tree_scene(self, &field);
        return tf_tree_find_node(&field, &scene, point);
    }
    const TfMapScene scene = make_map_scene(self);
    return tf_map_find_node(&field, &scene, point);
}

TfNodeId tf_viewport_find_neighbour(TfViewport *self, TfDirection direction)
{
    const TfView *view = view_of(self);
    if (!view || find(self, tf_session_get_selected(self->session)) == TF_NO_NODE)
        return view ? view->current : TF_NO_NODE;
    const TfNodeInfo node = tf_view_get_node(view, find(self, tf_session_get_selected(self->session)));
    if (direction == TF_TO_PARENT || (direction != TF_TO_CHILD && node.parent == TF_NO_NODE))
        return node.parent;
    TfChild children[TF_N_MOVES];
    const guint count =
        tf_view_get_children(view, direction == TF_TO_CHILD ? node.id : node.parent, children);
    bool has_passed = direction == TF_TO_CHILD;
    for (guint i = 0; i < count; i++) {
        const TfNodeId id = children[direction == TF_TO_LEFT ? count - 1 - i : i].node;
        if (has_passed && id != TF_NO_NODE)
            return id;
        has_passed |= id == node.id;
    }
    return TF_NO_NODE;
}

void tf_viewport_frame(TfViewport *self, TfFraming framing)
{
    self->framing = framing;
    self->chosen_zoom = 0;
    self->from = self->seen;
    self->map_camera = WHOLE_MAP;
    for (guint i = 0; self->tree && i < self->tree->items->len; i++) {
        TfTreeItem *item = tf_tree_item(self->tree, i);
        item->origin = item->place;
        item->is_new = false;
    }
}

/* The middle of the canvas stays over the drawing, so that it cannot be lost. */
void tf_viewport_pan(TfViewport *self, const TfCanvas *canvas, TfPoint offset)
{
    const TfCanvas field = get_field(canvas);
    TfCamera *camera = self->tree ? &self->seen : &self->map_camera;
    if (camera->zoom == 0)
        return;
    const double reach = 0.5 - 0.5 / camera->zoom;
    const TfBox box = self->tree ? self->tree->bounds
                                 : (TfBox){-reach * field.width, -reach * field.height,
                                           2 * reach * field.width, 2 * reach * field.height};
    const double row_zoom =
        self->tree ? tf_tree_get_row_zoom(self->tree, &field, camera->zoom) : camera->zoom;
    camera->centre.x = CLAMP(camera->centre.x - offset.x / camera->zoom, box.x, box.x + box.width);
    camera->centre.y = CLAMP(camera->centre.y - offset.y / row_zoom, box.y, box.y + box.height);
    self->framing = self->tree ? TF_FRAMING_FREE : self->framing;
}

void tf_viewport_zoom(TfViewport *self, const TfCanvas *canvas, double factor, const TfPoint *anchor)
{
    const TfCanvas field = get_field(canvas);
    TfCamera *camera = self->tree ? &self->seen : &self->map_camera;
    const double before = camera->zoom;
    if (before == 0)
        return;
    camera->zoom = self->tree ? CLAMP(before * factor, MIN_TREE_ZOOM, MAX_TREE_ZOOM)
                              : CLAMP(before * factor, 1, TF_MAX_MAP_ZOOM);
    if (self->tree && !anchor && self->framing != TF_FRAMING_FREE) {
        self->framing = TF_FRAMING_FOLLOW;
        self->chosen_zoom = camera->zoom;
        return;
    }
    const TfPoint offset =
        anchor ? (TfPoint){anchor->x - field.width / 2, anchor->y - field.height / 2} : (TfPoint){0, 0};
    const double row_growth = self->tree ? tf_tree_get_row_zoom(self->tree, &field, camera->zoom) /
                                               tf_tree_get_row_zoom(self->tree, &field, before)
                                         : camera->zoom / before;
    tf_viewport_pan(self, canvas,
                    (TfPoint){offset.x * (1 - camera->zoom / before), offset.y * (1 - row_growth)});
}
