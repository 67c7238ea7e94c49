#include "space/tiles/goal.h"
#include "space/tiles/heuristics/tile-heuristic.h"
#include "space/tiles/shuffle.h"
#include "support/support.h"

static TfHeuristic *make(const char *text, const TfBoard *goal, TfCost cost)
{
    g_autoptr(TfSpace) space = tf_tile_space_new(&(TfPuzzle){*goal, *goal}, cost);
    return tf_heuristic_new(space, text, NULL, NULL);
}

static guint estimate_board(const TfHeuristic *heuristic, const TfBoard *board)
{
    return tf_tile_heuristic_evaluate(tf_tile_heuristic(heuristic), board);
}

static guint evaluate(const char *text, const TfPuzzle *puzzle)
{
    g_autoptr(TfHeuristic) heuristic = make(text, &puzzle->goal, TF_COST_UNIT);
    return estimate_board(heuristic, &puzzle->start);
}

static void test_cases(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("heuristics.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        g_autofree char *text = g_strconcat(json_object_get_string_member(cases->pdata[i], "board"), ";",
                                            json_object_get_string_member(cases->pdata[i], "goal"), NULL);
        const TfPuzzle puzzle = test_puzzle(text);
        JsonObject *values = json_object_get_object_member(cases->pdata[i], "h");
        g_autoptr(GList) names = json_object_get_members(values);
        for (const GList *name = names; name; name = name->next)
            g_assert_cmpint(evaluate(name->data, &puzzle), ==,
                            json_object_get_int_member(values, name->data));
    }
}

static void assert_admissible_as_called(TfGoal named_goal, TfCost cost)
{
    const TfBoard goal = tf_goal_make_board(named_goal, (TfSize){3, 3});
    g_autoptr(TfDistances) distances = tf_distances_new(&goal, cost, NULL, NULL);
    g_assert_cmpuint(tf_distances_count_boards(distances), ==, 181440);
    g_autoptr(TfProblem) problem = tf_tile_problem_new(&(TfPuzzle){goal, goal});
    for (const TfTileHeuristicInfo *info = tf_tile_heuristics;
         info < tf_tile_heuristics + TF_N_TILE_HEURISTICS; info++) {
        if (!tf_heuristic_validate(problem, info->choice.name, NULL) ||
            (cost == TF_COST_TILE && !info->is_admissible))
            continue;
        g_autoptr(TfHeuristic) heuristic = make(info->choice.name, &goal, cost);
        guint overestimates = 0;
        guint jumps = 0;
        for (guint i = 0; i < 181440; i++) {
            const TfBoard board = tf_distances_get_board(distances, i);
            overestimates += estimate_board(heuristic, &board) > tf_distances_lookup(distances, &board);
            for (TfMove move = TF_UP; info->is_consistent && i % 7 == 0 && move < TF_NO_MOVE; move++) {
                TfBoard next = board;
                const guint tile = tf_board_move(&next, move);
                jumps += tile && estimate_board(heuristic, &board) >
                                     estimate_board(heuristic, &next) + tf_cost_of(cost, tile);
            }
        }
        g_assert_cmpuint(jumps, ==, 0);
        g_assert_cmpint(overestimates == 0, ==, info->is_admissible);
    }
}

static void test_admissible(void)
{
    assert_admissible_as_called(TF_GOAL_BLANK_FIRST, TF_COST_UNIT);
    assert_admissible_as_called(TF_GOAL_SPIRAL, TF_COST_UNIT);
    assert_admissible_as_called(TF_GOAL_BLANK_LAST, TF_COST_TILE);
}

static void test_updates_equal_fresh_values(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    const char *const names[] = {"manhattan", "linear-conflict", "beam-score", "pdb",
                                 "max(gaschnig, euclidean)"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const TfBoard sorted = tf_goal_make_board(
            TF_GOAL_BLANK_LAST, g_str_equal(names[i], "beam-score") ? (TfSize){6, 7} : (TfSize){3, 4});
        const TfBoard goal = tf_shuffle_uniformly(&sorted, random);
        g_autoptr(TfHeuristic) heuristic = make(names[i], &goal, TF_COST_TILE);
        TfBoard board = goal;
        TfTileEstimate estimate;
        tf_tile_heuristic_resume(tf_tile_heuristic(heuristic), &board, 0, &estimate);
        for (guint step = 0; step < 3000; step++) {
            const guint cell =
                tf_size_neighbour(board.size, board.cell_of[0], g_rand_int_range(random, 0, 4));
            const TfTileEstimate before = estimate;
            if (cell != TF_NO_CELL)
                tf_tile_heuristic_slide(tf_tile_heuristic(heuristic), &board, cell, &before, &estimate);
            g_assert_cmpuint(estimate.h, ==, estimate_board(heuristic, &board));
        }
    }
}

static void test_formulas(void)
{
    const TfPuzzle puzzle = test_puzzle(EIGHT);
    g_assert_cmpuint(evaluate("sum(dx + dy)", &puzzle), ==, 18);
    g_assert_cmpuint(evaluate("2 * misplaced - linear-conflict / 4", &puzzle), ==, 12);
    g_assert_cmpuint(evaluate("min(sqrt(abs(-17)), sum(tile))", &puzzle), ==, 5);
    g_assert_cmpuint(evaluate("manhattan + blank", &puzzle), ==, 20);
    g_assert_cmpuint(evaluate("1.1 * 10", &puzzle), ==, 11);

    g_autoptr(GError) error = NULL;
    g_autoptr(TfProblem) problem = test_problem(EIGHT);
    g_assert_false(tf_heuristic_validate(problem, "1 + manhatan", &error));
    assert_contains(error->message, "manhatan");
    assert_contains(error->message, "^");
    g_autofree char *deep = g_strnfill(TF_MAX_FORMULA_LENGTH, '(');
    g_assert_false(tf_heuristic_validate(problem, deep, NULL));
    g_assert_false(tf_heuristic_validate(problem, "dx", NULL));
}

static void test_damaged_tables_are_rebuilt(void)
{
    const TfPuzzle puzzle = test_puzzle(EIGHT);
    const guint h = evaluate("pdb", &puzzle);
    g_assert_cmpuint(h, >, 18);
    const char *const damages[] = {"truncate -s 100 \"$f\"",
                                   "printf XXXXXXXX | dd of=\"$f\" bs=1 seek=900 conv=notrunc"};
    for (gsize i = 0; i < G_N_ELEMENTS(damages); i++) {
        g_auto(TestRun) whole = test_run("cat $XDG_CACHE_HOME/tilefront/* | cksum");
        g_auto(TestRun) damage =
            test_run("for f in $XDG_CACHE_HOME/tilefront/*; do %s || exit; done", damages[i]);
        g_assert_cmpint(damage.status, ==, 0);
        g_assert_cmpuint(evaluate("pdb", &puzzle), ==, h);
        g_auto(TestRun) rebuilt = test_run("cat $XDG_CACHE_HOME/tilefront/* | cksum");
        g_assert_cmpstr(rebuilt.out, ==, whole.out);
    }
}

static void test_building_can_be_cancelled(void)
{
    const TfBoard goal = tf_goal_make_board(TF_GOAL_SPIRAL, (TfSize){4, 4});
    g_autoptr(GError) error = NULL;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(TfSpace) space = tf_tile_space_new(&(TfPuzzle){goal, goal}, TF_COST_UNIT);
    g_assert_null(tf_heuristic_new(space, "pdb", &(TfProgress){0, cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_detours(void)
{
    const TfBoard goal = tf_goal_make_board(TF_GOAL_BLANK_LAST, (TfSize){7, 7});
    g_autoptr(TfHeuristic) score = make("beam-score", &goal, TF_COST_UNIT);
    TfBoard board = goal;
    g_assert_cmpuint(estimate_board(score, &board), ==, 0);
    tf_board_swap(&board, 0, 1); /* two shares of 2, a conflict, and 11 cells from the blank */
    g_assert_cmpuint(estimate_board(score, &board), ==, 4 + 8 + 3 * 11);
    tf_board_swap(&board, 6, 13);
    g_autoptr(TfSearch) search =
        test_solve(tf_board_format(&board).text, "beam:beam-score:width=100:max-steps=50000");
    g_assert_cmpint(tf_search_get_status(search), ==, TF_SOLVED);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/heuristic/cases", test_cases);
    g_test_add_func("/heuristic/admissible-on-every-board", test_admissible);
    g_test_add_func("/heuristic/updates", test_updates_equal_fresh_values);
    g_test_add_func("/heuristic/detours", test_detours);
    g_test_add_func("/heuristic/formulas", test_formulas);
    g_test_add_func("/pdb/damaged-cache", test_damaged_tables_are_rebuilt);
    g_test_add_func("/pdb/cancel", test_building_can_be_cancelled);
    return g_test_run();
}
