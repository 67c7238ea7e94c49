#include "space/graph/read/names.h"

#include "space/graph/read/tokens.h"

/* Whether the names differ only in letter case, or in one character more, less or other. */
static bool is_similar(const char *a, const char *b)
{
    for (; *a && g_unichar_tolower(g_utf8_get_char(a)) == g_unichar_tolower(g_utf8_get_char(b));
         a = g_utf8_next_char(a))
        b = g_utf8_next_char(b);
    const char *a_rest = *a ? g_utf8_next_char(a) : a;
    const char *b_rest = *b ? g_utf8_next_char(b) : b;
    return g_str_equal(a_rest, b) || g_str_equal(a, b_rest) || g_str_equal(a_rest, b_rest);
}

bool tf_graph_refuse_name(const TfGraph *graph, const char *name, GError **error)
{
    const bool is_short = g_utf8_strlen(name, -1) < 3;
    for (guint i = 0; i < graph->nodes->len; i++) {
        const char *other = tf_graph_get_node(graph, i)->name;
        if (is_short ? g_ascii_strcasecmp(name, other) == 0 : is_similar(name, other))
            return tf_refuse(error, _("The graph has no node “%s”. Did you mean “%s”?"),
                             tf_text_excerpt(name).text, tf_text_excerpt(other).text);
    }
    return tf_refuse(error, _("The graph has no node “%s”."), tf_text_excerpt(name).text);
}

static guint find_node(const TfGraph *graph, TfSpan span, GError **error)
{
    const char *name = tf_span_get_text(span);
    const guint node = tf_graph_find_node(graph, name);
    if (node == TF_GRAPH_NO_NODE)
        tf_graph_refuse_name(graph, name, error);
    return node;
}

guint tf_graph_read_node(const TfGraph *graph, const char *text, GError **error)
{
    if (tf_graph_find_node(graph, text) != TF_GRAPH_NO_NODE)
        return tf_graph_find_node(graph, text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(TfGraphTokens) tokens = tf_graph_tokens_new(valid, false);
    return find_node(graph, (TfSpan){tokens, 0, tokens->count - 1}, error);
}

bool tf_graph_means_no_goal(const char *text)
{
    return g_ascii_strcasecmp(text, "none") == 0;
}

bool tf_graph_read_goals(const TfGraph *graph, const char *text, GArray *nodes, GError **error)
{
    guint node = tf_graph_find_node(graph, text);
    if (tf_graph_means_no_goal(text))
        return true;
    if (node != TF_GRAPH_NO_NODE) {
        g_array_append_val(nodes, node);
        return true;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(TfGraphTokens) tokens = tf_graph_tokens_new(valid, false);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    TfSpan rest = {tokens, 0, tokens->count - 1};
    const char *separator = tf_span_contains(rest, ";") ? ";" : ",";
    do {
        node = find_node(graph, tf_span_take(&rest, separator), error);
        if (node == TF_GRAPH_NO_NODE)
            return false;
        if (g_hash_table_add(seen, GUINT_TO_POINTER(node)))
            g_array_append_val(nodes, node);
    } while (tf_span_count(rest) > 0);
    return true;
}
