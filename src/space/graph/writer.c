#include "space/graph/writer.h"

#include "space/graph/read/names.h"

#include <math.h>

static bool is_letter(const char *at)
{
    const gunichar c = g_utf8_get_char(at);
    return g_unichar_isalnum(c) || g_unichar_ismark(c) || c == '_';
}

/* Letters and digits, with single spaces, hyphens, points or apostrophes between them. */
static bool needs_quotes(const char *name)
{
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (!is_letter(at) && (at == name || !strchr(" -.'", *at) || !is_letter(at + 1)))
            return true;
    return tf_graph_means_no_goal(name);
}

static void write_quoted(GString *text, const char *name)
{
    g_string_append_c(text, '"');
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(text, "\\%c", *at);
        else if (g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029)
            g_string_append_printf(text, "\\u%04x", c);
        else
            g_string_append_unichar(text, c);
    }
    g_string_append_c(text, '"');
}

/* Appends a name, in quotes if it needs them. */
static void write_name(GString *text, const char *name)
{
    if (needs_quotes(name))
        write_quoted(text, name);
    else
        g_string_append(text, name);
}

static void write_node(GString *text, const TfGraph *graph, guint node)
{
    write_name(text, tf_graph_get_node(graph, node)->name);
}

static void write_list(GString *text, const TfGraph *graph, const GArray *nodes)
{
    for (guint i = 0; i < nodes->len; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        write_node(text, graph, g_array_index(nodes, guint, i));
    }
}

/* "h(Arad) = " */
static void begin_entry(GString *text, const char *table, const TfGraph *graph, guint node)
{
    g_string_append_printf(text, "%s(", table);
    write_node(text, graph, node);
    g_string_append(text, ") = ");
}

static void write_ends(GString *text, const TfGraph *graph)
{
    if (graph->start != TF_GRAPH_NO_NODE) {
        g_string_append(text, "start: ");
        write_node(text, graph, graph->start);
        g_string_append_c(text, '\n');
    }
    g_string_append(text, graph->goals->len > 0 ? "goal: " : "goal: none");
    write_list(text, graph, graph->goals);
    g_string_append_c(text, '\n');
}

/* Whether the edges alone bring in every node, and in the graph's order. */
static bool edges_imply_nodes(const TfGraph *graph)
{
    guint n_seen = 0;
    for (guint i = 0; i < graph->edges->len; i++) {
        const guint ends[] = {tf_graph_get_edge(graph, i)->from, tf_graph_get_edge(graph, i)->to};
        for (gsize k = 0; k < G_N_ELEMENTS(ends); k++) {
            if (ends[k] > n_seen)
                return false;
            n_seen = MAX(n_seen, ends[k] + 1);
        }
    }
    return n_seen == graph->nodes->len;
}

static void write_nodes(GString *text, const TfGraph *graph)
{
    enum { NODES_A_LINE = 10 };
    for (guint i = 0; i < graph->nodes->len; i++) {
        g_string_append(text, i % NODES_A_LINE == 0 ? "nodes: " : ", ");
        const bool is_last = i + 1 == graph->nodes->len;
        const char *name = tf_graph_get_node(graph, i)->name;
        /* Alone on its line, a number would be a count, and words could be several names. */
        if (is_last && i % NODES_A_LINE == 0)
            write_quoted(text, name);
        else
            write_name(text, name);
        if ((i + 1) % NODES_A_LINE == 0 || is_last)
            g_string_append_c(text, '\n');
    }
}

/* The reader takes "A -- B" followed by "B -- A" for one edge, so parallel edges must face the same way. */
static void write_edges(GString *text, const TfGraph *graph)
{
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < graph->edges->len; i++) {
        const TfGraphEdge *edge = tf_graph_get_edge(graph, i);
        g_autofree char *opposite = g_strdup_printf("%u %u", edge->to, edge->from);
        const bool is_turned = !edge->is_one_way && g_hash_table_contains(written, opposite);
        if (!edge->is_one_way && !is_turned)
            g_hash_table_add(written, g_strdup_printf("%u %u", edge->from, edge->to));
        write_node(text, graph, is_turned ? edge->to : edge->from);
        g_string_append(text, edge->is_one_way ? " -> " : " -- ");
        write_node(text, graph, is_turned ? edge->from : edge->to);
        g_string_append_printf(text, ": %s", TF_PLAIN_AMOUNT(edge->cost));
        if (edge->action) {
            g_string_append(text, " via ");
            write_name(text, edge->action);
        }
        g_string_append_c(text, '\n');
    }
}

static void write_orders(GString *text, const TfGraph *graph)
{
    for (guint i = 0; i < graph->nodes->len; i++) {
        const GArray *order = tf_graph_get_node(graph, i)->order;
        if (!order || order->len == 0)
            continue;
        begin_entry(text, "order", graph, i);
        write_list(text, graph, order);
        g_string_append_c(text, '\n');
    }
}

static void write_table(GString *text, const TfGraph *graph, guint index)
{
    const TfGraphTable *table = tf_graph_get_table(graph, index);
    if (table->label) {
        g_string_append_printf(text, "label(%s) = ", table->name);
        write_name(text, table->label);
        g_string_append_c(text, '\n');
    }
    for (guint i = 0; i < graph->nodes->len; i++) {
        begin_entry(text, table->name, graph, i);
        g_string_append_printf(text, "%s\n", TF_PLAIN_AMOUNT(*tf_graph_get_estimate(graph, index, i)));
    }
}

static void write_coordinate(GString *text, double value, const char *after)
{
    const TfAmount size = (TfAmount)llround(MIN(fabs(value), TF_GRAPH_MAX_COORDINATE) * 1000) * TF_THOUSANDTH;
    g_string_append_printf(text, "%s%s%s", value < 0 && size > 0 ? "-" : "", TF_PLAIN_AMOUNT(size), after);
}

static void write_positions(GString *text, const TfGraph *graph)
{
    for (guint i = 0; i < graph->nodes->len; i++) {
        const TfGraphNode *node = tf_graph_get_node(graph, i);
        if (!node->has_position)
            continue;
        begin_entry(text, "at", graph, i);
        write_coordinate(text, node->x, ", ");
        write_coordinate(text, node->y, "\n");
    }
}

char *tf_graph_write(const TfGraph *graph)
{
    GString *text = g_string_new("");
    write_ends(text, graph);
    if (!edges_imply_nodes(graph))
        write_nodes(text, graph);
    write_edges(text, graph);
    write_orders(text, graph);
    for (guint i = 0; i < graph->tables->len; i++)
        write_table(text, graph, i);
    write_positions(text, graph);
    return g_string_free(text, FALSE);
}
