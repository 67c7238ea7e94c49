#include "space/graph/read/findings.h"

#include "space/graph/read/directions.h"
#include "space/graph/read/findings-private.h"
#include "space/graph/read/names.h"
#include "space/graph/read/tokens.h"

#include <math.h>

TfFindings *tf_findings_new(const TfHints *hints)
{
    TfFindings *self = g_new0(TfFindings, 1);
    self->hints = hints ? *hints : (TfHints){NULL};
    self->graph = tf_graph_new();
    self->sources = g_array_new(FALSE, FALSE, sizeof(TfEdgeSource));
    self->facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    self->strings = g_string_chunk_new(1024);
    self->notes = g_string_new("");
    self->unsaid_way = TF_WAY_UNSAID;
    self->ceiling = TF_FIT_PLAINLY;
    return self;
}

void tf_findings_free(TfFindings *self)
{
    g_clear_pointer(&self->graph, tf_graph_free);
    g_array_unref(self->sources);
    g_array_unref(self->facts);
    g_string_chunk_free(self->strings);
    g_string_free(self->notes, TRUE);
    g_clear_error(&self->error);
    g_free(self);
}

void tf_findings_refuse(TfFindings *self, guint line, const char *format, ...)
{
    if (self->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (line > 0)
        tf_refuse(&self->error, _("Line %u: %s"), line, cause);
    else
        tf_refuse(&self->error, "%s", cause);
}

void tf_findings_note(TfFindings *self, const char *sentence)
{
    if (!strstr(self->notes->str, sentence))
        tf_text_add_sentence(self->notes, "%s", sentence);
}

void tf_findings_skip_line(TfFindings *self, guint line)
{
    if (self->n_skipped++ == 0 || line < self->first_skipped)
        self->first_skipped = line;
}

bool tf_findings_check_depth(TfFindings *self, guint depth)
{
    enum { DEEPEST = 100 };
    if (depth > DEEPEST)
        tf_findings_refuse(self, 0, _("Brackets may nest at most %d deep."), DEEPEST);
    return !self->error;
}

void tf_findings_doubt(TfFindings *self, TfFit fit)
{
    self->ceiling = MIN(self->ceiling, fit);
}

void tf_findings_vouch(TfFindings *self)
{
    self->is_vouched = true;
}

TfFit tf_findings_get_fit(const TfFindings *self)
{
    if (self->is_vouched)
        return TF_FIT_PLAINLY;
    const TfFit fit = MIN(self->best_edge, self->ceiling);
    /* A few edges among many other lines may be an accident. */
    if (self->n_skipped > self->n_edges && self->n_costless == self->n_edges)
        return TF_FIT_NO;
    return self->n_skipped > 0 && fit == TF_FIT_PERHAPS && self->n_costless > 0 ? TF_FIT_NO : fit;
}

bool tf_word_is_cell(const char *word)
{
    return !word[strspn(word, "SGXxOo.#*+_ ")];
}

/* "7 2 4" and "724506831" are states of a sliding puzzle, more likely than names. */
static bool is_row_of_digits(const char *name)
{
    return strlen(name) >= 5 && !name[strspn(name, G_CSET_DIGITS " /_")];
}

static TfFit judge_edge(const TfWrittenEdge *edge)
{
    if (edge->cost &&
        (edge->way != TF_WAY_UNSAID || !tf_word_is_cell(edge->from) || !tf_word_is_cell(edge->to)))
        return TF_FIT_PLAINLY;
    if (is_row_of_digits(edge->from) || is_row_of_digits(edge->to) || g_str_equal(edge->from, edge->to))
        return TF_FIT_NO;
    if (edge->way == TF_WAY_ONE || edge->way == TF_WAY_LISTED)
        return TF_FIT_PLAINLY;
    if (tf_word_is_cell(edge->from) && tf_word_is_cell(edge->to))
        return TF_FIT_NO;
    const bool has_digits = g_ascii_isdigit(*edge->from) || g_ascii_isdigit(*edge->to);
    return has_digits ? TF_FIT_PERHAPS : TF_FIT_PLAINLY;
}

bool tf_findings_has_failed(const TfFindings *self)
{
    return self->error != NULL;
}

guint tf_findings_count_edges(const TfFindings *self)
{
    return self->n_edges;
}

bool tf_findings_has_node(const TfFindings *self, const char *name)
{
    return tf_graph_find_node(self->graph, name) != TF_GRAPH_NO_NODE;
}

static guint find_or_add_node(TfFindings *self, const char *name, guint line)
{
    g_autoptr(GError) error = NULL;
    guint node = tf_graph_find_node(self->graph, name);
    if (node == TF_GRAPH_NO_NODE && !self->error)
        node = tf_graph_add_node(self->graph, name, &error);
    if (error)
        tf_findings_refuse(self, line, "%s", error->message);
    return node;
}

void tf_findings_add_node(TfFindings *self, const char *name, guint line)
{
    find_or_add_node(self, name, line);
}

/* Cuts off a unit, as in "12 km". All numbers that have one must have the same. */
static void remove_unit(TfFindings *self, char *number, guint line)
{
    char *end = number + strspn(number, G_CSET_DIGITS ".,-");
    const char *unit = end + strspn(end, " ");
    if (end == number || !tf_word_is_among(unit, TF_UNIT_WORDS))
        return;
    if (!self->unit)
        self->unit = g_string_chunk_insert(self->strings, unit);
    if (g_ascii_strcasecmp(self->unit, unit) != 0)
        tf_findings_refuse(self, line, _("The numbers are in two units, “%s” and “%s”."), self->unit, unit);
    *end = '\0';
}

/* "2,5" can only be 2.5, but "2,500" has two readings. */
static void replace_decimal_comma(char *number)
{
    char *comma = strchr(number, ',');
    if (comma && comma > number && comma[1] && strlen(comma + 1) != 3)
        *comma = '.';
}

static TfAmount read_amount(TfFindings *self, const char *text, guint line)
{
    TfAmount amount = 0;
    TfNumberReading reading = tf_amount_read(text, &amount);
    if (reading == TF_NUMBER_NONE) {
        g_autofree char *plain = g_strstrip(tf_text_normalize(text, -1));
        tf_text_replace(&plain, "^[−-] ?", "-");
        remove_unit(self, plain, line);
        replace_decimal_comma(plain);
        reading = tf_amount_read(plain, &amount);
    }
    switch (reading) {
    case TF_NUMBER_EXACT: break;
    case TF_NUMBER_ROUNDED: self->has_rounded = true; break;
    case TF_NUMBER_NEGATIVE:
        tf_findings_refuse(self, line, _("%s is negative. Costs and estimates must be 0 or more."),
                           tf_text_excerpt(text).text);
        break;
    case TF_NUMBER_TOO_LARGE:
        tf_findings_refuse(self, line, _("%s is above the limit of %s for a cost or an estimate."),
                           tf_text_excerpt(text).text, TF_AMOUNT(TF_MAX_GIVEN_AMOUNT));
        break;
    case TF_NUMBER_NONE:
        tf_findings_refuse(self, line, _("“%s” is not a number such as 3, 2.5 or 1200."),
                           tf_text_excerpt(text).text);
        break;
    }
    return amount;
}

void tf_findings_add_edge(TfFindings *self, TfWrittenEdge edge)
{
    if (self->best_edge != TF_FIT_PLAINLY)
        self->best_edge = MAX(self->best_edge, judge_edge(&edge));
    self->n_costless += edge.cost ? 0 : 1;
    /* Lists of neighbours give each two-way edge twice. */
    if (++self->n_edges > (edge.way == TF_WAY_LISTED ? 2 : 1) * TF_GRAPH_MAX_EDGES)
        tf_findings_refuse(self, edge.line, _("A graph may have at most %s edges."),
                           TF_COUNT(TF_GRAPH_MAX_EDGES));
    if (self->error)
        return;
    const guint from = find_or_add_node(self, edge.from, edge.line);
    const guint to = find_or_add_node(self, edge.to, edge.line);
    const TfAmount cost = edge.cost ? read_amount(self, edge.cost, edge.line) : TF_ONE;
    if (cost == TF_INFINITE)
        tf_findings_note(self, _("An edge of infinite cost was taken as no edge."));
    if (self->error || cost == TF_INFINITE)
        return;
    tf_graph_add_edge(self->graph, (TfGraphEdge){from, to, cost, false, (char *)edge.action});
    g_array_append_vals(self->sources, &(TfEdgeSource){edge.way, edge.line}, 1);
}

void tf_findings_say_directed(TfFindings *self, bool is_directed)
{
    self->unsaid_way = is_directed ? TF_WAY_ONE : TF_WAY_BOTH;
}

static void add_fact(TfFindings *self, Fact fact)
{
    if (self->error)
        return;
    fact.node = g_string_chunk_insert(self->strings, fact.node);
    g_array_append_val(self->facts, fact);
}

void tf_findings_add_start(TfFindings *self, const char *name, guint line)
{
    add_fact(self, (Fact){START, line, name});
}

void tf_findings_add_goal(TfFindings *self, const char *name, guint line)
{
    self->says_goals = true;
    if (name)
        add_fact(self, (Fact){GOAL, line, name});
}

static guint find_or_add_table(TfFindings *self, const char *name, guint line)
{
    g_autoptr(GError) error = NULL;
    int table = tf_graph_find_table(self->graph, name);
    if (table < 0)
        table = tf_graph_add_table(self->graph, name, &error);
    if (error)
        tf_findings_refuse(self, line, "%s", error->message);
    return (guint)table;
}

void tf_findings_add_estimate(TfFindings *self, const char *table, const char *node, const char *value,
                              guint line)
{
    if (self->error)
        return;
    const guint index = find_or_add_table(self, table, line);
    add_fact(self, (Fact){ESTIMATE, line, node, .table = index, .value = read_amount(self, value, line)});
}

void tf_findings_label_table(TfFindings *self, const char *table, const char *label, guint line)
{
    const guint index = find_or_add_table(self, table, line);
    if (!self->error)
        tf_graph_label_table(self->graph, index, label);
}

static bool read_coordinate(const char *text, double *value)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    char *end = NULL;
    *value = g_ascii_strtod(plain, &end);
    return end > plain && !*end && fabs(*value) <= TF_GRAPH_MAX_COORDINATE;
}

void tf_findings_place_node(TfFindings *self, const char *node, const char *x, const char *y, guint line)
{
    Fact fact = {POSITION, line, node};
    if (!read_coordinate(x, &fact.x) || !read_coordinate(y, &fact.y))
        tf_findings_refuse(self, line, _("A position is two numbers, as in “at(A) = 120, 80”."));
    add_fact(self, fact);
}

void tf_findings_add_to_order(TfFindings *self, const char *node, const char *neighbour, guint line)
{
    add_fact(self,
             (Fact){NEIGHBOUR, line, node, .neighbour = g_string_chunk_insert(self->strings, neighbour)});
}

bool tf_word_names_estimates(const char *word)
{
    if (g_ascii_tolower(*word) == 'h' && (word[1] == '_' || !word[1 + strspn(word + 1, G_CSET_DIGITS)]))
        return true;
    return tf_word_is_among(word, "hn|h(n)|h(x)|h(s)|hs|h值") || tf_word_contains(word, TF_ESTIMATE_PARTS);
}

bool tf_word_names_question(const char *word)
{
    static const char *const VERBS[] = {"is",   "has",  "are",     "get",   "find",     "contains",
                                        "show", "draw", "display", "print", "check",    "search",
                                        "plan", "calc", "compute", "best",  "shortest", "cheapest"};
    word = strrchr(word, '.') ? strrchr(word, '.') + 1 : word;
    for (gsize i = 0; i < G_N_ELEMENTS(VERBS); i++)
        if (g_ascii_strncasecmp(word, VERBS[i], strlen(VERBS[i])) == 0)
            return true;
    return false;
}

char *tf_label_split(const char *label, char **estimate)
{
    *estimate = NULL;
    if (!strpbrk(label, "=:\\\n<"))
        return g_strstrip(g_strdup(label));
    g_auto(GStrv) parts = g_regex_split_simple(
        "[(\\[,]?\\s*(?:\\b|\\\\n)h(?:\\(\\w+\\))?\\s*[=:]\\s*(-?[0-9.]+|inf|∞)", label, 0, 0);
    g_auto(GStrv) lines = g_regex_split_simple("\\\\|\\n|<br", parts[0], 0, 0);
    *estimate = g_strdup(parts[1]);
    return g_strstrip(g_strdup(lines[0] ? lines[0] : ""));
}
