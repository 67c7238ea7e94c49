#include "draw/graph/routes.h"

static const TfGraphEdge *get_edge(const TfDiagram *self, guint edge)
{
    return tf_graph_get_edge(self->graph, edge);
}

static bool are_parallel(const TfGraphEdge *a, const TfGraphEdge *b)
{
    return (a->from == b->from && a->to == b->to) || (a->from == b->to && a->to == b->from);
}

/* The middle of the curve lies about `bend` to one side of the straight line. The side does not depend on
 * which way the edge goes. */
static TfCurve make_arc(const TfDiagram *self, const TfGraphEdge *edge, double bend)
{
    const TfDiagramNode *from = &self->nodes[edge->from];
    const TfDiagramNode *to = &self->nodes[edge->to];
    const double across =
        tf_point_get_angle(from->centre, to->centre) + (edge->from < edge->to ? G_PI_2 : -G_PI_2);
    const TfPoint pull = tf_point_move(tf_point_lerp(from->centre, to->centre, 0.5), across, 1.7 * bend);
    const TfPoint start = tf_point_move(from->centre, tf_point_get_angle(from->centre, pull), from->reach);
    const TfPoint end = tf_point_move(to->centre, tf_point_get_angle(to->centre, pull), to->reach);
    return (TfCurve){start, tf_point_lerp(start, pull, 2.0 / 3), tf_point_lerp(end, pull, 2.0 / 3), end};
}

static bool is_on_canvas(const TfDiagram *self, TfPoint point, double margin)
{
    return tf_box_holds(tf_box_grow((TfBox){0, 0, self->size.x, self->size.y}, -margin), point);
}

/* How deeply the curve cuts into the space around other nodes, in all. */
static double measure_intrusion(const TfDiagram *self, const TfGraphEdge *edge, const TfCurve *curve)
{
    enum { N_SAMPLES = 32 };
    TfPoint samples[N_SAMPLES + 1];
    for (guint k = 0; k <= N_SAMPLES; k++)
        samples[k] = tf_curve_get_point(curve, (double)k / N_SAMPLES);
    const TfPoint middle = samples[N_SAMPLES / 2];
    const double half = tf_curve_get_length(curve) / 2;
    double sum = is_on_canvas(self, middle, self->text_size / 2) ? 0 : 4 * self->radius;
    for (guint i = 0; i < self->n_nodes; i++) {
        const TfDiagramNode *node = &self->nodes[i];
        const double clearance = node->reach + 0.6 * self->text_size;
        if (i == edge->from || i == edge->to ||
            tf_point_get_distance(node->centre, middle) > half + clearance)
            continue;
        double nearest = clearance;
        for (guint k = 0; k <= N_SAMPLES; k++)
            nearest = MIN(nearest, tf_point_get_distance(node->centre, samples[k]));
        sum += clearance - nearest;
    }
    return sum;
}

/* `bends` has those of the earlier edges, and gets this one's. */
static TfCurve route_arc(const TfDiagram *self, guint index, double *bends)
{
    const TfGraphEdge *edge = get_edge(self, index);
    const double gap = (self->is_crowded ? 0.5 : 1.7) * self->text_size;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(double));
    guint n_parallel = 0;
    for (guint i = 0; i < self->n_edges; i++) {
        n_parallel += are_parallel(get_edge(self, i), edge) ? 1 : 0;
        if (i < index && are_parallel(get_edge(self, i), edge))
            g_array_append_val(taken, bends[i]);
    }
    const double wanted = (taken->len - (n_parallel - 1) / 2.0) * gap;
    const int n_tries = self->is_crowded ? 1 : 17;
    double least = INFINITY;
    bends[index] = wanted;
    for (int i = 0; i < n_tries && least > 0.5; i++) {
        const double bend = wanted + (i % 2 ? -1 : 1) * ceil(i / 2.0) * gap / 2;
        const TfCurve curve = make_arc(self, edge, bend);
        double fault = measure_intrusion(self, edge, &curve);
        for (guint k = 0; k < taken->len; k++)
            fault += fabs(g_array_index(taken, double, k) - bend) < 0.9 * gap ? 10 * self->radius : 0;
        if (fault < least - 0.5) {
            least = fault;
            bends[index] = bend;
        }
    }
    return make_arc(self, edge, bends[index]);
}

static double get_difference(double angle, double other)
{
    return fabs(remainder(angle - other, 2 * G_PI));
}

/* The direction from a node that is furthest from its arcs, and from the loops before `n_loops_known`. */
static double find_free_angle(const TfDiagram *self, guint node, guint n_loops_known, double preferred)
{
    enum { N_ANGLES = 24 };
    const TfPoint centre = self->nodes[node].centre;
    const double length = self->radius + 2.6 * self->text_size;
    double best = preferred;
    double most = -INFINITY;
    for (int k = 0; k < N_ANGLES; k++) {
        const double angle = preferred + 2 * G_PI * k / N_ANGLES;
        const TfPoint tip = tf_point_move(centre, angle, length);
        double freedom = G_PI_2;
        for (guint i = 0; i < self->n_edges; i++) {
            const TfGraphEdge *edge = get_edge(self, i);
            const TfCurve *curve = &self->edges[i].curve;
            if (edge->from == node && (edge->to != node || i < n_loops_known))
                freedom = fmin(freedom, get_difference(angle, tf_point_get_angle(centre, curve->from)));
            if (edge->to == node && (edge->from != node || i < n_loops_known))
                freedom = fmin(freedom, get_difference(angle, tf_point_get_angle(centre, curve->to)));
        }
        for (guint i = 0; i < self->n_nodes; i++)
            if (i != node &&
                tf_point_get_distance(self->nodes[i].centre, tip) < self->radius + self->text_size)
                freedom -= 1;
        freedom -= (is_on_canvas(self, tip, -0.7 * self->text_size) ? 0 : 2) +
                   0.05 * get_difference(angle, preferred);
        if (freedom > most) {
            most = freedom;
            best = angle;
        }
    }
    return best;
}

static TfCurve route_loop(const TfDiagram *self, guint index)
{
    const guint number = get_edge(self, index)->from;
    const TfDiagramNode *node = &self->nodes[number];
    const double angle = find_free_angle(self, number, index, -G_PI_2);
    const double pull = node->reach + (self->is_crowded ? 1.5 : 4.2) * self->text_size;
    return (TfCurve){tf_point_move(node->centre, angle - 0.45, node->reach),
                     tf_point_move(node->centre, angle - 0.55, pull),
                     tf_point_move(node->centre, angle + 0.55, pull),
                     tf_point_move(node->centre, angle + 0.45, node->reach)};
}

void tf_diagram_route_edges(TfDiagram *self)
{
    g_autofree double *bends = g_new0(double, self->n_edges + 1);
    for (guint i = 0; i < self->n_edges; i++)
        if (get_edge(self, i)->from != get_edge(self, i)->to)
            self->edges[i].curve = route_arc(self, i, bends);
    for (guint i = 0; i < self->n_edges; i++)
        if (get_edge(self, i)->from == get_edge(self, i)->to)
            self->edges[i].curve = route_loop(self, i);
    if (!self->marks_start)
        return;
    const TfDiagramNode *start = &self->nodes[self->graph->start];
    const double angle = find_free_angle(self, self->graph->start, self->n_edges, G_PI);
    const TfPoint tail = tf_point_move(start->centre, angle, start->reach + 1.7 * self->text_size);
    const TfPoint tip = tf_point_move(start->centre, angle, start->reach);
    self->start_arrow =
        (TfCurve){tail, tf_point_lerp(tail, tip, 1.0 / 3), tf_point_lerp(tail, tip, 2.0 / 3), tip};
}
