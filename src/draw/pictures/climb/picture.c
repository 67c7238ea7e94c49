#include "draw/pictures/climb/picture.h"

#include "draw/card.h"
#include "draw/charts/axis.h"

enum { LEAST_CHART = 220, GAP = 8, HEAD = 26 };
enum { LEAST_RUN = 26, LEAST_RISE = 16 }; /* from disc to disc */

typedef struct {
    TfAxis x, y;
    TfBox chart;
    guint n_neighbours;
    TfNodeMark neighbours[TF_EDGE_ROOM];
} Climb;

static TfPoint measure_largest(const TfCanvas *canvas, const TfScene *scene, const GArray *children,
                               TfShape shape)
{
    const TfView *view = scene->view;
    TfPoint size =
        tf_mark_measure(canvas->theme, scene, &(TfNodeMark){tf_view_get_node(view, view->here), shape});
    for (guint i = 0; i < children->len; i++) {
        const TfNodeId id = g_array_index(children, TfChild, i).node;
        if (id != TF_NO_NODE)
            size.x = fmax(
                size.x,
                tf_mark_measure(canvas->theme, scene, &(TfNodeMark){tf_view_get_node(view, id), shape}).x);
    }
    return size;
}

/* The neighbours stand in columns on the right, as cards if those fit. In a narrow picture they are low
 * cards under the chart. */
static Climb lay_out(const TfCanvas *canvas, const TfScene *scene)
{
    const TfView *view = scene->view;
    Climb self = {.x = {-0.5, 4}, .y = {-0.5, 4, .unit = tf_choose_unit(view->space)}};
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        self.x.max = fmax(self.x.max, node.depth + 0.5);
        if (node.h != TF_INFINITE)
            self.y.max = fmax(self.y.max, (double)node.h / (double)self.y.unit + 1);
    }
    g_autoptr(GArray) listed = tf_view_list_children(view, view->is_taking_goal ? view->current : view->here);
    const TfChild *children = (TfChild *)listed->data;
    const guint count = listed->len;
    const guint most = MAX(4, view->space->most_edges);
    const TfPoint card = measure_largest(canvas, scene, listed, TF_SHAPE_CARD);
    const bool has_room =
        card.x + LEAST_CHART < canvas->width && MAX(count, 3) * (card.y + GAP) + HEAD < canvas->height;
    const TfShape shape = has_room ? TF_SHAPE_CARD : TF_SHAPE_LOW_CARD;
    const double scale =
        has_room && canvas->width > 6 * card.x && most * (1.4 * card.y + GAP) + HEAD < canvas->height ? 1.4
                                                                                                      : 1;
    const TfPoint size = measure_largest(canvas, scene, listed, shape);
    const TfPoint cell = {(size.x + GAP) * scale + GAP, size.y * scale + GAP};
    const guint n_beside = (guint)ceil(MAX(count, 1) / fmax(1, floor((canvas->height - HEAD) / cell.y)));
    const bool is_narrow = canvas->width - n_beside * cell.x < LEAST_CHART;
    const guint n_columns = is_narrow ? (guint)fmax(1, canvas->width / cell.x) : n_beside;
    const guint n_rows = (most + n_columns - 1) / n_columns;
    self.chart = is_narrow ? (TfBox){0, 0, canvas->width,
                                     fmax(canvas->height / 2, canvas->height - HEAD - n_rows * cell.y)}
                           : (TfBox){0, 0, canvas->width - n_columns * cell.x - GAP, canvas->height};
    const TfPoint corner =
        is_narrow ? (TfPoint){GAP, self.chart.height + HEAD} : (TfPoint){self.chart.width + GAP, HEAD};
    for (guint i = 0; i < count; i++) {
        if (children[i].node == TF_NO_NODE)
            continue;
        const guint row = self.n_neighbours / n_columns;
        const TfBox box = {corner.x + self.n_neighbours % n_columns * cell.x, corner.y + row * cell.y,
                           cell.x - GAP, cell.y - GAP};
        const bool is_goal = children[i].node == view->solution[0];
        self.neighbours[self.n_neighbours++] = (TfNodeMark){tf_view_get_node(view, children[i].node), shape,
                                                            is_goal ? TF_ROLE_SOLUTION : TF_ROLE_NONE, box};
    }
    return self;
}

/* An infinite h is at the top. */
static double place_h(const Climb *self, TfAmount h)
{
    return tf_axis_place(&self->y, fmin(self->y.max, (double)h / (double)self->y.unit));
}

static TfPoint locate(const Climb *self, const TfNodeInfo *node)
{
    return (TfPoint){tf_axis_place(&self->x, node->depth), place_h(self, node->h)};
}

static TfNodeRole find_role(const TfView *view, const TfNodeInfo *node)
{
    if (!node->expanded_at && node->id != view->solution[0])
        return TF_ROLE_NONE;
    return view->status == TF_SOLVED ? TF_ROLE_SOLUTION : TF_ROLE_PATH;
}

/* The nodes of one depth are neighbours, and their numbers follow each other. */
static TfNodeId find_end_of_depth(const TfView *view, const TfNodeInfo *node)
{
    TfNodeId end = node->id + 1;
    while (end < view->n_nodes && tf_view_get_node(view, end).depth == node->depth)
        end++;
    return end;
}

static bool has_room_for_discs(const Climb *self, const TfView *view)
{
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        for (TfNodeId other = find_end_of_depth(view, &node); --other > id;) {
            const double distance =
                fabs(place_h(self, tf_view_get_node(view, other).h) - place_h(self, node.h));
            if (distance > 0 && distance < LEAST_RISE)
                return false;
        }
    }
    return (self->x.to - self->x.from) / self->x.max > LEAST_RUN;
}

/* Neighbours with one h have one place. The one on the way is on top, or else the last. */
static bool lies_under_another(const TfView *view, const TfNodeInfo *node)
{
    for (TfNodeId id = find_end_of_depth(view, node); id-- > 0 && find_role(view, node) == TF_ROLE_NONE;) {
        const TfNodeInfo other = tf_view_get_node(view, id);
        if (other.depth != node->depth)
            break;
        if (other.h == node->h && (id > node->id || find_role(view, &other) != TF_ROLE_NONE))
            return true;
    }
    return false;
}

static void draw_way(const TfCanvas *canvas, const TfScene *scene, const Climb *self)
{
    const TfView *view = scene->view;
    const TfTheme *theme = canvas->theme;
    const bool has_discs = has_room_for_discs(self, view);
    for (TfNodeId id = 1; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        const TfNodeInfo parent = tf_view_get_node(view, node.parent);
        const TfNodeRole role = find_role(view, &node);
        tf_outline_line(canvas, locate(self, &parent), locate(self, &node));
        tf_stroke(canvas,
                  role == TF_ROLE_NONE   ? theme->line
                  : role == TF_ROLE_PATH ? theme->current
                                         : theme->solution,
                  role == TF_ROLE_NONE ? 1.3 : 3, 0);
    }
    for (guint is_on_way = 0; is_on_way < 2; is_on_way++) {
        for (TfNodeId id = 0; id < view->n_nodes; id++) {
            TfNodeMark mark = {tf_view_get_node(view, id), has_discs ? TF_SHAPE_DISC : TF_SHAPE_DOT};
            const TfPoint size = has_discs ? tf_mark_measure(theme, scene, &mark) : (TfPoint){7, 7};
            mark.role = find_role(view, &mark.node);
            mark.box = tf_box_around(locate(self, &mark.node), size.x, size.y);
            if ((mark.role != TF_ROLE_NONE) == is_on_way && !lies_under_another(view, &mark.node))
                tf_draw_mark(canvas, scene, &mark, NULL);
        }
    }
}

static void draw_heading(const TfCanvas *canvas, TfBox first)
{
    const TfTextStyle style = {13, canvas->theme->open, TF_ALIGN_CENTRE, true};
    const double half = tf_measure_words(canvas, _("Neighbours"), style) / 2;
    tf_draw_words(canvas, _("Neighbours"),
                  (TfPoint){CLAMP(tf_box_centre(first).x, half, canvas->width - half), first.y - 14}, style);
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    Climb self = lay_out(canvas, scene);
    const TfCanvas chart = tf_canvas_enter(canvas, self.chart);
    tf_draw_axes(&chart, -6, &self.x, C_("how many", "Moves"), &self.y, _("h, the estimate"));
    if (scene->view->status == TF_STUCK) {
        const double y = place_h(&self, scene->view->summary->ending.level);
        tf_outline_line(&chart, (TfPoint){self.x.from, y}, (TfPoint){self.x.to, y});
        tf_stroke(&chart, chart.theme->discarded, 1.8, 6);
        tf_draw_words(&chart, _("none is lower"), (TfPoint){self.x.to, y + 24},
                      (TfTextStyle){13, chart.theme->discarded, TF_ALIGN_RIGHT, true});
    }
    draw_way(&chart, scene, &self);
    tf_canvas_leave(&chart);
    if (self.n_neighbours > 0)
        draw_heading(canvas, self.neighbours[0].box);
    for (guint i = 0; i < self.n_neighbours; i++)
        tf_draw_mark(canvas, scene, &self.neighbours[i], NULL);
}

static TfNodeId find_node(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point)
{
    const Climb self = lay_out(canvas, scene);
    for (guint i = 0; i < self.n_neighbours; i++)
        if (tf_box_holds(self.neighbours[i].box, point))
            return self.neighbours[i].node.id;
    return TF_NO_NODE;
}

static bool is_offered(const TfProblem *problem, const TfOptions *options)
{
    return !options || tf_options_have(options, TF_TRAIT_CLIMBS);
}

const TfPictureInfo tf_climb_picture = {.is_offered = is_offered, .draw = draw, .find_node = find_node};
