#include "grid/grids.h"
#include "space/grid/maze.h"

static char *list_moves(const char *text, TfRules rules)
{
    g_autoptr(TfProblem) problem = test_grid(text);
    g_autoptr(TfSpace) space = tf_space_new(problem, &rules);
    GString *list = g_string_new(NULL);
    TfEdges edges;
    tf_space_list_edges(space, &problem->start, TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++)
        g_string_append_printf(list, "%s%s=%s", i ? " " : "", tf_space_name_action(space, edges.at[i].action),
                               TF_AMOUNT(edges.at[i].cost));
    return g_string_free(list, FALSE);
}

static void test_orders_and_corners(void)
{
    static const struct {
        const char *text;
        TfRules rules;
        const char *moves;
    } cases[] = {
        {"G2.\n3S.\n..5", {"RULD", {"4", "√2", "no"}}, "R=1 U=2 L=3 D=1"},
        {"G2.\n3S.\n..5", {"RULD", {"8", "1.5", "no"}}, "R=1 U=2 L=3 D=1 UL=1.5 UR=1.5 DL=1.5 DR=7.5"},
        {"G..\n.S.\n...", {"name", {"8", "1", "no"}}, "UL=1 U=1 UR=1 L=1 R=1 DL=1 D=1 DR=1"},
        {"G..\n.S.\n...", {"name-reversed", {"4", "1", "no"}}, "D=1 R=1 L=1 U=1"},
        {"G#.\n#S.\n...", {"UDLR", {"8", "sqrt2", "no"}}, "D=1 R=1 DR=1.414"},
        {"G#.\n#S.\n...", {"UDLR", {"8", "2", "yes"}}, "D=1 R=1 UR=2 DL=2 DR=2"},
        {"..S\nG..", {"UDLR", {"8", "2", "yes"}}, "D=1 L=1 DL=2"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *moves = list_moves(cases[i].text, cases[i].rules);
        g_assert_cmpstr(moves, ==, cases[i].moves);
    }
}

static void test_rules_in_words(void)
{
    g_autoptr(TfProblem) problem = test_grid("S5\n.G");
    g_autoptr(GString) text = g_string_new(NULL);
    tf_grid_kind.describe_rules(problem, &(TfRules){"RULD", {"8", "√2", "yes"}}, text);
    assert_contains(text->str, "R, U, L, D, UL, UR, DL, DR");
    assert_contains(text->str, "the number in the cell");
    assert_contains(text->str, "√2 times as much, and needs one free cell");

    g_assert_true(tf_grid_kind.check_order("LURD", NULL) && tf_grid_kind.check_order("name", NULL));
    g_assert_false(tf_grid_kind.check_order("UULR", NULL) || tf_grid_kind.check_order("UDLRU", NULL));
    const TfRuleInfo *diagonal = &tf_grid_kind.rules[TF_GRID_DIAGONAL];
    g_assert_true(diagonal->check(diagonal->info.fallback, NULL) && diagonal->check("1.4", NULL));
    g_assert_false(diagonal->check("-1", NULL) || diagonal->check("inf", NULL) ||
                   diagonal->check("101", NULL));
}

static TfState read_cell(const TfProblem *problem, JsonArray *names, guint index)
{
    TfState state;
    g_assert_true(
        tf_grid_kind.read_state(problem, json_array_get_string_element(names, index), &state, NULL));
    return state;
}

/* The paths come from a separate implementation. */
static void test_known_paths(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("problems/grid-searches.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonObject *expected = json_object_get_object_member(cases->pdata[i], "expect");
        if (!json_object_has_member(expected, "path"))
            continue;
        g_autoptr(TfProblem) problem = test_grid(json_object_get_string_member(cases->pdata[i], "text"));
        TfRules rules = FOUR;
        for (guint rule = 0; tf_grid_kind.rules[rule].info.name; rule++) {
            const TfOptionInfo *info = &tf_grid_kind.rules[rule].info;
            g_autofree char *flag = g_strconcat("--", info->name, NULL);
            g_strlcpy(rules.values[rule], test_get_argument(cases->pdata[i], flag, info->fallback),
                      sizeof rules.values[rule]);
        }
        g_autoptr(TfSpace) space = tf_space_new(problem, &rules);
        JsonArray *path = json_object_get_array_member(expected, "path");
        TfState at = problem->start;
        TfAmount cost = 0;
        for (guint step = 1; step < json_array_get_length(path); step++) {
            const TfState next = read_cell(problem, path, step);
            TfEdge edge;
            g_assert_true(tf_space_find_edge(space, &at, &next, &edge));
            cost += edge.cost;
            at = next;
        }
        g_assert_true(tf_problem_is_goal(problem, &at));
        g_assert_cmpfloat_with_epsilon(tf_amount_to_double(cost),
                                       json_object_get_double_member(expected, "cost"), 0.0006);
    }
}

static TfRules make_random_rules(GRand *random)
{
    static const char *const diagonals[] = {"√2", "√2", "0", "0.3", "1", "1.4", "1.5", "2", "3"};
    TfRules rules = g_rand_int_range(random, 0, 4) ? EIGHT_WAYS : FOUR;
    g_strlcpy(rules.order, tf_grid_kind.orders[g_rand_int_range(random, 0, 7)].name, sizeof rules.order);
    g_strlcpy(rules.values[TF_GRID_DIAGONAL], diagonals[g_rand_int_range(random, 0, G_N_ELEMENTS(diagonals))],
              sizeof rules.values[0]);
    g_strlcpy(rules.values[TF_GRID_CUT_CORNERS], g_rand_boolean(random) ? "yes" : "no",
              sizeof rules.values[0]);
    return rules;
}

static bool is_listed_from_other_end(const TfSpace *space, guint32 cell, TfEdge edge, TfHeading heading)
{
    const TfState other = tf_state_from_number(edge.to);
    TfEdges edges;
    tf_space_list_edges(space, &other, heading == TF_FORWARDS ? TF_BACKWARDS : TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++)
        if (edges.at[i].to == cell)
            return edges.at[i].cost == edge.cost && edges.at[i].action == edge.action;
    return false;
}

static void test_edges_both_ways(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(TfProblem) problem = test_random_grid(random);
        const TfRules rules = make_random_rules(random);
        g_autoptr(TfSpace) space = tf_space_new(problem, &rules);
        TfAmount least = TF_INFINITE;
        TfAmount greatest = 0;
        for (guint32 cell = 0; cell < problem->n_numbers; cell++) {
            const TfState state = tf_state_from_number(cell);
            for (TfHeading heading = TF_FORWARDS; heading <= TF_BACKWARDS; heading++) {
                TfEdges edges;
                tf_space_list_edges(space, &state, heading, &edges);
                g_assert_cmpuint(edges.count, <=,
                                 tf_grid_kind.is_state(problem, cell) ? space->most_edges : 0);
                for (guint i = 0; i < edges.count; i++) {
                    g_assert_true(is_listed_from_other_end(space, cell, edges.at[i], heading));
                    least = MIN(least, edges.at[i].cost);
                    greatest = MAX(greatest, edges.at[i].cost);
                }
            }
        }
        g_assert_cmpuint(space->least_cost, ==, least == TF_INFINITE ? TF_ONE : least);
        g_assert_cmpuint(space->greatest_cost, ==, least == TF_INFINITE ? TF_ONE : greatest);
        g_assert_true(space->has_equal_costs == (least >= greatest));
    }
}

static void assert_claims_hold(const TfProblem *problem, TfRules rules)
{
    g_autoptr(TfSpace) space = tf_space_new(problem, &rules);
    for (const TfChoice *choice = problem->heuristics; choice->name; choice++) {
        g_autoptr(TfHeuristic) heuristic = tf_heuristic_new(space, choice->name, NULL, NULL);
        const bool was_claimed = heuristic->is_consistent;
        g_assert_true(tf_heuristic_measure(heuristic, NULL, NULL));
        g_assert_true(heuristic->is_consistent == was_claimed);
    }
}

static void test_claimed_consistency(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(TfProblem) problem = test_random_grid(random);
        assert_claims_hold(problem, make_random_rules(random));
    }
    /* Rounding matters most far from the goal, and close to an axis. */
    g_autoptr(TfGrid) strip = tf_grid_new(3, TF_GRID_MAX_SIDE);
    g_autoptr(TfProblem) problem = tf_grid_make_problem(strip, 1, &(guint32){0}, 1);
    assert_claims_hold(problem, EIGHT_WAYS);
}

static TfAmount estimate_start(const TfProblem *problem, TfRules rules, const char *name)
{
    g_autoptr(TfSpace) space = tf_space_new(problem, &rules);
    g_autoptr(TfHeuristic) heuristic = tf_heuristic_new(space, name, NULL, NULL);
    return tf_heuristic_estimate(heuristic, &problem->start);
}

static void test_estimates(void)
{
    g_autoptr(TfProblem) two = test_grid("S.......G\n.........\n.........\n....G....");
    g_assert_cmpstr(TF_AMOUNT(estimate_start(two, FOUR, "manhattan")), ==, "7");
    g_assert_cmpstr(TF_AMOUNT(estimate_start(two, FOUR, "chebyshev")), ==, "4");
    g_assert_cmpuint(estimate_start(two, FOUR, "euclidean"), ==, 5 * TF_ONE);
    g_assert_cmpuint(estimate_start(two, EIGHT_WAYS, "octile"), ==, TF_ONE + 3 * TF_ROOT_OF_TWO);
    g_autoptr(TfProblem) aslant = test_grid("S...\n....\n....\n...G");
    g_assert_cmpuint(estimate_start(aslant, EIGHT_WAYS, "euclidean"), ==, 3 * TF_ROOT_OF_TWO);
    g_autoptr(TfProblem) none = test_grid("goal: none\n..S");
    g_assert_cmpuint(estimate_start(none, FOUR, "manhattan"), ==, 0);
    g_assert_cmpstr(tf_grid_kind.get_default_heuristic(none, &FOUR), ==, "manhattan");
    g_assert_cmpstr(tf_grid_kind.get_default_heuristic(none, &EIGHT_WAYS), ==, "octile");
}

static void test_octile_is_exact_in_the_open(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(TfGrid) grid = tf_grid_new(9, 8);
    for (int round = 0; round < 300; round++) {
        const guint32 goal = g_rand_int_range(random, 0, 9 * 8);
        g_autoptr(TfProblem) problem =
            tf_grid_make_problem(grid, g_rand_int_range(random, 0, 9 * 8), &goal, 1);
        TfRules rules = make_random_rules(random);
        rules.values[TF_GRID_NEIGHBOURS][0] = '8';
        g_assert_cmpuint(estimate_start(problem, rules, "octile"), ==,
                         test_measure(problem, rules, TF_MEASURE_COST));
    }
}

static void test_mazes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint rows = 3; rows < 17; rows++) {
        for (guint columns = 3; columns < 17; columns++) {
            g_autoptr(TfGrid) maze = tf_grid_make_maze(rows, columns, random);
            const guint32 corner = tf_grid_get_number(maze, rows - 2, columns - 2);
            g_autoptr(TfProblem) problem = tf_grid_make_problem(maze, columns + 1, &corner, 1);
            g_autoptr(TfSpace) space = tf_space_new(problem, &FOUR);
            g_autofree TfAmount *distances = tf_space_measure_distances(space, TF_MEASURE_COST, NULL, NULL);
            for (guint32 cell = 0; cell < problem->n_numbers; cell++)
                g_assert_true((distances[cell] == TF_INFINITE) == (maze->costs[cell] == TF_GRID_WALL));
            /* Without loops, there would be one passage fewer than rooms. */
            const guint n_rooms = ((rows - 1) / 2) * ((columns - 1) / 2);
            g_assert_true(n_rooms < 40 || problem->n_states > 2 * n_rooms - 1);
            g_assert_cmpuint(problem->n_states, <, 2.25 * n_rooms + 3);
        }
    }
}

static void test_built_in(void)
{
    static const struct {
        const char *file, *description, *cost, *fewest_moves;
    } cases[] = {
        {"maze.grid", "15×21 cells, 145 free, 1 goal", "50", "50"},
        {"trap.grid", "17×25 cells, 318 free, 1 goal", "28", "28"},
        {"terrain.grid", "31×44 cells, 1,323 free, costs up to 5, 1 goal", "44", "38"},
        {"wall.grid", "6×9 cells, 50 free, 1 goal", "9", "9"},
        {"open-room.grid", "11×15 cells, 165 free, 1 goal", "16", "16"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = test_read_file("../data/problems", cases[i].file);
        g_autoptr(TfProblem) problem = test_grid(text);
        g_autofree char *description = tf_grid_kind.describe(problem);
        g_assert_cmpstr(description, ==, cases[i].description);
        g_assert_cmpstr(TF_AMOUNT(test_measure(problem, FOUR, TF_MEASURE_COST)), ==, cases[i].cost);
        g_assert_cmpstr(TF_AMOUNT(test_measure(problem, FOUR, TF_MEASURE_MOVES)), ==, cases[i].fewest_moves);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grid/orders-and-corners", test_orders_and_corners);
    g_test_add_func("/grid/rules-in-words", test_rules_in_words);
    g_test_add_func("/grid/known-paths", test_known_paths);
    g_test_add_func("/grid/edges-both-ways", test_edges_both_ways);
    g_test_add_func("/grid/claimed-consistency", test_claimed_consistency);
    g_test_add_func("/grid/estimates", test_estimates);
    g_test_add_func("/grid/octile-is-exact-in-the-open", test_octile_is_exact_in_the_open);
    g_test_add_func("/grid/mazes", test_mazes);
    g_test_add_func("/grid/built-in", test_built_in);
    return g_test_run();
}
