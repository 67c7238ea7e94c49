/* Searches of the sliding puzzle: their limits, their guarantees, and that the optimal ones agree. */
#include "space/tiles/goal.h"
#include "space/tiles/shuffle.h"
#include "support/random-problems.h"

#define HARD "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3; blank-first"

static void test_optimal_searches_agree(void)
{
    const char *const spellings[] = {"ucs",
                                     "astar",
                                     "astar:linear-conflict:ties=newest",
                                     "astar:gaschnig:weight=0.5",
                                     "idastar",
                                     "rbfs",
                                     "astar:duplicates=late",
                                     "ucs:duplicates=closed",
                                     "bfs",
                                     "bibfs",
                                     "iddfs"};
    enum { N_CHEAPEST = 8 };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint round = 0; round < 120; round++) {
        g_autoptr(TfProblem) problem = test_make_puzzle(random, 8);
        TfAmount best = 0;
        for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
            const bool is_costly = round % 2 && tf_size_cells(tf_problem_get_size(problem)) <= 16;
            g_autofree char *spelling = g_strconcat(spellings[i], is_costly ? ":cost=tile" : "", NULL);
            g_autoptr(TfSearch) search = test_search(problem, spelling);
            g_assert_cmpint(tf_search_finish(search, NULL), ==, TF_SOLVED);
            const TfSummary *summary = tf_search_get_summary(search);
            best = i == 0 ? summary->cost : best;
            g_assert_cmpint(summary->guarantee == TF_GUARANTEED, ==, i < N_CHEAPEST || !is_costly);
            g_assert_true(summary->cost == best || (is_costly && i >= N_CHEAPEST && summary->cost > best));
        }
    }
}

static void test_limits(void)
{
    g_autoptr(TfSearch) cramped = test_solve(HARD, "astar:max-memory=4M");
    g_assert_cmpint(tf_search_get_status(cramped), ==, TF_MEMORY_LIMIT);
    g_assert_cmpuint(tf_search_get_summary(cramped)->memory, <=, 4 << 20);
    g_assert_cmpuint(tf_search_get_summary(cramped)->lower_bound, >, 41 * TF_ONE);
    g_assert_cmpuint(tf_search_get_summary(cramped)->lower_bound, <=, 57 * TF_ONE);
    g_autoptr(TfSearch) hurried = test_solve(HARD, "iddfs:max-seconds=0.01");
    g_assert_cmpint(tf_search_get_status(hurried), ==, TF_TIME_LIMIT);
    g_autoptr(TfSearch) long_walk = test_solve(HARD, "iddfs:max-steps=2000000:max-memory=64K");
    g_assert_cmpint(tf_search_get_status(long_walk), ==, TF_STEP_LIMIT);
    /* Half of the limit goes to checkpoints, and each takes over a hundred bytes. */
    guint n_checkpoints = 0;
    for (guint64 step = 8192; step < 2000000; step += 256)
        n_checkpoints += tf_search_sample(long_walk, step).step == step;
    g_assert_cmpuint(n_checkpoints, >, 50);
    g_assert_cmpuint(n_checkpoints, <, (32 << 10) / 100);
}

/* A view replays steps, and so must show fewer where each is slow. */
static void test_a_long_formula_replays_little(void)
{
    g_autoptr(GString) spelling = g_string_new("idastar:sum(dx+dy");
    while (spelling->len < 480)
        g_string_append(spelling, "+0^1");
    g_string_append(spelling, "):max-steps=400");
    g_autoptr(TfSearch) search = test_solve(HARD, spelling->str);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){400, 0});
    g_assert_cmpuint(view->n_nodes, <, 400);
}

static guint n_evaluations;

double __real_tf_formula_evaluate(const TfFormula *formula, const TfFormulaValues *values);

double __wrap_tf_formula_evaluate(const TfFormula *formula, const TfFormulaValues *values)
{
    n_evaluations++;
    return __real_tf_formula_evaluate(formula, values);
}

static void test_a_long_path_is_not_estimated_again(gconstpointer algorithm)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    TfPuzzle puzzle = {.goal = tf_goal_make_board(TF_GOAL_SPIRAL, (TfSize){10, 10})};
    puzzle.start = tf_shuffle_uniformly(&puzzle.goal, random);
    g_autoptr(TfProblem) problem = tf_tile_problem_new(&puzzle);
    g_autoptr(GString) spelling = g_string_new(algorithm);
    g_string_append(spelling, ":max-steps=1000:0");
    while (spelling->len < 480)
        g_string_append(spelling, "+sum(dx*dx+dy*dy+dx*dy)");
    g_autoptr(TfSearch) search = test_search(problem, spelling->str);
    tf_search_finish(search, NULL);
    g_autoptr(TfView) view = tf_view_new(search);

    n_evaluations = 0;
    tf_view_seek(view, (TfMoment){999, 0});
    g_assert_cmpuint(n_evaluations, >, 0);
    g_assert_cmpuint(n_evaluations, <, view->counts.open);
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfState state = tf_view_get_state(view, id);
        g_assert_cmpuint(tf_view_get_node(view, id).h, ==,
                         tf_heuristic_estimate(view->summary->heuristic, &state));
    }
}

static void test_budget_is_shared(void)
{
    g_autoptr(TfProblem) problem = test_problem(HARD);
    g_autoptr(TfSpec) spec = test_spec("bfs:max-memory=4M");
    g_autoptr(TfBudget) budget = tf_budget_new();
    guint64 expanded[3];
    g_autoptr(GPtrArray) alive = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    for (guint i = 0; i < 3; i++) {
        g_ptr_array_add(alive, tf_search_new(problem, spec, &(TfResources){i < 2 ? budget : NULL}, NULL));
        tf_search_finish(alive->pdata[i], NULL);
        expanded[i] = tf_search_get_counts(alive->pdata[i])->expanded;
    }
    g_assert_cmpuint(expanded[1], <, expanded[0] / 4);
    g_assert_cmpuint(expanded[2], ==, expanded[0]);
}

static void test_lower_bounds_are_true_and_close(void)
{
    const char *const spellings[] = {"bfs",     "ucs",  "astar", "iddfs",
                                     "idastar", "rbfs", "bibfs", "astar:duplicates=late"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < 200; round++) {
        g_autoptr(TfProblem) problem = test_make_puzzle(random, 9);
        g_autoptr(TfSearch) search = test_search(problem, spellings[round % G_N_ELEMENTS(spellings)]);
        const TfSummary *summary = tf_search_get_summary(search);
        TfAmount highest = 0;
        for (; summary->status == TF_RUNNING; tf_search_advance(search, 1))
            highest = MAX(highest, summary->lower_bound);
        g_assert_cmpuint(highest, <=, summary->cost);
        g_assert_true(tf_search_get_counts(search)->expanded < 2 || highest + 3 * TF_ONE >= summary->cost);
    }
}

static void test_guarantees(void)
{
    const struct {
        const char *spelling;
        TfGuarantee guarantee;
    } cases[] = {{"astar:goal-test=generate", TF_DOUBT_GOAL_TEST},
                 {"ucs:goal-test=generate", TF_DOUBT_GOAL_TEST},
                 {"bfs:goal-test=generate:duplicates=first", TF_GUARANTEED},
                 {"astar:reopen=no", TF_DOUBT_REOPEN},
                 {"astar:weight=1.01", TF_DOUBT_WEIGHT},
                 {"ucs:duplicates=first", TF_DOUBT_FIRST_PATH},
                 {"astar:pdb:duplicates=closed", TF_DOUBT_INCONSISTENT},
                 {"astar:duplicates=late:reopen=no", TF_GUARANTEED},
                 {"rbfs:differing-cells", TF_DOUBT_INADMISSIBLE},
                 {"idastar:manhattan+blank", TF_DOUBT_FORMULA},
                 {"iddfs:cost=tile", TF_DOUBT_COST},
                 {"greedy", TF_DOUBT_ALGORITHM}};
    g_autoptr(TfProblem) problem = test_problem(EIGHT);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfSearch) search = test_search(problem, cases[i].spelling);
        g_assert_cmpint(tf_search_get_summary(search)->guarantee, ==, cases[i].guarantee);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tiles/optimal-searches-agree", test_optimal_searches_agree);
    g_test_add_func("/tiles/limits", test_limits);
    g_test_add_func("/tiles/budget-is-shared", test_budget_is_shared);
    g_test_add_func("/tiles/lower-bounds", test_lower_bounds_are_true_and_close);
    g_test_add_func("/tiles/guarantees", test_guarantees);
    g_test_add_func("/tiles/long-formula", test_a_long_formula_replays_little);
    g_test_add_data_func("/tiles/long-path/idastar", "idastar", test_a_long_path_is_not_estimated_again);
    g_test_add_data_func("/tiles/long-path/rbfs", "rbfs", test_a_long_path_is_not_estimated_again);
    return g_test_run();
}
