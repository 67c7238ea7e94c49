#include "space/graph/read/cells.h"
#include "space/graph/read/rows.h"

/* "A 3", "Old Mill: 3", or "A,3,5" under headings. Several may share a line, as in "A = 3, B = 2". */
static bool read_estimates(TfFindings *findings, TfSpan line, const TfValue *headings)
{
    const guint number = tf_span_get_line(line);
    if (tf_span_contains(line, ":=")) {
        const guint sign = tf_span_find(line, ":=");
        if (tf_word_names_estimates(tf_span_get_text(tf_span_before(line, sign))) &&
            tf_span_count(line) > sign + 2)
            line = tf_span_unwrap(tf_span_after(line, sign));
        if (!tf_span_has_number(line, tf_span_find(line, ":=") + 1))
            return false;
        while (tf_span_count(line) > 0) {
            TfSpan entry = tf_span_take(&line, ",;");
            const char *node = tf_span_get_text(tf_span_take(&entry, ":="));
            tf_findings_add_estimate(findings, "h", node, tf_span_get_text(entry), number);
        }
        return true;
    }
    g_auto(TfValue) row = tf_row_split(line);
    const guint width = tf_value_count(&row);
    const bool has_headings = tf_value_count(headings) > 0;
    if (width < 2 || !tf_row_has_only_numbers(&row, 1) || (!has_headings && !tf_value_matches(&row, "n9")))
        return false;
    for (guint i = 1; i < width; i++) {
        const char *heading = tf_value_get(headings, i)->text;
        g_autofree char *numbered = width > 2 ? g_strdup_printf("h%u", i) : g_strdup("h");
        const bool is_short = g_regex_match_simple("^h\\d*$", heading, 0, 0);
        if (width > 2 && !tf_word_names_estimates(heading))
            tf_findings_refuse(findings, number,
                               _("Each column of estimates needs a heading such as h or h2."));
        if (tf_value_is_number(tf_value_get(&row, i)))
            tf_findings_add_estimate(findings, is_short ? heading : numbered, tf_value_get(&row, 0)->text,
                                     tf_value_get(&row, i)->text, number);
    }
    return true;
}

/* A row of names above a row such as "h(n) 6 4 0". */
static bool read_estimates_across(TfFindings *findings, const TfValue *names, TfSpan line)
{
    g_auto(TfValue) values = tf_row_split(line);
    const char *title = tf_value_get(&values, 0)->text;
    const guint count = tf_value_count(&values) - 1;
    if (tf_value_count(&values) < 3 || !tf_word_names_estimates(title) ||
        !tf_row_has_only_numbers(&values, 1) ||
        (tf_value_count(names) != count && tf_value_count(names) != count + 1))
        return false;
    for (guint i = 0; i < count; i++)
        tf_findings_add_estimate(findings, "h", tf_value_get(names, tf_value_count(names) - count + i)->text,
                                 tf_value_get(&values, i + 1)->text, values.line);
    return true;
}

void tf_read_estimate_rows(TfFindings *findings, GArray *lines)
{
    g_auto(TfValue) headings = {TF_VALUE_OTHER};
    bool has_begun = false;
    for (guint i = 0; i < lines->len; i++) {
        const TfSpan line = tf_lines_get(lines, i);
        g_auto(TfValue) row = tf_row_split(line);
        const char *first = tf_span_get_text(tf_span_before(line, tf_span_find(line, ":=")));
        if (i + 1 < lines->len && read_estimates_across(findings, &row, tf_lines_get(lines, i + 1))) {
            i++;
            continue;
        }
        if (tf_row_heads_estimates(&row)) {
            tf_value_clear(&headings);
            headings = tf_row_copy(&row, 0, NULL);
            has_begun = true;
            continue;
        }
        /* A title such as "Exercise 2" is no misspelt node, since it stands apart from the table. */
        const bool is_before_table =
            i + 1 < lines->len && tf_span_get_line(tf_lines_get(lines, i + 1)) == row.line + 1 &&
            tf_findings_has_node(findings, tf_span_get_word(tf_lines_get(lines, i + 1), 0));
        const bool may_be_entry = has_begun || is_before_table || tf_findings_has_node(findings, first) ||
                                  tf_findings_has_node(findings, tf_value_get(&row, 0)->text) ||
                                  tf_word_names_estimates(first);
        if (may_be_entry && read_estimates(findings, line, &headings))
            has_begun = true;
        else if (!tf_word_is_among(tf_span_get_text(line), "end|endofinput|endoffile|edges:|graph:"))
            tf_findings_skip_line(findings, row.line);
    }
    g_array_set_size(lines, 0);
}
