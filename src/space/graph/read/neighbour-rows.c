#include "space/graph/read/cells.h"
#include "space/graph/read/rows.h"
#include "space/graph/read/shapes.h"

/* Where names are numbers, pairs show as "1(4)", "1:4", "(1, 4)", "1,4 2,7" or "1 4, 2 7". */
static bool has_number_pairs(TfSpan list)
{
    list = tf_span_has(list, 0, "[{") ? tf_span_unwrap(list) : list;
    bool has_neighbours = false;
    for (guint i = 0; i + 1 < tf_span_count(list); i++)
        has_neighbours |= tf_span_has(list, i, "w") && tf_span_has(list, i + 1, "w");
    return tf_span_contains(list, "([:=") || (has_neighbours && tf_span_contains(list, ",;"));
}

typedef struct {
    bool has_costs, has_number_names;
    GHashTable *sources;
} ListStyle;

static void find_neighbours(TfEdgeList *shape, const char *from, TfSpan list, const ListStyle *style)
{
    const bool has_phrases = style->has_costs || tf_span_contains(tf_span_unwrap(list), ",;") ||
                             g_hash_table_contains(style->sources, tf_span_get_text(list));
    for (guint i = 0; i < tf_span_count(list); i++) {
        if (!tf_span_has(list, i, "wq") || tf_word_is_among(tf_span_get_word(list, i), "none"))
            continue;
        const guint first = i;
        while (has_phrases && !style->has_number_names && tf_span_has(list, i, "w") &&
               tf_span_has(list, i + 1, "w") && !tf_span_has_number(list, i + 1))
            i++;
        TfWrittenEdge edge = {from, tf_span_get_text(tf_span_slice(list, first, i + 1)), NULL, TF_WAY_LISTED,
                              tf_span_get_line(list)};
        guint next = i + 1;
        while (tf_span_has(list, next, ",:=(["))
            next++;
        if (style->has_costs && tf_span_has_number(list, next)) {
            edge.cost = tf_span_get_word(list, next);
            i = next;
        }
        if ((style->has_costs && !edge.cost) || (!style->has_number_names && tf_span_has_number(list, first)))
            tf_edge_list_add_odd_item(shape, edge.line);
        else
            tf_edge_list_add_edge(shape, edge);
    }
}

/* The node before the colon, if the line can be a list of neighbours; otherwise NULL. */
static const char *get_source(TfSpan line)
{
    const TfSpan key = tf_span_before(line, tf_span_find(line, ":"));
    const TfSpan list = tf_span_strip(tf_span_after(line, tf_span_count(key)), ",");
    if (tf_span_count(key) == 0 || tf_span_count(key) == tf_span_count(line) ||
        tf_span_contains(key, ",;=([{"))
        return NULL;
    const char *name = tf_span_get_text(key);
    const bool is_title = strlen(name) > 1 && (tf_word_names_estimates(name) ||
                                               tf_word_contains(name, "graph|edges|adjacen|neighbo|邻接"));
    const bool is_estimate =
        tf_span_count(list) == 1 && tf_span_has_number(list, 0) && !tf_word_is_number(name);
    return is_title || is_estimate ? NULL : name;
}

static bool gives_costs(TfSpan line, bool has_number_names)
{
    const TfSpan list = tf_span_after(line, tf_span_find(line, ":"));
    for (guint i = 0; i < tf_span_count(list) && !has_number_names; i++)
        if (tf_span_has_number(list, i))
            return true;
    return has_number_names && has_number_pairs(list);
}

void tf_read_neighbour_rows(TfFindings *findings, GArray *lines)
{
    g_autoptr(GHashTable) sources = g_hash_table_new(g_str_hash, g_str_equal);
    ListStyle style = {.sources = sources};
    for (guint i = 0; i < lines->len; i++) {
        const char *source = get_source(tf_lines_get(lines, i));
        if (!source)
            continue;
        g_hash_table_add(sources, (char *)source);
        style.has_number_names |= tf_word_is_number(source);
        style.has_costs |= gives_costs(tf_lines_get(lines, i), tf_word_is_number(source));
    }
    g_auto(TfEdgeList) shape = tf_edge_list_make();
    g_autoptr(GArray) unread = g_array_new(FALSE, FALSE, sizeof(TfSpan));
    for (guint i = 0; i < lines->len; i++) {
        const TfSpan line = tf_lines_get(lines, i);
        const TfSpan list = tf_span_after(line, tf_span_find(line, ":"));
        const char *source = get_source(line);
        const bool is_title = style.has_costs && shape.nodes->len == 0 && tf_span_has(list, 0, "w") &&
                              !gives_costs(line, style.has_number_names);
        if (!source || is_title) {
            g_array_append_val(unread, line);
            continue;
        }
        g_ptr_array_add(shape.nodes, (char *)source);
        find_neighbours(&shape, source, list, &style);
    }
    if (!tf_edge_list_is_linked(&shape) && (!style.has_costs || shape.n_odd > 0 || shape.edges->len < 2))
        return;
    tf_edge_list_read(&shape, findings);
    g_array_append_vals(g_array_set_size(lines, 0), unread->data, unread->len);
}
