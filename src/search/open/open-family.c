/* A search that keeps OPEN and CLOSED, from outside its loop: how it begins, and what it has come to. */
#include "search/family.h"
#include "search/open/steps.h"

static void put_root_in_open(TfOpenSearch *self, const TfState *state, bool is_backward)
{
    const TfRun run = make_run(self);
    TfSuccessor root = make_root(run, state, is_backward);
    look_up(run, &root.probe, state);
    add_node(run, &root, store_node(run, &root, 0, is_backward));
    self->history.n_roots++;
}

static gpointer create(const TfSearch *search, TfBudget *budget)
{
    const TfSummary *summary = &search->summary;
    const TfProblem *problem = summary->problem;
    TfOpenSearch *self = g_new(TfOpenSearch, 1);
    *self = (TfOpenSearch){.options = &summary->options,
                           .heuristic = summary->heuristic,
                           .goals = &search->goals,
                           .found = TF_NO_NODE,
                           .met = TF_NO_NODE};
    tf_arena_init(&self->arena, budget, self->options->max_memory);
    tf_history_init(&self->history, &self->arena, summary);
    tf_open_list_init(&self->open, &self->arena, &self->history);
    tf_array_init(&self->trail, &self->arena, sizeof(TfNodeId));
    tf_array_init(&self->layers, &self->arena, sizeof(TfLayer));

    /* With both ends in one queue, the two sides take turns a whole layer at a time. */
    put_root_in_open(self, &problem->start, false);
    if (tf_options_have(self->options, TF_TRAIT_TWO_SIDED) && !tf_problem_is_goal(problem, &problem->start))
        for (guint i = 0; i < problem->goals->len && !self->arena.is_exhausted; i++)
            put_root_in_open(self, tf_problem_get_goal(problem, i), true);
    note_counts(self);
    return self;
}

static void destroy(gpointer engine)
{
    TfOpenSearch *self = engine;
    g_clear_pointer(&self->waiting, g_hash_table_unref);
    g_clear_pointer(&self->rings, g_array_unref);
    tf_array_clear(&self->layers);
    tf_array_clear(&self->trail);
    tf_open_list_clear(&self->open);
    tf_history_clear(&self->history);
    tf_arena_clear(&self->arena);
    g_free(self);
}

static bool release_some(gpointer engine)
{
    return tf_arena_release_some(&((TfOpenSearch *)engine)->arena);
}

/* The edge from the node's parent; for a node that grew from the goal, the edge to it. */
static TfEdge find_edge(const TfHistory *history, TfNodeId id)
{
    const TfNode *node = tf_history_node(history, id);
    const TfNodeId parent = tf_history_parent(history, node);
    const TfState state = tf_history_get_state(history, node->is_backward ? id : parent);
    const TfAmount cost = tf_node_get_g(node, history->layout) -
                          tf_node_get_g(tf_history_node(history, parent), history->layout);
    const guint32 place =
        tf_node_get_place(node->is_backward ? tf_history_node(history, parent) : node, history->layout);
    TfEdges edges;
    tf_space_list_edges(history->space, &state, TF_FORWARDS, &edges);
    for (const TfEdge *edge = edges.at; edge < edges.at + edges.count; edge++)
        if (edge->to == place && edge->cost == cost &&
            (node->is_backward || edge->action == tf_node_get_action(node, history->layout)))
            return *edge;
    g_assert_not_reached();
}

static void trace_solution(const TfOpenSearch *self, GArray *path)
{
    const TfHistory *history = &self->history;
    const bool ends_backwards = tf_history_node(history, self->found)->is_backward;
    TfNodeId id = ends_backwards ? self->met : self->found;
    g_array_set_size(path, tf_history_depth(history, tf_history_node(history, id)));
    for (guint place = path->len; place > 0; id = tf_history_parent(history, tf_history_node(history, id)))
        g_array_index(path, TfEdge, --place) = find_edge(history, id);
    for (id = ends_backwards ? self->found : self->met; id != TF_NO_NODE && id >= history->n_roots;
         id = tf_history_parent(history, tf_history_node(history, id))) {
        const TfEdge edge = find_edge(history, id);
        g_array_append_val(path, edge);
    }
}

static const TfOpenSearch *engine_of(const TfSearch *search)
{
    return search->engine;
}

static void conclude(TfSearch *search)
{
    const TfOpenSearch *self = engine_of(search);
    TfSummary *summary = &search->summary;
    if (self->met != TF_NO_NODE)
        summary->ending = (TfEnding){self->found, self->met, tf_history_get_state(&self->history, self->met)};
    summary->ending.level = self->last_h;
    if (summary->status == TF_SOLVED)
        trace_solution(self, summary->path);
}

static TfAmount get_lower_bound(const TfOpenSearch *self)
{
    const TfAmount level = self->layer.level;
    const TfAmount cost = self->history.space->least_cost;
    /* Both sides have all their states of this depth, and have not met. */
    if (tf_options_have(self->options, TF_TRAIT_TWO_SIDED) && self->history.n_roots > 1)
        return (2 * tf_amount_to_count(level) + 1) * cost;
    if (self->open.pick != TF_PICK_LOWEST_F)
        return tf_amount_to_count(level) * cost;
    return self->history.layout.is_tiles ? tf_amount_from_count(tf_amount_to_count(level + TF_ONE - 1))
                                         : level;
}

static void take_stock(TfSearch *search)
{
    const TfOpenSearch *self = engine_of(search);
    search->summary.counts = self->counts;
    search->summary.memory = tf_history_get_memory(&self->history);
    search->summary.lower_bound = get_lower_bound(self);
    search->summary.first_stray = self->first_stray;
}

static TfSample sample(const TfSearch *search, guint64 step)
{
    const TfHistory *history = &engine_of(search)->history;
    const TfCounts sizes = tf_history_get_sizes(history, (guint32)step);
    return (TfSample){step, sizes.open, sizes.closed,
                      .nodes = tf_history_count_nodes(history, (guint32)step)};
}

static guint count_layers(const TfSearch *search)
{
    return engine_of(search)->layers.length;
}

static TfLayer get_layer(const TfSearch *search, guint index)
{
    return *TF_AT(&engine_of(search)->layers, TfLayer, index);
}

const TfFamily tf_open_family = {
    .create = create,
    .destroy = destroy,
    .release_some = release_some,
    .advance = tf_open_search_advance,
    .conclude = conclude,
    .take_stock = take_stock,
    .sample = sample,
    .count_layers = count_layers,
    .get_layer = get_layer,
    .view = &tf_open_view_operations,
};
