#include "space/graph/read/cells.h"
#include "space/graph/read/rows.h"
#include "space/graph/read/shapes.h"

/* Whether the rows after `header` begin with its names, each once, and go on with numbers. */
static bool is_labelled_matrix(const TfValue *rows, guint header, const TfValue *names)
{
    g_autoptr(GHashTable) unseen = g_hash_table_new(g_str_hash, g_str_equal);
    const guint size = tf_value_count(names);
    for (guint i = 0; i < size; i++)
        g_hash_table_add(unseen, (char *)tf_value_get(names, i)->text);
    guint n_found = 0;
    guint widest = 0;
    for (guint i = 1; i <= size; i++) {
        const TfValue *row = tf_value_get(rows, header + i);
        n_found += g_hash_table_remove(unseen, tf_value_get(row, 0)->text) && tf_row_has_only_numbers(row, 1)
                       ? 1
                       : 0;
        widest = MAX(widest, tf_value_count(row));
        if (n_found + 1 < i)
            return false;
    }
    /* One faulty row is let through, so that the refusal can name it. */
    if (tf_row_has_only_numbers(names, 0))
        return size >= 2 && n_found == size && widest == size + 1;
    return n_found >= 2 && widest > 2;
}

static void read_labelled_matrix(TfFindings *findings, const GArray *lines, const TfValue *rows, guint header,
                                 const TfValue *names)
{
    const guint size = tf_value_count(names);
    g_auto(TfValue) matrix = tf_value_make_group(names->line);
    for (guint i = 0; i < size; i++)
        tf_findings_add_node(findings, tf_value_get(names, i)->text, names->line);
    for (guint i = header + 1; i <= header + size; i++) {
        const TfValue *row = tf_value_get(rows, i);
        const char *name = tf_value_get(row, 0)->text;
        if (i >= lines->len) {
            tf_findings_refuse(findings, names->line, _("The matrix has more columns than rows."));
            break;
        }
        const bool may_be_short = tf_span_has_tabs(tf_lines_get(lines, i)) ||
                                  tf_span_contains(tf_lines_get(lines, i), ",;|") || tf_value_count(row) == 1;
        if (!tf_findings_has_node(findings, name))
            tf_findings_refuse(findings, row->line, _("The matrix has no column “%s”."),
                               tf_text_excerpt(name).text);
        if (tf_value_count(row) > size + 1 || (tf_value_count(row) <= size && !may_be_short))
            tf_findings_refuse(findings, row->line, _("This row does not have one cell for each column."));
        tf_value_append(&matrix, tf_row_copy(row, 1, name));
    }
    tf_read_matrix(findings, &matrix, names);
}

/* Returns how many lines it has read, from `header` on. */
static guint read_matrix_at(TfFindings *findings, const GArray *lines, const TfValue *rows, guint header)
{
    const TfValue *top = tf_value_get(rows, header);
    const guint width = tf_value_count(top);
    const bool has_numbers = tf_row_has_only_numbers(top, 0);
    if (width < 2 ||
        (tf_row_has_heading(top, 0, TF_FROM_WORDS) && tf_row_has_heading(top, 1, TF_TO_WORDS) && width <= 3))
        return 0;
    /* The corner is a name if a row begins with it. */
    bool has_corner = !has_numbers;
    for (guint i = 1; i <= width; i++)
        has_corner &=
            !g_str_equal(tf_value_get(tf_value_get(rows, header + i), 0)->text, tf_value_get(top, 0)->text);
    g_auto(TfValue) names = tf_row_copy(top, has_corner ? 1 : 0, NULL);
    if (is_labelled_matrix(rows, header, &names)) {
        read_labelled_matrix(findings, lines, rows, header, &names);
        return MIN(tf_value_count(&names) + 1, lines->len - header);
    }

    const guint first = has_numbers ? header : header + 1;
    g_auto(TfValue) matrix = tf_value_make_group(top->line);
    for (guint i = first; i <= first + width && tf_value_count(tf_value_get(rows, i)) == width &&
                          tf_row_has_only_numbers(tf_value_get(rows, i), 0);
         i++)
        tf_value_append(&matrix, tf_row_copy(tf_value_get(rows, i), 0, NULL));
    /* Three rows of three numbers are more often three edges. */
    if (!tf_value_is_matrix(&matrix) ||
        ((width <= 3 || !has_numbers) && !tf_matrix_has_empty_diagonal(&matrix)))
        return 0;
    tf_read_matrix(findings, &matrix, has_numbers ? NULL : top);
    if (has_numbers)
        tf_doubt_matrix(findings, &matrix);
    return first + width - header;
}

/* A dash can be an empty cell, but not in "0 -- 1" or "0 -- 1: 4". */
static bool is_edge(TfSpan line)
{
    return tf_span_contains(line, "<>") || (g_str_equal(tf_span_get_word(line, 1), "--") &&
                                            (tf_span_count(line) == 3 || tf_span_has(line, 3, ":")));
}

void tf_read_matrix_rows(TfFindings *findings, GArray *lines)
{
    enum { MOST_TITLE_LINES = 8 };
    for (guint i = 0; i < lines->len; i++)
        if (is_edge(tf_lines_get(lines, i)))
            return;
    g_auto(TfValue) rows = tf_rows_split(lines);
    for (guint i = 0; i < MIN(lines->len, MOST_TITLE_LINES); i++) {
        const guint n_read = read_matrix_at(findings, lines, &rows, i);
        if (n_read > 0)
            g_array_remove_range(lines, i, n_read);
        /* What follows a row of numbers is no new table. */
        if (n_read > 0 || (tf_value_count(tf_value_get(&rows, i)) > 2 &&
                           tf_row_has_only_numbers(tf_value_get(&rows, i), 0)))
            return;
    }
}
