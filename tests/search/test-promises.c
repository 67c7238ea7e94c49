/* Each algorithm's promise, against brute force on seeded random graphs and grids, at every step forwards
 * and backwards. */
#include "support/random-problems.h"

enum { MOST_STATES = 64, MOST_STEPS = 3000, STEPS_TO_VIEW = 40 };

/* The cheapest cost and the fewest moves between any two states, by Floyd and Warshall's method. */
typedef struct {
    TfAmount costs[MOST_STATES][MOST_STATES], moves[MOST_STATES][MOST_STATES];
} Truth;

static void close_paths(TfAmount table[MOST_STATES][MOST_STATES], guint count)
{
    for (guint via = 0; via < count; via++)
        for (guint from = 0; from < count; from++)
            for (guint to = 0; to < count; to++)
                table[from][to] = MIN(table[from][to], tf_amount_add(table[from][via], table[via][to]));
}

static Truth *find_truth(const TfSpace *space)
{
    const TfProblem *problem = space->problem;
    g_assert_cmpuint(problem->n_numbers, <=, MOST_STATES);
    Truth *truth = memset(g_new(Truth, 1), 0xff, sizeof(Truth));
    for (guint32 from = 0; from < problem->n_numbers; from++) {
        if (problem->kind->is_state && !problem->kind->is_state(problem, from))
            continue;
        const TfState state = tf_state_from_number(from);
        TfEdges edges;
        tf_space_list_edges(space, &state, TF_FORWARDS, &edges);
        for (guint i = 0; i < edges.count; i++) {
            truth->costs[from][edges.at[i].to] = MIN(truth->costs[from][edges.at[i].to], edges.at[i].cost);
            truth->moves[from][edges.at[i].to] = 1;
        }
        truth->costs[from][from] = truth->moves[from][from] = 0;
    }
    close_paths(truth->costs, problem->n_numbers);
    close_paths(truth->moves, problem->n_numbers);
    return truth;
}

static TfAmount to_nearest_goal(const TfAmount *row, const TfProblem *problem)
{
    TfAmount nearest = TF_INFINITE;
    for (guint i = 0; i < problem->goals->len; i++)
        nearest = MIN(nearest, row[tf_problem_get_goal(problem, i)->number]);
    return nearest;
}

static bool is_named(const TfSummary *summary, const char *const *names)
{
    return g_strv_contains(names, summary->options.algorithm->name);
}

#define IS_ONE_OF(summary, ...) is_named(summary, (const char *const[]){__VA_ARGS__, NULL})

static void check_heuristic(const TfHeuristic *heuristic, const Truth *truth)
{
    const TfProblem *problem = heuristic->space->problem;
    bool overestimates = false;
    for (guint32 number = 0; number < problem->n_numbers; number++) {
        const TfState state = tf_state_from_number(number);
        if (truth->costs[number][number] == 0)
            overestimates |=
                tf_heuristic_estimate(heuristic, &state) > to_nearest_goal(truth->costs[number], problem);
    }
    g_assert_cmpint(heuristic->admissibility, ==, overestimates ? TF_OVERESTIMATES : TF_ADMISSIBLE);
}

static void check_result(const TfSummary *summary, const Truth *truth)
{
    const guint32 start = summary->problem->start.number;
    const TfAmount cheapest = to_nearest_goal(truth->costs[start], summary->problem);
    const TfAmount fewest = to_nearest_goal(truth->moves[start], summary->problem);
    const TfDuplicates duplicates = summary->options.duplicates;
    const bool may_circle = duplicates == TF_DROP_NONE || duplicates == TF_DROP_PARENT;
    const bool may_give_up = IS_ONE_OF(summary, "beam", "hill", "dls") || summary->ending.has_infinite_h;
    if (summary->status == TF_SOLVED) {
        g_assert_cmpuint(summary->cost, >=, cheapest);
        g_assert_true(summary->guarantee != TF_GUARANTEED || summary->cost == cheapest);
        g_assert_true(!IS_ONE_OF(summary, "bfs", "bibfs", "iddfs") || summary->path->len == fewest);
    } else if (tf_status_is_limit(summary->status)) {
        g_assert_true(may_circle || summary->problem->n_numbers > 9);
    } else if (IS_ONE_OF(summary, "dls")) {
        g_assert_cmpuint(fewest, >,
                         summary->status == TF_CUTOFF ? summary->options.depth_limit : MOST_STATES);
    } else {
        g_assert_true(cheapest == TF_INFINITE || may_give_up);
    }
}

/* All that the view tells, as text. On the way, each node's g must be that of a real path. */
static char *describe(const TfView *view, const Truth *truth)
{
    const TfSummary *summary = view->summary;
    const bool closes_for_good = summary->guarantee == TF_GUARANTEED && summary->heuristic->is_consistent &&
                                 IS_ONE_OF(summary, "astar", "ucs") &&
                                 summary->options.duplicates == TF_DROP_SEEN;
    GString *text = g_string_new(NULL);
    g_string_append_len(text, tf_status_get_name(view->status), -1);
    for (gsize i = 0; i < sizeof(TfCounts) / sizeof(guint64); i++)
        g_string_append_printf(text, " %" G_GUINT64_FORMAT, ((const guint64 *)&view->counts)[i]);
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        const guint32 number = tf_view_get_state(view, id).number;
        const TfAmount least_g = truth->costs[view->problem->start.number][number];
        g_assert_true(node.is_backward || node.g >= least_g);
        g_assert_true(!closes_for_good || node.state != TF_NODE_CLOSED || node.g == least_g ||
                      node.h == TF_INFINITE);
        g_string_append_printf(text, "\n%u under %d: %d, %s", number, (int)node.parent, node.state,
                               TF_AMOUNT(node.g));
    }
    return g_string_free(text, FALSE);
}

static void check_search(const TfProblem *problem, const char *spelling)
{
    g_autoptr(TfSearch) search = test_search(problem, spelling);
    const TfSummary *summary = tf_search_get_summary(search);
    g_autofree Truth *truth = find_truth(summary->space);
    const TfAmount cheapest = to_nearest_goal(truth->costs[problem->start.number], problem);
    check_heuristic(summary->heuristic, truth);

    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    do {
        g_assert_cmpuint(summary->lower_bound, <=, cheapest);
        if (seen->len < STEPS_TO_VIEW) {
            tf_view_seek(view, (TfMoment){seen->len, 0});
            g_assert_cmpmem(&view->counts, sizeof(TfCounts), &summary->counts, sizeof(TfCounts));
            g_ptr_array_add(seen, describe(view, truth));
        }
    } while (summary->status == TF_RUNNING && tf_search_advance(search, 1) == TF_RUNNING);
    check_result(summary, truth);

    for (guint step = seen->len; step-- > 0;) {
        tf_view_seek(view, (TfMoment){step, 0});
        g_autofree char *again = describe(view, truth);
        g_assert_cmpstr(again, ==, seen->pdata[step]);
    }
}

static void test_promises(gconstpointer maker)
{
    TfProblem *(*const make_problem)(GRand *) = (gpointer)maker;
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (guint round = 0; round < 150 * tf_n_algorithms; round++) {
        g_autoptr(TfProblem) problem = make_problem(random);
        g_autofree char *options =
            test_make_spelling(random, problem, &tf_algorithms[round % tf_n_algorithms]);
        g_autofree char *spelling = g_strdup_printf("%s:max-steps=%d", options, MOST_STEPS);
        if (g_test_verbose()) {
            g_autofree char *text = problem->kind->format(problem);
            g_test_message("%s %s", text, spelling);
        }
        check_search(problem, spelling);
    }
}

static TfCounts count_behind_walls(const char *room, guint n_wall_rows, const char *spelling)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint row = 0; row < n_wall_rows; row++)
        g_string_append(text, "#####\n");
    g_autoptr(TfProblem) problem = test_problem(g_string_append(text, room)->str);
    g_autoptr(TfSearch) search = test_search(problem, spelling);
    tf_search_advance(search, MOST_STEPS);
    return *tf_search_get_counts(search);
}

/* The random problems are small, and so are the numbers of their states. Rows of walls make those large. */
static void test_large_numbers_change_nothing(void)
{
    static const char room[] = "S..2.\n.#9#.\n...#G\n";
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    g_autoptr(TfProblem) problem = test_problem(room);
    for (guint round = 0; round < 30 * tf_n_algorithms; round++) {
        g_autofree char *spelling =
            test_make_spelling(random, problem, &tf_algorithms[round % tf_n_algorithms]);
        const TfCounts small = count_behind_walls(room, 1, spelling);
        const TfCounts large = count_behind_walls(room, 203, spelling);
        g_assert_cmpmem(&small, sizeof small, &large, sizeof large);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/promises/graphs", (gconstpointer)test_make_graph, test_promises);
    g_test_add_data_func("/promises/grids", (gconstpointer)test_make_grid, test_promises);
    g_test_add_func("/promises/large-numbers", test_large_numbers_change_nothing);
    return g_test_run();
}
