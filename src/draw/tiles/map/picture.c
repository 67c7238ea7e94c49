#include "draw/tiles/map/picture.h"

#include "base/text.h"
#include "draw/card.h"
#include "draw/pen.h"
#include "draw/pictures/scene-legend.h"
#include "draw/tiles/map/map.h"

enum { MARGIN = 10, FEWEST_RINGS = 5, LABEL_ROOM = 22, WIDEST_LABEL = 110, SIDE_NAME = 12 };

enum { MOST_DISCS = 4 }; /* two searches, each from both ends */

/* A scene, as the camera has it on a canvas. */
typedef struct {
    const TfCanvas *canvas;
    const TfScene *scene;
    TfCamera camera;
    const TfMap *map, *overlay; /* the second may be NULL */
    TfPass pass;
} Shot;

/* The marks of a shot, which serve both its passes, and later frames until the search or the camera moves. */
typedef struct {
    TfFingerprint places[MOST_DISCS]; /* of each disc, with its map */
    guint serials[MOST_DISCS];        /* of those maps */
    GArray *marks[MOST_DISCS];        /* NULL for a disc that is not there */
    double low, high;                 /* the ends of the ramp of time */
} Cache;

/* One of a map's centres, on a canvas. */
typedef struct {
    const TfCanvas *canvas;
    const TfMap *map;
    guint side, n_rings;
    TfPoint centre;
    double spacing; /* of the rings */
} Disc;

/* Cells that are too close to tell apart, merged. */
typedef struct {
    TfMapCell cell;
    guint ring;
    TfPoint from, to;
    bool is_dense; /* it has neighbours within a pixel or two */
} Mark;

static Disc make_disc(const Shot *shot, const TfMap *map, guint side)
{
    const TfCanvas *canvas = shot->canvas;
    const TfScene *scene = shot->scene;
    const guint n_sides = MAX(shot->map->n_sides, shot->overlay ? shot->overlay->n_sides : 1);
    const bool is_wide = canvas->width >= canvas->height;
    const TfPoint room = {canvas->width / (is_wide ? n_sides : 1), canvas->height / (is_wide ? 1 : n_sides)};
    const double radius = fmax(1, fmin(room.x, room.y) / 2 - MARGIN - (n_sides > 1 ? SIDE_NAME : 0));
    const double shift = (2.0 * side + 1 - n_sides) * (radius + (is_wide ? MARGIN : MARGIN + SIDE_NAME));
    const TfCamera camera = shot->camera;
    const guint n_rings = MAX(FEWEST_RINGS, tf_map_get_ring(scene->depth));
    return (Disc){canvas,
                  map,
                  side,
                  n_rings,
                  {canvas->width / 2 + ((is_wide ? shift : 0) - camera.centre.x) * camera.zoom,
                   canvas->height / 2 + ((is_wide ? 0 : shift) - camera.centre.y) * camera.zoom},
                  radius * camera.zoom / n_rings};
}

static TfPoint locate(const Disc *self, guint ring, guint16 angle)
{
    const float turn = (float)angle * (float)(2 * G_PI / TF_FULL_TURN);
    return (TfPoint){self->centre.x + ring * self->spacing * sinf(turn),
                     self->centre.y - ring * self->spacing * cosf(turn)};
}

static void merge(TfMapCell *into, const TfMapCell *cell)
{
    if (into->total == 0) {
        *into = *cell;
        return;
    }
    into->time = !into->closed || (cell->closed && cell->time < into->time) ? cell->time : into->time;
    into->f = MIN(into->f, cell->f);
    into->total += cell->total;
    into->open += cell->open;
    into->closed += cell->closed;
}

static void collect_ring(const Disc *self, guint index, GArray *marks)
{
    const TfMapRing *ring = &self->map->rings[self->side][index];
    const guint span = (guint)CLAMP(1.3 * TF_MAP_BINS / (2 * G_PI * MAX(index, 1) * self->spacing), 1, 256);
    guint end_of_last = G_MAXUINT; /* of the bins of the latest mark */
    for (guint bin = tf_map_ring_find_bin(ring, ring->first); bin < TF_MAP_BINS;) {
        const guint first = bin / span * span;
        Mark mark = {.ring = index, .is_dense = first == end_of_last};
        end_of_last = first + span;
        for (; bin < MIN(end_of_last, TF_MAP_BINS); bin = tf_map_ring_find_bin(ring, bin + 1))
            merge(&mark.cell, &ring->cells[bin]);
        mark.to = locate(self, index, mark.cell.angle);
        mark.from = index > 0 ? locate(self, index - 1, mark.cell.from) : mark.to;
        g_array_append_val(marks, mark);
    }
}

/* `old` are the marks of the same disc when the map had that serial, or NULL. They serve for the rings that
 * have not changed since. */
static GArray *collect_marks(const Disc *self, const GArray *old, guint serial)
{
    GArray *marks = g_array_sized_new(FALSE, FALSE, sizeof(Mark), old ? old->len : 0);
    for (guint index = 0, end = 0; index < self->map->n_rings; index++) {
        const guint first = end;
        while (old && end < old->len && g_array_index(old, Mark, end).ring == index)
            end++;
        if (!old || self->map->rings[self->side][index].serial > serial)
            collect_ring(self, index, marks);
        else if (end > first)
            g_array_append_vals(marks, &g_array_index(old, Mark, first), end - first);
    }
    return marks;
}

static void find_ramp(Cache *cache, const GArray *marks)
{
    for (const Mark *mark = (Mark *)marks->data; mark < (Mark *)marks->data + marks->len; mark++) {
        if (mark->cell.closed) {
            cache->low = MIN(cache->low, mark->cell.time);
            cache->high = MAX(cache->high, mark->cell.time);
        }
    }
}

static void free_cache(gpointer data)
{
    Cache *self = data;
    for (guint i = 0; i < MOST_DISCS; i++)
        g_clear_pointer(&self->marks[i], g_array_unref);
    g_free(self);
}

/* Returns whether the shot has an `index`th disc. */
static bool find_disc(const Shot *shot, guint index, Disc *disc)
{
    const TfMap *map = index < 2 ? shot->map : shot->overlay;
    if (!map || index % 2 >= map->n_sides)
        return false;
    *disc = make_disc(shot, map, index % 2);
    return true;
}

static TfFingerprint fingerprint_disc(const Disc *self)
{
    return TF_FINGERPRINT(self->centre.x, self->centre.y, self->spacing, self->n_rings, self->map->n_sides);
}

static const Cache *update_cache(const Shot *shot, TfPane *pane)
{
    if (!pane->cache)
        pane->cache = g_new0(Cache, 1);
    Cache *cache = pane->cache;
    cache->low = G_MAXDOUBLE;
    cache->high = 0;
    for (guint i = 0; i < MOST_DISCS; i++) {
        Disc disc;
        if (!find_disc(shot, i, &disc))
            continue;
        const TfFingerprint place = tf_fingerprint_mix(fingerprint_disc(&disc), GPOINTER_TO_SIZE(disc.map));
        if (!cache->marks[i] || place != cache->places[i] || disc.map->serial != cache->serials[i]) {
            g_autoptr(GArray) old = cache->marks[i];
            cache->marks[i] = collect_marks(&disc, place == cache->places[i] ? old : NULL, cache->serials[i]);
            cache->places[i] = place;
            cache->serials[i] = disc.map->serial;
        }
        if (tf_scene_get_colouring(shot->scene) == TF_COLOUR_BY_TIME)
            find_ramp(cache, cache->marks[i]);
    }
    return cache;
}

static TfColour colour_of(const Shot *shot, const Disc *disc, const Cache *cache, const TfMapCell *cell,
                          bool is_dot)
{
    const TfTheme *theme = shot->canvas->theme;
    const double range = MAX(cache->high - cache->low, 1);
    if (shot->overlay)
        return tf_theme_get_series(theme, disc->map == shot->map);
    if (is_dot)
        return theme->open;
    if (tf_scene_get_colouring(shot->scene) == TF_COLOUR_BY_TIME)
        return cell->closed ? tf_colour_on_ramp((cell->time - cache->low) / range) : theme->line;
    if (disc->map->n_sides > 1)
        return tf_theme_get_series(theme, disc->side);
    return 2 * (cell->open + cell->closed) < cell->total ? theme->discarded : theme->closed;
}

static void draw_line(const Shot *shot, const TfPen *pen, const Mark *mark, double width, TfColour colour)
{
    if (mark->ring > 0 &&
        tf_pass_offer_line(&shot->pass, mark->from, mark->to, 1.5 * width, tf_fingerprint_colour(colour)))
        tf_pen_draw_line(pen, mark->from, mark->to, width, colour);
}

/* The more marks there are, the finer they are. They change in jumps, since each jump changes every patch. */
static double choose_boldness(guint n_marks)
{
    return round(8 * CLAMP(2.6 - 0.5 * log10(n_marks + 1), 1, 2)) / 8;
}

static void draw_marks(const Shot *shot, const Disc *disc, const TfPen *pen, const Cache *cache,
                       const GArray *marks)
{
    const Mark *const end = (Mark *)marks->data + marks->len;
    const bool is_tinted =
        tf_scene_get_colouring(shot->scene) != TF_COLOUR_BY_STATE || disc->map == shot->overlay;
    const double strength = shot->overlay && disc->map == shot->map ? 0.55 : 1;
    const double boldness = choose_boldness(marks->len);
    for (const Mark *mark = (Mark *)marks->data; mark < end; mark++) {
        const double alpha = (is_tinted        ? 0.8
                              : mark->is_dense ? 0.42
                                               : 0.62) +
                             0.04 * (g_bit_storage(mark->cell.total) - 1);
        draw_line(shot, pen, mark, boldness,
                  tf_colour_fade(colour_of(shot, disc, cache, &mark->cell, false), strength * MIN(alpha, 1)));
    }
    const double radius = 1.5 * boldness * boldness;
    const TfColour colour = tf_colour_fade(colour_of(shot, disc, cache, NULL, true), 0.9 * strength);
    const TfFingerprint print = tf_fingerprint_colour(colour);
    for (const Mark *mark = (Mark *)marks->data; mark < end; mark++)
        if (mark->cell.open &&
            tf_pass_offer(&shot->pass, tf_box_around(mark->to, 2 * radius, 2 * radius), print))
            tf_pen_draw_dot(pen, mark->to, radius, colour);
}

/* Solid and bold, with each band over the higher ones, as on a contour map. */
static void draw_bands(const Shot *shot, const TfPen *pen, const GArray *marks)
{
    const TfBands *bands = tf_view_data_get_bands(shot->scene->data);
    for (guint band = bands->count; band-- > 0;)
        for (const Mark *mark = (Mark *)marks->data; mark < (Mark *)marks->data + marks->len; mark++)
            if (tf_bands_find(bands, tf_amount_from_double(mark->cell.f)) == band)
                draw_line(shot, pen, mark, 3.5, tf_colour_of_band(band));
}

static void draw_cells(const Shot *shot, const TfPen *pen, const Cache *cache)
{
    Disc disc;
    for (guint i = 0; i < MOST_DISCS; i++) {
        if (!find_disc(shot, i, &disc))
            continue;
        if (tf_scene_get_colouring(shot->scene) == TF_COLOUR_BY_F && !shot->overlay)
            draw_bands(shot, pen, cache->marks[i]);
        else
            draw_marks(shot, &disc, pen, cache, cache->marks[i]);
    }
}

/* Every fifth or tenth depth, and powers of ten where the radius is compressed. */
static guint32 next_marked_depth(const Disc *self, guint32 depth)
{
    const guint32 stride = self->spacing > 45 ? 1 : self->spacing > 6 ? 5 : self->spacing > 2.5 ? 10 : 25;
    return depth < 50     ? depth + stride
           : depth < 100  ? 100
           : depth == 100 ? 200
           : depth == 200 ? 1000
                          : 10 * depth;
}

/* Without a pen it draws their labels. */
static void draw_rings(const Shot *shot, const Disc *self, const TfPen *pen)
{
    const TfCanvas *canvas = self->canvas;
    double last_radius = 0;
    for (guint32 depth = next_marked_depth(self, 0);
         depth < G_MAXINT32 / 10 && tf_map_get_ring(depth) <= self->n_rings;
         depth = next_marked_depth(self, depth)) {
        const double radius = tf_map_get_ring(depth) * self->spacing;
        if (radius - last_radius < LABEL_ROOM)
            continue;
        last_radius = radius;
        const TfPoint label = {self->centre.x, self->centre.y + radius};
        if (pen)
            tf_pen_draw_circle(pen, &shot->pass, self->centre, radius,
                               tf_colour_fade(canvas->theme->line, 0.4));
        else if (tf_pass_offer(&shot->pass, tf_box_around(label, WIDEST_LABEL, LABEL_ROOM), 0))
            tf_draw_badge(canvas, TF_COUNT(depth), label,
                          (TfTextStyle){TF_SMALLEST_TEXT, canvas->theme->faint_ink, TF_ALIGN_CENTRE,
                                        .role = TF_TEXT_Y_TICK},
                          tf_colour_fade(canvas->theme->paper, 0.8));
    }
}

/* Returns where the path ends, or NAN. */
static TfPoint draw_path(const Shot *shot, const TfMap *map, TfNodeId id, TfColour colour, double width)
{
    const TfCanvas *canvas = shot->canvas;
    guint16 angles[TF_MAX_BENDS];
    const guint count = id < map->view->n_nodes ? tf_map_trace_path(map, id, angles) : 0;
    if (count == 0)
        return (TfPoint){NAN, NAN};
    const TfNodeInfo node = tf_view_get_node(map->view, id);
    const Disc disc = make_disc(shot, map, node.is_backward);
    const TfPoint end = locate(&disc, tf_map_get_ring(node.depth), angles[count - 1]);
    const TfFingerprint print = tf_fingerprint_colour(colour);
    TfPoint corners[TF_MAX_BENDS + 1];
    bool is_wanted = tf_pass_offer(&shot->pass, tf_box_around(end, 2 * width + 7, 2 * width + 7), print);
    for (guint ring = 0; ring <= count; ring++) {
        corners[ring] = ring < count ? locate(&disc, ring, angles[ring]) : end;
        is_wanted |=
            ring > 0 && tf_pass_offer_line(&shot->pass, corners[ring - 1], corners[ring], width, print);
    }
    if (!is_wanted)
        return end;
    for (guint ring = 0; ring <= count; ring++)
        cairo_line_to(canvas->cr, corners[ring].x, corners[ring].y);
    tf_stroke(canvas, colour, width, 0);
    tf_outline_disc(canvas, end, width + 3.5);
    tf_fill(canvas, canvas->theme->paper);
    tf_outline_disc(canvas, end, width + 2);
    tf_fill(canvas, colour);
    return end;
}

/* Beside the node, and clear of the rings' labels, which stand under the centre. */
static void draw_tag(const Shot *shot, TfNodeId id, TfPoint at)
{
    const TfCanvas *canvas = shot->canvas;
    const Disc disc = make_disc(shot, shot->map, tf_view_get_node(shot->map->view, id).is_backward);
    const TfPoint size = tf_tag_measure(canvas->theme, shot->scene, id);
    const double left = at.x < disc.centre.x ? fmin(at.x - 10, disc.centre.x - LABEL_ROOM) - size.x
                                             : fmax(at.x + 10, disc.centre.x + LABEL_ROOM);
    const TfBox box = {CLAMP(left, 1, canvas->width - size.x - 1), at.y - size.y / 2, size.x, size.y};
    if (tf_box_holds((TfBox){0, 0, canvas->width, canvas->height}, at) &&
        tf_pass_offer(&shot->pass, tf_box_grow(box, 2), TF_FINGERPRINT(id)))
        tf_draw_tag(canvas, shot->scene, id, box);
}

static void draw_progress(const Shot *shot, const TfMap *map)
{
    const TfCanvas *canvas = shot->canvas;
    const TfView *view = map->view;
    if (!tf_scene_shows_path(shot->scene))
        return;
    if (view->status != TF_SOLVED) {
        const TfPoint here = draw_path(shot, map, view->here, canvas->theme->current, 2);
        if (!isnan(here.x) && tf_scene_tags_current(shot->scene))
            draw_tag(shot, view->here, here);
        return;
    }
    const TfPoint end = draw_path(shot, map, view->solution[0], canvas->theme->solution, 3);
    const TfPoint other_end = draw_path(shot, map, view->solution[1], canvas->theme->solution, 3);
    /* These are the same board, reached from both ends. */
    if (!isnan(end.x + other_end.x) && tf_pass_offer_line(&shot->pass, end, other_end, 3, 0)) {
        tf_outline_line(canvas, end, other_end);
        tf_stroke(canvas, canvas->theme->solution, 3, 7);
    }
}

static void draw_side_name(const Disc *self)
{
    tf_draw_words(
        self->canvas, self->side ? _("From the goal") : _("From the start"),
        (TfPoint){self->centre.x, self->centre.y - self->n_rings * self->spacing - SIDE_NAME},
        (TfTextStyle){14, tf_theme_get_series(self->canvas->theme, self->side), TF_ALIGN_CENTRE, true});
}

static Shot make_shot(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane)
{
    return (Shot){canvas, scene, pane->camera, tf_view_data_get(scene->data, TF_PICTURE_MAP),
                  scene->overlay ? tf_view_data_get(scene->overlay, TF_PICTURE_MAP) : NULL};
}

/* Returns where the path to the node that the user looks at ends, or NAN. */
static TfPoint draw_paths(const Shot *shot, TfNodeId opened)
{
    const TfTheme *theme = shot->canvas->theme;
    draw_progress(shot, shot->map);
    if (shot->overlay)
        draw_progress(shot, shot->overlay);
    for (guint i = 0; i < shot->scene->n_pointed; i++)
        draw_path(shot, shot->map, shot->scene->pointed[i], theme->highlight, 3);
    return draw_path(shot, shot->map, opened, theme->ink, 2);
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    Shot shot = make_shot(canvas, scene, pane);
    const guint n_sides = shot.map->n_sides;
    shot.pass = tf_pass_begin(canvas, NULL);
    TfPen pen = tf_pen_begin_in_place(canvas);
    for (guint side = 0; side < n_sides; side++) {
        const Disc disc = make_disc(&shot, shot.map, side);
        draw_rings(&shot, &disc, &pen);
    }
    draw_cells(&shot, &pen, update_cache(&shot, pane));
    tf_pen_paint(&pen);
    for (guint side = 0; side < n_sides; side++) {
        const Disc disc = make_disc(&shot, shot.map, side);
        draw_rings(&shot, &disc, NULL);
        if (n_sides > 1)
            draw_side_name(&disc);
    }
    const TfNodeId opened = tf_scene_get_opened(scene);
    const TfPoint end = draw_paths(&shot, opened);
    if (!isnan(end.x))
        tf_draw_open_card(canvas, scene, opened, tf_box_around(end, 0, 0));
    tf_pass_end(&shot.pass);
}

static void fingerprint(const TfCanvas *canvas, const TfScene *scene, TfPane *pane, const TfPatches *patches)
{
    Shot shot = make_shot(canvas, scene, pane);
    const Disc first = make_disc(&shot, shot.map, 0);
    const TfNodeId opened = tf_scene_get_opened(scene);
    shot.pass = tf_pass_begin(canvas, patches);
    tf_patches_add_all(patches, fingerprint_disc(&first));
    draw_cells(&shot, NULL, update_cache(&shot, pane));
    if (!isnan(draw_paths(&shot, opened).x))
        tf_patches_add_all(patches, TF_FINGERPRINT(opened, scene->view->serial));
    tf_pass_end(&shot.pass);
}

static TfNodeId find_node(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point)
{
    const Shot made = make_shot(canvas, scene, pane);
    const Shot *shot = &made;
    const TfMap *map = shot->map;
    TfNodeId found = TF_NO_NODE;
    double nearest = 12;
    for (guint side = 0; side < map->n_sides; side++) {
        const Disc disc = make_disc(shot, map, side);
        const double radius = hypot(point.x - disc.centre.x, point.y - disc.centre.y);
        for (guint index = 0; index < map->n_rings; index++) {
            const TfMapRing *ring = &map->rings[side][index];
            for (guint bin = ring->first; bin < ring->end && fabs(index * disc.spacing - radius) < nearest;
                 bin++) {
                const TfMapCell *cell = &ring->cells[bin];
                if (!cell->total || cell->first >= map->view->n_nodes)
                    continue;
                const TfPoint at = locate(&disc, index, cell->angle);
                const double distance = hypot(at.x - point.x, at.y - point.y);
                found = distance < nearest ? cell->first : found;
                nearest = fmin(nearest, distance);
            }
        }
    }
    return found;
}

static gpointer create(const TfView *view)
{
    return tf_map_new(view);
}

static bool update(gpointer map, gint64 deadline)
{
    return tf_map_update(map, deadline);
}

static bool release_some(gpointer data)
{
    TfMap *map = data;
    return tf_arena_release_some(&map->arena);
}

static void share_scale(TfScene *scene, const TfScene *other)
{
    scene->depth = MAX(scene->depth, (guint32)other->view->counts.max_depth + !tf_view_has_open(other->view));
}

static void add_legend(TfLegend *legend, const TfScene *scene)
{
    if (!scene->overlay && tf_scene_get_colouring(scene) == TF_COLOUR_BY_TIME)
        tf_legend_add(legend, TF_KEY_RAMP, legend->canvas->theme->ink, _("expanded early to late"));
    else
        tf_legend_add_colours(legend, scene, TF_KEY_DOT, TF_KEY_BOX);
    if (scene->shows_legend)
        tf_legend_add(legend, TF_KEY_NONE, legend->canvas->theme->ink, _("rings: depth"));
}

static double get_most_zoom(const TfPane *pane)
{
    return 8;
}

const TfPictureInfo tf_map_picture = {
    .create = create,
    .update = update,
    .release_some = release_some,
    .destroy = (GDestroyNotify)tf_map_free,
    .share_scale = share_scale,
    .draw = draw,
    .fingerprint = fingerprint,
    .free_cache = free_cache,
    .find_node = find_node,
    .add_legend = add_legend,
    .get_most_zoom = get_most_zoom,
};
