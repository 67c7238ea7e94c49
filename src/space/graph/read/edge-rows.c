#include "space/graph/read/cells.h"
#include "space/graph/read/rows.h"
#include "space/graph/read/shapes.h"

/* Which cell holds what. */
typedef struct {
    guint from, to, cost, action;
    guint width;
    bool has_headings;
    TfWay way;
    guint node, estimate; /* of a table of estimates that stands beside the edges; else 0 */
} Columns;

enum { NO_COLUMN = G_MAXINT };

static guint find_column(const TfValue *row, const char *words)
{
    for (guint i = 0; i < tf_value_count(row); i++)
        if (tf_row_has_heading(row, i, words))
            return i;
    return NO_COLUMN;
}

static bool read_headings(const TfValue *row, Columns *columns)
{
    *columns = (Columns){find_column(row, TF_FROM_WORDS),
                         find_column(row, TF_TO_WORDS),
                         find_column(row, TF_COST_WORDS),
                         find_column(row, TF_ACTION_WORDS),
                         tf_value_count(row),
                         true,
                         TF_WAY_UNSAID};
    if (columns->action != NO_COLUMN)
        columns->way = TF_WAY_ONE;
    for (guint i = 2; i + 1 < columns->width; i++) {
        if (tf_row_has_heading(row, i, TF_NODES_WORDS "|name|city|state") &&
            tf_word_names_estimates(tf_value_get(row, i + 1)->text)) {
            columns->node = i;
            columns->estimate = i + 1;
        }
    }
    for (guint i = 0; i < columns->width; i++)
        if (tf_value_is_number(tf_value_get(row, i)))
            return false;
    if (columns->cost == NO_COLUMN && columns->action == NO_COLUMN && columns->width == 3)
        columns->cost = 3 - MIN(columns->from + columns->to, 3);
    return columns->from != NO_COLUMN && columns->to != NO_COLUMN;
}

/* The layout that most rows have. */
static Columns guess_columns(const TfValue *rows, bool has_places)
{
    guint n_pairs = 0, n_triples = 0, n_with_actions = 0, n_tagged = 0;
    for (guint i = 0; i < tf_value_count(rows); i++) {
        const TfValue *row = tf_value_get(rows, i);
        n_pairs += tf_value_matches(row, "nn") || tf_value_matches(row, "99") ? 1 : 0;
        n_triples += tf_value_matches(row, has_places ? "nn9" : "??9") ? 1 : 0;
        n_with_actions += tf_value_matches(row, "?n?9") ? 1 : 0;
        n_tagged += tf_value_matches(row, "n999") && g_str_equal(tf_value_get(row, 0)->text, "a") ? 1 : 0;
    }
    if (n_tagged > MAX(n_triples, n_with_actions)) /* "a 1 2 17", an arc of DIMACS */
        return (Columns){1, 2, 3, NO_COLUMN, 4, .way = TF_WAY_LISTED};
    if (n_with_actions > n_triples)
        return (Columns){0, 2, 3, 1, 4, .way = TF_WAY_ONE};
    return n_triples > 1 || (n_triples == 1 && n_pairs < 3) || n_pairs < 2
               ? (Columns){0, 1, 2, NO_COLUMN, 3, .way = TF_WAY_UNSAID}
               : (Columns){0, 1, NO_COLUMN, NO_COLUMN, 2, .way = TF_WAY_UNSAID};
}

static bool find_edge(const TfValue *row, const Columns *columns, TfWrittenEdge *edge)
{
    const TfValue *from = tf_value_get(row, columns->from);
    const TfValue *to = tf_value_get(row, columns->to);
    const TfValue *cost = tf_value_get(row, columns->cost);
    *edge = (TfWrittenEdge){from->text,   to->text,  *cost->text ? cost->text : NULL,
                            columns->way, row->line, tf_value_get(row, columns->action)->text};
    if (g_str_equal(edge->action, "to"))
        *edge = (TfWrittenEdge){edge->from, edge->to, edge->cost, TF_WAY_UNSAID, edge->line};
    if (!tf_value_is_name(from) || !tf_value_is_name(to))
        return false;
    if (columns->has_headings && columns->cost != NO_COLUMN && !tf_value_is_number(cost) &&
        tf_value_count(row) != columns->width)
        return false;
    if (columns->has_headings)
        return tf_value_count(row) <= columns->width;
    if (columns->cost == NO_COLUMN)
        return tf_value_matches(row, "nn") || tf_value_matches(row, "99");
    return tf_value_count(row) == columns->width && tf_value_is_number(cost);
}

/* Whether a row that does not fit was still meant as an edge. */
static bool resembles_edge(const TfValue *row, const Columns *columns, const TfEdgeList *shape)
{
    const guint width = tf_value_count(row);
    if (columns->has_headings && tf_value_get(row, columns->from)->type == TF_VALUE_WORD &&
        tf_value_get(row, columns->to)->type == TF_VALUE_WORD && shape->edges->len == 0)
        return true;
    if (width > 2 && tf_value_is_number(tf_value_get(row, width - 1)) &&
        (shape->edges->len > 0 || width == columns->width + 1))
        return true;
    for (guint i = shape->edges->len; i > 0 && i + 100 > shape->edges->len && width > 1; i--) {
        const TfWrittenEdge *edge = &g_array_index(shape->edges, TfWrittenEdge, i - 1);
        for (guint k = 0; k < 2; k++)
            if (!tf_value_matches(row, "?9") && (g_str_equal(tf_value_get(row, k)->text, edge->from) ||
                                                 g_str_equal(tf_value_get(row, k)->text, edge->to)))
                return true;
    }
    return false;
}

/* Whether rows such as "Ash, 46, 21" are places and no edges to a node 46: no edge leaves a number, and
 * most edges join two nodes that have one such row each. */
static bool has_rows_of_places(const TfValue *rows)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tf_value_count(rows); i++) {
        const TfValue *row = tf_value_get(rows, i);
        if (tf_value_matches(row, "9?9") ||
            (tf_value_matches(row, "n99") && !g_hash_table_add(places, (char *)tf_value_get(row, 0)->text)))
            return false;
    }
    guint n_edges = 0, n_between_places = 0;
    for (guint i = 0; i < tf_value_count(rows); i++) {
        const TfValue *row = tf_value_get(rows, i);
        if (!tf_value_matches(row, "nn9") && !tf_value_matches(row, "nn"))
            continue;
        n_edges++;
        if (g_hash_table_contains(places, tf_value_get(row, 0)->text) &&
            g_hash_table_contains(places, tf_value_get(row, 1)->text))
            n_between_places++;
    }
    return 2 * n_between_places > n_edges;
}

void tf_read_edge_rows(TfFindings *findings, GArray *lines)
{
    g_auto(TfValue) rows = tf_rows_split(lines);
    const bool has_places = has_rows_of_places(&rows);
    Columns columns = guess_columns(&rows, has_places);
    g_auto(TfEdgeList) shape = tf_edge_list_make();
    bool is_among_estimates = false;
    guint kept = 0;
    for (guint i = 0; i < tf_value_count(&rows); i++) {
        const TfValue *row = tf_value_get(&rows, i);
        Columns headed;
        TfWrittenEdge edge;
        if ((shape.edges->len == 0 || is_among_estimates) && tf_value_count(row) > 1 &&
            read_headings(row, &headed)) {

            columns = headed;
            is_among_estimates = false;
            shape.n_odd = 0;
            continue;
        }
        if (columns.way == TF_WAY_LISTED && tf_word_is_among(tf_value_get(row, 0)->text, "c|p"))
            continue;
        const TfValue *estimate = tf_value_get(row, columns.estimate);
        if (columns.estimate > 0 && *estimate->text && tf_value_count(row) > columns.estimate)
            tf_findings_add_estimate(findings, "h", tf_value_get(row, columns.node)->text, estimate->text,
                                     row->line);
        is_among_estimates =
            tf_row_heads_estimates(row) || (is_among_estimates && tf_row_has_only_numbers(row, 1));
        const bool may_be_edge = !is_among_estimates && !(has_places && tf_value_matches(row, "n99"));
        if (may_be_edge && find_edge(row, &columns, &edge)) {
            tf_edge_list_add_edge(&shape, edge);
            continue;
        }
        if (may_be_edge && resembles_edge(row, &columns, &shape))
            tf_edge_list_add_odd_item(&shape, row->line);
        g_array_index(lines, TfSpan, kept++) = tf_lines_get(lines, i);
    }
    g_array_set_size(lines, kept);
    if (shape.edges->len == 0)
        return;
    tf_edge_list_read(&shape, findings);
    if (!columns.has_headings)
        tf_edge_list_doubt_numbers(&shape, findings);
    if (!columns.has_headings &&
        (shape.n_odd > shape.edges->len || (!shape.has_costs && !tf_edge_list_is_linked(&shape))))
        tf_findings_doubt(findings, TF_FIT_NO);
}
