/* Once a text has been read: matches its names to nodes, settles its directions, and words the last notes. */
#include "space/graph/read/directions.h"
#include "space/graph/read/findings-private.h"
#include "space/graph/read/names.h"

static void settle_directions(TfFindings *self)
{
    TfEdgeSource *sources = (void *)self->sources->data;
    const TfWay assumed = self->hints.is_directed ? TF_WAY_ONE : TF_WAY_BOTH;
    bool has_assumed = false;
    for (guint i = 0; i < self->sources->len; i++) {
        if (sources[i].way != TF_WAY_UNSAID)
            continue;
        has_assumed = self->unsaid_way == TF_WAY_UNSAID;
        sources[i].way = has_assumed ? assumed : self->unsaid_way;
    }
    if (has_assumed && assumed == TF_WAY_BOTH)
        tf_findings_note(self, _("The edges were taken to go both ways. Use --directed if they go one way."));
    TfEdgeClash clash;
    if (tf_graph_join_opposites(self->graph, sources, &clash))
        return;
    const TfGraphEdge *edge = tf_graph_get_edge(self->graph, clash.later);
    tf_findings_refuse(
        self, sources[clash.later].line,
        _("The edge between “%s” and “%s” costs %s here, but %s from its other end. If each cost "
          "is for one direction, write the edges with “->”, or use --directed for a plain list."),
        tf_text_excerpt(tf_graph_get_node(self->graph, edge->from)->name).text,
        tf_text_excerpt(tf_graph_get_node(self->graph, edge->to)->name).text, TF_AMOUNT(edge->cost),
        TF_AMOUNT(tf_graph_get_edge(self->graph, clash.earlier)->cost));
}

static guint match_node(TfFindings *self, const char *name, guint line)
{
    g_autoptr(GError) error = NULL;
    const guint node = tf_graph_find_node(self->graph, name);
    if (node == TF_GRAPH_NO_NODE && !tf_graph_refuse_name(self->graph, name, &error))
        tf_findings_refuse(self, line, "%s", error->message);
    return node;
}

/* What has been said of each node: a bit for each table, and one for being a goal. */
typedef guint32 Said;
enum { SAID_GOAL = 1 << TF_GRAPH_MAX_TABLES };

static void apply_fact(TfFindings *self, const Fact *fact, guint number, Said *said)
{
    TfGraph *graph = self->graph;
    TfGraphNode *node = tf_graph_get_node(graph, number);
    switch (fact->type) {
    case START:
        if (graph->start != TF_GRAPH_NO_NODE && graph->start != number)
            tf_findings_refuse(self, fact->line,
                               _("There are two starts, “%s” and “%s”. Use --start to choose."),
                               tf_text_excerpt(tf_graph_get_node(graph, graph->start)->name).text,
                               tf_text_excerpt(node->name).text);
        graph->start = number;
        break;
    case GOAL:
        if (!(*said & SAID_GOAL))
            g_array_append_val(graph->goals, number);
        *said |= SAID_GOAL;
        break;
    case ESTIMATE:
        if ((*said & 1U << fact->table) && *tf_graph_get_estimate(graph, fact->table, number) != fact->value)
            tf_findings_refuse(self, fact->line, _("%s(%s) is given twice, with different values."),
                               tf_graph_get_table(graph, fact->table)->name,
                               tf_text_excerpt(node->name).text);
        *tf_graph_get_estimate(graph, fact->table, number) = fact->value;
        *said |= 1U << fact->table;
        break;
    case POSITION: *node = (TfGraphNode){node->name, true, fact->x, fact->y, node->order}; break;
    case NEIGHBOUR:
        if (!node->order)
            node->order = g_array_new(FALSE, FALSE, sizeof(guint));
        g_array_append_vals(node->order, &(guint){match_node(self, fact->neighbour, fact->line)}, 1);
        break;
    }
}

static void note_omissions(TfFindings *self, guint table, const Said *said)
{
    enum { MOST_NAMED = 5 };
    g_autoptr(GString) names = g_string_new("");
    guint count = 0;
    for (guint i = 0; i < self->graph->nodes->len; i++)
        if (!(said[i] & 1U << table) && ++count <= MOST_NAMED + 1)
            tf_text_add_item(names, count > MOST_NAMED
                                        ? "…"
                                        : tf_text_excerpt(tf_graph_get_node(self->graph, i)->name).text);
    if (count > 0)
        tf_text_add_sentence(self->notes, _("%s is 0 where it is not given: at %s."),
                             tf_graph_get_table(self->graph, table)->name, names->str);
}

static void apply_facts(TfFindings *self)
{
    g_autofree Said *said = g_new0(Said, self->graph->nodes->len + 1);
    for (guint i = 0; i < self->facts->len && !self->error; i++) {
        const Fact *fact = &g_array_index(self->facts, Fact, i);
        if ((fact->type == START && self->hints.start) || (fact->type == GOAL && self->hints.goal))
            continue;
        const guint node = match_node(self, fact->node, fact->line);
        if (node != TF_GRAPH_NO_NODE)
            apply_fact(self, fact, node, &said[node]);
    }
    for (guint i = 0; i < self->graph->tables->len; i++)
        note_omissions(self, i, said);
}

/* A start or a goal needs no edge if it has an estimate or a position, or if there are no edges at all. */
static void add_lone_ends(TfFindings *self)
{
    g_autoptr(GHashTable) described = g_hash_table_new(g_str_hash, g_str_equal);
    const Fact *facts = (const void *)self->facts->data;
    for (guint i = 0; i < self->facts->len; i++)
        if (facts[i].type != START && facts[i].type != GOAL && !tf_findings_has_node(self, facts[i].node))
            g_hash_table_add(described, (char *)facts[i].node);
    const bool is_empty = self->graph->nodes->len == 0;
    for (guint i = 0; i < self->facts->len; i++)
        if ((facts[i].type == START || facts[i].type == GOAL) &&
            (is_empty || g_hash_table_contains(described, facts[i].node)))
            tf_findings_add_node(self, facts[i].node, facts[i].line);
}

static void add_last_notes(TfFindings *self)
{
    if (self->has_rounded)
        tf_findings_note(self, _("Numbers were rounded to three decimals."));
    if (self->n_costless > 0 && self->n_costless < self->sources->len)
        tf_findings_note(self, _("Edges without a cost were given the cost 1."));
    if (self->n_skipped == 1)
        tf_text_add_sentence(self->notes, _("Line %u was skipped."), self->first_skipped);
    else if (self->n_skipped > 1)
        tf_text_add_sentence(self->notes, _("%s lines were skipped, of which the first is line %u."),
                             TF_COUNT(self->n_skipped), self->first_skipped);
}

TfGraph *tf_findings_finish(TfFindings *self, GString *notes, bool *says_goals, GError **error)
{
    add_lone_ends(self);
    if (self->graph->nodes->len == 0 || (self->n_edges == 0 && self->n_skipped > 0))
        tf_findings_refuse(self, 0,
                           _("No graph was found. Write an edge on each line, such as “A -- B: 3”."));
    if (!self->error)
        apply_facts(self);
    if (!self->error)
        settle_directions(self);
    if (!self->error && self->hints.start)
        self->graph->start = tf_graph_read_node(self->graph, self->hints.start, &self->error);
    if (!self->error && self->hints.goal)
        tf_graph_read_goals(self->graph, self->hints.goal, self->graph->goals, &self->error);
    if (self->error) {
        g_propagate_error(error, g_steal_pointer(&self->error));
        return NULL;
    }
    add_last_notes(self);
    if (notes && self->notes->len > 0)
        tf_text_add_sentence(notes, "%s", self->notes->str);
    if (says_goals)
        *says_goals = self->says_goals || self->hints.goal;
    return g_steal_pointer(&self->graph);
}
