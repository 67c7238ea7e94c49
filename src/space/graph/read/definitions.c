#include "space/graph/read/definitions.h"

#define GRAPH_PARTS "graph|adj|neighbo|succ|road|route|cost|dist|weight|邻接"
#define EDGE_PARTS "edge|arc|link|road|route|connect|边"
#define POSITION_PARTS "pos|locat|coord|坐标"
/* What a search keeps for each node, which is no estimate. */
#define WORKING_PARTS "visit|parent|score|sofar|prev|seen|level|depth|index|degree"

typedef struct {
    const char *name;
    const TfValue *value;
} Named;

typedef struct {
    Named source;
    TfEdgeList shape; /* empty for a matrix */
    bool is_matrix, is_calls;
    bool may_be_searches; /* as bfs('A', 'G') is, beside another graph */
    bool is_surely_edges; /* by its name, so that it is refused at its first odd item, and not passed over */
} Candidate;

struct _TfDefinitions {
    TfFindings *findings;
    GPtrArray *values;  /* TfValue, owned */
    GArray *candidates; /* for being the graph */
    GArray *others;     /* Named: tables, lists of names, positions and ends */
    guint n_tables;
};

static void free_value(gpointer value)
{
    tf_value_clear(value);
    g_free(value);
}

static void clear_candidate(gpointer candidate)
{
    tf_edge_list_clear(&((Candidate *)candidate)->shape);
}

TfDefinitions *tf_definitions_new(TfFindings *findings)
{
    TfDefinitions *self = g_new0(TfDefinitions, 1);
    self->findings = findings;
    self->values = g_ptr_array_new_with_free_func(free_value);
    self->candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_array_set_clear_func(self->candidates, clear_candidate);
    self->others = g_array_new(FALSE, FALSE, sizeof(Named));
    return self;
}

void tf_definitions_free(TfDefinitions *self)
{
    g_ptr_array_unref(self->values);
    g_array_unref(self->candidates);
    g_array_unref(self->others);
    g_free(self);
}

/* Takes the shape. */
static bool offer(TfDefinitions *self, Candidate candidate, bool is_plausible)
{
    candidate.is_surely_edges |=
        tf_word_is_among(candidate.source.name, "graph") && candidate.shape.nodes->len > 1;
    const guint n_edges = candidate.shape.edges->len;
    if (!is_plausible || n_edges + candidate.shape.n_odd == 0 ||
        (candidate.shape.n_odd > n_edges && !candidate.is_surely_edges)) {
        tf_edge_list_clear(&candidate.shape);
        return false;
    }
    g_array_append_val(self->candidates, candidate);
    return true;
}

/* Whether it is a record with parts such as "edges" and "heuristic", and no list of neighbours. */
static bool is_document(const TfValue *value)
{
    return tf_value_find(value, "graph|edges|links|nodes|vertices|adjacency|matrix|heuristic|heuristics");
}

static bool offer_graph(TfDefinitions *self, Named named)
{
    const TfValue *value = named.value;
    const bool says_edges = tf_word_contains(named.name, EDGE_PARTS);
    if (tf_value_is_matrix(value) &&
        (!says_edges || tf_value_count(value) > 3 || tf_matrix_has_empty_diagonal(value))) {
        g_array_append_vals(self->candidates, &(Candidate){named, tf_edge_list_make(), .is_matrix = true}, 1);
        return true;
    }
    const bool is_undirected = tf_word_contains(value->text, "undirected");
    const TfEdgeList edges = tf_edge_list_find_edges(value, is_undirected ? TF_WAY_BOTH : TF_WAY_UNSAID);
    const bool has_numbers = tf_value_matches(tf_value_get(value, 0), "99");
    /* As in [arc(a, b, 3, 7), …]. */
    const bool is_surely_edges =
        edges.n_long > 1 && tf_word_is_among(tf_value_get(value, 0)->text, "edge|arc");
    if (offer(self, (Candidate){named, edges, .is_surely_edges = is_surely_edges},
              says_edges || is_surely_edges ||
                  (!has_numbers && edges.edges->len > 1 &&
                   (edges.has_costs || tf_edge_list_is_linked(&edges)))))
        return true;
    if (is_document(value))
        return false;
    const TfEdgeList lists = tf_edge_list_find_neighbours(value);
    for (guint i = 0; i < lists.edges->len && is_undirected; i++)
        g_array_index(lists.edges, TfWrittenEdge, i).way = TF_WAY_BOTH;
    return offer(self, (Candidate){named, lists},
                 tf_edge_list_is_linked(&lists) || tf_word_is_among(named.name, "graph|adj|adjacency"));
}

/* A node and its number, from {'A': 3} or from [('A', 3)]. */
static const TfValue *get_entry(const TfValue *item, const char **node)
{
    *node = item->key ? item->key : tf_value_get(item, 0)->text;
    return item->key                                                 ? item
           : tf_value_count(item) == 2 && !tf_value_find(item, "id") ? tf_value_get(item, 1)
                                                                     : NULL;
}

static bool is_table(const TfValue *value)
{
    const char *node = NULL;
    for (guint i = 0; i < tf_value_count(value); i++) {
        const TfValue *entry = get_entry(tf_value_get(value, i), &node);
        if (!entry || !tf_value_is_number(entry))
            return false;
    }
    return tf_value_count(value) > 0;
}

/* ['S', 'A'] or {0: 'S', 1: 'A'} */
static bool is_list_of(const TfValue *value, TfValueType type)
{
    for (guint i = 0; i < tf_value_count(value); i++) {
        const TfValue *item = tf_value_get(value, i);
        if (item->type != type || (item->key && !g_str_equal(item->key, TF_COUNT(i))))
            return false;
    }
    return tf_value_count(value) > 0;
}

static bool classify(TfDefinitions *self, Named named)
{
    const TfValue *value = named.value;
    const TfValue *first = tf_value_get(value, 0);
    const bool is_end = tf_word_is_among(named.name, TF_START_WORDS "|" TF_GOAL_WORDS "|directed");
    /* queue.pop(0) and path[-1] are no lists. */
    const bool is_computed = *value->text && (tf_value_matches(value, "?") && !first->key);
    if ((!value->items || is_computed) && !is_end)
        return false;
    const bool says_estimates = tf_word_names_estimates(named.name) && first->key && !first->items;
    const bool says_positions = tf_word_contains(named.name, POSITION_PARTS) && tf_value_matches(first, "99");
    if (!is_end && !says_estimates && !says_positions && offer_graph(self, named))
        return true;
    if (is_end || says_estimates || says_positions || is_list_of(value, TF_VALUE_STRING) ||
        is_list_of(value, TF_VALUE_NUMBER) || is_table(value) ||
        (tf_word_is_among(named.name, TF_NODES_WORDS) && tf_value_is_map(first))) {
        g_array_append_val(self->others, named);
        return true;
    }
    bool is_useful = false;
    for (guint i = 0; i < tf_value_count(value); i++) {
        const TfValue *item = tf_value_get(value, i);
        if (item->key || (item->items && (tf_value_count(value) <= 4 || *value->text)))
            is_useful |= classify(self, (Named){item->key ? item->key : named.name, item});
    }
    return is_useful;
}

static Named keep(TfDefinitions *self, const char *name, TfValue value)
{
    TfValue *kept = g_memdup2(&value, sizeof value);
    g_ptr_array_add(self->values, kept);
    return (Named){name, kept};
}

bool tf_definitions_add(TfDefinitions *self, const char *name, TfValue value)
{
    const bool is_useful = classify(self, keep(self, name, value));
    if (!is_useful)
        g_ptr_array_remove_index(self->values, self->values->len - 1);
    return is_useful;
}

void tf_definitions_add_calls(TfDefinitions *self, const char *function, TfValue calls)
{
    const Named named = keep(self, function, calls);
    if (tf_word_names_estimates(function) ||
        (tf_value_matches(tf_value_get(&calls, 0), "n9") && is_table(&calls))) {
        g_array_append_val(self->others, named);
        return;
    }
    const TfWay way = tf_word_contains(function, "undirected|bidirect|twoway") ? TF_WAY_BOTH
                      : tf_word_contains(function, "directed|oneway")          ? TF_WAY_ONE
                                                                               : TF_WAY_UNSAID;
    const TfEdgeList shape = tf_edge_list_find_edges(named.value, way);
    const bool has_names = !tf_value_is_number(tf_value_get(tf_value_get(&calls, 0), 0));
    /* "search" holds "arc". */
    const bool says_edges = tf_word_contains(function, EDGE_PARTS) && !tf_word_contains(function, "search");
    const bool may_be_edges = has_names && shape.edges->len > 2 && tf_edge_list_is_linked(&shape);
    const Candidate candidate = {named, shape, .is_calls = true,
                                 .is_surely_edges = tf_word_contains(function, "edge"),
                                 .may_be_searches = !says_edges && !shape.has_costs};
    offer(self, candidate, says_edges || may_be_edges);
}

/* A list of as many names as the matrix has rows, or NULL. */
static const TfValue *find_names(const TfDefinitions *self, guint count)
{
    for (guint i = 0; i < self->others->len; i++) {
        const TfValue *value = g_array_index(self->others, Named, i).value;
        if (tf_value_count(value) == count && is_list_of(value, TF_VALUE_STRING))
            return value;
    }
    return NULL;
}

static void read_candidate(const TfDefinitions *self, const Candidate *candidate)
{
    const bool says_graph = tf_word_contains(candidate->source.name, GRAPH_PARTS "|" EDGE_PARTS);
    const TfValue *value = candidate->source.value;
    if (!candidate->is_matrix) {
        tf_edge_list_read(&candidate->shape, self->findings);
        if (candidate->shape.edges->len == 0)
            tf_findings_vouch(self->findings);
        if (!says_graph && !tf_value_is_map(value) && !tf_value_is_map(tf_value_get(value, 0)))
            tf_edge_list_doubt_numbers(&candidate->shape, self->findings);
        return;
    }
    const TfValue *names = find_names(self, tf_value_count(value));
    tf_read_matrix(self->findings, value, names);
    if (tf_word_contains(candidate->source.name, "maze|grid|board|puzzle"))
        tf_findings_doubt(self->findings, TF_FIT_NO);
    else if (!tf_matrix_has_empty_diagonal(value) || (!names && !says_graph))
        tf_doubt_matrix(self->findings, value);
}

/* Calls of several functions make one graph, and lists of neighbours yield to the same edges with costs. */
static void read_graph(const TfDefinitions *self)
{
    const Candidate *all = (const void *)self->candidates->data;
    const Candidate *best = all;
    for (guint i = 1; i < self->candidates->len; i++)
        if ((all[i].shape.has_costs && !best->shape.has_costs) ||
            (best->may_be_searches && !all[i].may_be_searches))
            best = &all[i];
    for (const Candidate *other = all; other < all + self->candidates->len; other++) {
        const guint line = other->source.value->line;
        const guint best_line = best->source.value->line;
        const bool is_searches = other->may_be_searches && !best->may_be_searches;
        const bool is_same_without_costs = best->shape.has_costs && !other->shape.has_costs &&
                                           other->shape.edges->len == best->shape.edges->len;
        if (!is_searches && (other == best || (other->is_calls && best->is_calls)))
            read_candidate(self, other);
        else if (is_searches || is_same_without_costs)
            tf_findings_skip_line(self->findings, line);
        else
            tf_findings_refuse(self->findings, MAX(line, best_line),
                               _("This is a second graph, after the one on line %u. Keep only one."),
                               MIN(line, best_line));
    }
}

/* Whether at least half of its entries are for nodes. */
static bool covers_nodes(const TfDefinitions *self, const TfValue *table)
{
    guint n_nodes = 0;
    const char *node = NULL;
    for (guint i = 0; i < tf_value_count(table); i++)
        n_nodes +=
            get_entry(tf_value_get(table, i), &node) && tf_findings_has_node(self->findings, node) ? 1 : 0;
    return n_nodes > 1 && 2 * n_nodes >= tf_value_count(table);
}

/* The first table is h, and later ones are numbered, unless they are named h1, h2 and so on already. */
static char *name_table(TfDefinitions *self, const char *variable)
{
    self->n_tables++;
    if (g_regex_match_simple("^[hH]\\d{1,3}$", variable, 0, 0))
        return g_ascii_strdown(variable, -1);
    return self->n_tables == 1 ? g_strdup("h") : g_strdup_printf("h%u", self->n_tables);
}

static void read_table(TfDefinitions *self, Named table)
{
    g_autofree char *name = name_table(self, table.name);
    if (self->n_tables > 1 || !tf_word_names_estimates(table.name)) {
        g_autofree char *note =
            g_strdup_printf(_("The table on line %u was taken as %s."), table.value->line, name);
        tf_findings_note(self->findings, note);
    }
    const TfValue *names = find_names(self, tf_value_count(table.value));
    if (names && !tf_findings_has_node(self->findings, tf_value_get(names, 0)->text))
        names = NULL;
    for (guint i = 0; i < tf_value_count(table.value); i++) {
        const TfValue *item = tf_value_get(table.value, i);
        const char *node = NULL;
        const TfValue *entry = get_entry(item, &node);
        g_autofree char *place = entry   ? NULL
                                 : names ? g_strdup(tf_value_get(names, i)->text)
                                         : g_strdup_printf("%u", i);
        g_autofree char *pair = item->second_key ? g_strconcat(item->key, ",", item->second_key, NULL) : NULL;
        node = pair ? pair : node;
        tf_findings_add_estimate(self->findings, name, entry ? node : place, (entry ? entry : item)->text,
                                 item->line);
    }
}

/* Tables that are named as estimates; or, if there are none, any other that gives the nodes numbers. */
static void read_tables(TfDefinitions *self)
{
    const Named *others = (const void *)self->others->data;
    for (guint i = 0; i < self->others->len && !tf_findings_has_failed(self->findings); i++) {
        const TfValue *value = others[i].value;
        if (tf_word_names_estimates(others[i].name) &&
            (tf_value_is_map(value) || is_table(value) || is_list_of(value, TF_VALUE_NUMBER)))
            read_table(self, others[i]);
    }
    const bool has_named = self->n_tables > 0;
    for (guint i = 0; i < self->others->len && !has_named && !tf_findings_has_failed(self->findings); i++)
        if (is_table(others[i].value) && covers_nodes(self, others[i].value) &&
            !tf_word_contains(others[i].name, WORKING_PARTS) && !tf_word_is_among(others[i].name, "g|f"))
            read_table(self, others[i]);
}

/* 'A', or {id: 'A', h: 3, x: 0, y: 0} */
static void read_node(const TfDefinitions *self, const TfValue *item)
{
    const TfValue *identifier = item->items ? tf_value_find(item, "id|name|node|key") : item;
    const char *name = item->key                                    ? item->key
                       : identifier && tf_value_is_name(identifier) ? identifier->text
                                                                    : NULL;
    if (!name)
        return;
    tf_findings_add_node(self->findings, name, item->line);
    const TfValue *estimate = tf_value_find(item, "h|heuristic|estimate");
    if (estimate)
        tf_findings_add_estimate(self->findings, "h", name, estimate->text, estimate->line);
    const TfValue *x = tf_value_find(item, "x");
    const TfValue *y = tf_value_find(item, "y");
    if (x && y)
        tf_findings_place_node(self->findings, name, x->text, y->text, item->line);
}

/* A bare word or number may be a program's variable or counter, so it counts only if it is a node. */
static void read_end(const TfDefinitions *self, const TfValue *value, bool is_start)
{
    if (!tf_value_is_name(value) ||
        (value->type != TF_VALUE_STRING && !tf_findings_has_node(self->findings, value->text)))
        return;
    if (is_start)
        tf_findings_add_start(self->findings, value->text, value->line);
    else if (*value->text)
        tf_findings_add_goal(self->findings, value->text, value->line);
}

/* In a table of places, y goes upwards, as on a map or a plot. */
static void place_on_map(const TfDefinitions *self, const TfValue *item)
{
    const char *y = tf_value_get(item, 1)->text;
    g_autofree char *downwards = *y == '-' ? g_strdup(y + 1) : g_strconcat("-", y, NULL);
    tf_findings_place_node(self->findings, item->key, tf_value_get(item, 0)->text, downwards, item->line);
}

static void read_other(const TfDefinitions *self, Named named)
{
    const TfValue *value = named.value;
    const bool is_start = tf_word_is_among(named.name, TF_START_WORDS);
    const bool is_end = is_start || tf_word_is_among(named.name, TF_GOAL_WORDS);
    if (is_end && tf_value_matches(value, "99")) {
        g_autofree char *pair =
            g_strconcat(tf_value_get(value, 0)->text, ",", tf_value_get(value, 1)->text, NULL);
        read_end(self, &(TfValue){TF_VALUE_WORD, value->line, pair}, is_start);
    }
    if (is_end)
        read_end(self, value, is_start);
    if (tf_word_is_among(named.name, "directed") && tf_word_is_among(value->text, "true|false"))
        tf_findings_say_directed(self->findings, tf_word_is_among(value->text, "true"));
    const bool are_nodes = tf_word_is_among(named.name, TF_NODES_WORDS) && !is_table(value) &&
                           !(tf_value_is_map(value) && is_list_of(value, TF_VALUE_STRING));
    const bool are_positions = tf_word_contains(named.name, POSITION_PARTS);
    for (guint i = 0; i < tf_value_count(value); i++) {
        const TfValue *item = tf_value_get(value, i);
        if (is_end && !*value->text)
            read_end(self, item, is_start);
        else if (are_nodes)
            read_node(self, item);
        else if (are_positions && item->key && tf_value_matches(item, "99"))
            place_on_map(self, item);
    }
}

bool tf_definitions_read(TfDefinitions *self)
{
    if (self->candidates->len == 0)
        return false;
    read_graph(self);
    for (guint i = 0; i < self->others->len; i++)
        read_other(self, g_array_index(self->others, Named, i));
    read_tables(self);
    return true;
}
