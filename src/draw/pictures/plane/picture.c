#include "draw/pictures/plane/picture.h"

#include "draw/card.h"
#include "draw/charts/axis.h"
#include "draw/pictures/plane/plane.h"
#include "draw/pictures/scene-legend.h"
#include "explain/wording.h"

enum { SMALLEST_CELL = 5, LONGEST_PATH = 3000, UNEQUAL = 32 };

/* The plane's cells, merged until they are large enough to see. */
typedef struct {
    const TfCanvas *canvas;
    const TfScene *scene;
    const TfPlane *plane;
    TfAxis x, y;
    guint32 g_span, h_span; /* values to a cell */
    guint n_columns, n_rows;
    TfPlaneCell *cells;
    guint32 most;
    bool is_chequered; /* only every other cell can be reached, so each is a diamond that fills the gaps */
} Grid;

/* In a few steps, so that the scale changes seldom. */
static double round_up(guint32 most)
{
    static const double steps[] = {1, 1.5, 2, 3, 4, 6, 8};
    double top = 10;
    for (guint i = 0; top < most + 1.0; i++)
        top = steps[i % G_N_ELEMENTS(steps)] * pow(10, 1 + floor(i / (double)G_N_ELEMENTS(steps)));
    return top;
}

/* A power of two, which the plane's own bins divide. */
static guint32 choose_span(const TfAxis *axis, guint32 most)
{
    guint32 span = 1;
    while (
        (span < 1U << 30 && span * fabs(axis->to - axis->from) < SMALLEST_CELL * (axis->max - axis->min)) ||
        (most >= 256 && span * 64.0 <= most / 2.0))
        span *= 2;
    return span;
}

static TfPlaneCell *cell_at(const Grid *self, guint column, guint row)
{
    return &self->cells[column * self->n_rows + row];
}

static void gather(Grid *self)
{
    const TfPlane *plane = self->plane;
    guint parities = 0;
    self->g_span = choose_span(&self->x, plane->most_g);
    self->h_span = choose_span(&self->y, plane->most_h);
    self->n_columns = plane->most_g / self->g_span + 1;
    self->n_rows = plane->most_h / self->h_span + 1;
    self->cells = g_new0(TfPlaneCell, (gsize)self->n_columns * self->n_rows);
    for (guint i = 0; i < plane->n_columns; i++) {
        const TfPlaneColumn *column = &plane->columns[i];
        for (guint row = column->first; row < column->end; row++) {
            if (column->cells[row].total == 0)
                continue;
            TfPlaneCell *cell = cell_at(self, tf_plane_get_bin_start(i) / self->g_span,
                                        tf_plane_get_bin_start(row) / self->h_span);
            cell->total += column->cells[row].total;
            cell->open += column->cells[row].open;
            cell->closed += column->cells[row].closed;
            self->most = MAX(self->most, cell->total);
            parities |= 1U << (i + row) % 2;
        }
    }
    self->is_chequered = parities != 3 && self->g_span == 1 && self->h_span == 1;
}

static double to_units(const Grid *self, TfAmount amount)
{
    return (double)amount / (double)self->plane->unit;
}

static TfPoint locate(const Grid *self, double g, double h)
{
    return (TfPoint){tf_axis_place(&self->x, g), tf_axis_place(&self->y, h)};
}

static void outline_cell(const Grid *self, guint column, guint row, double share)
{
    const TfCanvas *canvas = self->canvas;
    const TfPoint at = locate(self, (column + 0.5) * self->g_span - 0.5, (row + 0.5) * self->h_span - 0.5);
    const TfPoint origin = locate(self, 0, 0);
    const TfPoint far = locate(self, self->g_span, self->h_span);
    const TfPoint size = {(far.x - origin.x) * share, (origin.y - far.y) * share};
    if (self->is_chequered) {
        cairo_move_to(canvas->cr, at.x - size.x, at.y);
        cairo_line_to(canvas->cr, at.x, at.y - size.y);
        cairo_line_to(canvas->cr, at.x + size.x, at.y);
        cairo_line_to(canvas->cr, at.x, at.y + size.y);
        cairo_close_path(canvas->cr);
        return;
    }
    const TfPoint near = {tf_canvas_snap(canvas, at.x - size.x / 2),
                          tf_canvas_snap(canvas, at.y - size.y / 2)};
    tf_outline_box(canvas,
                   (TfBox){near.x, near.y, tf_canvas_snap(canvas, at.x + size.x / 2) - near.x,
                           tf_canvas_snap(canvas, at.y + size.y / 2) - near.y},
                   0);
}

static TfColour shade(const Grid *self, TfColour colour, guint32 count)
{
    return tf_colour_mix(self->canvas->theme->paper, colour,
                         0.36 + 0.64 * log(count) / log(self->most + 1.0));
}

/* Open nodes lie on top as a smaller mark, so that both show where a cell has both. */
static void draw_cells(const Grid *self, const TfBands *bands)
{
    const TfTheme *theme = self->canvas->theme;
    for (guint column = 0; column < self->n_columns; column++) {
        for (guint row = 0; row < self->n_rows; row++) {
            const TfPlaneCell *cell = cell_at(self, column, row);
            const guint32 rest = cell->total - cell->open;
            const TfAmount f =
                tf_options_get_f(self->scene->view->options, self->plane->unit * column * self->g_span,
                                 self->plane->unit * row * self->h_span);
            if (rest > 0) {
                outline_cell(self, column, row, 0.94);
                tf_fill(self->canvas,
                        bands ? tf_colour_of_band(tf_bands_find(bands, f))
                              : shade(self,
                                      cell->closed ? theme->closed
                                                   : tf_colour_mix(theme->discarded, theme->paper, 0.4),
                                      cell->closed ? cell->closed : rest));
            }
            if (cell->open > 0) {
                outline_cell(self, column, row, rest > 0 ? 0.55 : 0.72);
                tf_fill(self->canvas, bands && !rest ? tf_colour_of_band(tf_bands_find(bands, f))
                                                     : tf_colour_mix(shade(self, theme->open, cell->open),
                                                                     theme->open, 0.4));
            }
        }
    }
}

/* Returns where it ends, or NAN. A path that is too long to follow is only its end. */
static TfPoint draw_path(const Grid *self, TfNodeId id, TfColour colour)
{
    const TfView *view = self->scene->view;
    TfNodeInfo node = id == TF_NO_NODE ? (TfNodeInfo){0} : tf_view_get_node(view, id);
    if (id == TF_NO_NODE || tf_plane_get_height(self->plane, &node) < 0)
        return (TfPoint){NAN, NAN};
    const TfPoint end = locate(self, to_units(self, node.g), tf_plane_get_height(self->plane, &node));
    TfPoint last = end;
    cairo_move_to(self->canvas->cr, end.x, end.y);
    while (node.depth > 0 && node.depth <= LONGEST_PATH) {
        node = tf_view_get_node(view, node.parent);
        const TfPoint at = locate(self, to_units(self, node.g), tf_plane_get_height(self->plane, &node));
        if (last.x - at.x >= 3 || node.depth == 0) {
            cairo_line_to(self->canvas->cr, at.x, at.y);
            last = at;
        }
    }
    tf_stroke(self->canvas, colour, 2.5, 0);
    tf_outline_disc(self->canvas, end, 7.5);
    tf_fill(self->canvas, self->canvas->theme->paper);
    tf_outline_disc(self->canvas, end, 6);
    tf_fill(self->canvas, colour);
    return end;
}

/* Returns where it stands. */
static TfBox draw_label(const TfCanvas *canvas, const char *text, TfPoint near, TfColour ink, TfColour ground,
                        TfTextRole role)
{
    const TfTextStyle style = {13, ink, TF_ALIGN_CENTRE, true, .role = role};
    const double width = tf_measure_words(canvas, text, style) + 12;
    const TfPoint at = {fmax(width / 2, fmin(near.x + width / 2, canvas->width - width / 2 - 2)),
                        fmax(near.y, 12)};
    tf_outline_box(canvas, tf_box_around(at, width, 21), 6);
    tf_fill(canvas, ground);
    tf_draw_words(canvas, text, at, style);
    return tf_box_around(at, width, 21);
}

/* Where the score is that of the current node, or the bound: upright for g, level for h, and aslant for f.
 * Returns where its label stands, if it has one. */
static TfBox draw_frontier(const Grid *self)
{
    const TfView *view = self->scene->view;
    const TfOptions *options = view->options;
    const bool has_bound = options->algorithm->loop == TF_LOOP_DEPTH_FIRST;
    const bool bounds_depth = has_bound && !tf_options_use_f(options);
    const TfNodeInfo node = tf_view_get_node(view, tf_scene_get_focus(self->scene));
    const TfAmount score = has_bound ? view->bound : node.score;
    const double level = to_units(self, score);
    const double weight = tf_options_use_f(options) ? options->weight / 100.0 : 0;
    if (options->algorithm->pick == TF_PICK_DEEPEST || options->algorithm->pick == TF_PICK_BEST_CHILD ||
        score == TF_INFINITE || (bounds_depth && !tf_space_has_unit_costs(view->space)) ||
        self->scene->hidden & (TF_HIDE_SCORES | TF_HIDE_NAME) || !tf_scene_shows_path(self->scene))
        return (TfBox){0};
    TfPoint from = locate(self, self->x.min, level);
    TfPoint to = locate(self, self->x.max, level);
    if (options->algorithm->score != TF_SCORE_H) {
        const double top = weight > 0 ? fmin(self->y.max, (level + 0.5) / weight) : self->y.max;
        const double bottom = weight > 0 ? fmax(0, (level - self->x.max) / weight) : 0;
        from = locate(self, level - weight * top, top);
        to = locate(self, level - weight * bottom, bottom);
    }
    tf_outline_line(self->canvas, from, to);
    tf_stroke(self->canvas, self->canvas->theme->current, 1.8, 6);
    g_autofree char *text = has_bound ? tf_word_bound(options, view->bound)
                                      : g_strdup_printf("%c = %s",
                                                        tf_options_use_f(options)   ? 'f'
                                                        : tf_options_use_h(options) ? 'h'
                                                                                    : 'g',
                                                        tf_word_score(&node).text);
    const TfPoint at = options->algorithm->score == TF_SCORE_H ? (TfPoint){to.x, to.y - 14}
                                                               : (TfPoint){from.x + 24, from.y + 6};
    return draw_label(self->canvas, text, at, self->canvas->theme->current,
                      tf_colour_fade(self->canvas->theme->paper, 0.85), TF_TEXT_BOUND);
}

/* Beside the node, within the axes and clear of `label`. */
static void draw_tag(const Grid *self, TfPoint at, TfBox label)
{
    const TfNodeId id = self->scene->view->here;
    const TfPoint size = tf_tag_measure(self->canvas->theme, self->scene, id);
    TfBox box = {at.x + 12 + size.x < self->canvas->width ? at.x + 12 : at.x - 12 - size.x,
                 fmin(at.y - size.y / 2, self->y.from - size.y), size.x, size.y};
    if (tf_boxes_meet(tf_box_grow(box, 1), label))
        box.y = label.y + label.height + size.y < self->y.from ? label.y + label.height + 2
                                                               : label.y - size.y - 2;
    tf_draw_tag(self->canvas, self->scene, id, box);
}

static TfName word_span(const TfPlane *plane, guint index, guint32 span)
{
    const TfAmount low = (TfAmount)index * span * plane->unit;
    TfName text;
    if (span > 1)
        g_snprintf(text.text, sizeof text.text, "%s–%s", TF_AMOUNT(low),
                   TF_AMOUNT(low + (span - 1) * plane->unit));
    else
        g_snprintf(text.text, sizeof text.text, "%s%s", plane->is_rounded ? "≈ " : "", TF_AMOUNT(low));
    return text;
}

static void draw_count(const Grid *self, TfPoint pointer)
{
    const double g = (tf_axis_read(&self->x, pointer.x) + 0.5) / self->g_span;
    const double h = (tf_axis_read(&self->y, pointer.y) + 0.5) / self->h_span;
    guint column = (guint)fmax(g, 0);
    guint row = (guint)fmax(h, 0);
    if (self->is_chequered &&
        (column >= self->n_columns || row >= self->n_rows || cell_at(self, column, row)->total == 0)) {
        if (fabs(g - column - 0.5) > fabs(h - row - 0.5)) /* in a gap: the nearer diamond */
            column += g - column > 0.5 ? 1 : -1;
        else
            row += h - row > 0.5 ? 1 : -1;
    }
    if (column >= self->n_columns || row >= self->n_rows || cell_at(self, column, row)->total == 0)
        return;
    const TfPlaneCell *cell = cell_at(self, column, row);
    g_autofree char *text = g_strdup_printf(
        self->scene->view->is_sampled
            ? ngettext("g %s, h %s: %s node of the sample", "g %s, h %s: %s nodes of the sample", cell->total)
            : ngettext("g %s, h %s: %s node, %s open", "g %s, h %s: %s nodes, %s open", cell->total),
        word_span(self->plane, column, self->g_span).text, word_span(self->plane, row, self->h_span).text,
        TF_COUNT(cell->total), TF_COUNT(cell->open));
    outline_cell(self, column, row, 1);
    tf_stroke(self->canvas, self->canvas->theme->ink, 1.5, 0);
    draw_label(self->canvas, text, (TfPoint){pointer.x + 10, pointer.y - 20}, self->canvas->theme->paper,
               self->canvas->theme->ink, TF_TEXT_COUNTER);
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    const TfView *view = scene->view;
    const TfPlane *plane = tf_view_data_get(scene->data, TF_PICTURE_PLANE);
    const guint32 most_g = MAX((guint32)(scene->most_g / plane->unit), plane->most_g);
    const guint32 most_h = MAX((guint32)(scene->most_h / plane->unit), plane->most_h);
    Grid self = {canvas, scene, plane, .x = {-1, round_up(MAX(most_g, MIN(most_h, 30))), .unit = plane->unit},
                 .y = {-1, round_up(most_h), .unit = plane->unit}};
    self.x.is_bare = self.y.is_bare = (scene->hidden & TF_HIDE_SCORES) != 0;
    tf_draw_axes(canvas, -6, &self.x, scene->has_own_g ? _("g, on its own scale") : _("g, the cost so far"),
                 &self.y,
                 plane->distance    ? _(plane->distance->title)
                 : scene->has_own_h ? _("h, on its own scale")
                                    : _("h, the estimate"));
    gather(&self);
    draw_cells(&self, tf_scene_get_bands(scene));
    const TfBox label = draw_frontier(&self);
    const TfColour colour = view->status == TF_SOLVED ? canvas->theme->solution : canvas->theme->current;
    if (tf_scene_shows_path(scene)) {
        const TfPoint here = draw_path(&self, tf_scene_get_focus(scene), colour);
        draw_path(&self, view->solution[1], colour);
        if (!isnan(here.x) && tf_scene_tags_current(scene))
            draw_tag(&self, here, label);
    }
    for (guint i = 0; i < scene->n_pointed; i++)
        draw_path(&self, scene->pointed[i], canvas->theme->highlight);
    const TfNodeId opened = scene->hovered != TF_NO_NODE ? scene->hovered : scene->selected;
    const TfPoint end = draw_path(&self, opened, canvas->theme->ink);
    if (!isnan(end.x))
        tf_draw_open_card(canvas, scene, opened, tf_box_around(end, 0, 0));
    if (pane->has_pointer && !(scene->hidden & (TF_HIDE_COUNTS | TF_HIDE_SCORES)))
        draw_count(&self, pane->pointer);
    g_free(self.cells);
}

static bool is_offered(const TfProblem *problem, const TfOptions *options)
{
    return !options || tf_options_use_h(options) || tf_drawing_get(problem)->distance;
}

static gpointer create(const TfView *view)
{
    return tf_plane_new(view);
}

static bool update(gpointer plane, gint64 deadline)
{
    return tf_plane_update(plane, deadline);
}

static bool release_some(gpointer data)
{
    TfPlane *plane = data;
    return tf_arena_release_some(&plane->arena);
}

/* A search that would be a speck beside the other keeps its own scale. */
static void share_scale(TfScene *scene, const TfScene *other)
{
    const TfPlane *own = tf_view_data_get(scene->data, TF_PICTURE_PLANE);
    const TfPlane *plane = tf_view_data_get(other->data, TF_PICTURE_PLANE);
    if (plane->most_g / (double)UNEQUAL <= MAX(own->most_g, 10))
        scene->most_g = MAX(scene->most_g, plane->most_g * plane->unit);
    else
        scene->has_own_g = true;
    if (plane->most_h <= 2.0 * own->most_h)
        scene->most_h = MAX(scene->most_h, plane->most_h * plane->unit);
    scene->has_own_h |= own->most_h > 2.0 * plane->most_h;
}

static void add_legend(TfLegend *legend, const TfScene *scene)
{
    tf_legend_add_colours(legend, scene, TF_KEY_DOT, TF_KEY_BOX);
}

const TfPictureInfo tf_plane_picture = {
    .is_offered = is_offered,
    .create = create,
    .update = update,
    .release_some = release_some,
    .destroy = (GDestroyNotify)tf_plane_free,
    .share_scale = share_scale,
    .draw = draw,
    .add_legend = add_legend,
    .shows_pointer = true,
};
