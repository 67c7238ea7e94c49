#include "space/graph/read/arrows.h"

#define ARROWS "<->"

typedef struct {
    TfFindings *findings;
    bool is_mermaid;
    bool ends_in_costs;      /* as in "A -> B 3" */
    GHashTable *shown_names; /* in Mermaid, the name that each identifier is shown with */
    GHashTable *bracketed;   /* the names such as "f(3)" from which an edge starts */
} Reader;

static bool is_number(TfSpan span)
{
    return tf_span_count(span) == 1 && tf_span_has(span, 0, "w") && tf_word_is_number(tf_span_get_text(span));
}

static bool ends_in_number(TfSpan span)
{
    return tf_span_count(span) > 1 && is_number(tf_span_after(span, tf_span_count(span) - 2));
}

/* "cost 3" and "weight = 3" give "3". */
static TfSpan remove_cost_word(TfSpan span)
{
    if (tf_span_count(span) > 1 && tf_word_is_among(tf_span_get_word(span, 0), TF_COST_WORDS "|label"))
        return tf_span_strip(tf_span_after(span, 0), ":=");
    return span;
}

/* Splits "Old Mill: 3", "Old Mill = 3" or "Old Mill (3)". Without such a cost, `cost` is left empty. */
static TfSpan split_cost(TfSpan span, TfSpan *cost)
{
    const guint count = tf_span_count(span);
    guint place = tf_span_find(span, ":=");
    *cost = remove_cost_word(tf_span_after(span, place));
    if (place < count) {
        const bool has_word = place > 1 && tf_word_is_among(tf_span_get_word(span, place - 1), "cost|weight");
        return tf_span_before(span, has_word ? place - 1 : place);
    }
    place = tf_span_find(span, "([");
    if (place == 0 || place == count || tf_span_skip(span, place) != count - 1)
        return span;
    const TfSpan inside = remove_cost_word(tf_span_slice(span, place + 1, count - 1));
    if (!tf_word_is_number(tf_span_get_word(inside, 0)) || tf_span_contains(inside, ",;"))
        return span;
    *cost = inside;
    return tf_span_before(span, place);
}

/* In Mermaid, "a[Old Mill]" and "a((Old Mill))" are the node a, shown as Old Mill. */
static void learn_shown_names(Reader *self, TfSpan line)
{
    for (guint i = 1; i < tf_span_count(line); i = tf_span_skip(line, i) + 1) {
        if (!tf_span_has(line, i - 1, "w") || tf_span_skip(line, i) == i)
            continue;
        const TfSpan shape =
            tf_span_unwrap(tf_span_unwrap(tf_span_slice(line, i, tf_span_skip(line, i) + 1)));
        char *identifier = (char *)tf_span_get_word(line, i - 1);
        g_autofree char *estimate = NULL;
        g_autofree char *name = tf_label_split(tf_span_get_text(shape), &estimate);
        g_hash_table_insert(self->shown_names, identifier,
                            g_string_chunk_insert(line.tokens->strings, *name ? name : identifier));
        if (estimate)
            tf_findings_add_estimate(self->findings, "h", *name ? name : identifier, estimate,
                                     tf_span_get_line(line));
    }
}

/* Nodes that are shown alike are still two nodes, so then all go by their identifiers. */
static void forget_equal_names(Reader *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GList) names = g_hash_table_get_values(self->shown_names);
    for (const GList *name = names; name; name = name->next)
        if (!g_hash_table_add(seen, name->data))
            g_hash_table_remove_all(self->shown_names);
}

static const char *get_name(const Reader *self, TfSpan span)
{
    if (!self->is_mermaid)
        return tf_span_get_text(span);
    const char *identifier = tf_span_get_text(tf_span_take(&span, "([{:"));
    const char *shown = g_hash_table_lookup(self->shown_names, identifier);
    return shown ? shown : identifier;
}

/* One edge of a line, as far as it has been read. */
typedef struct {
    TfSpan from, to, cost, action;
    char arrow;
} Link;

static void add_link(const Reader *self, Link link, guint line)
{
    if (self->is_mermaid && tf_span_count(link.cost) > 0 &&
        !g_unichar_isdigit(g_utf8_get_char(tf_span_get_text(link.cost))) &&
        !tf_word_is_number(tf_span_get_text(link.cost))) {
        link.action = link.cost;
        link.cost = tf_span_before(link.cost, 0);
    }
    const char *from = get_name(self, link.arrow == TF_TOKEN_LEFT ? link.to : link.from);
    const char *to = get_name(self, link.arrow == TF_TOKEN_LEFT ? link.from : link.to);
    if (self->is_mermaid && (strstr(from, " & ") || strstr(to, " & ")))
        tf_findings_refuse(self->findings, line, _("Write each edge by itself, without “&”."));
    tf_findings_add_edge(self->findings,
                         (TfWrittenEdge){from, to,
                                         tf_span_count(link.cost) ? tf_span_get_text(link.cost) : NULL,
                                         link.arrow == TF_TOKEN_LINK ? TF_WAY_BOTH : TF_WAY_ONE, line,
                                         tf_span_get_text(link.action)});
}

/* Takes a cost from within an arrow: "-->|3| B", "-- 3 --> B" or "-(3)-> B". `rest` follows the arrow. */
static void take_inner_cost(const Reader *self, TfSpan *rest, Link *link)
{
    if (tf_span_has(*rest, 0, "|")) {
        *rest = tf_span_after(*rest, 0);
        link->cost = remove_cost_word(tf_span_take(rest, "|"));
        return;
    }
    const guint next = tf_span_find(*rest, ARROWS);
    if (link->arrow != TF_TOKEN_LINK || next == tf_span_count(*rest))
        return;
    const TfGraphToken *shaft = &rest->tokens->at[rest->first - 1];
    const TfSpan inside = tf_span_unwrap(tf_span_before(*rest, next));
    if (self->is_mermaid ? shaft->end - shaft->start == 2 : is_number(inside) && !is_number(link->from)) {
        link->cost = remove_cost_word(inside);
        link->arrow = tf_span_get(*rest, next)->type;
        *rest = tf_span_after(*rest, next);
    }
}

/* Reads "B: 3 via walk" and the like, and returns whether there was a cost. */
static bool read_target(const Reader *self, TfSpan span, Link *link)
{
    link->to = span;
    if (tf_span_count(link->cost) > 0 || (self->is_mermaid && !tf_span_contains(span, ":")) ||
        g_hash_table_contains(self->bracketed, tf_span_get_text(span)))
        return tf_span_count(link->cost) > 0;
    link->to = split_cost(span, &link->cost);
    if (self->ends_in_costs && ends_in_number(span)) {
        link->to = tf_span_before(span, tf_span_count(span) - 1);
        link->cost = tf_span_after(span, tf_span_count(span) - 2);
    }
    for (guint i = 0; i < MIN(tf_span_count(link->cost), 3); i++) {
        if (g_str_equal(tf_span_get_word(link->cost, i), "via")) {
            link->action = tf_span_after(link->cost, i);
            link->cost = tf_span_before(link->cost, i);
        }
    }
    return tf_span_count(link->cost) > 0;
}

/* The next of the edges or the neighbours on a line. A comma before a number is no boundary, unless the
 * names are numbers. */
static TfSpan take_item(TfSpan *rest, bool has_number_names)
{
    const TfSpan all = *rest;
    const TfSpan item = tf_span_take(rest, ",;");
    TfSpan after = *rest;
    const TfSpan next = tf_span_take(&after, ",;");
    if (!is_number(next) || (has_number_names && !tf_span_contains(item, ":=")))
        return item;
    *rest = after;
    return tf_span_before(all, next.end - all.first);
}

/* Reads the chain "A -> B -> C", or a further neighbour of the node that `link` starts from. Returns whether
 * its last edge has a cost. */
static bool read_item(const Reader *self, TfSpan item, Link *link)
{
    const guint line = tf_span_get_line(item);
    const TfSpan nothing = tf_span_before(item, 0);
    if (tf_span_contains(item, ARROWS)) {
        link->arrow = tf_span_get(item, tf_span_find(item, ARROWS))->type;
        link->from = tf_span_take(&item, ARROWS);
    }
    for (;;) {
        link->cost = link->action = nothing;
        take_inner_cost(self, &item, link);
        const guint next = tf_span_find(item, ARROWS);
        TfSpan target = tf_span_before(item, next);
        const guint comma = tf_span_find(target, ",");
        if (comma < next && !tf_span_contains(target, ":=") && !tf_span_contains(link->from, ",")) {
            link->cost = tf_span_after(target, comma);
            target = tf_span_before(target, comma);
        }
        const bool has_cost = read_target(self, target, link);
        add_link(self, *link, line);
        if (next == tf_span_count(item))
            return has_cost;
        link->from = link->to;
        link->arrow = tf_span_get(item, next)->type;
        item = tf_span_after(item, next);
    }
}

static void read_line(const Reader *self, TfSpan line)
{
    const guint number = tf_span_get_line(line);
    const TfSpan source = tf_span_before(line, tf_span_find(line, ARROWS));
    Link link = {source, source, source, source};
    if (tf_span_contains(source, ":=")) {
        tf_findings_refuse(self->findings, number,
                           _("Write an edge as “A -> B: 3”, and a name with “:” in quotes."));
        return;
    }
    if (tf_span_count(source) + 1 == tf_span_count(line) && tf_span_has(line, tf_span_count(source), ">")) {
        tf_findings_add_node(self->findings, get_name(self, source), number);
        return;
    }
    if (tf_span_contains(source, ",")) {
        read_item(self, line, &link);
        return;
    }
    for (bool had_cost = false; tf_span_count(line) > 0;) {
        const TfSpan item = take_item(&line, is_number(source));
        if (tf_span_count(item) == 0)
            continue;
        const bool has_cost = read_item(self, item, &link);
        if (has_cost != had_cost && !tf_span_contains(item, ARROWS))
            tf_findings_refuse(
                self->findings, number,
                _("Only some of these neighbours have a cost. Put a name with a comma in quotes."));
        had_cost = has_cost;
    }
}

static bool is_edge(TfSpan line)
{
    const guint arrow = tf_span_find(line, ARROWS);
    if (arrow == 0 || arrow == tf_span_count(line))
        return false;
    /* In a table, a dash stands for an empty cell. */
    const TfGraphToken *token = tf_span_get(line, arrow);
    const bool is_cell = tf_span_has(line, arrow - 1, ",;|:") || tf_span_has(line, arrow + 1, ",;-");
    return token->type != TF_TOKEN_LINK || !is_cell;
}

/* "*", "•", "1." or "1)" */
static guint count_bullet_tokens(TfSpan line)
{
    const char *word = tf_span_get_word(line, 0);
    const gsize n_digits = strspn(word, G_CSET_DIGITS);
    if (tf_span_has(line, 0, "q"))
        return 0;
    if (n_digits > 0 && !word[n_digits] && tf_span_has(line, 1, ")"))
        return 2;
    return tf_word_is_among(word, "|*|•") || (n_digits > 0 && g_str_equal(word + n_digits, ".")) ? 1 : 0;
}

/* Without the bullet of a list or "Edges:" before it, and the punctuation at its end. */
static TfSpan tidy(TfSpan line)
{
    const guint n_tokens = count_bullet_tokens(line);
    if (tf_span_count(line) > n_tokens + 2 && !tf_span_has(line, n_tokens, ARROWS))
        line = tf_span_slice(line, n_tokens, tf_span_count(line));
    if (tf_span_has(line, 1, ":=") &&
        tf_word_is_among(tf_span_get_word(line, 0), "edges|arcs|roads|costs|边") &&
        tf_span_contains(tf_span_unwrap(tf_span_after(line, 1)), ARROWS))
        line = tf_span_unwrap(tf_span_after(line, 1));
    return tf_span_strip(line, ",;");
}

static bool is_mermaid_header(TfSpan line)
{
    return tf_word_is_among(tf_span_get_text(tf_span_take(&line, ";")),
                            "graphlr|graphrl|graphtd|graphtb|graphbt|flowchart|flowchartlr|flowchartrl|"
                            "flowcharttd|flowcharttb|flowchartbt");
}

/* Finds out how the text as a whole is written. */
static void survey(Reader *self, const GArray *lines)
{
    self->ends_in_costs = true;
    for (guint i = 0; i < lines->len; i++) {
        const TfSpan line = tidy(g_array_index(lines, TfSpan, i));
        self->is_mermaid |= is_mermaid_header(line);
        if (self->is_mermaid)
            learn_shown_names(self, line);
        if (!is_edge(line))
            continue;
        TfSpan rest = line;
        const TfSpan source = tf_span_take(&rest, ARROWS);
        if (tf_span_contains(source, "(["))
            g_hash_table_add(self->bracketed, (char *)tf_span_get_text(source));
        if (tf_span_count(rest) > 0)
            self->ends_in_costs &= ends_in_number(rest) && !ends_in_number(source) &&
                                   tf_span_has(rest, tf_span_count(rest) - 2, "wq)") &&
                                   !tf_span_contains(rest, ":=");
    }
    forget_equal_names(self);
}

static guint count_edge_lines(const GArray *lines)
{
    guint count = 0;
    for (guint i = 0; i < lines->len; i++)
        count += is_edge(g_array_index(lines, TfSpan, i)) ? 1 : 0;
    return count;
}

void tf_read_arrows(TfFindings *findings, GArray *lines)
{
    g_autoptr(GHashTable) shown_names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) bracketed = g_hash_table_new(g_str_hash, g_str_equal);
    Reader self = {findings, .shown_names = shown_names, .bracketed = bracketed};
    /* Counting is much quicker than reading, so too many edges are refused first. */
    if (lines->len > TF_GRAPH_MAX_EDGES && count_edge_lines(lines) > TF_GRAPH_MAX_EDGES) {
        tf_findings_refuse(findings, 0, _("A graph may have at most %s edges."),
                           TF_COUNT(TF_GRAPH_MAX_EDGES));
        tf_findings_vouch(findings);
        g_array_set_size(lines, 0);
        return;
    }
    survey(&self, lines);
    guint kept = 0;
    for (guint i = 0; i < lines->len; i++) {
        TfSpan line = tidy(g_array_index(lines, TfSpan, i));
        if (self.is_mermaid && is_mermaid_header(line))
            tf_span_take(&line, ";");
        if (is_edge(line))
            read_line(&self, line);
        else if (!self.is_mermaid)
            g_array_index(lines, TfSpan, kept++) = g_array_index(lines, TfSpan, i);
        else if (tf_span_has(line, 1, "([{"))
            tf_findings_add_node(findings, get_name(&self, line), tf_span_get_line(line));
    }
    if (self.ends_in_costs && kept < lines->len && !self.is_mermaid)
        tf_findings_note(findings, _("The number at the end of each edge was taken as its cost."));
    if (self.is_mermaid)
        tf_findings_vouch(findings);
    g_array_set_size(lines, kept);
}
