#include "space/graph/read/statements.h"

#include "space/graph/read/names.h"

typedef enum { OTHER, START, GOAL, NODES, DIRECTED, ENTRY } StatementType;

/* "c(S, A) = 3" is an edge. */
static bool is_cost_of_pair(TfSpan line)
{
    return tf_word_is_among(tf_span_get_word(line, 0), TF_COST_WORDS "|c|d") &&
           tf_span_contains(tf_span_slice(line, 2, tf_span_skip(line, 1)), ",");
}

static StatementType classify(TfSpan line)
{
    if (tf_span_has(line, 0, "w") && tf_span_has(line, 1, "(") && tf_span_skip(line, 1) > 1 &&
        tf_span_has(line, tf_span_skip(line, 1) + 1, ":=") && !tf_word_is_number(tf_span_get_word(line, 0)))
        return tf_span_count(line) > tf_span_skip(line, 1) + 2 && !is_cost_of_pair(line) ? ENTRY : OTHER;
    const guint colon = tf_span_find(line, ":=");
    if (colon == tf_span_count(line) || tf_span_contains(tf_span_before(line, colon), "q<->"))
        return OTHER;
    const char *key = tf_span_get_text(tf_span_before(line, colon));
    if (tf_word_is_among(key, TF_START_WORDS))
        return START;
    if (tf_word_is_among(key, TF_GOAL_WORDS))
        return GOAL;
    if (tf_word_is_among(key, TF_NODES_WORDS))
        return NODES;
    return tf_word_is_among(key, "directed") ? DIRECTED : OTHER;
}

static TfSpan get_value(TfSpan line)
{
    return tf_span_strip(tf_span_after(line, tf_span_find(line, ":=")), ",;");
}

/* Without the braces or square brackets of a list. */
static TfSpan open_list(TfSpan list)
{
    return tf_span_has(list, 0, "[{") ? tf_span_unwrap(list) : list;
}

static void read_nodes(TfFindings *findings, TfSpan list)
{
    const char *separator = tf_span_contains(list, ";") ? ";" : ",";
    while (tf_span_count(list) > 0) {
        const TfSpan name = tf_span_take(&list, separator);
        tf_findings_add_node(findings, tf_span_get_text(name), tf_span_get_line(name));
    }
}

/* Removes the first statement from a line that may hold several, and returns it. */
static TfSpan take_statement(TfSpan *line)
{
    const TfSpan all = *line;

    const guint value = tf_span_find(all, ":=") + 1;
    if (classify(all) == ENTRY && classify(tf_span_after(all, value)) == ENTRY) { /* "h(A)=1 h(B)=2" */
        *line = tf_span_after(all, value);
        return tf_span_before(all, value + 1);
    }
    const TfSpan first = tf_span_take(line, ",;");
    if (classify(*line) != OTHER)
        return first;
    *line = tf_span_after(all, tf_span_count(all));
    return all;
}

GArray *tf_take_statements(TfFindings *findings, GArray *lines)
{
    GArray *statements = g_array_new(FALSE, FALSE, sizeof(TfSpan));
    guint kept = 0;
    for (guint i = 0; i < lines->len; i++) {
        TfSpan line = g_array_index(lines, TfSpan, i);
        if (classify(line) == OTHER)
            g_array_index(lines, TfSpan, kept++) = line;
        while (classify(line) != OTHER) {
            const TfSpan statement = take_statement(&line);
            const TfSpan list = open_list(get_value(statement));
            /* "nodes: 6" is a count, and "nodes: A B C" leaves it to the edges where its names end. */
            const bool is_vague = !tf_span_contains(list, ",;") && !tf_span_has(list, 0, "q") &&
                                  (tf_span_count(list) > 1 || tf_word_is_number(tf_span_get_text(list)));
            if (classify(statement) != NODES)
                g_array_append_val(statements, statement);
            else if (is_vague)
                tf_findings_skip_line(findings, tf_span_get_line(statement));
            else
                read_nodes(findings, list);
        }
    }
    g_array_set_size(lines, kept);
    return statements;
}

static bool are_all_nodes(const TfFindings *findings, TfSpan words)
{
    for (guint i = 0; i < tf_span_count(words); i++)
        if (!tf_findings_has_node(findings, tf_span_get_word(words, i)))
            return false;
    return true;
}

static void read_goals(TfFindings *findings, TfSpan list, guint line)
{
    const char *whole = tf_span_get_text(list);
    if (tf_span_has(list, 0, "w") && tf_graph_means_no_goal(whole)) {
        tf_findings_add_goal(findings, NULL, line);
        return;
    }
    TfSpan rest = list;
    if (tf_findings_has_node(findings, whole) &&
        !tf_findings_has_node(findings, tf_span_get_text(tf_span_take(&rest, ",;")))) {
        tf_findings_add_goal(findings, whole, line);
        return;
    }
    list = tf_findings_has_node(findings, whole) ? list : open_list(list);
    const char *separator = tf_span_contains(list, ";") ? ";" : ",";
    while (tf_span_count(list) > 0) {
        const TfSpan item = tf_span_take(&list, separator);
        if (tf_findings_has_node(findings, tf_span_get_text(item)) || !are_all_nodes(findings, item))
            tf_findings_add_goal(findings, tf_span_get_text(item), line);
        else
            for (guint i = 0; i < tf_span_count(item); i++)
                tf_findings_add_goal(findings, tf_span_get_word(item, i), line);
    }
}

/* "h(A) = 3" and its like. */
static void read_entry(TfFindings *findings, TfSpan statement, guint line)
{
    const char *table = tf_span_get_word(statement, 0);
    const char *node = tf_span_get_text(tf_span_slice(statement, 2, tf_span_skip(statement, 1)));
    TfSpan value = get_value(statement);
    if (g_ascii_strcasecmp(table, "label") == 0) {
        tf_findings_label_table(findings, node, tf_span_get_text(value), line);
    } else if (g_ascii_strcasecmp(table, "at") == 0) {
        value = tf_span_unwrap(value);
        const char *x = tf_span_get_text(tf_span_take(&value, ",;"));
        tf_findings_place_node(findings, node, x, tf_span_get_text(value), line);
    } else if (g_ascii_strcasecmp(table, "order") == 0) {
        while (tf_span_count(value) > 0)
            tf_findings_add_to_order(findings, node, tf_span_get_text(tf_span_take(&value, ",;")), line);
    } else {
        tf_findings_add_estimate(findings, table, node, tf_span_get_text(value), line);
    }
}

void tf_read_statements(TfFindings *findings, const GArray *statements)
{
    for (guint i = 0; i < statements->len; i++) {
        const TfSpan statement = g_array_index(statements, TfSpan, i);
        const guint line = tf_span_get_line(statement);
        const TfSpan value = get_value(statement);
        const char *text = tf_span_get_text(value);
        if (tf_span_count(value) == 0)
            continue;
        switch (classify(statement)) {
        case START: tf_findings_add_start(findings, text, line); break;
        case GOAL: read_goals(findings, value, line); break;
        case ENTRY: read_entry(findings, statement, line); break;
        case DIRECTED:
            if (!tf_word_is_among(text, "true|yes|false|no"))
                tf_findings_refuse(findings, line, _("“directed” must be yes or no."));
            tf_findings_say_directed(findings, tf_word_is_among(text, "true|yes"));
            break;
        case NODES:
        case OTHER: break;
        }
    }
}
