#include "space/graph/read/directions.h"

typedef struct {
    TfGraph *graph;
    const TfEdgeSource *sources;
    bool *is_repeat; /* for each edge */
} Joining;

static guint hash_ends(gconstpointer data)
{
    const TfGraphEdge *edge = data;
    return edge->from * 2654435761U + edge->to;
}

static gboolean have_equal_ends(gconstpointer first, gconstpointer second)
{
    const TfGraphEdge *a = first;
    const TfGraphEdge *b = second;
    return a->from == b->from && a->to == b->to;
}

static guint hash_edge(gconstpointer data)
{
    const TfGraphEdge *edge = data;
    return hash_ends(edge) + 40503U * (guint)(edge->cost / TF_THOUSANDTH) +
           (edge->action ? g_str_hash(edge->action) : 0);
}

static gboolean are_equal(gconstpointer first, gconstpointer second)
{
    const TfGraphEdge *a = first;
    const TfGraphEdge *b = second;
    return have_equal_ends(a, b) && a->cost == b->cost && g_strcmp0(a->action, b->action) == 0;
}

static TfGraphEdge turn(const TfGraphEdge *edge)
{
    return (TfGraphEdge){edge->to, edge->from, edge->cost, edge->is_one_way, edge->action};
}

static bool mark_two_way_repeats(const Joining *self, TfEdgeClash *clash)
{
    g_autoptr(GHashTable) edges = g_hash_table_new(hash_edge, are_equal);
    g_autoptr(GHashTable) ends = g_hash_table_new(hash_ends, have_equal_ends);
    for (guint i = 0; i < self->graph->edges->len; i++) {
        TfGraphEdge *edge = tf_graph_get_edge(self->graph, i);
        if (self->sources[i].way != TF_WAY_BOTH || edge->from == edge->to)
            continue;
        const TfGraphEdge opposite = turn(edge);
        const TfGraphEdge *earlier = g_hash_table_lookup(ends, &opposite);
        self->is_repeat[i] = g_hash_table_contains(edges, &opposite);
        if (self->is_repeat[i])
            continue;
        if (earlier && g_strcmp0(earlier->action, edge->action) == 0) {
            *clash = (TfEdgeClash){(guint)(earlier - tf_graph_get_edge(self->graph, 0)), i};
            return false;
        }
        g_hash_table_add(edges, edge);
        g_hash_table_add(ends, edge);
    }
    return true;
}

/* Marks the later of each pair of listed edges, and returns whether all are in pairs. */
static bool mark_listed_repeats(const Joining *self)
{
    g_autoptr(GHashTable) unpaired = g_hash_table_new(hash_edge, are_equal); /* how many there are of each */
    guint n_unpaired = 0;
    for (guint i = 0; i < self->graph->edges->len; i++) {
        TfGraphEdge *edge = tf_graph_get_edge(self->graph, i);
        if (self->sources[i].way != TF_WAY_LISTED || edge->from == edge->to)
            continue;
        const TfGraphEdge opposite = turn(edge);
        gpointer key = NULL;
        gpointer count = NULL;
        self->is_repeat[i] = g_hash_table_lookup_extended(unpaired, &opposite, &key, &count) && count;
        if (self->is_repeat[i]) {
            g_hash_table_insert(unpaired, key, GUINT_TO_POINTER(GPOINTER_TO_UINT(count) - 1));
            n_unpaired--;
        } else {
            count = g_hash_table_lookup(unpaired, edge);
            g_hash_table_insert(unpaired, edge, GUINT_TO_POINTER(GPOINTER_TO_UINT(count) + 1));
            n_unpaired++;
        }
    }
    return n_unpaired == 0;
}

static void append_neighbour(GArray **list, guint neighbour)
{
    if (!*list)
        *list = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(*list, neighbour);
}

/* Gives a node its own order where the edges that remain would list its neighbours differently. */
static void keep_orders(const Joining *self)
{
    const guint n_nodes = self->graph->nodes->len;
    g_autofree GArray **written = g_new0(GArray *, n_nodes);
    g_autofree GArray **joined = g_new0(GArray *, n_nodes);
    for (guint i = 0; i < self->graph->edges->len; i++) {
        const TfGraphEdge *edge = tf_graph_get_edge(self->graph, i);
        if (self->sources[i].way != TF_WAY_LISTED)
            continue;
        append_neighbour(&written[edge->from], edge->to);
        if (!self->is_repeat[i])
            append_neighbour(&joined[edge->from], edge->to);
        if (!self->is_repeat[i] && edge->from != edge->to)
            append_neighbour(&joined[edge->to], edge->from);
    }
    for (guint i = 0; i < n_nodes; i++) {
        if (!written[i] || !joined[i])
            continue;
        TfGraphNode *node = tf_graph_get_node(self->graph, i);
        if (!node->order && memcmp(written[i]->data, joined[i]->data, joined[i]->len * sizeof(guint)) != 0)
            node->order = g_array_ref(written[i]);
        g_array_unref(written[i]);
        g_array_unref(joined[i]);
    }
}

bool tf_graph_join_opposites(TfGraph *graph, const TfEdgeSource *sources, TfEdgeClash *clash)
{
    g_autofree bool *is_repeat = g_new0(bool, graph->edges->len);
    const Joining self = {graph, sources, is_repeat};
    if (!mark_two_way_repeats(&self, clash))
        return false;
    const bool is_symmetric = mark_listed_repeats(&self);
    if (is_symmetric)
        keep_orders(&self);

    guint kept = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        TfGraphEdge edge = *tf_graph_get_edge(graph, i);
        tf_graph_get_edge(graph, i)->action = NULL;
        edge.is_one_way = sources[i].way == TF_WAY_ONE || (sources[i].way == TF_WAY_LISTED && !is_symmetric);
        if (is_repeat[i] && !edge.is_one_way)
            g_free(edge.action);
        else
            *tf_graph_get_edge(graph, kept++) = edge;
    }
    g_array_set_size(graph->edges, kept);
    return true;
}
