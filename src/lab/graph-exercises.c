/* Exercises on small graphs. The nodes stand in staggered columns, like the cells of a honeycomb, and only
 * neighbours there are joined, so no two edges cross. */
#include "lab/exercise-maker.h"
#include "space/graph/graph-kind.h"

#include <math.h>

enum { COLUMN_GAP = 130, ROW_GAP = 140, MOST_COST = 9, MOST_COLUMNS = 12, LAST_STAGE = 3 };

/* The chance of an edge that the graph would be connected without. */
#define CHANCE_OF_A_LOOP 0.4

/* Two neighbours in the honeycomb. */
typedef struct {
    guint from, to;
    guint cost;  /* 0 if they are not joined */
    guint guess; /* what h takes it to cost: never more than it does */
} Link;

typedef struct {
    GRand *random;
    TfGraph *graph;
    GArray *links;
} Builder;

static guint roll(const Builder *self, guint least, guint most)
{
    return (guint)g_rand_int_range(self->random, (gint32)least, (gint32)most + 1);
}

static Link *get_link(const Builder *self, guint index)
{
    return &g_array_index(self->links, Link, index);
}

/* The numbers below `count`, in a random order. */
static guint *shuffle_numbers(const Builder *self, guint count)
{
    guint *numbers = g_new0(guint, count);
    for (guint i = 0; i < count; i++) {
        const guint k = roll(self, 0, i);
        numbers[i] = numbers[k];
        numbers[k] = i;
    }
    return numbers;
}

/* Each later stage has another column. */
static GArray *place_nodes(const TfExercisePlan *plan, guint stage)
{
    const bool is_straight = tf_exercise_goes_straight(plan->spec);
    const bool has_open = tf_spec_get_algorithm(plan->spec)->loop == TF_LOOP_OPEN;
    const guint wanted = is_straight ? plan->n_expansions * 9 / 4
                         : has_open  ? plan->n_expansions + 4
                                     : plan->n_expansions / 3 + 7;
    const guint n_rows = is_straight ? 3 : (guint)ceil(sqrt(wanted * 0.7));
    const guint n_columns = MIN(MOST_COLUMNS, MAX(3, (guint)ceil(wanted / (n_rows - 0.5))) + stage);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(TfGraphNode));
    for (guint column = 0; column < n_columns; column++)
        for (guint row = 0; row < n_rows - column % 2; row++)
            g_array_append_vals(
                places, &(TfGraphNode){.x = column * COLUMN_GAP, (row + column % 2 / 2.0) * ROW_GAP}, 1);
    return places;
}

/* The start is on the left, and the goal in the right half. The letters tell nothing of the way. */
static void add_nodes(const Builder *self, const GArray *places)
{
    static const char letters[] = "ABCDEFHJKLMNPQRTUVWXYZ";
    const guint n_letters = sizeof letters - 1;
    const guint count = places->len;
    guint n_left = 0;
    while (g_array_index(places, TfGraphNode, n_left).x == 0)
        n_left++;
    const guint start = roll(self, 0, n_left - 1);
    const guint goal = roll(self, MAX(n_left, count / 2), count - 1);
    g_autofree guint *ranks = shuffle_numbers(self, count - 2);
    for (guint i = 0, n_named = 0; i < count; i++) {
        char name[3] = {i == start ? 'S' : 'G'};
        if (i != start && i != goal) {
            const guint rank = ranks[n_named++];
            name[0] = letters[rank % n_letters];
            name[1] = count - 2 > n_letters ? (char)('1' + rank / n_letters) : '\0';
        }
        TfGraphNode *node = tf_graph_get_node(self->graph, tf_graph_add_node(self->graph, name, NULL));
        node->has_position = true;
        node->x = g_array_index(places, TfGraphNode, i).x;
        node->y = g_array_index(places, TfGraphNode, i).y;
    }
    self->graph->start = start;
    g_array_append_val(self->graph->goals, goal);
}

static void find_links(const Builder *self)
{
    for (guint from = 0; from < self->graph->nodes->len; from++) {
        for (guint to = 0; to < self->graph->nodes->len; to++) {
            const TfGraphNode *a = tf_graph_get_node(self->graph, from);
            const TfGraphNode *b = tf_graph_get_node(self->graph, to);
            if (strcmp(a->name, b->name) < 0 && hypot(a->x - b->x, a->y - b->y) < 1.2 * ROW_GAP)
                g_array_append_vals(self->links, &(Link){from, to}, 1);
        }
    }
}

/* A random spanning tree, and some edges more. Where there is none, h still believes in a way, and so can
 * mislead as a straight line does. */
static void join_nodes(const Builder *self)
{
    const guint n_nodes = self->graph->nodes->len;
    g_autofree guint *order = shuffle_numbers(self, self->links->len);
    g_autofree guint *parts = shuffle_numbers(self, n_nodes);
    for (guint i = 0; i < self->links->len; i++) {
        Link *link = get_link(self, order[i]);
        const guint kept = parts[link->from];
        const guint merged = parts[link->to];
        if (kept != merged || g_rand_double(self->random) < CHANCE_OF_A_LOOP)
            link->cost = roll(self, 1, MOST_COST);
        link->guess =
            link->cost ? roll(self, (link->cost + 1) / 2, link->cost) : roll(self, 1, MOST_COST / 2);
        for (guint node = 0; node < n_nodes; node++)
            parts[node] = parts[node] == merged ? kept : parts[node];
    }
}

static int compare_links(const void *a, const void *b, void *graph)
{
    const Link *first = a;
    const Link *second = b;
    const bool is_from_one_node = first->from == second->from;
    return strcmp(tf_graph_get_node(graph, is_from_one_node ? first->to : first->from)->name,
                  tf_graph_get_node(graph, is_from_one_node ? second->to : second->from)->name);
}

/* A picture cannot show the order in which edges are listed, so that is made the order of the names. */
static void add_edges(const Builder *self)
{
    g_array_sort_with_data(self->links, compare_links, self->graph);
    for (guint i = 0; i < self->links->len; i++) {
        const Link *link = get_link(self, i);
        if (link->cost > 0)
            tf_graph_add_edge(self->graph,
                              (TfGraphEdge){link->from, link->to, tf_amount_from_count(link->cost)});
    }
}

static bool lower(TfAmount *estimate, TfAmount by_neighbour)
{
    const bool is_lower = by_neighbour < *estimate;
    *estimate = MIN(*estimate, by_neighbour);
    return is_lower;
}

/* h is the distance to the goal by the links' guesses, which makes it consistent. */
static void add_estimates(const Builder *self)
{
    const guint table = (guint)tf_graph_add_table(self->graph, "h", NULL);
    TfAmount *h = tf_graph_get_estimate(self->graph, table, 0);
    for (guint node = 0; node < self->graph->nodes->len; node++)
        h[node] = node == g_array_index(self->graph->goals, guint, 0) ? 0 : TF_INFINITE;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (guint i = 0; i < self->links->len; i++) {
            const Link *link = get_link(self, i);
            const TfAmount guess = tf_amount_from_count(link->guess);
            has_changed |= lower(&h[link->from], tf_amount_add(h[link->to], guess));
            has_changed |= lower(&h[link->to], tf_amount_add(h[link->from], guess));
        }
    }
}

static TfSearch *draw(TfExerciseDraw *drawing, GError **error)
{
    const TfExercisePlan *plan = drawing->plan;
    g_autoptr(GArray) places = place_nodes(plan, drawing->stage);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    const Builder self = {drawing->random, tf_graph_new(), links};
    add_nodes(&self, places);
    find_links(&self);
    join_nodes(&self);
    add_edges(&self);
    if (tf_spec_get_algorithm(plan->spec)->score != TF_SCORE_G)
        add_estimates(&self);
    g_autoptr(TfProblem) problem = tf_graph_problem_new(self.graph, error);
    return problem ? tf_search_new(problem, plan->spec, NULL, error) : NULL;
}

static guint get_last_stage(const TfExercisePlan *plan, guint n_found)
{
    return LAST_STAGE;
}

const TfExerciseMaker tf_graph_exercise_maker = {
    .kind = &tf_graph_kind,
    .has_dead_ends = true,
    .draw = draw,
    .get_last_stage = get_last_stage,
};
