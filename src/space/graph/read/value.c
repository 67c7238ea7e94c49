#include "space/graph/read/value.h"

/* No graph needs more, and it keeps the work linear where brackets are tried one within another. */
enum { DEEPEST = 7, MOST_KEY_TOKENS = 20 };

TfValue tf_value_make_group(guint line)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(TfValue));
    g_array_set_clear_func(items, tf_value_clear);
    return (TfValue){TF_VALUE_GROUP, line, "", .items = items};
}

TfValue tf_value_make_atom(const char *text, bool is_quoted, guint line)
{
    if (is_quoted)
        return (TfValue){TF_VALUE_STRING, line, text};
    if (tf_word_is_number(text))
        return (TfValue){TF_VALUE_NUMBER, line, text};
    if (tf_word_is_among(text, "math.inf|np.inf|numpy.inf|sys.maxsize|intmax|integer.maxvalue|"
                               "double.positiveinfinity|无穷"))
        return (TfValue){TF_VALUE_NUMBER, line, "inf"};
    const bool is_nothing = !text[strspn(text, "-")] || tf_word_is_among(text, "none|null|—|–");
    return (TfValue){is_nothing ? TF_VALUE_NOTHING : TF_VALUE_WORD, line, text};
}

void tf_value_append(TfValue *group, TfValue item)
{
    g_array_append_val(group->items, item);
}

void tf_value_clear(gpointer value)
{
    g_clear_pointer(&((TfValue *)value)->items, g_array_unref);
}

static TfValue parse(TfSpan span, guint depth);

static TfValue parse_item(TfSpan span, guint depth)
{
    const guint colon = tf_span_find(span, ":=>");
    if (colon == tf_span_count(span))
        return parse(span, depth);
    TfSpan key = tf_span_strip(tf_span_before(span, colon), "\n");
    TfValue value = parse(tf_span_after(span, colon), depth);
    value.key = tf_span_count(key) <= MOST_KEY_TOKENS ? tf_span_get_text(key) : "";
    key = tf_span_unwrap(key);
    if (tf_span_count(key) == 3 && tf_span_has(key, 1, ",")) {
        value.key = tf_span_get_word(key, 0);
        value.second_key = tf_span_get_word(key, 2);
    }
    return value;
}

/* set([…]), np.array([…]) and Graph({…}) stand for what they hold, and float('inf') for infinity. */
static TfValue unwrap(TfValue group)
{
    const TfValue *first = tf_value_get(&group, 0);
    const bool is_infinity = g_str_equal(group.text, "float") && tf_word_is_number(first->text);
    if (!*group.text || tf_value_count(&group) != 1 || first->key || (!first->items && !is_infinity))
        return group;
    TfValue inner = *first;
    if (is_infinity)
        inner.type = TF_VALUE_NUMBER;
    if (inner.items) {
        g_array_ref(inner.items);
        inner.text = group.text;
    }
    tf_value_clear(&group);
    return inner;
}

static const char *join(GStringChunk *strings, const char *first, const char *second)
{
    g_autofree char *name = g_strconcat(first, ",", second, NULL);
    return g_string_chunk_insert(strings, name);
}

/* Makes a name such as "0,1" of each pair of numbers within `group`, whether it is a key or an item. */
static void join_pairs(TfValue *group, GStringChunk *strings)
{
    for (guint i = 0; group->items && i < group->items->len; i++) {
        TfValue *item = &g_array_index(group->items, TfValue, i);
        if (item->second_key)
            item->key = join(strings, item->key, g_steal_pointer(&item->second_key));
        if (!item->key && tf_value_matches(item, "99")) {
            const char *name = join(strings, tf_value_get(item, 0)->text, tf_value_get(item, 1)->text);
            tf_value_clear(item);
            *item = tf_value_make_atom(name, true, item->line);
        }
        join_pairs(item, strings);
    }
}

/* In {(0, 0): [(0, 1)]} and {(0, 0): {(0, 1): 3}}, a pair is a node and not an edge. */
static bool has_pairs_as_nodes(const TfValue *map)
{
    const TfValue *list = tf_value_get(map, 0);
    const TfValue *neighbour = tf_value_get(list, 0);
    return list->second_key && tf_word_is_number(list->key) && (neighbour->second_key || neighbour->items);
}

static TfValue parse(TfSpan span, guint depth)
{
    span = tf_span_strip(span, "\n");
    const guint line = span.tokens->at[MIN(span.first, span.tokens->count - 1)].line;
    if (tf_span_count(span) == 1 && tf_span_has(span, 0, "wq"))
        return tf_value_make_atom(tf_span_get_text(span), tf_span_has(span, 0, "q"), line);
    guint open = 0;
    while (open < 2 && tf_span_has(span, open, "w"))
        open++;
    if (depth == DEEPEST || !tf_span_has(span, open, "([{") || tf_span_skip(span, open) == open ||
        tf_span_skip(span, open) + 1 != tf_span_count(span))
        return (TfValue){TF_VALUE_OTHER, line, ""};

    TfValue group = tf_value_make_group(line);
    group.text = open > 0 ? tf_span_get_word(span, open - 1) : "";
    TfSpan rest = tf_span_slice(span, open + 1, tf_span_count(span) - 1);
    while (tf_span_count(rest) > 0) {
        const TfSpan item = tf_span_strip(tf_span_take(&rest, ","), "\n");
        if (tf_span_count(item) > 0)
            tf_value_append(&group, parse_item(item, depth + 1));
    }
    if (has_pairs_as_nodes(&group))
        join_pairs(&group, span.tokens->strings);
    return unwrap(group);
}

TfValue tf_value_parse(TfSpan span)
{
    return parse(span, 0);
}

const TfValue *tf_value_get(const TfValue *group, guint index)
{
    static const TfValue EMPTY = {TF_VALUE_NOTHING, 0, ""};
    return group->items && index < tf_value_count(group) ? &g_array_index(group->items, TfValue, index)
                                                         : &EMPTY;
}

const TfValue *tf_value_find(const TfValue *group, const char *words)
{
    for (guint i = 0; i < tf_value_count(group); i++)
        if (tf_value_get(group, i)->key && tf_word_is_among(tf_value_get(group, i)->key, words))
            return tf_value_get(group, i);
    return NULL;
}

bool tf_value_is_map(const TfValue *value)
{
    for (guint i = 0; i < tf_value_count(value); i++)
        if (!tf_value_get(value, i)->key)
            return false;
    return tf_value_count(value) > 0;
}

bool tf_value_matches(const TfValue *group, const char *pattern)
{
    if (tf_value_count(group) != strlen(pattern))
        return false;
    for (guint i = 0; pattern[i]; i++) {
        const TfValue *item = tf_value_get(group, i);
        if (pattern[i] == 'g' ? !item->items : !tf_value_is_name(item))
            return false;
        if ((pattern[i] == '9' && !tf_value_is_number(item)) ||
            (pattern[i] == 'n' && tf_value_is_number(item)))
            return false;
    }
    return true;
}
