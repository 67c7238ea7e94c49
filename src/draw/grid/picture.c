#include "draw/grid/picture.h"

#include "draw/card.h"
#include "draw/grid/ground.h"
#include "draw/grid/key.h"
#include "draw/grid/labels.h"
#include "draw/grid/marks.h"

enum { TAG_GAP = 8, LARGEST_TAGGED_PITCH = 17 };

static guint32 get_cell(const TfScene *scene, TfNodeId id)
{
    return tf_view_get_state(scene->view, id).number;
}

static TfGridLayout lay_out(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane)
{
    return tf_grid_lay_out(canvas, tf_grid_from_problem(scene->view->problem), pane->camera);
}

static void draw_paths(const TfGridShot *shot, const TfGridTally *tally, TfColour colour)
{
    for (gsize side = 0; side < G_N_ELEMENTS(tally->paths); side++)
        tf_draw_grid_path(shot, tally->paths[side], colour);
}

static void draw_progress(const TfGridShot *shot)
{
    const TfTheme *theme = shot->canvas->theme;
    if (shot->overlay) {
        draw_paths(shot, shot->overlay, tf_theme_get_series(theme, 0));
        draw_paths(shot, shot->tally, tf_theme_get_series(theme, 1));
    } else {
        draw_paths(shot, shot->tally,
                   shot->scene->view->status == TF_SOLVED ? theme->solution : theme->current);
    }
}

/* Small cells are not all numbered, so the one that the sentence is about has its name beside it. */
static void draw_tag(const TfGridShot *shot)
{
    const TfScene *scene = shot->scene;
    const TfNodeId id = scene->view->here;
    const TfBox window = shot->layout.window;
    const TfPoint at = tf_box_centre(tf_grid_locate(&shot->layout, get_cell(scene, id)));
    if (shot->layout.pitch > LARGEST_TAGGED_PITCH || !tf_scene_tags_current(scene) ||
        !tf_box_holds(window, at))
        return;
    const TfPoint size = tf_tag_measure(shot->canvas->theme, scene, id);
    const TfPoint start = tf_box_centre(tf_grid_locate(&shot->layout, shot->problem->start.number));
    const bool fits_above = at.y - TAG_GAP - size.y > window.y;
    const bool fits_below = at.y + TAG_GAP + size.y < window.y + window.height;
    const bool is_above = fits_above && (at.y <= start.y || !fits_below); /* away from the start */
    const TfBox box = {CLAMP(at.x - size.x / 2, window.x + 1, window.x + window.width - size.x - 1),
                       is_above ? at.y - TAG_GAP - size.y : at.y + TAG_GAP, size.x, size.y};
    if (tf_pass_offer(&shot->pass, tf_box_grow(box, 2), get_cell(scene, id)))
        tf_draw_tag(shot->canvas, scene, id, box);
}

static void draw_rings(const TfGridShot *shot)
{
    const TfScene *scene = shot->scene;
    const TfTheme *theme = shot->canvas->theme;
    const guint32 n_nodes = scene->view->n_nodes;
    for (guint i = 0; i < scene->n_pointed; i++)
        if (scene->pointed[i] < n_nodes)
            tf_draw_grid_ring(shot, get_cell(scene, scene->pointed[i]), theme->highlight, 5);
    for (guint i = 0; i < scene->n_places; i++)
        tf_draw_grid_ring(shot, scene->places[i], theme->highlight, 5);
    if (scene->selected < n_nodes)
        tf_draw_grid_ring(shot, get_cell(scene, scene->selected), tf_colour_fade(theme->current, 0.6), 4);
    if (scene->hovered < n_nodes)
        tf_draw_grid_ring(shot, get_cell(scene, scene->hovered), tf_colour_fade(theme->current, 0.35), 4);
}

static void draw_cells(const TfGridShot *shot)
{
    const TfNodeId opened = tf_scene_get_opened(shot->scene);
    tf_draw_grid_ground(shot);
    if (shot->layout.detail == TF_GRID_CARDS) {
        tf_draw_grid_labels(shot);
    } else if (opened < shot->scene->view->n_nodes) {
        g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(TfWaypoint));
        tf_grid_trace_path(shot->scene->view, opened, path);
        tf_draw_grid_path(shot, path, shot->canvas->theme->ink);
    }
    if (shot->layout.detail != TF_GRID_CARDS && tf_scene_shows_path(shot->scene))
        draw_progress(shot);
    draw_rings(shot);
    tf_draw_grid_ends(shot);
    if (shot->layout.detail != TF_GRID_CARDS && tf_scene_shows_path(shot->scene))
        draw_tag(shot);
}

/* The node whose card is shown beside its cell, since the cell does not tell all of it; or TF_NO_NODE. */
static TfNodeId find_carded(const TfGridShot *shot)
{
    const TfNodeId id = tf_scene_get_opened(shot->scene);
    if (id >= shot->scene->view->n_nodes)
        return TF_NO_NODE;
    const guint32 cell = get_cell(shot->scene, id);
    const bool is_told = tf_grid_shows_working(shot) && tf_grid_shot_get_node(shot, cell) == id;
    const bool is_in_sight =
        tf_box_holds(shot->layout.window, tf_box_centre(tf_grid_locate(&shot->layout, cell)));
    return is_in_sight && !is_told ? id : TF_NO_NODE;
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    g_auto(TfGridShot) shot = tf_grid_shot_begin(canvas, scene->view->problem, pane->camera, NULL);
    const TfBox window = shot.layout.window;
    tf_grid_shot_add_search(&shot, scene);
    tf_draw_grid_rulers(canvas, &shot.layout);
    cairo_save(canvas->cr);
    tf_outline_box(canvas,
                   (TfBox){tf_canvas_snap(canvas, window.x), tf_canvas_snap(canvas, window.y),
                           tf_canvas_snap(canvas, window.width + 1),
                           tf_canvas_snap(canvas, window.height + 1)},
                   0);
    cairo_clip(canvas->cr);
    draw_cells(&shot);
    cairo_restore(canvas->cr);
    tf_draw_grid_key(&shot);
    const TfNodeId carded = find_carded(&shot);
    if (carded != TF_NO_NODE)
        tf_draw_open_card(canvas, scene, carded, tf_grid_locate(&shot.layout, get_cell(scene, carded)));
}

static void fingerprint(const TfCanvas *canvas, const TfScene *scene, TfPane *pane, const TfPatches *patches)
{
    g_auto(TfGridShot) shot = tf_grid_shot_begin(canvas, scene->view->problem, pane->camera, patches);
    const TfGridLayout *layout = &shot.layout;
    tf_grid_shot_add_search(&shot, scene);
    tf_patches_add_all(patches, TF_FINGERPRINT(layout->origin.x, layout->origin.y, layout->pitch,
                                               layout->detail, shot.shading));
    draw_cells(&shot);
    tf_draw_grid_key(&shot);
    if (find_carded(&shot) != TF_NO_NODE)
        tf_patches_add_all(patches, TF_FINGERPRINT(find_carded(&shot), scene->view->serial));
}

/* It keeps the most zoom for get_most_zoom(), which is not told of the grid. */
static void aim(const TfCanvas *canvas, const TfScene *scene, TfPane *pane, bool is_following)
{
    const TfGridLayout layout = lay_out(canvas, scene, pane);
    const TfNodeId focus =
        scene->selected < scene->view->n_nodes ? scene->selected : tf_scene_get_focus(scene);
    pane->camera = is_following ? tf_grid_keep_in_sight(&layout, get_cell(scene, focus)) : layout.camera;
    if (!pane->cache)
        pane->cache = g_new(double, 1);
    *(double *)pane->cache = layout.most_zoom;
}

static double get_most_zoom(const TfPane *pane)
{
    return pane->cache ? *(const double *)pane->cache : pane->camera.zoom;
}

static TfNodeId find_node(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point)
{
    g_auto(TfGridShot) shot = tf_grid_shot_begin(canvas, scene->view->problem, pane->camera, NULL);
    guint32 cell = 0;
    tf_grid_shot_add_search(&shot, scene);
    return tf_grid_find_cell(&shot.layout, point, &cell) ? tf_grid_shot_get_node(&shot, cell) : TF_NO_NODE;
}

static bool find_place(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point,
                       guint32 *place)
{
    const TfGridLayout layout = lay_out(canvas, scene, pane);
    return tf_grid_find_cell(&layout, point, place);
}

const TfPictureInfo tf_grid_picture = {
    .create = tf_grid_tally_new,
    .update = tf_grid_tally_update,
    .release_some = tf_grid_tally_release_some,
    .destroy = tf_grid_tally_free,
    .aim = aim,
    .draw = draw,
    .fingerprint = fingerprint,
    .free_cache = g_free,
    .find_node = find_node,
    .find_place = find_place,
    .add_legend = tf_grid_add_legend,
    .get_most_zoom = get_most_zoom,
};
