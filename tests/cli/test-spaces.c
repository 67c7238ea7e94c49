/* `solve` on graphs and grids: the cases in data/spaces.jsonl, and published answers. Those are not part of
 * the project; TILEFRONT_SETS names the folder that docs/performance.md describes. */
#include "support/support.h"

static void check_case(JsonObject *row, const char *folder)
{
    g_autofree char *arguments = test_join_arguments(json_object_get_array_member(row, "args"));
    const char *kind = json_object_get_string_member(row, "kind");
    g_autofree char *text = g_shell_quote(json_object_get_string_member_with_default(row, "text", ""));
    g_auto(TestRun) run =
        folder ? test_run("$CLI solve --%s %s/%s %s --format json", kind, folder,
                          json_object_get_string_member(row, "file"), arguments)
               : test_run("printf %%s %s | $CLI solve --%s - %s --format json", text, kind, arguments);
    g_test_message("%s %s: %s", json_object_get_string_member_with_default(row, "name", ""), arguments,
                   run.err);
    test_assert_fields(run.out, json_object_get_object_member(row, "expect"));
    g_assert_cmpint(run.status, ==, !strstr(run.out, "\"status\":\"solved\""));
}

static void test_cases(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("spaces.jsonl");
    for (guint i = 0; i < cases->len; i++)
        check_case(cases->pdata[i], NULL);
}

static void test_published(gconstpointer name)
{
    if (!g_getenv("TILEFRONT_SETS")) {
        g_test_skip("TILEFRONT_SETS does not name a folder of published answers");
        return;
    }
    g_autofree char *path = g_build_filename(g_getenv("TILEFRONT_SETS"), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        g_autoptr(JsonObject) row = test_parse_object(lines[i]);
        check_case(row, json_object_has_member(row, "file") ? folder : NULL);
    }
}

static void test_infinity_is_valid_json(void)
{
    g_auto(TestRun) run =
        test_run("printf 'start: S\\ngoal: G\\nS -> G\\nh(S) = inf' | $CLI solve - --format json");
    g_autoptr(JsonObject) result = test_parse_object(run.out);
    g_assert_cmpstr(json_object_get_string_member(result, "h"), ==, "inf");
}

static void test_estimates_for_another_goal(void)
{
    g_auto(TestRun) moved = test_run("$CLI solve --graph romania --goal Fagaras");
    assert_contains(
        moved.err,
        "At the goal Fagaras, h is 176 and not 0, so it seems to have been given for another goal.");
    static const char *const FITTING[] = {"Bucharest", "Fagaras --algorithm ucs",
                                          "Fagaras --heuristic perfect", "none"};
    for (gsize i = 0; i < G_N_ELEMENTS(FITTING); i++) {
        g_auto(TestRun) run = test_run("$CLI solve --graph romania --goal %s", FITTING[i]);
        g_assert_cmpstr(run.err, ==, "");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/spaces/cases", test_cases);
    g_test_add_data_func("/spaces/published-graphs", "graph-keys.jsonl", test_published);
    g_test_add_data_func("/spaces/published-grids", "grids/index.jsonl", test_published);
    g_test_add_func("/spaces/infinity", test_infinity_is_valid_json);
    g_test_add_func("/spaces/estimates-for-another-goal", test_estimates_for_another_goal);
    return g_test_run();
}
