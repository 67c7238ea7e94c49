/* What an editor does to a grid, seen in the grid's own text. */
#include "space/grid/edits.h"
#include "support/support.h"

/* The rows are given with "/" between them. */
static TfProblem *read_grid(const char *rows)
{
    g_autofree char *text = g_strdelimit(g_strdup(rows), "/", '\n');
    g_autoptr(GString) notes = g_string_new("");
    g_autoptr(GError) error = NULL;
    TfProblem *problem = tf_grid_kind.read(text, strlen(text), &(TfHints){0}, notes, &error);
    g_assert_no_error(error);
    return problem;
}

/* Takes over `problem`, and checks that its text reads back as the same. */
static const char *show(TfProblem *problem)
{
    if (!problem)
        return "no change";
    g_autofree char *text = g_strdelimit(g_strchomp(tf_grid_kind.format(problem)), "\n", '/');
    g_autoptr(TfProblem) again = read_grid(text);
    g_assert_true(tf_problem_equal(problem, again));
    tf_problem_unref(problem);
    return g_intern_string(text);
}

#define assert_grid(problem, expected) g_assert_cmpstr(show(problem), ==, expected)

/* The cells of the stroke end in -1. */
static TfProblem *stroke(const char *rows, guint8 cost, const int *cells)
{
    TfProblem *problem = read_grid(rows);
    TfGridStroke drag = tf_grid_stroke_begin(problem, (guint32)cells[0], cost);
    for (; *cells >= 0; cells++) {
        TfProblem *edited = tf_grid_stroke_extend(&drag, problem, (guint32)*cells);
        if (edited) {
            tf_problem_unref(problem);
            problem = edited;
        }
    }
    return problem;
}

#define CELLS(...) ((const int[]){__VA_ARGS__, -1})

static void test_painting(void)
{
    assert_grid(stroke("...S/..../G...", TF_GRID_WALL, CELLS(0, 11)), "##.S/.##./G.##");
    assert_grid(stroke("...S/..../G...", TF_GRID_WALL, CELLS(11, 0)), "##.S/.##./G.##");
    assert_grid(stroke(".S.G./.....", TF_GRID_WALL, CELLS(0, 4, 9)), "#S#G#/....#");
    assert_grid(stroke("S#../.5.G", 5, CELLS(1, 2, 6, 5)), "S55./.55G");
    assert_grid(stroke(".S../...G", 3, CELLS(0, 2)), "start: 0,1/333./...G");
    g_autoptr(TfProblem) problem = read_grid("S#../...G");
    assert_grid(tf_grid_paint(problem, 0, 1, TF_GRID_WALL), "no change");
}

static void test_rubbing_out(void)
{
    assert_grid(stroke("S###/.5#G", TF_GRID_WALL, CELLS(2, 1, 5)), "S..#/..#G");
    assert_grid(stroke("S###/.5#G", TF_GRID_FLOOR, CELLS(4, 6)), "S###/...G");
}

static void test_dragging_ends(void)
{
    assert_grid(stroke("S.#./...G", TF_GRID_WALL, CELLS(0, 1, 2)), ".S#./...G");
    assert_grid(stroke("S.#./...G", TF_GRID_WALL, CELLS(0, 1, 2, 3, 7)), "..#S/...G");
    assert_grid(stroke("S.G./..#G", TF_GRID_WALL, CELLS(7, 6, 2, 0, 1)), "SGG./..#.");
}

static void test_goals(void)
{
    g_autoptr(TfProblem) problem = read_grid("S##./###G");
    assert_grid(tf_grid_add_goal(problem, 4), "S##G/###G");
    assert_grid(tf_grid_remove_goal(problem, 7), "goal: none/S##./###.");
    assert_grid(tf_grid_remove_goal(problem, 3), "no change");
    g_autoptr(TfProblem) full = read_grid("S##G/###G");
    assert_grid(tf_grid_add_goal(full, 4), "no change");
}

static void test_resizing(void)
{
    g_autoptr(TfProblem) problem = read_grid(".5#./.#.S/..GG");
    assert_grid(tf_grid_resize(problem, 4, 5), ".5#../.#.S./..GG./.....");
    assert_grid(tf_grid_resize(problem, 3, 2), ".5/.S/GG");
    assert_grid(tf_grid_resize(problem, 3, 4), "no change");
    g_autoptr(TfProblem) speck = tf_grid_resize(problem, 1, 1);
    g_assert_cmpuint(speck->goals->len, ==, 0);
}

static void test_whole_grid(void)
{
    g_autoptr(TfProblem) problem = read_grid("S5#./.#.G");
    g_autoptr(TfProblem) eight = tf_grid_set_neighbours(problem, true);
    assert_grid(tf_grid_clear_cells(eight), "neighbours: 8/S.../...G");
    assert_grid(tf_grid_set_neighbours(problem, false), "no change");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_assert_true(g_pattern_match_simple("neighbours: 8/#######/#S*G#/#######",
                                         show(tf_grid_fill_with_maze(eight, random))));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/grid/edits/painting", test_painting);
    g_test_add_func("/grid/edits/rubbing-out", test_rubbing_out);
    g_test_add_func("/grid/edits/dragging-ends", test_dragging_ends);
    g_test_add_func("/grid/edits/goals", test_goals);
    g_test_add_func("/grid/edits/resizing", test_resizing);
    g_test_add_func("/grid/edits/whole-grid", test_whole_grid);
    return g_test_run();
}
