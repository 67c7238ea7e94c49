#include "draw/tiles/map/picture.h"

#include "base/text.h"
#include "draw/card.h"
#include "draw/pen.h"

enum { MARGIN = 10, FEWEST_RINGS = 5, LABEL_ROOM = 22, SIDE_NAME = 12 };

/* A scene, as the camera has it on a canvas. */
typedef struct {
    const TfCanvas *canvas;
    const TfScene *scene;
    TfCamera camera;
} Shot;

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
    bool is_dense; /* it has neighbours within a pixel or two */
} Mark;

static Disc make_disc(const Shot *shot, const TfMap *map, guint side)
{
    const TfCanvas *canvas = shot->canvas;
    const TfScene *scene = shot->scene;
    const guint n_sides = MAX(scene->map->n_sides, scene->overlay ? scene->overlay->n_sides : 1);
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

static GArray *collect_marks(const Disc *self)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    for (guint index = 0; index < self->map->n_rings; index++) {
        const TfMapRing *ring = &self->map->rings[self->side][index];
        const guint span =
            (guint)CLAMP(1.3 * TF_MAP_BINS / (2 * G_PI * MAX(index, 1) * self->spacing), 1, 256);
        bool follows = false;
        for (guint first = ring->first / span * span; first < ring->end; first += span) {
            Mark mark = {.ring = index, .is_dense = follows};
            for (guint bin = first; bin < MIN(first + span, ring->end); bin++)
                if (ring->cells[bin].total)
                    merge(&mark.cell, &ring->cells[bin]);
            follows = mark.cell.total > 0;
            if (follows)
                g_array_append_val(marks, mark);
        }
    }
    return marks;
}

static bool is_in_sight(const Disc *self, TfPoint point)
{
    const double margin = 2 * self->spacing + 8;
    return point.x > -margin && point.y > -margin && point.x < self->canvas->width + margin &&
           point.y < self->canvas->height + margin;
}

static void find_ramp(TfMapCache *cache, const GArray *marks)
{
    for (const Mark *mark = (Mark *)marks->data; mark < (Mark *)marks->data + marks->len; mark++) {
        if (mark->cell.closed) {
            cache->low = MIN(cache->low, mark->cell.time);
            cache->high = MAX(cache->high, mark->cell.time);
        }
    }
}

static TfColour colour_of(const Disc *self, const TfMapCache *cache, const TfMapCell *cell, bool is_dot)
{
    const TfTheme *theme = self->canvas->theme;
    const double range = MAX(cache->high - cache->low, 1);
    if (cache->scene.overlay)
        return tf_theme_get_series(theme, self->map == cache->scene.map);
    if (is_dot)
        return theme->open;
    if (cache->scene.colouring == TF_COLOUR_BY_TIME)
        return cell->closed ? tf_colour_on_ramp((cell->time - cache->low) / range) : theme->line;
    if (self->map->n_sides > 1)
        return tf_theme_get_series(theme, self->side);
    return 2 * (cell->open + cell->closed) < cell->total ? theme->discarded : theme->closed;
}

static void draw_marks(const Disc *self, const TfPen *pen, const TfMapCache *cache, const GArray *marks)
{
    const Mark *const end = (Mark *)marks->data + marks->len;
    const bool is_tinted = cache->scene.colouring != TF_COLOUR_BY_STATE || self->map == cache->scene.overlay;
    const double strength = cache->scene.overlay && self->map == cache->scene.map ? 0.55 : 1;
    const double boldness = CLAMP(2.6 - 0.5 * log10(marks->len + 1), 1, 2);
    for (const Mark *mark = (Mark *)marks->data; mark < end; mark++) {
        const TfPoint to = locate(self, mark->ring, mark->cell.angle);
        const double alpha = (is_tinted        ? 0.8
                              : mark->is_dense ? 0.42
                                               : 0.62) +
                             0.04 * (g_bit_storage(mark->cell.total) - 1);
        if (mark->ring > 0 && is_in_sight(self, to))
            tf_pen_draw_line(
                pen, locate(self, mark->ring - 1, mark->cell.from), to, boldness,
                tf_colour_fade(colour_of(self, cache, &mark->cell, false), strength * MIN(alpha, 1)));
    }
    for (const Mark *mark = (Mark *)marks->data; mark < end; mark++) {
        const TfPoint at = mark->cell.open ? locate(self, mark->ring, mark->cell.angle) : self->centre;
        if (mark->cell.open && is_in_sight(self, at))
            tf_pen_draw_dot(pen, at, 1.5 * boldness * boldness,
                            tf_colour_fade(colour_of(self, cache, &mark->cell, true), 0.9 * strength));
    }
}

/* Solid and bold, with each band over the higher ones, as on a contour map. */
static void draw_bands(const Disc *self, const TfPen *pen, const TfMapCache *cache, const GArray *marks)
{
    for (guint band = cache->bands.count; band-- > 0;) {
        for (const Mark *mark = (Mark *)marks->data; mark < (Mark *)marks->data + marks->len; mark++) {
            if (tf_bands_find(&cache->bands, mark->cell.f) != band)
                continue;
            const TfPoint to = locate(self, mark->ring, mark->cell.angle);
            if (mark->ring > 0 && is_in_sight(self, to))
                tf_pen_draw_line(pen, locate(self, mark->ring - 1, mark->cell.from), to, 3.5,
                                 tf_colour_of_band(band));
        }
    }
}

static void draw_rings(const Disc *self, const TfPen *pen);

static void draw_cells(const Shot *shot, TfMapCache *cache)
{
    const TfMap *maps[] = {cache->scene.map, cache->scene.overlay};
    Disc discs[4];
    GArray *marks[4];
    guint count = 0;
    for (guint i = 0; i < 2 && maps[i]; i++) {
        for (guint side = 0; side < maps[i]->n_sides; side++, count++) {
            discs[count] = make_disc(shot, maps[i], side);
            marks[count] = collect_marks(&discs[count]);
            find_ramp(cache, marks[count]);
        }
    }
    TfPen pen = tf_pen_begin(shot->canvas);
    for (guint side = 0; maps[0] && side < maps[0]->n_sides; side++) {
        const Disc disc = make_disc(shot, maps[0], side);
        draw_rings(&disc, &pen);
    }
    for (guint i = 0; i < count; i++) {
        if (cache->scene.colouring == TF_COLOUR_BY_F && !cache->scene.overlay)
            draw_bands(&discs[i], &pen, cache, marks[i]);
        else
            draw_marks(&discs[i], &pen, cache, marks[i]);
        g_array_unref(marks[i]);
    }
    cache->image = tf_pen_end(&pen);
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
static void draw_rings(const Disc *self, const TfPen *pen)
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
        if (!pen) {
            tf_draw_badge(canvas, TF_COUNT(depth), (TfPoint){self->centre.x, self->centre.y + radius},
                          (TfTextStyle){TF_SMALLEST_TEXT, canvas->theme->faint_ink, TF_ALIGN_CENTRE},
                          tf_colour_fade(canvas->theme->paper, 0.8));
        } else {
            tf_pen_draw_circle(pen, self->centre, radius, tf_colour_fade(canvas->theme->line, 0.4));
        }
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
    for (guint ring = 0; ring < count; ring++) {
        const TfPoint at = locate(&disc, ring, angles[ring]);
        cairo_line_to(canvas->cr, at.x, at.y);
    }
    cairo_line_to(canvas->cr, end.x, end.y);
    tf_stroke(canvas, colour, width, 0);
    tf_outline_disc(canvas, end, width + 3.5);
    tf_fill(canvas, canvas->theme->paper);
    tf_outline_disc(canvas, end, width + 2);
    tf_fill(canvas, colour);
    return end;
}

static void draw_progress(const Shot *shot, const TfMap *map)
{
    const TfCanvas *canvas = shot->canvas;
    const TfView *view = map->view;
    if (view->status != TF_SOLVED) {
        draw_path(shot, map, view->here, canvas->theme->current, 2);
        return;
    }
    const TfPoint end = draw_path(shot, map, view->solution[0], canvas->theme->solution, 3);
    const TfPoint twin = draw_path(shot, map, view->solution[1], canvas->theme->solution, 3);
    if (!isnan(end.x + twin.x)) { /* the same board, reached from both ends */
        tf_outline_line(canvas, end, twin);
        tf_stroke(canvas, canvas->theme->solution, 3, 7);
    }
}

void tf_map_cache_clear(TfMapCache *self)
{
    g_clear_pointer(&self->image, cairo_surface_destroy);
}

static bool is_fresh(const TfMapCache *self, const Shot *shot)
{
    const TfScene *old = &self->scene;
    const TfScene *scene = shot->scene;
    return self->image && old->map == scene->map && old->overlay == scene->overlay &&
           old->depth == scene->depth && old->colouring == scene->colouring &&
           self->camera.zoom == shot->camera.zoom && self->camera.centre.x == shot->camera.centre.x &&
           self->camera.centre.y == shot->camera.centre.y && self->serials[0] == scene->map->serial &&
           (!scene->overlay || self->serials[1] == scene->overlay->serial) &&
           self->canvas.width == shot->canvas->width && self->canvas.height == shot->canvas->height &&
           self->canvas.density == shot->canvas->density;
}

static void draw_side_name(const Disc *self)
{
    tf_draw_words(
        self->canvas, self->side ? _("From the goal") : _("From the start"),
        (TfPoint){self->centre.x, self->centre.y - self->n_rings * self->spacing - SIDE_NAME},
        (TfTextStyle){14, tf_theme_get_series(self->canvas->theme, self->side), TF_ALIGN_CENTRE, true});
}

void tf_draw_map(const TfCanvas *canvas, const TfScene *scene, TfCamera camera, TfMapCache *cache)
{
    const Shot *shot = &(Shot){canvas, scene, camera};
    const guint n_sides = scene->map->n_sides;

    if (!is_fresh(cache, shot)) {
        tf_map_cache_clear(cache);
        *cache = (TfMapCache){.scene = *scene,
                              .camera = camera,
                              .serials = {scene->map->serial, scene->overlay ? scene->overlay->serial : 0},
                              .canvas = *canvas,
                              .bands = tf_bands_gather(scene->map->tally),
                              .low = G_MAXDOUBLE};
        draw_cells(shot, cache);
    }
    if (cache->image)
        tf_paint_pixels(canvas, cache->image);
    for (guint side = 0; side < n_sides; side++) {
        const Disc disc = make_disc(shot, scene->map, side);
        draw_rings(&disc, NULL);
        if (n_sides > 1)
            draw_side_name(&disc);
    }
    draw_progress(shot, scene->map);
    if (scene->overlay)
        draw_progress(shot, scene->overlay);
    for (guint i = 0; i < scene->n_pointed; i++)
        draw_path(shot, scene->map, scene->pointed[i], canvas->theme->highlight, 3);
    const TfNodeId opened = scene->hovered != TF_NO_NODE ? scene->hovered : scene->selected;
    const TfPoint end = draw_path(shot, scene->map, opened, canvas->theme->ink, 2);
    if (!isnan(end.x))
        tf_draw_open_card(canvas, scene, opened, tf_box_around(end, 0, 0));
}

TfNodeId tf_map_find_node(const TfCanvas *canvas, const TfScene *scene, TfCamera camera, TfPoint point)
{
    const Shot *shot = &(Shot){canvas, scene, camera};
    const TfMap *map = scene->map;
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
