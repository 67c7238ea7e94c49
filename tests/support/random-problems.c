#include "support/random-problems.h"

#include "kinds/kinds.h"
#include "space/tiles/goal.h"
#include "space/tiles/shuffle.h"

#define ANY(...) TEST_ANY(random, __VA_ARGS__)

const char *test_choose(GRand *random, const char *const *choices)
{
    return choices[g_rand_int_range(random, 0, (int)g_strv_length((GStrv)choices))];
}

TfProblem *test_make_puzzle(GRand *random, guint max_moves)
{
    static const TfSize sizes[] = {{2, 2}, {2, 3}, {3, 3}, {3, 3}, {4, 2}, {4, 4}, {3, 6}, {6, 6}, {10, 10}};
    const TfBoard sorted =
        tf_goal_make_board(TF_GOAL_SPIRAL, sizes[g_rand_int_range(random, 0, G_N_ELEMENTS(sizes))]);
    TfPuzzle puzzle = {.goal = tf_shuffle_uniformly(&sorted, random)};
    puzzle.start = tf_shuffle_by_moves(&puzzle.goal, g_rand_int_range(random, 0, (int)max_moves), random);
    return tf_tile_problem_new(&puzzle);
}

static TfProblem *read_as(const char *kind, const GString *text)
{
    g_autoptr(GError) error = NULL;
    TfProblem *problem =
        tf_problem_read(tf_kind_from_name(kind, NULL), text->str, text->len, NULL, NULL, &error);
    if (!problem)
        g_error("%s\n%s", error->message, text->str);
    return problem;
}

TfProblem *test_make_graph(GRand *random)
{
    static const char *const names[] = {"S", "B", "A", "10", "Old Mill", "9", "C", "G"};
    const int n_nodes = g_rand_int_range(random, 2, G_N_ELEMENTS(names) + 1);
    const bool has_equal_costs = g_rand_int_range(random, 0, 4) == 0;
    const bool has_low_h = g_rand_boolean(random);
    g_autoptr(GString) text = g_string_new("start: S\n");
    const char *last = names[n_nodes - 1];
    switch (g_rand_int_range(random, 0, 12)) {
    case 0: g_string_append(text, "goal: none\n"); break;
    case 1: g_string_append(text, "goal: S\n"); break;
    case 2:
    case 3: g_string_append_printf(text, "goal: %s, %s\n", last, names[n_nodes - 2]); break;
    default: g_string_append_printf(text, "goal: %s\n", last);
    }
    /* Each node is at the end of one of the first edges, so that it exists. */
    for (int i = 1; i < 2 * n_nodes - 1; i++) {
        const int to = i < n_nodes ? i : g_rand_int_range(random, 0, n_nodes);
        const int from = g_rand_int_range(random, 0, MIN(i, n_nodes));
        const bool is_reversed = g_rand_int_range(random, 0, 6) == 0;
        g_string_append_printf(text, "%s %s ", names[is_reversed ? to : from],
                               i < n_nodes ? ANY("--", "--", "->") : "->");
        g_string_append_printf(text, "%s: %s\n", names[is_reversed ? from : to],
                               has_equal_costs ? "2"
                                               : ANY("0", "1", "1", "2", "3", "0.1", "0.2", "0.3", "7"));
    }
    for (int i = 0; i < n_nodes; i++)
        g_string_append_printf(text, "h(%s) = %s\n", names[i],
                               i == n_nodes - 1 ? "0"
                               : has_low_h      ? ANY("0", "0", "0.1", "1")
                                                : ANY("0", "1", "2", "2.5", "3", "6", "9", "inf"));
    return read_as("graph", text);
}

TfProblem *test_make_grid(GRand *random)
{
    const int rows = g_rand_int_range(random, 2, 4);
    const int width = g_rand_int_range(random, 2, 5) + 1; /* with the end of the line */
    const bool has_costs = g_rand_boolean(random);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 1; i <= rows * width; i++)
        g_string_append(text, i % width == 0 ? "\n"
                              : has_costs    ? ANY(".", ".", "#", "2", "9")
                                             : ANY(".", ".", "#"));
    for (const char *mark = ANY("SG", "SG", "SGG"); *mark;) {
        char *cell = &text->str[g_rand_int_range(random, 0, rows * width)];
        if (!strchr("SG\n", *cell))
            *cell = *mark++;
    }
    return read_as("grid", text);
}

static void add_option(GString *spelling, const char *name, const char *value)
{
    g_string_append_printf(spelling, ":%s=%s", name, value);
}

static void add_own_options(GRand *random, const TfProblem *problem, GString *spelling)
{
    if (tf_problem_has_tiles(problem)) {
        add_option(spelling, "heuristic",
                   ANY("manhattan", "misplaced", "linear-conflict", "differing-cells", "sum(tile*dx)"));
        add_option(spelling, "cost", ANY("unit", "tile"));
        add_option(spelling, "order", ANY("UDLR", "LURD", "RDUL", "name"));
    } else if (g_str_equal(problem->kind->name, "graph")) {
        add_option(spelling, "heuristic", ANY("h", "h", "h", "zero", "perfect", "min(h, perfect)"));
        add_option(spelling, "order", ANY("listed", "name", "reversed", "name-reversed"));
    } else {
        add_option(spelling, "heuristic",
                   ANY("manhattan", "octile", "chebyshev", "euclidean", "2*manhattan"));
        add_option(spelling, "order", ANY("UDLR", "RDUL", "name"));
        add_option(spelling, "neighbours", ANY("4", "8"));
        add_option(spelling, "diagonal", ANY("sqrt2", "1.4", "1", "0.5", "3"));
        add_option(spelling, "cut-corners", ANY("no", "yes"));
    }
}

char *test_make_spelling(GRand *random, const TfProblem *problem, const TfAlgorithm *algorithm)
{
    GString *spelling = g_string_new(algorithm->name);
    add_own_options(random, problem, spelling);
    add_option(spelling, "weight", ANY("1", "1", "1", "0.5", "3"));
    add_option(spelling, "ties", ANY("low-h", "oldest", "newest", "name", "path"));
    add_option(spelling, "goal-test", ANY("pick", "pick", "generate"));
    add_option(spelling, "duplicates",
               ANY("seen", "seen", "seen", "parent", "none", "first", "closed", "late", "path"));
    add_option(spelling, "move-back", ANY("drop", "drop", "keep"));
    add_option(spelling, "reopen", ANY("yes", "yes", "no"));
    add_option(spelling, "width", ANY("1", "3", "20"));
    add_option(spelling, "depth-limit", ANY("0", "4", "9"));
    return g_string_free(spelling, FALSE);
}
