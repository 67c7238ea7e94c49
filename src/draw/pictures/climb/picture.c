#include "draw/pictures/climb/picture.h"

#include "draw/card.h"
#include "draw/charts/axis.h"

enum { LEAST_CHART = 220, GAP = 8, HEAD = 26 };

typedef struct {
    TfAxis x, y;
    TfBox chart;
    guint n_neighbours;
    TfMark neighbours[TF_MAX_CHILDREN];
} Climb;

/* The neighbours stand in a column on the right, as cards if those fit. In a narrow picture they are tickets
 * under the chart. */
static Climb lay_out(const TfCanvas *canvas, const TfScene *scene)
{
    const TfView *view = scene->view;
    Climb self = {.x = {-0.5, 4}, .y = {-0.5, 4}};
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        self.x.max = fmax(self.x.max, tf_view_get_node(view, id).depth + 0.5);
        self.y.max = fmax(self.y.max, tf_view_get_node(view, id).h + 1);
    }
    TfChild children[TF_MAX_CHILDREN];
    const guint count = tf_view_get_children(view, view->here, children);
    const TfNodeInfo here = tf_view_get_node(view, view->here);
    const TfPoint card = tf_mark_measure(scene, &here, TF_SHAPE_CARD);
    const bool has_room =
        card.x + LEAST_CHART < canvas->width && MAX(count, 3) * (card.y + GAP) + HEAD < canvas->height;
    const TfShape shape = has_room ? TF_SHAPE_CARD : TF_SHAPE_TICKET;
    const double scale =
        has_room && canvas->width > 6 * card.x && 4 * (1.4 * card.y + GAP) + HEAD < canvas->height ? 1.4 : 1;
    const TfPoint size = tf_mark_measure(scene, &here, shape);
    const TfPoint cell = {(size.x + GAP) * scale + GAP, size.y * scale + GAP};
    const bool is_narrow = canvas->width - cell.x < LEAST_CHART;
    const guint n_columns = is_narrow ? (guint)fmax(1, canvas->width / cell.x) : 1;
    const guint n_rows = (TF_MAX_CHILDREN + n_columns - 1) / n_columns;
    self.chart = is_narrow ? (TfBox){0, 0, canvas->width,
                                     fmax(canvas->height / 2, canvas->height - HEAD - n_rows * cell.y)}
                           : (TfBox){0, 0, canvas->width - cell.x - GAP, canvas->height};
    const TfPoint corner =
        is_narrow ? (TfPoint){GAP, self.chart.height + HEAD} : (TfPoint){self.chart.width + GAP, HEAD};
    for (guint i = 0; i < count; i++) {
        if (children[i].node == TF_NO_NODE)
            continue;
        const guint row = self.n_neighbours / n_columns;
        const TfBox box = {corner.x + self.n_neighbours % n_columns * cell.x, corner.y + row * cell.y,
                           cell.x - GAP, cell.y - GAP};
        const bool is_goal = children[i].node == view->solution[0];
        self.neighbours[self.n_neighbours++] = (TfMark){tf_view_get_node(view, children[i].node), shape,
                                                        is_goal ? TF_ROLE_SOLUTION : TF_ROLE_NONE, box};
    }
    return self;
}

static TfPoint locate(const Climb *self, const TfNodeInfo *node)
{
    return (TfPoint){tf_axis_place(&self->x, node->depth), tf_axis_place(&self->y, node->h)};
}

static TfRole find_role(const TfView *view, const TfNodeInfo *node)
{
    if (!node->expanded_at && node->id != view->solution[0])
        return TF_ROLE_NONE;
    return view->status == TF_SOLVED ? TF_ROLE_SOLUTION : TF_ROLE_PATH;
}

static void draw_way(const TfCanvas *canvas, const TfScene *scene, const Climb *self)
{
    const TfView *view = scene->view;
    const TfTheme *theme = canvas->theme;
    const bool has_discs = (self->x.to - self->x.from) / self->x.max > 26;
    for (TfNodeId id = 1; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        const TfNodeInfo parent = tf_view_get_node(view, node.parent);
        const TfRole role = find_role(view, &node);
        tf_outline_line(canvas, locate(self, &parent), locate(self, &node));
        tf_stroke(canvas,
                  role == TF_ROLE_NONE   ? theme->line
                  : role == TF_ROLE_PATH ? theme->current
                                         : theme->solution,
                  role == TF_ROLE_NONE ? 1.3 : 3, 0);
    }
    for (guint is_on_way = 0; is_on_way < 2; is_on_way++) {
        for (TfNodeId id = 0; id < view->n_nodes; id++) {
            TfMark mark = {tf_view_get_node(view, id), has_discs ? TF_SHAPE_DISC : TF_SHAPE_DOT};
            const TfPoint size = has_discs ? tf_mark_measure(scene, &mark.node, mark.shape) : (TfPoint){7, 7};
            mark.role = find_role(view, &mark.node);
            mark.box = tf_box_around(locate(self, &mark.node), size.x, size.y);
            if ((mark.role != TF_ROLE_NONE) == is_on_way)
                tf_draw_mark(canvas, scene, &mark, NULL);
        }
    }
}

void tf_draw_climb(const TfCanvas *canvas, const TfScene *scene)
{
    Climb self = lay_out(canvas, scene);
    const TfCanvas chart = tf_canvas_enter(canvas, self.chart);
    tf_draw_axes(&chart, -6, &self.x, C_("how many", "Moves"), &self.y, _("h, the estimate"));
    if (scene->view->status == TF_STUCK) {
        const double y = tf_axis_place(&self.y, scene->view->search->ending.level);
        tf_outline_line(&chart, (TfPoint){self.x.from, y}, (TfPoint){self.x.to, y});
        tf_stroke(&chart, chart.theme->discarded, 1.8, 6);
        tf_draw_words(&chart, _("none is lower"), (TfPoint){self.x.to, y + 24},
                      (TfTextStyle){13, chart.theme->discarded, TF_ALIGN_RIGHT, true});
    }
    draw_way(&chart, scene, &self);
    tf_canvas_leave(&chart);
    if (self.n_neighbours > 0)
        tf_draw_words(canvas, _("Neighbours"),
                      (TfPoint){tf_box_centre(self.neighbours[0].box).x, self.neighbours[0].box.y - 14},
                      (TfTextStyle){13, canvas->theme->open, TF_ALIGN_CENTRE, true});
    for (guint i = 0; i < self.n_neighbours; i++)
        tf_draw_mark(canvas, scene, &self.neighbours[i], NULL);
}

TfNodeId tf_climb_find_node(const TfCanvas *canvas, const TfScene *scene, TfPoint point)
{
    const Climb self = lay_out(canvas, scene);
    for (guint i = 0; i < self.n_neighbours; i++)
        if (tf_box_holds(self.neighbours[i].box, point))
            return self.neighbours[i].node.id;
    return TF_NO_NODE;
}
