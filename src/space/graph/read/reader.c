#include "space/graph/read/reader.h"

#include "space/docstrings.h"
#include "space/graph/read/arrows.h"
#include "space/graph/read/code.h"
#include "space/graph/read/dot.h"
#include "space/graph/read/json.h"
#include "space/graph/read/objects.h"
#include "space/graph/read/outline.h"
#include "space/graph/read/rows.h"
#include "space/graph/read/statements.h"

/* In the order in which they are tried. The first that finds edges is the text's shape. */
static void (*const LINE_SHAPES[])(TfFindings *, GArray *) = {tf_read_matrix_rows, tf_read_arrows,
                                                              tf_read_neighbour_rows, tf_read_edge_rows};

static void read_lines(TfFindings *findings, const TfGraphTokens *tokens)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(TfSpan));
    for (TfSpan line = {tokens}; tf_graph_tokens_next_line(&line);)
        if (tf_span_count(tf_span_strip(line, ",;:|-=")) > 0) /* not a rule or an empty row */
            g_array_append_val(lines, line);
    g_autoptr(GArray) statements = tf_take_statements(findings, lines);
    for (gsize i = 0; i < G_N_ELEMENTS(LINE_SHAPES) && tf_findings_count_edges(findings) == 0; i++)
        LINE_SHAPES[i](findings, lines);
    tf_read_statements(findings, statements);
    tf_read_estimate_rows(findings, lines);
}

static TfFindings *read_text(const char *text, const TfHints *hints, bool splits_hyphens)
{
    TfFindings *findings = tf_findings_new(hints);
    g_autoptr(TfGraphTokens) tokens = tf_graph_tokens_new(text, splits_hyphens);
    if (!tf_read_dot(findings, tokens) && !tf_read_json(findings, tokens) &&
        !tf_read_outline(findings, tokens) && !tf_read_objects(findings, tokens) &&
        !tf_read_code(findings, tokens))
        read_lines(findings, tokens);
    return findings;
}

static TfFindings *read_findings(const char *text, const TfHints *hints)
{
    g_autoptr(TfFindings) findings = read_text(text, hints, false);
    if (tf_findings_count_edges(findings) > 0 || tf_findings_get_fit(findings) == TF_FIT_PLAINLY ||
        !strchr(text, '-'))
        return g_steal_pointer(&findings);
    /* A hyphen belongs to a name, as in Cluj-Napoca, unless that leaves no edges. */
    g_autoptr(TfFindings) other = read_text(text, hints, true);
    return tf_findings_get_fit(other) != TF_FIT_NO ? g_steal_pointer(&other) : g_steal_pointer(&findings);
}

static bool check_encoding(const char *bytes, gsize length, GError **error)
{
    const char *end = NULL;
    if (length == 0 || g_utf8_validate_len(bytes, length, &end))
        return true;
    guint line = 1;
    for (const char *at = bytes; at < end; at++)
        line += *at == '\n' ? 1 : 0;
    return tf_refuse(error, _("Line %u: This is not UTF-8 text. Save the graph as UTF-8."), line);
}

/* With "\n" for each "\r" that ends a line alone, and without docstrings. */
static char *copy_text(const char *bytes, gsize length)
{
    char *text = g_utf8_make_valid(length > 0 ? bytes : "", (gssize)length);
    for (char *at = text; *at; at++)
        if (at[0] == '\r' && at[1] != '\n')
            *at = '\n';
    tf_erase_docstrings(text);
    return text;
}

TfGraph *tf_graph_read(const char *bytes, gsize length, const TfHints *hints, GString *notes,
                       bool *says_goals, GError **error)
{
    if (!tf_check_length(length, TF_GRAPH_MAX_TEXT, error) || !check_encoding(bytes, length, error))
        return NULL;
    g_autofree char *text = copy_text(bytes, length);
    g_autoptr(TfFindings) findings = read_findings(text, hints);
    return tf_findings_finish(findings, notes, says_goals, error);
}

TfFit tf_graph_recognise(const char *bytes, gsize length, const TfHints *hints)
{
    g_autofree char *text = copy_text(bytes, MIN(length, TF_GRAPH_MAX_TEXT));
    g_autoptr(TfFindings) findings = read_findings(text, hints);
    return tf_findings_get_fit(findings);
}
