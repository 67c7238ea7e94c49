#include "draw/graph/framing.h"

#include "draw/graph/curve.h"

enum { MARGIN = 64, EDGE = 24, LARGEST_TEXT = 16 };

static const double MOST_STRETCH = 1.6, LEAST_SHARE = 0.3, TEXTS_BETWEEN_NODES = 6.5;

TfBox tf_graph_find_bounds(const TfGraph *graph)
{
    TfPoint low = {INFINITY, INFINITY};
    TfPoint high = {-INFINITY, -INFINITY};
    for (guint i = 0; i < graph->nodes->len; i++) {
        const TfGraphNode *node = tf_graph_get_node(graph, i);
        low = (TfPoint){fmin(low.x, node->x), fmin(low.y, node->y)};
        high = (TfPoint){fmax(high.x, node->x), fmax(high.y, node->y)};
    }
    return (TfBox){low.x, low.y, high.x - low.x, high.y - low.y};
}

TfPoint tf_framing_place_node(const TfFraming *self, const TfGraphNode *node)
{
    return (TfPoint){node->x * self->scale.x + self->shift.x, node->y * self->scale.y + self->shift.y};
}

TfFraming tf_framing_fit(const TfGraph *graph, TfBox field)
{
    const TfBox bounds = tf_graph_find_bounds(graph);
    /* Where the graph has no extent, any scale would do, so it takes that of the other direction. */
    TfPoint most = {field.width / bounds.width, field.height / bounds.height};
    most.x = bounds.width > 0 ? most.x : bounds.height > 0 ? most.y : 1;
    most.y = bounds.height > 0 ? most.y : most.x;
    const TfPoint scale = {fmin(most.x, MOST_STRETCH * most.y), fmin(most.y, MOST_STRETCH * most.x)};
    return (TfFraming){scale,
                       {tf_box_centre(field).x - tf_box_centre(bounds).x * scale.x,
                        tf_box_centre(field).y - tf_box_centre(bounds).y * scale.y}};
}

static bool suits(const TfFraming *self, const TfGraph *graph, TfPoint size)
{
    const TfBox bounds = tf_graph_find_bounds(graph);
    if (self->size.x != size.x || self->size.y != size.y)
        return false;
    for (guint i = 0; i < graph->nodes->len; i++)
        if (!tf_box_holds(tf_box_grow((TfBox){0, 0, size.x, size.y}, -EDGE / 2.0),
                          tf_framing_place_node(self, tf_graph_get_node(graph, i))))
            return false;
    return graph->nodes->len == 1 || bounds.width * self->scale.x > LEAST_SHARE * size.x ||
           bounds.height * self->scale.y > LEAST_SHARE * size.y;
}

void tf_framing_keep_in_sight(TfFraming *self, const TfGraph *graph, TfPoint size)
{
    if (suits(self, graph, size))
        return;
    *self = tf_framing_fit(
        graph, tf_box_grow((TfBox){0, 0, size.x, size.y}, -fmin(MARGIN, fmin(size.x, size.y) / 4)));
    double least = INFINITY;
    for (guint i = 0; i < graph->nodes->len; i++)
        for (guint k = 0; k < i; k++)
            least =
                fmin(least, tf_point_get_distance(tf_framing_place_node(self, tf_graph_get_node(graph, i)),
                                                  tf_framing_place_node(self, tf_graph_get_node(graph, k))));
    self->size = size;
    self->text_size = round(CLAMP(least / TEXTS_BETWEEN_NODES, TF_SMALLEST_TEXT, LARGEST_TEXT));
}

static double find_coordinate(double place, double length, double shift, double scale)
{
    const double steps_to_a_unit = pow(10, CLAMP(round(log10(scale)), 0, 3));
    return round((fmax(EDGE, fmin(place, length - EDGE)) - shift) / scale * steps_to_a_unit) /
           steps_to_a_unit;
}

TfPoint tf_framing_find_position(const TfFraming *self, TfPoint point)
{
    return (TfPoint){find_coordinate(point.x, self->size.x, self->shift.x, self->scale.x),
                     find_coordinate(point.y, self->size.y, self->shift.y, self->scale.y)};
}
