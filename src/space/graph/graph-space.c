#include "space/graph/graph-space.h"

#include "space/graph/graph-kind.h"

typedef enum { LISTED, BY_NAME, REVERSED, BY_NAME_REVERSED, N_ORDERS } Order;

const TfChoice tf_graph_orders[N_ORDERS + 1] = {
    [LISTED] = {"listed", N_("As listed"), N_("Successors are tried as the edges are listed.")},
    [BY_NAME] = {"name", N_("By name"), N_("Successors are tried in the order of their names.")},
    [REVERSED] = {"reversed", N_("As listed, reversed"),
                  N_("Successors are tried from the last edge listed to the first.")},
    [BY_NAME_REVERSED] = {"name-reversed", N_("By name, reversed"),
                          N_("Successors are tried in the reverse order of their names.")},
};

/* The edges of node n are those from first[n] up to first[n + 1]. */
typedef struct {
    guint *first;
    TfEdge *edges;
} Adjacency;

typedef struct {
    TfSpace base;
    Adjacency headings[2];
} GraphSpace;

static Order find_order(const char *name)
{
    Order order = LISTED;
    while (order < N_ORDERS && g_ascii_strcasecmp(name, tf_graph_orders[order].name) != 0)
        order++;
    return order;
}

bool tf_graph_check_order(const char *order, GError **error)
{
    const char *names[N_ORDERS + 1] = {NULL};
    for (guint i = 0; i < N_ORDERS; i++)
        names[i] = tf_graph_orders[i].name;
    return tf_parse_choice(order, _("The order"), names, error) >= 0;
}

void tf_graph_describe_rules(const TfProblem *problem, const TfRules *rules, GString *text)
{
    tf_text_add_sentence(text, "%s", _(tf_graph_orders[find_order(rules->order)].help));
}

typedef struct {
    guint node;
    TfEdge edge;
} Arc;

/* The one or two arcs of an edge, each with the node that lists it. A loop has one. */
static guint list_arcs(const TfGraph *graph, guint index, TfHeading heading, Arc arcs[2])
{
    const TfGraphEdge *edge = tf_graph_get_edge(graph, index);
    const guint near = heading == TF_FORWARDS ? edge->from : edge->to;
    const guint far = heading == TF_FORWARDS ? edge->to : edge->from;
    arcs[0] = (Arc){near, {tf_graph_make_action(index, false), far, edge->cost}};
    arcs[1] = (Arc){far, {tf_graph_make_action(index, true), near, edge->cost}};
    return edge->is_one_way || near == far ? 1 : 2;
}

static Adjacency group_by_node(const TfGraph *graph, TfHeading heading)
{
    const guint n_nodes = graph->nodes->len;
    guint *first = g_new0(guint, n_nodes + 1);
    Arc arcs[2];
    for (guint i = 0; i < graph->edges->len; i++)
        for (guint k = list_arcs(graph, i, heading, arcs); k > 0; k--)
            first[arcs[k - 1].node + 1]++;
    for (guint node = 0; node < n_nodes; node++)
        first[node + 1] += first[node];

    TfEdge *edges = g_new(TfEdge, first[n_nodes] + 1);
    g_autofree guint *next = g_memdup2(first, n_nodes * sizeof *first);
    for (guint i = 0; i < graph->edges->len; i++)
        for (guint k = list_arcs(graph, i, heading, arcs); k > 0; k--)
            edges[next[arcs[k - 1].node]++] = arcs[k - 1].edge;
    return (Adjacency){first, edges};
}

static int compare_as_listed(const TfEdge *a, const TfEdge *b)
{
    return (int)a->action - (int)b->action;
}

static int compare_by_name(const void *first, const void *second, void *graph)
{
    const TfEdge *a = first;
    const TfEdge *b = second;
    if (a->to == b->to)
        return compare_as_listed(a, b);
    return tf_graph_compare_names(tf_graph_get_node(graph, a->to)->name,
                                  tf_graph_get_node(graph, b->to)->name);
}

static int compare_by_priority(const void *first, const void *second, void *data)
{
    const TfEdge *a = first;
    const TfEdge *b = second;
    const int *priorities = data;
    const int difference = priorities[b->to] - priorities[a->to];
    return difference != 0 ? difference : compare_as_listed(a, b);
}

/* `priorities` has a 0 for each node, before and after. */
static void put_first(TfEdge *edges, guint count, const GArray *neighbours, int *priorities)
{
    for (guint i = neighbours->len; i > 0; i--)
        priorities[g_array_index(neighbours, guint, i - 1)] = (int)(neighbours->len - i + 1);
    qsort_r(edges, count, sizeof *edges, compare_by_priority, priorities);
    for (guint i = 0; i < neighbours->len; i++)
        priorities[g_array_index(neighbours, guint, i)] = 0;
}

static void reverse(TfEdge *edges, guint count)
{
    for (guint i = 0; i < count / 2; i++) {
        const TfEdge edge = edges[i];
        edges[i] = edges[count - 1 - i];
        edges[count - 1 - i] = edge;
    }
}

static void sort_edges(GraphSpace *self, const TfGraph *graph, const Adjacency *adjacency)
{
    const Order order = find_order(self->base.rules.order);
    g_autofree int *priorities = g_new0(int, graph->nodes->len);
    for (guint node = 0; node < graph->nodes->len; node++) {
        TfEdge *edges = adjacency->edges + adjacency->first[node];
        const guint count = adjacency->first[node + 1] - adjacency->first[node];
        if (order == BY_NAME || order == BY_NAME_REVERSED)
            qsort_r(edges, count, sizeof *edges, compare_by_name, (void *)graph);
        else if (tf_graph_get_node(graph, node)->order)
            put_first(edges, count, tf_graph_get_node(graph, node)->order, priorities);
        if (order == REVERSED || order == BY_NAME_REVERSED)
            reverse(edges, count);
        self->base.most_edges = MAX(self->base.most_edges, count);
    }
}

static void measure_costs(TfSpace *space, const TfGraph *graph)
{
    space->least_cost = graph->edges->len > 0 ? tf_graph_get_edge(graph, 0)->cost : TF_ONE;
    space->greatest_cost = space->least_cost;
    for (guint i = 1; i < graph->edges->len; i++) {
        space->least_cost = MIN(space->least_cost, tf_graph_get_edge(graph, i)->cost);
        space->greatest_cost = MAX(space->greatest_cost, tf_graph_get_edge(graph, i)->cost);
    }
    space->has_equal_costs = space->least_cost == space->greatest_cost;
}

TfSpace *tf_graph_make_space(const TfProblem *problem, const TfRules *rules)
{
    const TfGraph *graph = tf_graph_problem_get_graph(problem);
    GraphSpace *self = tf_space_allocate(problem, rules, sizeof *self);
    for (TfHeading heading = TF_FORWARDS; heading <= TF_BACKWARDS; heading++) {
        self->headings[heading] = group_by_node(graph, heading);
        sort_edges(self, graph, &self->headings[heading]);
    }
    measure_costs(&self->base, graph);
    return &self->base;
}

void tf_graph_clear_space(TfSpace *space)
{
    GraphSpace *self = (GraphSpace *)space;
    for (TfHeading heading = TF_FORWARDS; heading <= TF_BACKWARDS; heading++) {
        g_free(self->headings[heading].first);
        g_free(self->headings[heading].edges);
    }
}

void tf_graph_list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges)
{
    const Adjacency *adjacency = &((const GraphSpace *)space)->headings[heading];
    edges->at = adjacency->edges + adjacency->first[state->number];
    edges->count = adjacency->first[state->number + 1] - adjacency->first[state->number];
}
