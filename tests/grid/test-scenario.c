#include "space/grid/scenario.h"

#include "grid/grids.h"

static GArray *read_scenario(const char *text, GError **error)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "problems", "any.scen", NULL);
    g_assert_true(tf_scenario_recognise(text, strlen(text)));
    return tf_scenario_read(text, strlen(text), path, error);
}

static void test_lines(void)
{
    g_autoptr(GArray) list = read_scenario("version 1\r\n"
                                           "0\tmaps/a/grid-small.map\t5\t3\t1\t0\t4\t1\t5.41421\r\n"
                                           "\r\n"
                                           "0 grid-small.map 5 3 0 0 0 0 0\r\n"
                                           "0 grid-small.map 5 3 2 0 0 0 2\r\n"
                                           "0 grid-small.map 5 3 0 3 0 0 2\r\n"
                                           "0 grid-small.map 3 5 0 0 1 1 2\r\n"
                                           "0 grid-small.map 5 3 0 0\r\n"
                                           "0 grid-smal.map 5 3 0 0 1 1 2\r\n",
                                           NULL);
    static const char *const faults[] = {"0,2 is a wall", "3,0 is outside", "5 wide and 3 high", "x and y",
                                         "grid-smal.map"};
    g_assert_cmpuint(list->len, ==, 2 + G_N_ELEMENTS(faults));
    const TfListedProblem *listed = &g_array_index(list, TfListedProblem, 0);
    g_autofree char *text = tf_grid_kind.format(listed[0].problem);
    g_assert_cmpstr(text, ==, "neighbours: 8\n.S#..\n..#.G\n.....\n");
    g_assert_cmpstr(tf_grid_kind.get_default_rule(listed[0].problem, TF_GRID_NEIGHBOURS), ==, "8");
    g_assert_cmpstr(TF_AMOUNT(test_measure(listed[0].problem, EIGHT_WAYS, TF_MEASURE_COST)), ==, "5.414");
    g_assert_true(tf_grid_from_problem(listed[0].problem) == tf_grid_from_problem(listed[1].problem));
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_assert_null(listed[2 + i].problem);
        g_assert_cmpuint(listed[2 + i].line, ==, 5 + i);
        assert_contains(listed[2 + i].fault, faults[i]);
    }
}

static void test_missing_map(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_scenario("version 1\n0 maps/lost.map 5 3 0 0 1 1 2\n", &error));
    assert_contains(error->message, "needs the map “lost.map” beside it");
}

static void test_other_texts(void)
{
    static const char *const texts[] = {"", "1 2 3 4 5 6 7 8 0\n", "version -- release\n", "type octile\n"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_false(tf_scenario_recognise(texts[i], strlen(texts[i])));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grid/scenario/lines", test_lines);
    g_test_add_func("/grid/scenario/missing-map", test_missing_map);
    g_test_add_func("/grid/scenario/other-texts", test_other_texts);
    return g_test_run();
}
