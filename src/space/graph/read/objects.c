#include "space/graph/read/objects.h"

#include "space/graph/read/shapes.h"

#define CLASS_PARTS "node|vertex|city|state|town"
#define LINK_PARTS "add|edge|adj|neighbo|connect|link|succ|child|branch|road"

typedef struct {
    const char *variable, *name;
    const char *estimate; /* or NULL */
    guint line;
} Object;

typedef struct {
    GPtrArray *objects; /* in the order of the text */
    GHashTable *by_variable;
    TfEdgeList shape;
    GArray *skipped_lines; /* guint */
    guint first_guess;     /* the line of the first number that was taken as h without being called so */
} Reader;

/* Of "a", "&a" or "a.edges.add"; NULL if it is no node's variable. */
static Object *find_object(const Reader *self, const char *word)
{
    word += strspn(word, "*&");
    g_autofree char *variable = g_strndup(word, strcspn(word, "."));
    return g_hash_table_lookup(self->by_variable, variable);
}

/* `a = new Node("A")`, `a = Node("A", 7)` or `Node a("A")`. */
static bool read_declaration(Reader *self, TfSpan statement)
{
    const guint open = tf_span_find(statement, "(");
    const guint sign = tf_span_find(statement, "=");
    if (open < 2 || !tf_span_has(statement, open + 1, "q") || sign == 0)
        return false;
    const bool is_assigned = sign < open;
    if (!tf_word_contains(tf_span_get_word(statement, open - (is_assigned ? 1 : 2)), CLASS_PARTS))
        return false;
    const char *variable = tf_span_get_word(statement, (is_assigned ? sign : open) - 1);
    g_auto(TfValue) arguments =
        tf_value_parse(tf_span_slice(statement, open, tf_span_skip(statement, open) + 1));
    Object *object = g_new0(Object, 1);
    *object = (Object){variable + strspn(variable, "*&"), tf_span_get_word(statement, open + 1), NULL,
                       tf_span_get_line(statement)};
    const TfValue *number = tf_value_get(&arguments, 1);
    if (tf_value_matches(&arguments, "?9") && (!number->key || tf_word_names_estimates(number->key))) {
        object->estimate = number->text;
        if (!self->first_guess && !number->key)
            self->first_guess = object->line;
    }
    g_ptr_array_add(self->objects, object);
    g_hash_table_insert(self->by_variable, (char *)object->variable, object);
    return true;
}

/* The innermost brackets of a statement that links: (b, 3), (3, b), (a, b, 3), [b, c] or {b: 3, c: 4}.
 * `owner` is the node whose statement it is, or NULL. */
static void read_link(Reader *self, const TfValue *group, const Object *owner, TfWay way)
{
    g_autoptr(GPtrArray) ends = g_ptr_array_new();
    const char *cost = NULL;
    bool is_odd = false;
    for (guint i = 0; i < tf_value_count(group); i++) {
        const TfValue *item = tf_value_get(group, i);
        const Object *key = item->key && owner ? find_object(self, item->key) : NULL;
        Object *end =
            item->type == TF_VALUE_WORD && !strchr(item->text, '.') ? find_object(self, item->text) : NULL;
        if (key)
            tf_edge_list_add_edge(&self->shape,
                                  (TfWrittenEdge){owner->name, key->name, item->text, way, item->line});
        else if (end)
            g_ptr_array_add(ends, end);
        else if (tf_value_is_number(item) && !cost)
            cost = item->text;
        else
            is_odd = true;
    }
    guint first = 0;
    if (ends->len == 2 && (!owner || cost || ends->pdata[0] == owner))
        owner = ends->pdata[first++];
    if (owner && ends->len > 0 && (is_odd || (cost && ends->len > first + 1)))
        tf_edge_list_add_odd_item(&self->shape, group->line);
    for (guint i = first; owner && i < ends->len; i++)
        tf_edge_list_add_edge(&self->shape, (TfWrittenEdge){owner->name, ((Object *)ends->pdata[i])->name,
                                                            cost, way, group->line});
}

static void read_links(Reader *self, TfSpan statement, const Object *owner)
{
    /* A list that is assigned holds as written, but a method may well link both ways. */
    const TfWay way = owner && tf_span_contains(statement, "=") ? TF_WAY_LISTED : TF_WAY_UNSAID;
    guint open = 0;
    for (guint i = 1; i < tf_span_count(statement); i++) {
        if (tf_span_has(statement, i, "([{"))
            open = i;
        if (open == 0 || open == i || tf_span_skip(statement, open) != i)
            continue;
        const char *function = tf_span_get_word(statement, open - 1);
        if (tf_word_names_question(function) || (!owner && !tf_word_contains(function, "edge|connect|link")))
            continue;
        g_auto(TfValue) group = tf_value_parse(tf_span_slice(statement, open, i + 1));
        read_link(self, &group, owner, way);
    }
}

/* Any number that a node is given is its estimate, or else is said to have been skipped. */
static void read_property(Reader *self, TfSpan statement, Object *owner, const char *member)
{
    for (guint i = 1; i < tf_span_count(statement); i++) {
        if (!tf_span_has(statement, i, "w") || !tf_word_is_number(tf_span_get_word(statement, i)))
            continue;
        if (tf_word_names_estimates(member) || tf_word_is_among(member, "seth"))
            owner->estimate = tf_span_get_word(statement, i);
        else
            g_array_append_vals(self->skipped_lines, &(guint){tf_span_get_line(statement)}, 1);
        return;
    }
}

static void read_statement(Reader *self, TfSpan statement)
{
    if (read_declaration(self, statement) || self->objects->len == 0)
        return;
    const char *first = tf_span_get_word(statement, 0);
    const char *member = tf_span_has(statement, 1, ">") ? tf_span_get_word(statement, 2)
                         : strchr(first, '.')           ? strchr(first, '.') + 1
                                                        : NULL;
    Object *owner = member ? find_object(self, first) : NULL;
    const guint n_edges = self->shape.edges->len;
    if (!owner || tf_word_contains(member, LINK_PARTS))
        read_links(self, statement, owner);
    if (owner && self->shape.edges->len == n_edges)
        read_property(self, statement, owner, member);
}

/* Braces hold statements of their own, unless they hold the value that is assigned. */
static TfSpan take_statement(TfSpan *rest)
{
    guint end = 0;
    bool has_sign = false;
    for (; end < tf_span_count(*rest); end = tf_span_skip(*rest, end) + 1) {
        has_sign |= tf_span_has(*rest, end, "=");
        const bool goes_on =
            has_sign && (tf_span_has(*rest, end + 1, "{") || tf_span_has(*rest, end - 1, "="));
        if (tf_span_has(*rest, end, ";}") || (tf_span_has(*rest, end, "{") && !has_sign) ||
            (tf_span_has(*rest, end, "\n") && !goes_on))
            break;
    }
    const TfSpan statement = tf_span_before(*rest, end);
    *rest = tf_span_after(*rest, end);
    return statement;
}

static void report(const Reader *self, TfFindings *findings)
{
    for (guint i = 0; i < self->objects->len; i++) {
        const Object *object = self->objects->pdata[i];
        tf_findings_add_node(findings, object->name, object->line);
        if (object->estimate)
            tf_findings_add_estimate(findings, "h", object->name, object->estimate, object->line);
        if (tf_word_is_among(object->variable, TF_START_WORDS))
            tf_findings_add_start(findings, object->name, object->line);
        if (tf_word_is_among(object->variable, TF_GOAL_WORDS))
            tf_findings_add_goal(findings, object->name, object->line);
    }
    tf_edge_list_read(&self->shape, findings);
    for (guint i = 0; i < self->skipped_lines->len; i++)
        tf_findings_skip_line(findings, g_array_index(self->skipped_lines, guint, i));
    if (self->first_guess) {
        g_autofree char *note = g_strdup_printf(
            _("The number after each node’s name, as on line %u, was taken as h."), self->first_guess);
        tf_findings_note(findings, note);
    }
    tf_findings_vouch(findings);
}

bool tf_read_objects(TfFindings *findings, const TfGraphTokens *tokens)
{
    g_autoptr(GPtrArray) objects = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_variable = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) skipped_lines = g_array_new(FALSE, FALSE, sizeof(guint));
    Reader self = {objects, by_variable, tf_edge_list_make(), skipped_lines};
    for (TfSpan rest = {tokens, 0, tokens->count}; tf_span_count(rest) > 0;)
        read_statement(&self, take_statement(&rest));
    const bool is_graph = self.shape.edges->len > 1;
    if (is_graph)
        report(&self, findings);
    tf_edge_list_clear(&self.shape);
    return is_graph;
}
