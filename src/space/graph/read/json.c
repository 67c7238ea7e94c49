#include "space/graph/read/json.h"

#include "space/graph/read/definitions.h"

#include <json-glib/json-glib.h>

/* json-glib keeps no lines, so the tokens are followed alongside its nodes, one for each key or value. */
typedef struct {
    const TfGraphTokens *tokens;
    guint next;
} Reader;

static guint take_line(Reader *self)
{
    const TfGraphTokens *tokens = self->tokens;
    while (self->next + 1 < tokens->count && !strchr("wq[{", tokens->at[self->next].type))
        self->next++;
    self->next++;
    return tokens->at[MIN(self->next, tokens->count) - 1].line;
}

static const char *keep(const Reader *self, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_string_chunk_insert(self->tokens->strings, valid);
}

static TfValue convert_atom(const Reader *self, JsonNode *node, guint line)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    switch (JSON_NODE_HOLDS_NULL(node) ? G_TYPE_NONE : json_node_get_value_type(node)) {
    case G_TYPE_STRING: return tf_value_make_atom(keep(self, json_node_get_string(node)), true, line);
    case G_TYPE_BOOLEAN:
        return tf_value_make_atom(json_node_get_boolean(node) ? "true" : "false", false, line);
    case G_TYPE_INT64: g_snprintf(number, sizeof number, "%" G_GINT64_FORMAT, json_node_get_int(node)); break;
    case G_TYPE_DOUBLE: g_ascii_formatd(number, sizeof number, "%.15g", json_node_get_double(node)); break;
    default: return tf_value_make_atom("null", false, line);
    }
    return tf_value_make_atom(keep(self, number), false, line);
}

static TfValue convert(Reader *self, JsonNode *node)
{
    const guint line = take_line(self);
    if (!JSON_NODE_HOLDS_ARRAY(node) && !JSON_NODE_HOLDS_OBJECT(node))
        return convert_atom(self, node, line);
    TfValue group = tf_value_make_group(line);
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *array = json_node_get_array(node);
        for (guint i = 0; i < json_array_get_length(array); i++)
            tf_value_append(&group, convert(self, json_array_get_element(array, i)));
        return group;
    }
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(node));
    for (const GList *key = keys; key; key = key->next) {
        take_line(self);
        TfValue member = convert(self, json_object_get_member(json_node_get_object(node), key->data));
        member.key = keep(self, key->data);
        tf_value_append(&group, member);
    }
    return group;
}

bool tf_read_json(TfFindings *findings, const TfGraphTokens *tokens)
{
    const TfSpan all = tf_span_strip((TfSpan){tokens, 0, tokens->count}, "\n");
    if (!tf_span_has(all, 0, "[{") || tf_span_skip(all, 0) + 1 != tf_span_count(all))
        return false;
    if (!tf_findings_check_depth(findings, tokens->depth))
        return true;
    const guint32 start = tf_span_get(all, 0)->start;
    g_autoptr(JsonParser) parser = json_parser_new();
    if (!json_parser_load_from_data(parser, tokens->text + start, tokens->at[all.end - 1].end - start,
                                    NULL) ||
        !json_parser_get_root(parser))
        return false;
    g_autoptr(TfDefinitions) definitions = tf_definitions_new(findings);
    tf_definitions_add(definitions, "", convert(&(Reader){tokens, all.first}, json_parser_get_root(parser)));
    return tf_definitions_read(definitions);
}
