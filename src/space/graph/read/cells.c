#include "space/graph/read/cells.h"

#include "space/graph/read/findings.h"

TfSpan tf_lines_get(const GArray *lines, guint index)
{
    return g_array_index(lines, TfSpan, index);
}

static void add_cell(TfValue *row, TfSpan cell)
{
    const char *text = tf_span_get_text(cell);
    TfValue value =
        tf_value_make_atom(text, tf_span_count(cell) == 1 && tf_span_has(cell, 0, "q"), row->line);
    /* Spreadsheets quote numbers too, and write them as "2,5" or "12 km". They are judged later. */
    if (tf_word_is_number(text) ||
        (tf_word_is_number(tf_span_get_word(cell, 0)) &&
         (tf_span_has(cell, 1, ",") ||
          (tf_span_count(cell) == 2 && tf_word_is_among(tf_span_get_word(cell, 1), TF_UNIT_WORDS)))))
        value.type = TF_VALUE_NUMBER;
    if (*text || tf_value_count(row) > 0)
        tf_value_append(row, value);
}

bool tf_span_has_tabs(TfSpan line)
{
    for (guint i = 1; i < tf_span_count(line); i++)
        if (tf_span_get(line, i)->n_tabs > 0)
            return true;
    return false;
}

static void split_at_tabs(TfValue *row, TfSpan line)
{
    guint first = 0;
    for (guint i = 1; i <= tf_span_count(line); i++) {
        const guint n_tabs = i < tf_span_count(line) ? tf_span_get(line, i)->n_tabs : 1;
        for (guint k = 0; k < n_tabs; k++, first = i)
            add_cell(row, tf_span_strip(tf_span_slice(line, first, i), ",;:"));
    }
}

/* "(S, A) = 3" and "c(S, A) = 3" have the cells S, A and 3. */
static bool split_pair(TfValue *row, TfSpan line)
{
    const guint open = tf_span_has(line, 0, "w") ? 1 : 0;
    if (!tf_span_has(line, open, "(") || !tf_span_has(line, tf_span_skip(line, open) + 1, ":="))
        return false;
    TfSpan pair = tf_span_slice(line, open + 1, tf_span_skip(line, open));
    if (!tf_span_contains(pair, ","))
        return false;
    while (tf_span_count(pair) > 0)
        add_cell(row, tf_span_take(&pair, ","));
    add_cell(row, tf_span_strip(tf_span_after(line, tf_span_skip(line, open) + 1), ",;"));
    return true;
}

TfValue tf_row_split(TfSpan line)
{
    TfValue row = tf_value_make_group(tf_span_get_line(line));
    if (split_pair(&row, line))
        return row;
    const TfSpan inside = tf_span_unwrap(tf_span_strip(line, ",;"));
    const char *separator = tf_span_contains(inside, "|")   ? "|"
                            : tf_span_contains(inside, ";") ? ";"
                            : tf_span_contains(inside, ",") ? ",:="
                                                            : NULL;
    if (tf_span_has_tabs(inside)) {
        split_at_tabs(&row, inside);
    } else if (separator) {
        for (TfSpan rest = inside; tf_span_count(rest) > 0;)
            add_cell(&row, tf_span_take(&rest, separator));
    } else {
        for (guint i = 0; i < tf_span_count(inside); i++) {
            /* "h(n)" is one cell. */
            const guint last = tf_span_has(inside, i + 1, "(") ? tf_span_skip(inside, i + 1) : i;
            if (!tf_span_has(inside, i, ":="))
                add_cell(&row, tf_span_slice(inside, i, last + 1));
            i = last;
        }
    }
    while (tf_value_count(&row) > 0 && !*tf_value_get(&row, tf_value_count(&row) - 1)->text)
        g_array_remove_index(row.items, tf_value_count(&row) - 1);
    return row;
}

TfValue tf_rows_split(const GArray *lines)
{
    TfValue rows = tf_value_make_group(1);
    for (guint i = 0; i < lines->len; i++)
        tf_value_append(&rows, tf_row_split(tf_lines_get(lines, i)));
    return rows;
}

bool tf_row_has_only_numbers(const TfValue *row, guint first)
{
    for (guint i = first; i < tf_value_count(row); i++)
        if (!tf_value_is_number(tf_value_get(row, i)) && tf_value_get(row, i)->type != TF_VALUE_NOTHING)
            return false;
    return true;
}

bool tf_row_has_heading(const TfValue *row, guint column, const char *words)
{
    /* "Distance (km)" */
    const char *text = tf_value_get(row, column)->text;
    g_autofree char *word = g_strndup(text, strcspn(text, "(["));
    char *wide_bracket = strstr(word, "（");
    if (wide_bracket)
        *wide_bracket = '\0';
    return tf_word_is_among(word, words);
}

TfValue tf_row_copy(const TfValue *row, guint first, const char *key)
{
    TfValue copy = tf_value_make_group(row->line);
    copy.key = key;
    for (guint i = first; i < tf_value_count(row); i++)
        tf_value_append(&copy, *tf_value_get(row, i));
    return copy;
}

bool tf_span_has_number(TfSpan span, guint place)
{
    return tf_span_has(span, place, "w") && tf_word_is_number(tf_span_get_word(span, place));
}

bool tf_row_heads_estimates(const TfValue *row)
{
    for (guint i = 0; i < tf_value_count(row); i++)
        if (tf_word_names_estimates(tf_value_get(row, i)->text) &&
            (strlen(tf_value_get(row, i)->text) > 2 || tf_value_count(row) == 1 ||
             (i > 0 && tf_row_has_heading(row, 0, TF_NODES_WORDS "|name|city|state"))))
            return !tf_value_is_number(tf_value_get(row, tf_value_count(row) - 1));
    return false;
}
