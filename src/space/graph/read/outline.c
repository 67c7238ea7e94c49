#include "space/graph/read/outline.h"

#include "space/graph/read/definitions.h"

typedef struct {
    TfSpan line; /* what is left of the line at hand; empty at the end of the text */
    bool is_faulty, is_nested;
} Reader;

static void advance(Reader *self)
{
    if (!tf_graph_tokens_next_line(&self->line))
        self->line.end = self->line.first;
}

static guint get_column(TfSpan line)
{
    const char *start = line.tokens->text + tf_span_get(line, 0)->start;
    const char *at = start;
    while (at > line.tokens->text && at[-1] != '\n')
        at--;
    return (guint)(start - at);
}

static bool has_bullet(TfSpan line)
{
    return tf_span_has(line, 0, "-") && tf_span_count(line) > 1;
}

/* A literal, or a name of several words. */
static TfValue read_leaf(TfSpan span)
{
    return tf_span_count(span) == 1 || tf_span_contains(span, "[{(")
               ? tf_value_parse(span)
               : tf_value_make_atom(tf_span_get_text(span), false, tf_span_get_line(span));
}

static TfValue read_group(Reader *self, guint depth);

static TfValue read_entry(Reader *self, guint depth)
{
    const guint column = get_column(self->line);
    const guint number = tf_span_get_line(self->line);
    self->is_faulty |= !tf_span_contains(self->line, ":");
    TfSpan rest = self->line;
    const TfSpan before_colon = tf_span_take(&rest, ":");
    const char *key = tf_span_get_text(before_colon);
    self->is_faulty |= tf_span_contains(before_colon, "<->");
    advance(self);
    TfValue value = tf_value_make_atom("", false, number);
    if (tf_span_count(rest) > 0)
        value = read_leaf(rest);
    else if (tf_span_count(self->line) > 0 && get_column(self->line) + has_bullet(self->line) > column)
        value = read_group(self, depth + 1);
    value.key = key;
    return value;
}

static TfValue read_list_item(Reader *self, guint depth)
{
    self->line = tf_span_after(self->line, 0);
    if (tf_span_contains(self->line, ":"))
        return read_group(self, depth + 1);
    const TfValue value = read_leaf(self->line);
    advance(self);
    return value;
}

/* The lines that begin in the column of the line at hand. */
static TfValue read_group(Reader *self, guint depth)
{
    enum { DEEPEST = 6 };
    const guint column = get_column(self->line);
    const bool is_list = has_bullet(self->line);
    TfValue group = tf_value_make_group(tf_span_get_line(self->line));
    self->is_nested |= depth > 0;
    self->is_faulty |= depth == DEEPEST;
    while (!self->is_faulty && tf_span_count(self->line) > 0 && get_column(self->line) == column &&
           has_bullet(self->line) == is_list)
        tf_value_append(&group, is_list ? read_list_item(self, depth) : read_entry(self, depth));
    return group;
}

bool tf_read_outline(TfFindings *findings, const TfGraphTokens *tokens)
{
    Reader self = {{tokens}};
    advance(&self);
    if (tf_span_count(self.line) == 1 && tf_span_has(self.line, 0, "-")) /* YAML's "---" */
        advance(&self);
    if (tf_span_count(self.line) == 0)
        return false;
    TfValue outline = read_group(&self, 0);
    if (!self.is_nested || self.is_faulty || tf_span_count(self.line) > 0) {
        tf_value_clear(&outline);
        return false;
    }
    g_autoptr(TfDefinitions) definitions = tf_definitions_new(findings);
    tf_definitions_add(definitions, "", outline);
    return tf_definitions_read(definitions);
}
