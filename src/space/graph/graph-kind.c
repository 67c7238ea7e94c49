#include "space/graph/graph-kind.h"

#include "space/formula.h"
#include "space/graph/graph-space.h"
#include "space/graph/layout.h"
#include "space/graph/read/names.h"
#include "space/graph/read/reader.h"
#include "space/graph/writer.h"

static const TfChoice COMMON_HEURISTICS[] = {TF_ZERO_AND_PERFECT};

G_STATIC_ASSERT(TF_GRAPH_MAX_TABLES + G_N_ELEMENTS(COMMON_HEURISTICS) <= TF_MAX_FORMULA_NAMES);
G_STATIC_ASSERT(2 * TF_GRAPH_MAX_EDGES < TF_NO_ACTION);

/* What problems with other ends have in common. It is reference-counted. */
typedef struct {
    TfGraph *graph;
    guint first_start; /* the layout goes by this, so that it stays when the ends are moved */
    TfGraph *laid_out; /* made when it is first needed */
    TfChoice heuristics[TF_MAX_FORMULA_NAMES + 1];
} Shared;

typedef struct {
    TfProblem base;
    Shared *shared;
} GraphProblem;

const TfGraph *tf_graph_problem_get_graph(const TfProblem *problem)
{
    return ((const GraphProblem *)problem)->shared->graph;
}

static TfProblem *allocate(Shared *shared)
{
    GraphProblem *self = tf_problem_allocate(&tf_graph_kind, sizeof *self);
    self->shared = shared;
    self->base.n_numbers = shared->graph->nodes->len;
    self->base.n_states = shared->graph->nodes->len;
    self->base.heuristics = shared->heuristics;
    return &self->base;
}

static TfProblem *copy(const TfProblem *problem)
{
    return allocate(g_atomic_rc_box_acquire(((const GraphProblem *)problem)->shared));
}

static void clear_shared(gpointer data)
{
    Shared *shared = data;
    tf_graph_free(shared->graph);
    g_clear_pointer(&shared->laid_out, tf_graph_free);
}

static void clear(TfProblem *problem)
{
    g_atomic_rc_box_release_full(((GraphProblem *)problem)->shared, clear_shared);
}

/* A label is translated where it is shown, if the catalogue has it. This is that of the built-in Romania. */
G_GNUC_UNUSED static const char BUILT_IN_LABEL[] = N_("Straight-line distance");

static void list_heuristics(const TfGraph *graph, TfChoice *choices)
{
    guint count = 0;
    for (; count < graph->tables->len; count++) {
        const TfGraphTable *table = tf_graph_get_table(graph, count);
        choices[count] = (TfChoice){table->name, table->label ? table->label : table->name,
                                    N_("The estimates that are given with the graph")};
    }
    if (count == 0)
        choices[count++] = (TfChoice){"h", "h", N_("0 everywhere, because the graph gives no estimates")};
    memcpy(choices + count, COMMON_HEURISTICS, sizeof COMMON_HEURISTICS);
}

static bool check_graph(const TfGraph *graph, GError **error)
{
    if (graph->start == TF_GRAPH_NO_NODE)
        return tf_refuse(error, _("The graph has no start. Add a line such as “start: %s”, or use --start."),
                         graph->nodes->len ? tf_text_excerpt(tf_graph_get_node(graph, 0)->name).text : "S");
    if (graph->edges->len > TF_GRAPH_MAX_EDGES)
        return tf_refuse(error, _("A graph may have at most %s edges."), TF_COUNT(TF_GRAPH_MAX_EDGES));
    TfAmount sum = 0;
    for (guint i = 0; i < graph->edges->len; i++)
        sum = tf_amount_add(sum, tf_graph_get_edge(graph, i)->cost);
    return sum <= TF_MAX_PATH_COST ||
           tf_refuse(error, _("The costs of all edges add up to more than the limit of %s."),
                     TF_AMOUNT(TF_MAX_PATH_COST));
}

static void append_states(GArray *states, const GArray *nodes)
{
    for (guint i = 0; i < nodes->len; i++) {
        const TfState state = tf_state_from_number(g_array_index(nodes, guint, i));
        g_array_append_val(states, state);
    }
}

TfProblem *tf_graph_problem_new(TfGraph *graph, GError **error)
{
    if (!check_graph(graph, error)) {
        tf_graph_free(graph);
        return NULL;
    }
    Shared *shared = g_atomic_rc_box_new0(Shared);
    shared->graph = graph;
    shared->first_start = graph->start;
    list_heuristics(graph, shared->heuristics);
    TfProblem *problem = allocate(shared);
    problem->start = tf_state_from_number(graph->start);
    append_states(problem->goals, graph->goals);
    graph->start = TF_GRAPH_NO_NODE;
    g_array_set_size(graph->goals, 0);
    return problem;
}

static const TfGraph *get_laid_out(Shared *shared)
{
    if (!tf_graph_can_be_drawn(shared->graph))
        return shared->graph;
    if (g_once_init_enter(&shared->laid_out)) {
        TfGraph *graph = tf_graph_copy(shared->graph);
        graph->start = shared->first_start;
        tf_graph_lay_out(graph);
        g_once_init_leave(&shared->laid_out, graph);
    }
    return shared->laid_out;
}

TfGraph *tf_graph_problem_copy_graph(const TfProblem *problem)
{
    TfGraph *graph = tf_graph_copy(get_laid_out(((const GraphProblem *)problem)->shared));
    graph->start = problem->start.number;
    for (guint i = 0; i < problem->goals->len; i++)
        g_array_append_vals(graph->goals, &tf_problem_get_goal(problem, i)->number, 1);
    return graph;
}

static TfProblem *read_problem(const char *bytes, gsize length, const TfHints *hints, GString *notes,
                               GError **error)
{
    bool says_goals = false;
    g_autoptr(TfGraph) graph = tf_graph_read(bytes, length, hints, notes, &says_goals, error);
    if (!graph)
        return NULL;
    if (!says_goals && graph->start != TF_GRAPH_NO_NODE) {
        tf_refuse(error,
                  _("The graph has no goal. Add a line such as “goal: %s”, or use --goal. "
                    "The goal “none” visits every node that can be reached."),
                  tf_text_excerpt(tf_graph_get_node(graph, graph->nodes->len - 1)->name).text);
        return NULL;
    }
    return tf_graph_problem_new(g_steal_pointer(&graph), error);
}

static char *format(const TfProblem *problem)
{
    g_autoptr(TfGraph) graph = tf_graph_problem_copy_graph(problem);
    return tf_graph_write(graph);
}

static const char *describe_directions(const TfGraph *graph)
{
    guint n_one_way = 0;
    for (guint i = 0; i < graph->edges->len; i++)
        n_one_way += tf_graph_get_edge(graph, i)->is_one_way ? 1 : 0;
    if (n_one_way == 0)
        return C_("of edges", "both ways");
    return n_one_way == graph->edges->len ? C_("of edges", "one way") : C_("of edges", "some one way");
}

static char *describe(const TfProblem *problem)
{
    const TfGraph *graph = tf_graph_problem_get_graph(problem);
    const guint n_nodes = graph->nodes->len;
    const guint n_edges = graph->edges->len;
    g_autofree char *nodes = g_strdup_printf(ngettext("%s node", "%s nodes", n_nodes), TF_COUNT(n_nodes));
    g_autofree char *edges = g_strdup_printf(ngettext("%s edge", "%s edges", n_edges), TF_COUNT(n_edges));
    GString *text = g_string_new(nodes);
    tf_text_add_item(text, edges);
    if (n_edges > 0)
        tf_text_add_item(text, describe_directions(graph));
    if (graph->tables->len == 0)
        tf_text_add_item(text, _("no h"));
    for (guint i = 0; i < graph->tables->len; i++) {
        g_autofree char *table = g_strdup_printf(_("%s for all"), tf_graph_get_table(graph, i)->name);
        tf_text_add_item(text, table);
    }
    return g_string_free(text, FALSE);
}

static void add_columns(const TfProblem *problem, TfTable *table)
{
    tf_table_add_column(table, (TfTableColumn){"directed", N_("Directed"), true},
                        tf_graph_is_directed(tf_graph_problem_get_graph(problem)) ? "true" : "false");
}

static const char *get_name(const TfProblem *problem, const TfState *state)
{
    return tf_graph_get_node(tf_graph_problem_get_graph(problem), state->number)->name;
}

static char *name_state(const TfProblem *problem, const TfState *state)
{
    return g_strdup(get_name(problem, state));
}

static bool read_state(const TfProblem *problem, const char *name, TfState *state, GError **error)
{
    const guint node = tf_graph_read_node(tf_graph_problem_get_graph(problem), name, error);
    if (node != TF_GRAPH_NO_NODE)
        *state = tf_state_from_number(node);
    return node != TF_GRAPH_NO_NODE;
}

static bool read_goals(const TfProblem *problem, const TfHints *hints, GArray *goals, GError **error)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!tf_graph_read_goals(tf_graph_problem_get_graph(problem), hints->goal, nodes, error))
        return false;
    append_states(goals, nodes);
    return true;
}

static int compare_states(const TfProblem *problem, const TfState *a, const TfState *b)
{
    return tf_graph_compare_names(get_name(problem, a), get_name(problem, b));
}

static const char *name_action(const TfSpace *space, TfAction action)
{
    const TfGraph *graph = tf_graph_problem_get_graph(space->problem);
    return tf_graph_get_edge(graph, tf_graph_action_get_edge(action))->action;
}

static const char *get_default_heuristic(const TfProblem *problem, const TfRules *rules)
{
    return tf_heuristic_find(problem, "h") ? "h" : problem->heuristics[0].name;
}

static TfAmount estimate(const TfHeuristic *heuristic, const TfState *state)
{
    const TfGraph *graph = tf_graph_problem_get_graph(heuristic->space->problem);
    return graph->tables->len > 0 ? *tf_graph_get_estimate(graph, heuristic->index, state->number) : 0;
}

static TfEstimateFunction get_estimate(const TfSpace *space, guint index)
{
    return estimate;
}

static bool is_always_consistent(const TfSpace *space, guint index)
{
    return tf_graph_problem_get_graph(space->problem)->tables->len == 0;
}

const TfKind tf_graph_kind = {
    .name = "graph",
    .label = N_("Graph"),
    .flag = "graph",
    .flag_help = N_("A graph: a file, - for standard input, or a built-in name such as romania"),
    .longest_text = TF_GRAPH_MAX_TEXT,
    .has_short_names = true,
    .recognise = tf_graph_recognise,
    .read = read_problem,
    .format = format,
    .describe = describe,
    .add_columns = add_columns,
    .copy = copy,
    .clear = clear,
    .name_state = name_state,
    .read_state = read_state,
    .read_goals = read_goals,
    .compare_states = compare_states,
    .orders = tf_graph_orders,
    .check_order = tf_graph_check_order,
    .describe_rules = tf_graph_describe_rules,
    .make_space = tf_graph_make_space,
    .clear_space = tf_graph_clear_space,
    .list_edges = tf_graph_list_edges,
    .name_action = name_action,
    .heuristic_maker = &tf_numbered_heuristics,
    .get_default_heuristic = get_default_heuristic,
    .get_estimate = get_estimate,
    .is_always_consistent = is_always_consistent,
};
