#include "space/graph/read/dot.h"

#include "space/graph/graphviz.h"

#include <cgraph.h>

typedef struct {
    TfFindings *findings;
    Agraph_t *graph;
    GArray *lines;     /* of each arrow in the text; Graphviz itself keeps no lines */
    GHashTable *names; /* of each Agnode_t */
} Reader;

/* From "graph" or "digraph" to the end of the text, or empty. */
static TfSpan find_graph(const TfGraphTokens *tokens)
{
    for (TfSpan line = {tokens}; tf_graph_tokens_next_line(&line);) {
        const TfSpan all = {tokens, line.first, tokens->count};
        if (!tf_span_has(line, 0, "w"))
            continue;
        const guint keyword = tf_word_is_among(tf_span_get_word(all, 0), "strict") ? 1 : 0;
        const char *word = tf_span_get_word(all, keyword);
        const TfSpan rest = tf_span_after(all, keyword + (tf_span_has(all, keyword + 1, "wq") ? 1 : 0));
        if ((g_str_equal(word, "graph") || g_ascii_strcasecmp(word, "digraph") == 0) &&
            tf_span_has(rest, tf_span_has(rest, 0, "\n") ? 1 : 0, "{"))
            return all;
    }
    return (TfSpan){tokens};
}

/* Lists the lines of the arrows, and returns roughly how many edges they make: "{a b} -> {c d}" makes four.
 */
static guint64 survey_arrows(TfSpan span, GArray *lines)
{
    g_autofree guint *sizes = g_new0(guint, tf_span_count(span) + 1); /* at both braces of a group */
    guint64 n_edges = 0;
    for (guint i = 1; i < tf_span_count(span); i++)
        if (tf_span_has(span, i, "{"))
            sizes[i] = sizes[tf_span_skip(span, i)] = tf_span_skip(span, i) - i;
    for (guint i = 1; i < tf_span_count(span); i++) {
        if (!tf_span_has(span, i, "->"))
            continue;
        g_array_append_vals(lines, &tf_span_get(span, i)->line, 1);
        n_edges += (guint64)MAX(sizes[i - 1], 1) * MAX(sizes[i + 1], 1);
    }
    return n_edges;
}

/* NULL if it is not set. */
static const char *get_attribute(void *object, const char *name)
{
    const char *value = agget(object, (char *)name);
    return value && *value ? value : NULL;
}

/* What a node's label shows, without a second line or "h=3". */
static char *get_shown_name(Agnode_t *node)
{
    const char *label = get_attribute(node, "label");
    if (!label || aghtmlstr((char *)label))
        return g_strdup(agnameof(node));
    g_autofree char *estimate = NULL;
    g_autofree char *name = tf_label_split(label, &estimate);
    return g_strdup(*name ? name : agnameof(node));
}

/* Nodes that are shown alike are still two nodes, so then all go by their identifiers. */
static void name_nodes(const Reader *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    bool are_distinct = true;
    for (Agnode_t *node = agfstnode(self->graph); node; node = agnxtnode(self->graph, node)) {
        char *name = get_shown_name(node);
        g_hash_table_insert(self->names, node, name);
        are_distinct &= g_hash_table_add(seen, name) != FALSE;
    }
    for (Agnode_t *node = agfstnode(self->graph); node && !are_distinct; node = agnxtnode(self->graph, node))
        g_hash_table_insert(self->names, node, g_strdup(agnameof(node)));
}

static void read_node(const Reader *self, Agnode_t *node)
{
    const char *name = g_hash_table_lookup(self->names, node);
    tf_findings_add_node(self->findings, name, 0);
    const char *estimate =
        get_attribute(node, "h") ? get_attribute(node, "h") : get_attribute(node, "heuristic");
    if (estimate)
        tf_findings_add_estimate(self->findings, "h", name, estimate, 0);
    const char *const labels[] = {get_attribute(node, "label"), get_attribute(node, "xlabel")};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_autofree char *shown = NULL;
        g_free(tf_label_split(labels[i] ? labels[i] : "", &shown));
        if (shown)
            tf_findings_add_estimate(self->findings, "h", name, shown, 0);
    }
    if (!get_attribute(node, "pos"))
        return;
    g_auto(GStrv) place = g_strsplit_set(get_attribute(node, "pos"), ",!", 3);
    char y[G_ASCII_DTOSTR_BUF_SIZE];
    if (place[1]) /* In DOT, y goes upwards. */
        tf_findings_place_node(self->findings, name, place[0],
                               g_ascii_dtostr(y, sizeof y, -g_ascii_strtod(place[1], NULL)), 0);
}

static void read_cost(const Reader *self, Agedge_t *dot_edge, TfWrittenEdge *edge)
{
    static const char *const NAMES[] = {"label", "xlabel", "cost", "distance", "weight"};
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        const char *value = get_attribute(dot_edge, NAMES[i]);
        if (!value)
            continue;
        const char *text = value + strspn(value, " ");
        if (strstr(NAMES[i], "label") && !g_ascii_isdigit(*text) && !tf_word_is_number(text))
            edge->action = text;
        else if (edge->cost && g_ascii_strtod(edge->cost, NULL) != g_ascii_strtod(text, NULL))
            tf_findings_refuse(
                self->findings, edge->line,
                _("The edge from “%s” to “%s” has two numbers that could be its cost, %s and %s."),
                tf_text_excerpt(edge->from).text, tf_text_excerpt(edge->to).text,
                tf_text_excerpt(edge->cost).text, tf_text_excerpt(text).text);
        else
            edge->cost = text;
    }
    if (!edge->cost)
        edge->cost = get_attribute(dot_edge, "len");
}

static void read_edge(const Reader *self, Agedge_t *dot_edge, guint line)
{
    const char *direction = get_attribute(dot_edge, "dir");
    if (!direction)
        direction = agisdirected(self->graph) ? "forward" : "none";
    const bool goes_back = g_str_equal(direction, "back");
    TfWrittenEdge edge = {g_hash_table_lookup(self->names, goes_back ? aghead(dot_edge) : agtail(dot_edge)),
                          g_hash_table_lookup(self->names, goes_back ? agtail(dot_edge) : aghead(dot_edge)),
                          .way = goes_back || g_str_equal(direction, "forward") ? TF_WAY_ONE : TF_WAY_BOTH,
                          .line = line};
    read_cost(self, dot_edge, &edge);
    tf_findings_add_edge(self->findings, edge);
}

static int compare_by_age(gconstpointer a, gconstpointer b)
{
    return (int)AGSEQ(*(Agedge_t *const *)a) - (int)AGSEQ(*(Agedge_t *const *)b);
}

static void read_graph(const Reader *self)
{
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    name_nodes(self);
    for (Agnode_t *node = agfstnode(self->graph); node; node = agnxtnode(self->graph, node)) {
        read_node(self, node);
        for (Agedge_t *edge = agfstout(self->graph, node); edge; edge = agnxtout(self->graph, edge))
            g_ptr_array_add(edges, edge);
    }
    g_ptr_array_sort(edges, compare_by_age);
    for (guint i = 0; i < edges->len; i++)
        read_edge(self, edges->pdata[i],
                  edges->len == self->lines->len ? g_array_index(self->lines, guint, i) : 0);
    if (get_attribute(self->graph, "goal"))
        tf_findings_add_goal(self->findings, get_attribute(self->graph, "goal"), 0);
    /* To Graphviz, "start" is also a seed for the layout. */
    const char *start = get_attribute(self->graph, "start");
    if (start && tf_findings_has_node(self->findings, start))
        tf_findings_add_start(self->findings, start, 0);
}

static void parse(Reader *self, const char *text, guint first_line)
{
    /* Graphviz takes such a line, as from the C preprocessor, for the number of the next. */
    g_autofree char *numbered = g_strdup_printf("# %u\n%s", first_line, text);
    self->graph = agmemread(numbered);
    /* The parser keeps what follows a graph for its next call, so that must be used up. */
    for (Agraph_t *other = agmemread(""); other; other = agmemread("")) {
        tf_findings_refuse(self->findings, 0, _("The text holds more than one graph. Keep only one."));
        agclose(other);
    }
    if (!self->graph || agerrors() >= AGERR) {
        g_autofree char *message = g_strstrip(tf_text_make_one_line(tf_graphviz_get_messages()));
        tf_findings_refuse(self->findings, 0, _("This DOT cannot be read. Graphviz says: %s"), message);
    }
    if (self->graph) {
        read_graph(self);
        agclose(self->graph);
    }
}

bool tf_read_dot(TfFindings *findings, const TfGraphTokens *tokens)
{
    const TfSpan span = find_graph(tokens);
    if (tf_span_count(span) == 0)
        return false;
    tf_findings_vouch(findings);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint));
    if (survey_arrows(span, lines) > TF_GRAPH_MAX_EDGES)
        tf_findings_refuse(findings, 0, _("A graph may have at most %s edges."),
                           TF_COUNT(TF_GRAPH_MAX_EDGES));
    if (!tf_findings_check_depth(findings, tokens->depth))
        return true;

    /* Titles and Markdown's fences around it are not DOT. */
    const char *start = tokens->text + tf_span_get(span, 0)->start;
    const char *last = strrchr(start, '}');
    g_autofree char *text = last ? g_strndup(start, (gsize)(last + 1 - start)) : g_strdup(start);
    g_autoptr(GHashTable) names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    tf_graphviz_lock();
    parse(&(Reader){findings, NULL, lines, names}, text, tf_span_get_line(span));
    tf_graphviz_unlock();
    return true;
}
