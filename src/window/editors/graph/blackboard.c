#include "window/editors/graph/blackboard.h"

#include "space/graph/layout.h"
#include "space/graph/read/reader.h"
#include "space/graph/writer.h"

/* A larger graph takes too long to lay out at every key. */
enum { MOST_ARRANGED_NODES = 40 };

static void place(TfGraph *graph, guint number, double x, double y)
{
    TfGraphNode *node = tf_graph_get_node(graph, number);
    node->has_position = true;
    node->x = CLAMP(x, -TF_GRAPH_MAX_COORDINATE, TF_GRAPH_MAX_COORDINATE);
    node->y = CLAMP(y, -TF_GRAPH_MAX_COORDINATE, TF_GRAPH_MAX_COORDINATE);
}

static void forget_positions(TfGraph *graph)
{
    for (guint i = 0; i < graph->nodes->len; i++)
        tf_graph_get_node(graph, i)->has_position = false;
}

TfProblem *tf_blackboard_make_blank(void)
{
    TfGraph *graph = tf_graph_new();
    graph->start = tf_graph_add_node(graph, "S", NULL);
    const guint goal = tf_graph_add_node(graph, "G", NULL);
    g_array_append_val(graph->goals, goal);
    place(graph, graph->start, 0, 0);
    place(graph, goal, 4 * TF_GRAPH_SPACING, 0);
    return tf_graph_problem_new(graph, NULL);
}

static const char *get_name(const TfGraph *graph, guint node)
{
    return tf_graph_get_node(graph, node)->name;
}

/* `earlier` may be NULL. */
static TfGraph *read_graph(const TfGraph *earlier, const char *bytes, gsize length, GString *notes,
                           GError **error)
{
    bool says_goals = false;
    TfGraph *graph = tf_graph_read(bytes, length, NULL, notes, &says_goals, error);
    if (!graph)
        return NULL;
    if (graph->start == TF_GRAPH_NO_NODE) {
        const guint same =
            earlier ? tf_graph_find_node(graph, get_name(earlier, earlier->start)) : TF_GRAPH_NO_NODE;
        graph->start = same == TF_GRAPH_NO_NODE ? 0 : same;
        tf_text_add_sentence(notes, _("The text names no start, so it is %s."),
                             get_name(graph, graph->start));
    }
    if (!says_goals) {
        const guint same =
            earlier && earlier->goals->len > 0
                ? tf_graph_find_node(graph, get_name(earlier, g_array_index(earlier->goals, guint, 0)))
                : TF_GRAPH_NO_NODE;
        const guint goal = same == TF_GRAPH_NO_NODE ? graph->nodes->len - 1 : same;
        g_array_append_val(graph->goals, goal);
        tf_text_add_sentence(notes, _("The text names no goal, so it is %s."), get_name(graph, goal));
    }
    return graph;
}

TfProblem *tf_blackboard_read_problem(const TfProblem *present, const char *bytes, gsize length,
                                      GString *notes, GError **error)
{
    g_autoptr(TfGraph) earlier =
        present && present->kind == &tf_graph_kind ? tf_graph_problem_copy_graph(present) : NULL;
    g_autoptr(GString) unread = g_string_new("");
    TfGraph *graph = read_graph(earlier, bytes, length, notes ? notes : unread, error);
    return graph ? tf_graph_problem_new(graph, error) : NULL;
}

/* Whether nothing would be lost by laying the graph out anew. */
static bool is_arranged_by_itself(const TfGraph *graph)
{
    if (graph->nodes->len > MOST_ARRANGED_NODES || !tf_graph_can_be_drawn(graph))
        return false;
    if (graph->nodes->len <= 2)
        return true;
    g_autoptr(TfGraph) copy = tf_graph_copy(graph);
    forget_positions(copy);
    tf_graph_lay_out(copy);
    for (guint i = 0; i < graph->nodes->len; i++)
        if (tf_graph_get_node(copy, i)->x != tf_graph_get_node(graph, i)->x ||
            tf_graph_get_node(copy, i)->y != tf_graph_get_node(graph, i)->y)
            return false;
    return true;
}

TfBlackboard *tf_blackboard_new(const TfProblem *problem)
{
    TfBlackboard *self = g_new0(TfBlackboard, 1);
    self->graph = tf_graph_problem_copy_graph(problem);
    self->draws_one_way = tf_graph_is_directed(self->graph);
    self->arranges_itself = is_arranged_by_itself(self->graph);
    self->positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return self;
}

void tf_blackboard_free(TfBlackboard *self)
{
    tf_graph_free(self->graph);
    g_hash_table_unref(self->positions);
    g_free(self);
}

TfProblem *tf_blackboard_make_problem(const TfBlackboard *self, GError **error)
{
    return tf_graph_problem_new(tf_graph_copy(self->graph), error);
}

char *tf_blackboard_write(const TfBlackboard *self)
{
    g_autoptr(TfGraph) copy = tf_graph_copy(self->graph);
    forget_positions(copy);
    return tf_graph_write(copy);
}

/* A text in which most names are new is another graph, and gets a layout of its own. */
static void carry_positions(TfBlackboard *self, TfGraph *graph)
{
    for (guint i = 0; i < self->graph->nodes->len && !self->arranges_itself; i++) {
        const TfGraphNode *node = tf_graph_get_node(self->graph, i);
        if (node->has_position)
            g_hash_table_insert(self->positions, g_strdup(node->name),
                                g_memdup2((double[]){node->x, node->y}, 2 * sizeof(double)));
    }
    guint n_known = 0;
    bool gives_positions = false;
    for (guint i = 0; i < graph->nodes->len; i++) {
        n_known += g_hash_table_contains(self->positions, get_name(graph, i)) ? 1 : 0;
        gives_positions |= tf_graph_get_node(graph, i)->has_position;
    }
    const bool is_the_same = 2 * n_known >= graph->nodes->len;
    self->arranges_itself = !is_the_same && !gives_positions && graph->nodes->len <= MOST_ARRANGED_NODES;
    for (guint i = 0; i < graph->nodes->len && is_the_same; i++) {
        const double *at = g_hash_table_lookup(self->positions, get_name(graph, i));
        if (at && !tf_graph_get_node(graph, i)->has_position)
            place(graph, i, at[0], at[1]);
    }
}

bool tf_blackboard_read(TfBlackboard *self, const char *text, GString *notes, GError **error)
{
    TfGraph *graph = read_graph(self->graph, text, strlen(text), notes, error);
    if (!graph)
        return false;
    carry_positions(self, graph);
    tf_graph_lay_out(graph);
    tf_graph_free(self->graph);
    self->graph = graph;
    self->selected.type = TF_PART_NONE;
    self->draws_one_way = tf_graph_is_directed(graph);
    return true;
}

bool tf_blackboard_add_node(TfBlackboard *self, double x, double y)
{
    enum { N_LETTERS = 26 };
    if (self->graph->nodes->len >= TF_GRAPH_MOST_DRAWN_NODES)
        return false;
    guint node = TF_GRAPH_NO_NODE;
    for (guint i = 0; node == TF_GRAPH_NO_NODE; i++) {
        g_autofree char *name =
            g_strdup_printf("%c%s", 'A' + i % N_LETTERS, i < N_LETTERS ? "" : TF_COUNT(1 + i / N_LETTERS));
        node = tf_graph_add_node(self->graph, name, NULL);
    }
    tf_blackboard_move_node(self, node, x, y);
    return true;
}

bool tf_blackboard_join(TfBlackboard *self, guint from, guint to)
{
    TfGraph *graph = self->graph;
    for (guint i = 0; i < graph->edges->len; i++) {
        const TfGraphEdge *edge = tf_graph_get_edge(graph, i);
        if ((edge->from == from && edge->to == to) ||
            (!edge->is_one_way && edge->from == to && edge->to == from)) {
            self->selected = (TfGraphPart){TF_PART_EDGE, i};
            return false;
        }
    }
    if (graph->edges->len >= TF_GRAPH_MOST_DRAWN_EDGES)
        return false;
    self->selected = (TfGraphPart){TF_PART_EDGE, graph->edges->len};
    tf_graph_add_edge(graph, (TfGraphEdge){from, to, TF_ONE, self->draws_one_way});
    return true;
}

void tf_blackboard_move_node(TfBlackboard *self, guint node, double x, double y)
{
    place(self->graph, node, x, y);
    self->selected = (TfGraphPart){TF_PART_NAME, node};
    self->arranges_itself = false;
}

void tf_blackboard_tidy(TfBlackboard *self)
{
    if (!tf_graph_can_be_drawn(self->graph))
        return;
    forget_positions(self->graph);
    tf_graph_lay_out(self->graph);
    g_hash_table_remove_all(self->positions);
    self->arranges_itself = self->graph->nodes->len <= MOST_ARRANGED_NODES;
}

int tf_blackboard_find_table(const TfBlackboard *self)
{
    return self->graph->tables->len > 0 ? MAX(0, tf_graph_find_table(self->graph, "h")) : -1;
}

char *tf_blackboard_get_text(const TfBlackboard *self, TfGraphPart part)
{
    const int table = tf_blackboard_find_table(self);
    if (part.type == TF_PART_NAME)
        return g_strdup(get_name(self->graph, part.index));
    if (part.type == TF_PART_ESTIMATE)
        return g_strdup(
            TF_PLAIN_AMOUNT(table < 0 ? 0 : *tf_graph_get_estimate(self->graph, table, part.index)));
    const TfGraphEdge *edge = tf_graph_get_edge(self->graph, part.index);
    return g_strconcat(TF_PLAIN_AMOUNT(edge->cost), edge->action ? " via " : NULL, edge->action, NULL);
}

static bool read_amount(const char *text, bool may_be_infinite, TfAmount *amount, GError **error)
{
    g_autofree char *plain = g_strstrip(tf_text_normalize(text, -1));
    const TfNumberReading reading = tf_amount_read(plain, amount);
    if (reading == TF_NUMBER_NEGATIVE)
        return tf_refuse(error, _("%s is negative. Costs and estimates must be 0 or more."),
                         tf_text_excerpt(plain).text);
    if (reading == TF_NUMBER_NONE)
        return tf_refuse(error, _("“%s” is not a number such as 3, 2.5 or 1200."),
                         tf_text_excerpt(plain).text);
    if (reading == TF_NUMBER_TOO_LARGE || (*amount == TF_INFINITE && !may_be_infinite))
        return tf_refuse(error, _("%s is above the limit of %s for a cost or an estimate."),
                         tf_text_excerpt(plain).text, TF_AMOUNT(TF_MAX_GIVEN_AMOUNT));
    return true;
}

bool tf_blackboard_set_text(TfBlackboard *self, TfGraphPart part, const char *text, GError **error)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    TfAmount amount = 0;
    if (part.type == TF_PART_NAME)
        return tf_graph_rename_node(self->graph, part.index, stripped, error);
    if (part.type == TF_PART_ESTIMATE) {
        if (!read_amount(stripped, true, &amount, error))
            return false;
        if (self->graph->tables->len == 0)
            tf_graph_add_table(self->graph, "h", NULL);
        *tf_graph_get_estimate(self->graph, tf_blackboard_find_table(self), part.index) = amount;
        return true;
    }
    g_auto(GStrv) words = g_strsplit(stripped, " via ", 2);
    if (!read_amount(words[0] ? words[0] : "", false, &amount, error))
        return false;
    tf_graph_get_edge(self->graph, part.index)->cost = amount;
    tf_graph_name_action(self->graph, part.index, words[1]);
    return true;
}

bool tf_blackboard_remove(TfBlackboard *self)
{
    if (self->selected.type == TF_PART_EDGE)
        tf_graph_remove_edge(self->graph, self->selected.index);
    else if (tf_graph_part_is_node(self->selected) && self->graph->nodes->len > 1)
        tf_graph_remove_node(self->graph, self->selected.index);
    else
        return false;
    if (self->graph->start == TF_GRAPH_NO_NODE)
        self->graph->start = 0;
    self->selected.type = TF_PART_NONE;
    return true;
}

bool tf_blackboard_make_start(TfBlackboard *self)
{
    if (!tf_graph_part_is_node(self->selected) || self->graph->start == self->selected.index)
        return false;
    self->graph->start = self->selected.index;
    return true;
}

static int find_goal(const TfGraph *graph, guint node)
{
    for (guint i = 0; i < graph->goals->len; i++)
        if (g_array_index(graph->goals, guint, i) == node)
            return (int)i;
    return -1;
}

bool tf_blackboard_is_goal(const TfBlackboard *self, guint node)
{
    return find_goal(self->graph, node) >= 0;
}

bool tf_blackboard_set_goal(TfBlackboard *self, bool is_goal)
{
    const guint node = self->selected.index;
    if (!tf_graph_part_is_node(self->selected) || tf_blackboard_is_goal(self, node) == is_goal)
        return false;
    if (is_goal)
        g_array_append_val(self->graph->goals, node);
    else
        g_array_remove_index(self->graph->goals, find_goal(self->graph, node));
    return true;
}

bool tf_blackboard_set_one_way(TfBlackboard *self, bool is_one_way)
{
    self->draws_one_way = is_one_way;
    TfGraphEdge *edge =
        self->selected.type == TF_PART_EDGE ? tf_graph_get_edge(self->graph, self->selected.index) : NULL;
    if (!edge || edge->is_one_way == is_one_way)
        return false;
    edge->is_one_way = is_one_way;
    return true;
}
