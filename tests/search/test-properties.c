/* What must hold of every search, over seeded random puzzles and options. */
#include "search/ranking.h"
#include "space/tiles/goal.h"
#include "space/tiles/shuffle.h"
#include "support/support.h"

#define ANY(...) choose(random, (const char *const[]){__VA_ARGS__, NULL})

static const char *choose(GRand *random, const char *const *choices)
{
    return choices[g_rand_int_range(random, 0, (int)g_strv_length((GStrv)choices))];
}

static TfPuzzle make_puzzle(GRand *random, guint max_moves)
{
    static const TfSize sizes[] = {{2, 2}, {2, 3}, {3, 3}, {3, 3}, {4, 2}, {4, 4}, {3, 6}, {6, 6}, {10, 10}};
    const TfBoard sorted =
        tf_goal_make_board(TF_GOAL_SPIRAL, sizes[g_rand_int_range(random, 0, G_N_ELEMENTS(sizes))]);
    TfPuzzle puzzle = {.goal = tf_shuffle_uniformly(&sorted, random)};
    puzzle.start = tf_shuffle_by_moves(&puzzle.goal, g_rand_int_range(random, 0, (int)max_moves), random);
    return puzzle;
}

static char *make_spelling(GRand *random, guint round)
{
    GString *spelling = g_string_new(tf_algorithms[round % tf_n_algorithms].name);
    g_string_append_printf(
        spelling, ":%s", ANY("manhattan", "misplaced", "linear-conflict", "differing-cells", "sum(tile*dx)"));
    g_string_append_printf(spelling, ":weight=%s", ANY("1", "1", "0.5", "3"));
    g_string_append_printf(spelling, ":cost=%s", ANY("unit", "tile"));
    g_string_append_printf(spelling, ":order=%s", ANY("UDLR", "LURD", "RDUL"));
    g_string_append_printf(spelling, ":ties=%s", ANY("low-h", "oldest", "newest", "board"));
    g_string_append_printf(spelling, ":goal-test=%s", ANY("pick", "pick", "generate"));
    g_string_append_printf(spelling, ":duplicates=%s",
                           ANY("seen", "seen", "seen", "parent", "none", "first", "closed", "late"));
    g_string_append_printf(spelling, ":move-back=%s", ANY("drop", "drop", "keep"));
    g_string_append_printf(spelling, ":reopen=%s", ANY("yes", "yes", "no"));
    g_string_append_printf(spelling, ":width=%s", ANY("1", "3", "20"));
    g_string_append_printf(spelling, ":depth-limit=%s:max-steps=1500", ANY("0", "4", "9"));
    return g_string_free(spelling, FALSE);
}

typedef void (*Property)(const TfSearch *search, const char *spelling, GRand *random);

static void check_property(gconstpointer property)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint round = 0; round < 720; round++) {
        const TfPuzzle puzzle = make_puzzle(random, 30);
        g_autofree char *spelling = make_spelling(random, round);
        g_autoptr(TfSearch) search = test_search(&puzzle, spelling);
        tf_search_finish(search, NULL);
        if (g_test_verbose())
            g_test_message("%s; %s %s", tf_board_format(&puzzle.start).text,
                           tf_board_format(&puzzle.goal).text, spelling);
        ((Property)property)(search, spelling, random);
    }
}

static void assert_same_counts(const TfCounts *a, const TfCounts *b)
{
    for (gsize i = 0; i < sizeof *a / sizeof(guint64); i++)
        g_assert_cmpuint(((const guint64 *)a)[i], ==, ((const guint64 *)b)[i]);
}

static void solution_replays(const TfSearch *search, const char *spelling, GRand *random)
{
    TfBoard board = search->puzzle.start;
    guint64 cost = 0;
    for (guint i = 0; i < search->moves->len; i++) {
        const guint tile = tf_board_move(&board, search->moves->data[i]);
        g_assert_cmpuint(tile, >, 0);
        cost += tf_cost_of(search->options.cost, tile);
    }
    g_assert_cmpint(tf_board_equal(&board, &search->puzzle.goal), ==, search->status == TF_SOLVED);
    g_assert_cmpuint(cost, ==, search->cost);
}

static void slices_equal_one_go(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfSearch) sliced = test_search(&search->puzzle, spelling);
    while (tf_search_advance(sliced, g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 1, 9))) ==
           TF_RUNNING)
        continue;
    g_assert_cmpint(sliced->status, ==, search->status);
    assert_same_counts(tf_search_get_counts(sliced), tf_search_get_counts(search));
    g_assert_cmpmem(sliced->moves->data, sliced->moves->len, search->moves->data, search->moves->len);
}

static void assert_same_nodes(const TfView *a, const TfView *b)
{
    g_assert_cmpuint(a->n_nodes, ==, b->n_nodes);
    guint64 in_state[TF_NODE_DISCARDED + 1] = {0};
    for (TfNodeId id = 0; id < a->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(a, id);
        const TfNodeInfo other = tf_view_get_node(b, id);
        g_assert_true(node.state == other.state && node.parent == other.parent && node.g == other.g &&
                      node.expanded_at == other.expanded_at);
        in_state[node.state]++;
    }
    g_assert_cmpuint(in_state[TF_NODE_OPEN], ==, a->counts.open);
    g_assert_true(!tf_view_has_open(a) || in_state[TF_NODE_CLOSED] == a->counts.closed);
}

static void view_equals_fresh_search(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfView) view = tf_view_new(search);
    const guint64 total = tf_search_get_counts(search)->expanded;
    for (guint i = 0; i < 3; i++) {
        const guint64 step = i == 0 ? total : (guint64)g_rand_int_range(random, 0, (int)total + 1);
        g_autoptr(TfSearch) fresh = test_search(&search->puzzle, spelling);
        tf_search_advance(fresh, step);
        g_autoptr(TfView) fresh_view = tf_view_new(fresh);
        tf_view_seek(view, (TfMoment){step, 0});
        tf_view_seek(fresh_view, (TfMoment){step, 0});
        g_assert_cmpint(view->status, ==, fresh->status);
        assert_same_counts(&view->counts, tf_search_get_counts(fresh));
        assert_same_nodes(view, fresh_view);
        tf_view_seek(view, (TfMoment){step, g_rand_int_range(random, 1, 8)});
        assert_same_nodes(view, view);
    }
}

static void ranking_foretells_the_pick(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(TfView) end = tf_view_new(search);
    tf_view_seek(end, (TfMoment){G_MAXUINT64, 0});
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    const guint32 total = tf_view_has_open(view) ? (guint32)tf_search_get_counts(search)->expanded : 0;
    for (guint i = 0; i < MIN(total, 12); i++) {
        const guint32 step = g_rand_int_range(random, 0, (int)total);
        tf_view_seek(view, (TfMoment){step, 0});
        g_assert_true(tf_ranking_update(ranking, view, 20, G_MAXINT64));
        g_assert_cmpuint(ranking->nodes->len, ==, MIN(20, view->counts.open));
        g_assert_cmpuint(tf_ranking_get(ranking, 0), ==, tf_view_find_expanded(end, step + 1));
        const TfNodeId last = tf_ranking_get(ranking, ranking->nodes->len - 1);
        guint ahead = 0;
        for (TfNodeId id = 0; id < view->n_nodes; id++)
            ahead += tf_view_get_node(view, id).state == TF_NODE_OPEN && tf_view_precedes(view, id, last);
        g_assert_cmpuint(ahead, ==, ranking->nodes->len - 1);
    }
}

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
        const TfPuzzle puzzle = make_puzzle(random, 8);
        guint64 best = 0;
        for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
            const bool is_costly = round % 2 && tf_size_cells(puzzle.start.size) <= 16;
            g_autofree char *spelling = g_strconcat(spellings[i], is_costly ? ":cost=tile" : "", NULL);
            g_autoptr(TfSearch) search = test_search(&puzzle, spelling);
            g_assert_cmpint(tf_search_finish(search, NULL), ==, TF_SOLVED);
            best = i == 0 ? search->cost : best;
            g_assert_cmpint(tf_options_get_guarantee(&search->options) == TF_GUARANTEED, ==,
                            i < N_CHEAPEST || !is_costly);
            g_assert_true(search->cost == best || (is_costly && i >= N_CHEAPEST && search->cost > best));
        }
    }
}

static void test_limits(void)
{
    const char *const hard = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3; blank-first";
    g_autoptr(TfSearch) cramped = test_solve(hard, "astar:max-memory=4M");
    g_assert_cmpint(cramped->status, ==, TF_MEMORY_LIMIT);
    g_assert_cmpuint(tf_search_get_memory(cramped), <=, 4 << 20);
    g_assert_cmpuint(tf_search_get_lower_bound(cramped), >, 41);
    g_assert_cmpuint(tf_search_get_lower_bound(cramped), <=, 57);
    g_autoptr(TfSearch) hurried = test_solve(hard, "iddfs:max-seconds=0.01");
    g_assert_cmpint(hurried->status, ==, TF_TIME_LIMIT);
    g_autoptr(TfSearch) long_walk = test_solve(hard, "iddfs:max-steps=2000000:max-memory=64K");
    g_assert_cmpint(long_walk->status, ==, TF_STEP_LIMIT);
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
    g_autoptr(TfSearch) search =
        test_solve("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3; blank-first", spelling->str);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){400, 0});
    g_assert_cmpuint(view->n_nodes, <, 400);
}

static guint n_evaluations;

double __real_tf_formula_evaluate(const TfFormula *formula, const TfBoard *board, const TfBoard *goal,
                                  const double *values);

double __wrap_tf_formula_evaluate(const TfFormula *formula, const TfBoard *board, const TfBoard *goal,
                                  const double *values)
{
    n_evaluations++;
    return __real_tf_formula_evaluate(formula, board, goal, values);
}

static void test_a_long_path_is_not_estimated_again(gconstpointer algorithm)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    TfPuzzle puzzle = {.goal = tf_goal_make_board(TF_GOAL_SPIRAL, (TfSize){10, 10})};
    puzzle.start = tf_shuffle_uniformly(&puzzle.goal, random);
    g_autoptr(GString) spelling = g_string_new(algorithm);
    g_string_append(spelling, ":max-steps=1000:0");
    while (spelling->len < 480)
        g_string_append(spelling, "+sum(dx*dx+dy*dy+dx*dy)");
    g_autoptr(TfSearch) search = test_search(&puzzle, spelling->str);
    tf_search_finish(search, NULL);
    g_autoptr(TfView) view = tf_view_new(search);

    n_evaluations = 0;
    tf_view_seek(view, (TfMoment){999, 0});
    g_assert_cmpuint(n_evaluations, >, 0);
    g_assert_cmpuint(n_evaluations, <, view->counts.open);
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfBoard board = tf_view_get_board(view, id);
        g_assert_cmpuint(tf_view_get_node(view, id).h, ==, tf_heuristic_evaluate(search->heuristic, &board));
    }
}

static void test_budget_is_shared(void)
{
    const TfPuzzle puzzle = test_puzzle("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3; blank-first");
    g_autoptr(TfSpec) spec = test_spec("bfs:max-memory=4M");
    g_autoptr(TfBudget) budget = tf_budget_new();
    guint64 expanded[3];
    g_autoptr(GPtrArray) alive = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    for (guint i = 0; i < 3; i++) {
        g_ptr_array_add(alive, tf_search_prepare(&puzzle, spec, i < 2 ? budget : NULL, NULL, NULL));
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
        const TfPuzzle puzzle = make_puzzle(random, 9);
        g_autoptr(TfSearch) search = test_search(&puzzle, spellings[round % G_N_ELEMENTS(spellings)]);
        guint64 highest = 0;
        for (; search->status == TF_RUNNING; tf_search_advance(search, 1))
            highest = MAX(highest, tf_search_get_lower_bound(search));
        g_assert_cmpuint(highest, <=, search->cost);
        g_assert_true(tf_search_get_counts(search)->expanded < 2 || highest + 3 >= search->cost);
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
    const TfPuzzle puzzle = test_puzzle(EIGHT);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfSpec) spec = test_spec(cases[i].spelling);
        TfOptions options;
        g_assert_true(tf_spec_resolve(spec, &puzzle.goal, &options, NULL));
        g_assert_cmpint(tf_options_get_guarantee(&options), ==, cases[i].guarantee);
    }
}

static void test_branching(void)
{
    g_assert_cmpfloat_with_epsilon(tf_effective_branching(2 + 4 + 8, 3), 2, 1e-9);
    g_assert_cmpfloat_with_epsilon(tf_effective_branching(52, 5), 1.92,
                                   0.005); /* Russell and Norvig's example */
}

static void climbs_only_downwards(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    for (guint64 step = 2;
         tf_options_have(&search->options, TF_TRAIT_CLIMBS) && step <= view->counts.expanded; step++)
        g_assert_cmpuint(tf_view_get_node(view, tf_view_find_expanded(view, step)).h, <,
                         tf_view_get_node(view, tf_view_find_expanded(view, step - 1)).h);
}

static void test_rows_are_complete(void)
{
    for (const TfAlgorithm *row = tf_algorithms; row < tf_algorithms + tf_n_algorithms; row++) {
        g_assert_true(row->name && row->label && row->help && row->code && row->on_start && row->on_pick);
        g_assert_true(row->loop && row->pick && row->score && row->promise);
        g_assert_cmpint(row->loop != TF_LOOP_OPEN, ==, row->pick == TF_PICK_ON_PATH);
        g_assert_cmpint(row->why_optimal != NULL, ==, row->promise != TF_PROMISE_NOTHING);
        g_assert_cmpint(row->on_round != NULL, ==, (row->traits & TF_TRAIT_ROUNDS) != 0);
        g_assert_cmpint(row->heuristic != NULL, ==, row->score != TF_SCORE_G);
        g_assert_cmpint(row->heuristic != NULL, ==, tf_option_applies(TF_OPTION_HEURISTIC, row));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/search/solution-replays", (gconstpointer)solution_replays, check_property);
    g_test_add_data_func("/search/slices-equal-one-go", (gconstpointer)slices_equal_one_go, check_property);
    g_test_add_data_func("/search/view-equals-fresh-search", (gconstpointer)view_equals_fresh_search,
                         check_property);
    g_test_add_data_func("/search/ranking-foretells-the-pick", (gconstpointer)ranking_foretells_the_pick,
                         check_property);
    g_test_add_func("/search/optimal-searches-agree", test_optimal_searches_agree);
    g_test_add_func("/search/limits", test_limits);
    g_test_add_func("/search/budget-is-shared", test_budget_is_shared);
    g_test_add_func("/search/lower-bounds", test_lower_bounds_are_true_and_close);
    g_test_add_func("/search/guarantees", test_guarantees);
    g_test_add_func("/search/branching", test_branching);
    g_test_add_data_func("/search/climbs-only-downwards", (gconstpointer)climbs_only_downwards,
                         check_property);
    g_test_add_func("/search/rows-are-complete", test_rows_are_complete);
    g_test_add_func("/search/long-formula", test_a_long_formula_replays_little);
    g_test_add_data_func("/search/long-path/idastar", "idastar", test_a_long_path_is_not_estimated_again);
    g_test_add_data_func("/search/long-path/rbfs", "rbfs", test_a_long_path_is_not_estimated_again);
    return g_test_run();
}
