#include "space/graph/layout.h"

#include "space/graph/graphviz.h"

#include <complex.h>
#include <gvc.h>
#include <math.h>

/* A position is the complex number x + yi, so that turning it is a product. */
typedef double complex Place;

/* Beyond this, layers are too crowded to read. */
enum { MOST_LAYERED_NODES = 16, MOST_LAYERED_EDGES = 60 };

static Agraph_t *convert(const TfGraph *graph, Agnode_t **nodes)
{
    static const char *const SETTINGS[][2] = {{"rankdir", "LR"}, {"splines", "none"}, {"start", "1"},
                                              {"pack", "true"},  {"nodesep", "0.8"},  {"ranksep", "1"}};
    Agraph_t *result = agopen((char *)"graph", Agstrictdirected, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(SETTINGS); i++)
        agattr(result, AGRAPH, (char *)SETTINGS[i][0], (char *)SETTINGS[i][1]);
    /* Without a label no text is measured, and so no font plays a part. */
    agattr(result, AGNODE, (char *)"label", (char *)"");
    agattr(result, AGNODE, (char *)"shape", (char *)"circle");
    for (guint i = 0; i < graph->nodes->len; i++)
        nodes[i] = agnode(result, (char *)TF_COUNT(i), TRUE);
    for (guint i = 0; i < graph->edges->len; i++) {
        const TfGraphEdge *edge = tf_graph_get_edge(graph, i);
        if (edge->from != edge->to && !agedge(result, nodes[edge->to], nodes[edge->from], NULL, FALSE))
            agedge(result, nodes[edge->from], nodes[edge->to], NULL, TRUE);
    }
    return result;
}

/* Fails if the engine's plug-in is not installed. */
static bool run_engine(const TfGraph *graph, const char *engine, Place *places)
{
    static GVC_t *context; /* kept, because it loads the plug-ins */
    g_autofree Agnode_t **nodes = g_new(Agnode_t *, graph->nodes->len);
    tf_graphviz_lock();
    if (!context)
        context = gvContext();
    Agraph_t *converted = convert(graph, nodes);
    bool is_done = gvLayout(context, converted, engine) == 0;
    for (guint i = 0; i < graph->nodes->len && is_done; i++) {
        places[i] = ND_coord(nodes[i]).x + ND_coord(nodes[i]).y * I;
        is_done = isfinite(cabs(places[i]));
    }
    gvFreeLayout(context, converted);
    agclose(converted);
    tf_graphviz_unlock();
    return is_done;
}

/* Which side of the line from `a` to `b` the point is on, times the line's length and the point's distance.
 */
static double get_side(Place a, Place b, Place point)
{
    return cimag(conj(b - a) * (point - a));
}

/* Counts crossings, and counts double an edge that runs through a node. */
static guint count_flaws(const TfGraph *graph, const Place *places)
{
    guint count = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        const Place a = places[tf_graph_get_edge(graph, i)->from];
        const Place b = places[tf_graph_get_edge(graph, i)->to];
        for (guint k = 0; k < i; k++) {
            const Place c = places[tf_graph_get_edge(graph, k)->from];
            const Place d = places[tf_graph_get_edge(graph, k)->to];
            count += get_side(a, b, c) * get_side(a, b, d) < 0 && get_side(c, d, a) * get_side(c, d, b) < 0;
        }
        for (guint k = 0; k < graph->nodes->len; k++)
            if (places[k] != a && places[k] != b &&
                cabs(places[k] - a) + cabs(places[k] - b) < 1.02 * cabs(b - a))
                count += 2;
    }
    return count;
}

/* Turns the drawing so that it is widest from left to right, with the start in the left half. */
static void lay_flat(const TfGraph *graph, Place *places)
{
    const guint count = graph->nodes->len;
    Place middle = 0;
    Place spread = 0;
    for (guint i = 0; i < count; i++)
        middle += places[i] / count;
    for (guint i = 0; i < count; i++)
        spread += (places[i] - middle) * (places[i] - middle);
    Place turn = cexp(-I * carg(spread) / 2);
    if (graph->start != TF_GRAPH_NO_NODE && creal((places[graph->start] - middle) * turn) > 0)
        turn = -turn;
    for (guint i = 0; i < count; i++)
        places[i] *= turn;
}

static void set_position(TfGraph *graph, guint number, Place place)
{
    TfGraphNode *node = tf_graph_get_node(graph, number);
    node->has_position = true;
    node->x = round(CLAMP(creal(place), -TF_GRAPH_MAX_COORDINATE, TF_GRAPH_MAX_COORDINATE));
    node->y = round(CLAMP(cimag(place), -TF_GRAPH_MAX_COORDINATE, TF_GRAPH_MAX_COORDINATE));
}

/* The mean distance from a place to the nearest other; TF_GRAPH_SPACING if there is none. */
static double measure_spacing(const Place *places, guint count)
{
    double sum = 0;
    for (guint i = 0; i < count; i++) {
        double nearest = INFINITY;
        for (guint k = 0; k < count; k++)
            nearest = k == i ? nearest : fmin(nearest, cabs(places[k] - places[i]));
        sum += nearest;
    }
    return count > 1 && sum > 0 ? sum / count : TF_GRAPH_SPACING;
}

/* Springs suit most graphs, and layers suit trees and many one-way graphs. The clearer of the two wins. */
static bool lay_out_whole(TfGraph *graph)
{
    const guint count = graph->nodes->len;
    g_autofree Place *sprung = g_new0(Place, count);
    g_autofree Place *layered = g_new0(Place, count);
    if (!run_engine(graph, "neato", sprung))
        return false;
    lay_flat(graph, sprung);
    const bool prefers_layers = graph->edges->len <= MOST_LAYERED_EDGES && count <= MOST_LAYERED_NODES &&
                                run_engine(graph, "dot", layered) &&
                                count_flaws(graph, layered) <= count_flaws(graph, sprung);
    const Place *places = prefers_layers ? layered : sprung;
    const double scale = TF_GRAPH_SPACING / measure_spacing(places, count);
    double left = INFINITY;
    double top = -INFINITY;
    for (guint i = 0; i < count; i++) {
        left = fmin(left, creal(places[i]));
        top = fmax(top, cimag(places[i]));
    }
    /* Graphviz's y goes upwards. */
    for (guint i = 0; i < count; i++)
        set_position(graph, i, scale * conj(places[i] - (left + top * I)));
    return true;
}

static Place get_place(const TfGraph *graph, guint node)
{
    return tf_graph_get_node(graph, node)->x + tf_graph_get_node(graph, node)->y * I;
}

/* The middle of the node's neighbours that have a position; without any, `fallback`. */
static Place find_neighbourhood(const TfGraph *graph, guint node, Place fallback)
{
    Place sum = 0;
    guint count = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        const TfGraphEdge *edge = tf_graph_get_edge(graph, i);
        const guint other = edge->from == node ? edge->to : edge->to == node ? edge->from : node;
        if (tf_graph_get_node(graph, other)->has_position) {
            sum += get_place(graph, other);
            count++;
        }
    }
    return count > 0 ? sum / count : fallback;
}

/* The first place on a widening spiral that keeps its distance from all that are taken. */
static Place find_free_place(const Place *taken, guint count, Place near, double spacing)
{
    for (guint turn = 0;; turn++) {
        const Place place = near + spacing * 0.3 * sqrt(turn) * cexp(2.4 * I * turn);
        guint i = 0;
        while (i < count && cabs(taken[i] - place) >= 0.9 * spacing)
            i++;
        if (i == count)
            return place;
    }
}

void tf_graph_lay_out(TfGraph *graph)
{
    if (!tf_graph_can_be_drawn(graph) || graph->nodes->len == 0)
        return;
    g_autofree Place *taken = g_new(Place, graph->nodes->len);
    guint count = 0;
    for (guint i = 0; i < graph->nodes->len; i++)
        if (tf_graph_get_node(graph, i)->has_position)
            taken[count++] = get_place(graph, i);
    if (count == 0 && lay_out_whole(graph))
        return;
    const double spacing = fmax(measure_spacing(taken, count), 2);
    for (guint i = 0; i < graph->nodes->len; i++) {
        if (tf_graph_get_node(graph, i)->has_position)
            continue;
        const Place near = find_neighbourhood(graph, i, count > 0 ? taken[count - 1] : 0);
        taken[count] = find_free_place(taken, count, near, spacing);
        set_position(graph, i, taken[count++]);
    }
}
