#include "space/graph/read/code.h"

#include "space/graph/read/definitions.h"

/* What many statements add to one function or variable. */
typedef struct {
    const char *name;
    TfValue value;
    bool is_calls;
} Pile;

typedef struct {
    TfFindings *findings;
    TfDefinitions *definitions;
    GPtrArray *piles; /* in the order of the text */
    GHashTable *calls, *maps;
} Reader;

static TfValue *get_pile(const Reader *self, const char *name, bool is_calls, guint line)
{
    GHashTable *piles = is_calls ? self->calls : self->maps;
    Pile *pile = g_hash_table_lookup(piles, name);
    if (!pile) {
        pile = g_memdup2(&(Pile){name, tf_value_make_group(line), is_calls}, sizeof *pile);
        g_hash_table_insert(piles, (char *)name, pile);
        g_ptr_array_add(self->piles, pile);
    }
    return &pile->value;
}

/* "self.graph" gives "graph". */
static const char *get_last_part(const char *word)
{
    return strrchr(word, '.') ? strrchr(word, '.') + 1 : word;
}

/* The variable in "graph", "int[][] graph", "int graph[5][5]" or "graph: dict". */
static const char *find_variable(TfSpan left)
{
    left = tf_span_before(left, tf_span_find(left, ":"));
    const char *name = "";
    for (guint i = 0; i < tf_span_count(left); i = tf_span_skip(left, i) + 1)
        if (tf_span_has(left, i, "wq"))
            name = tf_span_get_word(left, i);
    return get_last_part(name);
}

static TfValue wrap(TfValue item, const char *key)
{
    TfValue group = tf_value_make_group(item.line);
    group.key = key;
    tf_value_append(&group, item);
    return group;
}

static bool is_literal(const TfValue *value)
{
    for (guint i = 0; i < tf_value_count(value); i++)
        if (!is_literal(tf_value_get(value, i)))
            return false;
    return value->type != TF_VALUE_OTHER && value->type != TF_VALUE_WORD;
}

/* h['A'] = 3, h(A) = 3, graph['A'] = […], graph['A']['B'] = 3, cost[('A', 'B')] = 3, or graph[0].append(…).
 */
static bool read_subscript(const Reader *self, TfSpan left, TfSpan right, bool appends)
{
    if (!tf_span_has(left, 0, "w") || !tf_span_has(left, 1, "[("))
        return false;
    const guint close = tf_span_skip(left, 1);
    g_auto(TfValue) first = tf_value_parse(tf_span_slice(left, 1, close + 1));
    g_auto(TfValue) second = tf_value_parse(tf_span_after(left, close));
    const TfValue *keys = tf_value_matches(&first, "g") ? tf_value_get(&first, 0) : &first;
    const char *name = get_last_part(tf_span_get_word(left, 0));
    if ((!tf_value_matches(keys, "?") && !tf_value_matches(keys, "??")) ||
        (tf_span_has(left, 1, "(") ? !tf_word_names_estimates(name) : !is_literal(keys)))
        return false;
    TfValue value = tf_value_parse(right);
    if (!is_literal(&value) || (close + 1 < tf_span_count(left) && !is_literal(&second))) {
        tf_value_clear(&value);
        return false;
    }
    const char *key = tf_value_get(keys, 0)->text;
    if (tf_value_matches(&second, "?")) {
        value.key = tf_value_get(&second, 0)->text;
        value = wrap(value, key);
    } else if (appends && tf_value_matches(&value, "??")) {
        value = wrap(value, key);
    }
    value.key = key;
    value.second_key = tf_value_count(keys) == 2 ? tf_value_get(keys, 1)->text : NULL;
    tf_value_append(get_pile(self, name, false, value.line), value);
    return true;
}

/* Also "start, goal = 'A', 'B'". */
static bool read_assignment(const Reader *self, TfSpan left, TfSpan right)
{
    if (read_subscript(self, left, right, false))
        return true;
    if (tf_span_contains(left, ",") && tf_span_contains(right, ",")) {
        while (tf_span_count(right) > 0) {
            const char *name = find_variable(tf_span_take(&left, ","));
            tf_definitions_add(self->definitions, name, tf_value_parse(tf_span_take(&right, ",")));
        }
        return true;
    }
    const char *name = find_variable(left);
    /* The value is the last group, as in "new int[][] {…}". */
    guint last = 0;
    for (guint i = 0; i < tf_span_count(right); i = tf_span_skip(right, i) + 1)
        last = i;
    if (tf_span_has(right, last, "{"))
        right = tf_span_slice(right, last, tf_span_count(right));
    return tf_definitions_add(self->definitions, name, tf_value_parse(right));
}

/* Whether a call gives two nodes outright, whatever follows them. */
static bool begins_with_literals(const TfValue *arguments, guint first)
{
    return tf_value_count(arguments) >= first + 2 && is_literal(tf_value_get(arguments, first)) &&
           is_literal(tf_value_get(arguments, first + 1));
}

/* Whether the arguments are data. Bare words are names in Prolog, and elsewhere only beside a number. */
static bool are_data(const TfValue *arguments, bool is_fact)
{
    if (is_literal(arguments))
        return true;
    for (guint i = 0; i < tf_value_count(arguments); i++) {
        const TfValue *argument = tf_value_get(arguments, i);
        if (argument->type == TF_VALUE_WORD && is_fact &&
            (g_ascii_isupper(*argument->text) || *argument->text == '_'))
            return false;
    }
    return is_fact || (tf_value_matches(arguments, "nn9") && !tf_value_get(arguments, 2)->key &&
                       !tf_word_is_among(tf_value_get(arguments, 0)->text, "u|v|i|j|x|src|node|from"));
}

/* `call` is a word and a bracket. */
static bool read_call(const Reader *self, TfSpan call, bool is_fact)
{
    const char *whole = tf_span_get_word(call, 0);
    const char *function = get_last_part(whole);
    if (tf_word_is_among(whole, "nx.graph|nx.multigraph|networkx.graph"))
        tf_findings_say_directed(self->findings, false);
    if (tf_word_is_among(function, "digraph|multidigraph|directedgraph"))
        tf_findings_say_directed(self->findings, true);
    TfValue arguments = tf_value_parse(tf_span_after(call, 0));
    if (tf_word_is_among(function, "append|add|push|pushback") && tf_value_matches(&arguments, "g") &&
        !tf_value_get(&arguments, 0)->key && !tf_value_get(tf_value_get(&arguments, 0), 0)->items) {
        tf_value_clear(&arguments);
        arguments = tf_value_parse(tf_span_unwrap(tf_span_after(call, 0)));
        function = whole;
    }
    if (tf_value_get(&arguments, 0)->items || tf_value_is_map(&arguments)) {
        tf_value_clear(&arguments);
        return tf_definitions_add(self->definitions, function, tf_value_parse(call));
    }
    if (is_fact && tf_value_count(&arguments) == 1 && are_data(&arguments, true)) {
        tf_definitions_add(self->definitions, function, arguments);
        return true;
    }
    const bool is_about_edges = !is_fact && tf_word_contains(function, "edge");
    /* In addEdge(graph, 0, 1), the first argument is no node. */
    if (is_about_edges && tf_value_get(&arguments, 0)->type == TF_VALUE_WORD &&
        begins_with_literals(&arguments, 1))
        g_array_remove_index(arguments.items, 0);
    const bool is_edge = is_about_edges && begins_with_literals(&arguments, 0);
    if (is_edge && tf_word_contains(function, "remove|delete"))
        tf_findings_refuse(self->findings, arguments.line,
                           _("This removes an edge, but no code is run. Leave out the edge and this line."));
    if (tf_value_count(&arguments) < 2 || (!is_fact && tf_word_names_question(function)) ||
        (!is_edge && !are_data(&arguments, is_fact))) {
        tf_value_clear(&arguments);
        return false;
    }
    /* In h.put("A", 3), it is the object that has the telling name. */
    const bool is_generic = tf_word_is_among(function, "put|set|add");
    if (is_generic && function > whole)
        function =
            get_last_part(g_string_chunk_insert_len(call.tokens->strings, whole, function - 1 - whole));
    tf_value_append(get_pile(self, function, true, arguments.line), arguments);
    return true;
}

static void read_block(const Reader *self, TfSpan block, guint depth);

/* Reads the calls and the bare literals in a statement, and the blocks that it holds. */
static void read_groups(const Reader *self, TfSpan statement, guint depth)
{
    for (guint i = 0; i < tf_span_count(statement); i = tf_span_skip(statement, i) + 1) {
        const guint close = tf_span_skip(statement, i);
        const bool is_call = tf_span_has(statement, i, "(") && i > 0 && tf_span_has(statement, i - 1, "w");
        if (close == i || (is_call && tf_span_has(statement, close + 1, ":=")))
            continue;
        const TfSpan group = tf_span_slice(statement, i, close + 1);
        bool is_read = false;
        if (is_call && i > 1 && tf_span_has(statement, i - 2, "]"))
            is_read = read_subscript(self, tf_span_before(statement, i - 1), group, true);
        else if (is_call)
            is_read = read_call(self, tf_span_slice(statement, i - 1, close + 1),
                                g_str_equal(tf_span_get_word(statement, close + 1), "."));
        else if (!tf_span_has(statement, i, "("))
            is_read = tf_definitions_add(self->definitions, i > 0 ? tf_span_get_word(statement, i - 1) : "",
                                         tf_value_parse(group));
        if (!is_read && !tf_span_has(statement, i, "["))
            read_block(self, tf_span_unwrap(group), depth + 1);
    }
}

static void read_block(const Reader *self, TfSpan block, guint depth)
{
    enum { DEEPEST = 6 };
    while (tf_span_count(block) > 0 && depth < DEEPEST) {
        const TfSpan whole = block;
        TfSpan statement = tf_span_take(&block, "\n;");
        if (tf_span_has(statement, tf_span_count(statement) - 1, "=") && tf_span_has(block, 0, "[{"))
            statement = tf_span_before(whole, tf_span_take(&block, "\n;").end - whole.first);
        const guint sign = tf_span_find(statement, tf_span_contains(statement, "=") ? "=" : ":");
        /* Within a call, as in print(x, end=" "), the sign gives an argument. */
        const bool is_argument = tf_span_contains(tf_span_before(statement, sign), ",") && depth > 0;
        const bool is_edge =
            tf_span_has(statement, sign, ":") && tf_span_contains(tf_span_before(statement, sign), "<->");
        if (sign == tf_span_count(statement) || is_argument || is_edge ||
            !read_assignment(self, tf_span_before(statement, sign),
                             tf_span_strip(tf_span_after(statement, sign), ",\n")))
            read_groups(self, statement, depth);
    }
}

bool tf_read_code(TfFindings *findings, const TfGraphTokens *tokens)
{
    g_autoptr(TfDefinitions) definitions = tf_definitions_new(findings);
    g_autoptr(GPtrArray) piles = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) calls = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) maps = g_hash_table_new(g_str_hash, g_str_equal);
    read_block(&(Reader){findings, definitions, piles, calls, maps}, (TfSpan){tokens, 0, tokens->count}, 0);
    for (guint i = 0; i < piles->len; i++) {
        const Pile *pile = piles->pdata[i];
        if (pile->is_calls)
            tf_definitions_add_calls(definitions, pile->name, pile->value);
        else
            tf_definitions_add(definitions, pile->name, pile->value);
    }
    return tf_definitions_read(definitions);
}
