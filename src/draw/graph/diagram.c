#include "draw/graph/diagram.h"

#include "draw/graph/labels.h"
#include "draw/graph/routes.h"

enum { LARGEST_TEXT = 22, DOT_RADIUS = 5 };

/* These are in heights of the text. */
static const double WIDEST_INSIDE = 2.9, LEAST_GAP = 2.2, GOOD_GAP = 3.6, WIDEST_GAP = 13, GOAL_RING = 0.3;

/* The margin on each side grows for the sake of names to no more than this share of the width. */
static const double NAMES_SHARE = 0.1;

/* Words the nodes, and chooses what their discs hold. Returns the width of the widest such text. */
static double word_nodes(TfDiagram *self, const TfCanvas *canvas, const TfDiagramPlan *plan)
{
    double widest_name = 0;
    double widest_value = 0;
    for (guint i = 0; i < self->n_nodes; i++) {
        TfDiagramNode *node = &self->nodes[i];
        node->name = tf_label_make(canvas, tf_graph_get_node(self->graph, i)->name, true);
        node->value = tf_label_make(canvas, plan->values ? plan->values[i] : NULL, false);
        widest_name = fmax(widest_name, node->name.width);
        widest_value = fmax(widest_value, node->value.width);
    }
    self->content = widest_name <= WIDEST_INSIDE                                        ? TF_HOLDS_NAME
                    : plan->values && plan->value_name && widest_value <= WIDEST_INSIDE ? TF_HOLDS_VALUE
                                                                                        : TF_HOLDS_NOTHING;
    for (guint i = 0;
         i < self->n_nodes && plan->values && plan->value_name && self->content != TF_HOLDS_VALUE; i++) {
        g_autofree char *text = g_strdup_printf("%s = %s", plan->value_name, plan->values[i]);
        g_free(self->nodes[i].value.text);
        self->nodes[i].value = tf_label_make(canvas, text, false);
    }
    return self->content == TF_HOLDS_NAME ? widest_name : self->content == TF_HOLDS_VALUE ? widest_value : 0;
}

static void word_edges(TfDiagram *self, const TfCanvas *canvas, bool shows_costs)
{
    for (guint i = 0; i < self->n_edges; i++)
        shows_costs |= tf_graph_get_edge(self->graph, i)->cost != TF_ONE;
    for (guint i = 0; i < self->n_edges; i++) {
        const TfGraphEdge *edge = tf_graph_get_edge(self->graph, i);
        self->edges[i].cost = tf_label_make(canvas, shows_costs ? TF_AMOUNT(edge->cost) : NULL, false);
        if (!edge->action)
            continue;
        g_autofree char *action = tf_label_shorten(edge->action);
        g_autofree char *whole =
            shows_costs ? g_strdup_printf("%s: %s", action, TF_AMOUNT(edge->cost)) : NULL;
        self->edges[i].whole = tf_label_make(canvas, whole ? whole : action, false);
    }
}

/* Where the nodes' centres may lie, so that the labels of the outermost have room. */
static TfBox find_field(const TfDiagram *self)
{
    bool has_loops = false;
    for (guint i = 0; i < self->n_edges; i++)
        has_loops |= tf_graph_get_edge(self->graph, i)->from == tf_graph_get_edge(self->graph, i)->to;
    const double text = self->text_size;
    const bool is_bare = self->content == TF_HOLDS_NAME && !self->nodes[0].value.text && !self->marks_start;
    const double rim = self->radius + (has_loops ? 3.2 : is_bare ? 0.8 : 1.9) * text;
    /* Where width is scarce, it is better spent between the nodes than on names beside the outermost. */
    const double for_names = fmin(self->radius + 3.6 * text, NAMES_SHARE * self->size.x);
    const double side = fmin(self->content == TF_HOLDS_NAME ? rim : fmax(rim, for_names), 0.3 * self->size.x);
    const double top = fmin(rim, 0.3 * self->size.y);
    return (TfBox){side, top, self->size.x - 2 * side, self->size.y - 2 * top};
}

static double find_least_distance(const TfDiagram *self)
{
    double least = INFINITY;
    for (guint i = 0; i < self->n_nodes; i++)
        for (guint k = 0; k < i; k++)
            least = fmin(least, tf_point_get_distance(self->nodes[i].centre, self->nodes[k].centre));
    return least;
}

static void frame(TfDiagram *self, TfFraming framing)
{
    for (guint i = 0; i < self->n_nodes; i++)
        self->nodes[i].centre = tf_framing_place_node(&framing, tf_graph_get_node(self->graph, i));
}

static void fit(TfDiagram *self, TfBox field)
{
    const TfPoint middle = tf_box_centre(field);
    frame(self, tf_framing_fit(self->graph, field));
    /* A graph of a few nodes is not blown up to fill a large canvas. */
    const double share = (2 * self->radius + WIDEST_GAP * self->text_size) / find_least_distance(self);
    for (guint i = 0; i < self->n_nodes && share < 1; i++)
        self->nodes[i].centre = tf_point_lerp(middle, self->nodes[i].centre, share);
}

/* Returns whether they were too close. */
static bool push_apart(TfPoint *a, TfPoint *b, double distance, double angle_if_equal)
{
    const double now = tf_point_get_distance(*a, *b);
    if (now >= distance - 1)
        return false;
    const double angle = now > 0 ? tf_point_get_angle(*a, *b) : angle_if_equal;
    *a = tf_point_move(*a, angle, (now - distance) / 2);
    *b = tf_point_move(*b, angle, (distance - now) / 2);
    return true;
}

static void part_nodes(TfDiagram *self, TfBox field, double distance)
{
    enum { MOST_ROUNDS = 60 };
    bool has_moved = true;
    for (guint round = 0; round < MOST_ROUNDS && has_moved; round++) {
        has_moved = false;
        for (guint i = 0; i < self->n_nodes; i++)
            for (guint k = 0; k < i; k++)
                has_moved |= push_apart(&self->nodes[i].centre, &self->nodes[k].centre, distance, i + k);
        for (TfDiagramNode *node = self->nodes; node < self->nodes + self->n_nodes; node++)
            node->centre = tf_box_find_nearest(field, node->centre);
    }
}

/* The distance between nodes if they stood in even rows. */
static double find_even_distance(const TfDiagram *self, TfBox field)
{
    const double margin = 2 * self->radius;
    return sqrt((field.width + margin) * (field.height + margin) / self->n_nodes);
}

/* Returns whether the nodes stand well apart. */
static bool place_nodes(TfDiagram *self, const TfDiagramPlan *plan, double widest_inside)
{
    const double text = self->text_size;
    self->radius = text * (self->content == TF_HOLDS_NOTHING ? 0.8 : fmax(1.3, widest_inside / 2 + 0.4));
    const double good_distance = 2 * self->radius + GOOD_GAP * text;
    if (plan->framing) {
        frame(self, *plan->framing);
        self->is_crowded = find_even_distance(self, find_field(self)) < 2 * self->radius + text;
        self->radius = self->is_crowded ? DOT_RADIUS : self->radius;
        return true;
    }
    fit(self, find_field(self));
    const bool are_apart = find_least_distance(self) >= 0.92 * good_distance;
    if (!are_apart && text > TF_SMALLEST_TEXT)
        return false;
    self->is_crowded =
        !are_apart && find_even_distance(self, find_field(self)) < 2 * self->radius + LEAST_GAP * text;
    if (self->is_crowded) {
        self->radius = DOT_RADIUS;
        fit(self, find_field(self));
    }
    const TfBox field = find_field(self);
    part_nodes(self, field,
               self->is_crowded ? 3 * DOT_RADIUS
                                : fmin(good_distance, 0.9 * find_even_distance(self, field)));
    return are_apart;
}

static void fill_room(TfDiagram *self)
{
    for (TfDiagramNode *node = self->nodes; node < self->nodes + self->n_nodes; node++)
        node->reach = self->radius + (node->is_goal ? GOAL_RING * self->text_size : 0);
    tf_diagram_route_edges(self);
    tf_diagram_place_labels(self);
}

TfDiagram *tf_diagram_new(const TfCanvas *canvas, const TfDiagramPlan *plan)
{
    const TfGraph *graph = plan->graph;
    TfDiagram *self = g_new0(TfDiagram, 1);
    *self = (TfDiagram){graph,
                        {fmax(1, canvas->width), fmax(1, canvas->height)},
                        .n_nodes = graph->nodes->len,
                        .n_edges = graph->edges->len,
                        .nodes = g_new0(TfDiagramNode, graph->nodes->len + 1),
                        .edges = g_new0(TfDiagramEdge, graph->edges->len + 1),
                        .marks_start = plan->marks_start && graph->start != TF_GRAPH_NO_NODE};
    for (guint i = 0; i < graph->goals->len; i++)
        self->nodes[g_array_index(graph->goals, guint, i)].is_goal = true;
    const double widest_inside = word_nodes(self, canvas, plan);
    word_edges(self, canvas, plan->shows_unit_costs);

    /* The text is as large as the graph allows. */
    const int largest =
        plan->framing ? (int)plan->framing->text_size
                      : (int)CLAMP(sqrt(self->size.x * self->size.y) / 30, TF_SMALLEST_TEXT, LARGEST_TEXT);
    for (int size = largest; size >= TF_SMALLEST_TEXT; size--) {
        self->text_size = size;
        if (!place_nodes(self, plan, widest_inside) && size > TF_SMALLEST_TEXT)
            continue;
        fill_room(self);
        if (!self->wants_room || plan->framing)
            break;
        if (size > TF_SMALLEST_TEXT) /* Placing the labels is slow, so some sizes are passed over. */
            size = MAX(size - 2, TF_SMALLEST_TEXT + 1);
    }
    return self;
}

void tf_diagram_free(TfDiagram *self)
{
    for (guint i = 0; i < self->n_nodes; i++) {
        g_free(self->nodes[i].name.text);
        g_free(self->nodes[i].value.text);
    }
    for (guint i = 0; i < self->n_edges; i++) {
        g_free(self->edges[i].cost.text);
        g_free(self->edges[i].whole.text);
    }
    g_free(self->nodes);
    g_free(self->edges);
    tf_room_free(self->room);
    g_free(self);
}

guint tf_diagram_find_node(const TfDiagram *self, TfPoint point)
{
    guint found = TF_GRAPH_NO_NODE;
    double nearest = 3;
    for (guint i = 0; i < self->n_nodes; i++) {
        const double gap = tf_point_get_distance(self->nodes[i].centre, point) - self->nodes[i].reach;
        if (gap <= nearest) {
            found = i;
            nearest = gap;
        }
    }
    for (guint i = 0; i < self->n_nodes && found == TF_GRAPH_NO_NODE; i++)
        if (tf_label_holds(&self->nodes[i].name, point))
            found = i;
    return found;
}

int tf_diagram_find_edge(const TfDiagram *self, TfPoint point)
{
    int found = -1;
    double nearest = 7;
    for (guint i = 0; i < self->n_edges; i++) {
        const TfDiagramEdge *edge = &self->edges[i];
        if (tf_label_holds(&edge->cost, point) || tf_label_holds(&edge->whole, point))
            return (int)i;
        const int n_steps = (int)CLAMP(tf_curve_get_length(&edge->curve) / 4, 1, 1000);
        for (int k = 0; k <= n_steps; k++) {
            const double distance =
                tf_point_get_distance(tf_curve_get_point(&edge->curve, (double)k / n_steps), point);
            if (distance < nearest) {
                found = (int)i;
                nearest = distance;
            }
        }
    }
    return found;
}
