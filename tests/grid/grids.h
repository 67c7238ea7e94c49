/* Shorthand for the tests of grids. */
#pragma once

#include "space/distances.h"
#include "space/grid/grid-kind.h"

#include <json-glib/json-glib.h>

#define assert_contains(text, part)                                                                          \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        if (!strstr(text, part))                                                                             \
            g_error("%s: “%s” lacks “%s”", G_STRLOC, text, part);                                            \
    }                                                                                                        \
    G_STMT_END

#define FOUR ((TfRules){"UDLR", {"4", "√2", "no"}})
#define EIGHT_WAYS ((TfRules){"UDLR", {"8", "√2", "no"}})

static inline TfProblem *test_grid_with(const char *text, TfHints hints)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    TfProblem *problem = tf_grid_kind.read(text, strlen(text), &hints, notes, &error);
    if (!problem)
        g_error("“%.400s” was refused: %s", text, error->message);
    return problem;
}

static inline TfProblem *test_grid(const char *text)
{
    return test_grid_with(text, (TfHints){NULL});
}

/* Of the cheapest path, or of the one with the fewest moves. */
static inline TfAmount test_measure(const TfProblem *problem, TfRules rules, TfMeasure measure)
{
    g_autoptr(TfSpace) space = tf_space_new(problem, &rules);
    g_autofree TfAmount *distances = tf_space_measure_distances(space, measure, NULL, NULL);
    return distances[problem->start.number];
}

/* Up to 7×7, with any walls, costs and ends. */
static inline TfProblem *test_random_grid(GRand *random)
{
    const guint rows = g_rand_int_range(random, 1, 8);
    g_autoptr(TfGrid) grid = tf_grid_new(rows, g_rand_int_range(random, 1, 8));
    const int n_cells = (int)tf_grid_count_cells(grid);
    const int walls_in_ten = g_rand_int_range(random, 0, 6);
    const int costs_in_ten = g_rand_int_range(random, 0, 3) * 5;
    const guint32 start = g_rand_int_range(random, 0, n_cells);
    const int one_goal_in = g_rand_int_range(random, 2, 20);
    guint32 goals[7 * 7];
    guint n_goals = 0;
    for (int cell = 0; cell < n_cells; cell++) {
        if (cell != (int)start && g_rand_int_range(random, 0, 10) < walls_in_ten)
            grid->costs[cell] = TF_GRID_WALL;
        else if (g_rand_int_range(random, 0, 10) < costs_in_ten)
            grid->costs[cell] = (guint8)g_rand_int_range(random, 2, TF_GRID_MAX_COST + 1);
        if (grid->costs[cell] != TF_GRID_WALL && g_rand_int_range(random, 0, one_goal_in) == 0)
            goals[n_goals++] = cell;
    }
    grid->has_eight_neighbours = g_rand_boolean(random);
    return tf_grid_make_problem(grid, start, goals, n_goals);
}

static inline char *test_read_file(const char *folder, const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, folder, name, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* The JsonObjects of a file in tests/data. */
static inline GPtrArray *test_read_cases(const char *name)
{
    g_autofree char *text = test_read_file("data", name);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *cases = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
    for (char **line = lines; *line; line++) {
        g_autoptr(JsonNode) node = json_from_string(*line, NULL);
        g_ptr_array_add(cases, json_node_dup_object(node));
    }
    g_assert_cmpuint(cases->len, >, 0);
    return cases;
}

/* What follows `flag` among a case's arguments. */
static inline const char *test_get_argument(JsonObject *object, const char *flag, const char *fallback)
{
    JsonArray *arguments = json_object_get_array_member(object, "args");
    for (guint i = 0; i + 1 < json_array_get_length(arguments); i++)
        if (g_str_equal(json_array_get_string_element(arguments, i), flag))
            return json_array_get_string_element(arguments, i + 1);
    return fallback;
}
