#include "support/support.h"

#define HARD "--board '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' --goal blank-first"

static void test_case(gconstpointer data)
{
    JsonObject *row = (JsonObject *)data;
    JsonArray *arguments = json_object_get_array_member(row, "args");
    g_autoptr(GString) line = g_string_new("");
    for (guint i = 0; i < json_array_get_length(arguments); i++)
        g_string_append_printf(line, " '%s'", json_array_get_string_element(arguments, i));
    g_auto(TestRun) run = test_run("$CLI solve %s --format json", line->str);
    g_autoptr(JsonObject) result = test_parse_object(run.out);
    JsonObject *expected = json_object_get_object_member(row, "expect");
    g_autoptr(GList) fields = json_object_get_members(expected);
    for (const GList *field = fields; field; field = field->next)
        if (!json_object_has_member(result, field->data) ||
            !json_node_equal(json_object_get_member(result, field->data),
                             json_object_get_member(expected, field->data)))
            g_error("%s is wrong in %s", (char *)field->data, run.out);
    g_assert_cmpint(run.status, ==, !g_str_equal(json_object_get_string_member(result, "status"), "solved"));
}

static void test_text(void)
{
    g_auto(TestRun) run = test_run("$CLI solve --board '7 2 4/5 0 6/8 3 1' --goal blank-first --versus bfs");
    assert_contains(run.out, "5 . 6     3 4 5\n");
    assert_contains(run.out, "Korf");
    assert_contains(run.out, "A* expanded 1,480 nodes, and Breadth-first 171,711.");
}

static void test_bad_input(void)
{
    const char *const cases[][2] = {
        {"", "command"},
        {"solve", "--board"},
        {"solve --board '1 2/2 0'", "2"},
        {"solve /dev/zero", "limit"},
        {"solve " HARD " --weight 1.234", "weight"},
        {"solve " HARD " --algorithm dls", "depth"},
        {"solve " HARD " --format xml", "xml"},
        {"solve " HARD " --heuristic perfect", "10 cells"},
        {"solve " HARD " --width 99999999999", "width"},
        {"shuffle --size 11x2", "10"},
        {"solve --graph romania --neighbours 8", "--neighbours is for another kind"},
        {"trace " HARD " --lists", "range"},
        {"solve --board '1 2/0 3' >/dev/full", "space"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestRun) run = test_run("$CLI %s", cases[i][0]);
        g_assert_cmpint(run.status, ==, 2);
        g_assert_cmpstr(run.out, ==, "");
        assert_contains(run.err, cases[i][1]);
    }
}

static void test_batch(void)
{
    g_auto(TestRun) run = test_run("printf '8 6 7/2 5 4/3 0 1\\n\\n1 1/2 3\\n# note\\n2 1/3 0\\n1 2/0 3' | "
                                   "$CLI solve - --batch --algorithm bfs --format csv");
    g_assert_cmpint(run.status, ==, 2);
    g_assert_true(g_regex_match_simple(
        "^start,.*\\n\"8 6 7.*,solved,.*,1\\n\"2 1/3 0.*,unsolvable,.*,5\\n.*,solved,R,.*,6\\n$", run.out, 0,
        0));
    g_assert_true(g_regex_match_simple("^Line 3: .*\\n$", run.err, 0, 0));
}

static void test_batch_reports_prose(void)
{
    g_auto(TestRun) run = test_run("printf '1 2/0 3\\nno board\\n' | $CLI solve - --batch");
    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.err, "Line 2: No board found.");
}

static void test_searches_are_told_apart(void)
{
    g_auto(TestRun) solved = test_run("$CLI solve --lesson 9");
    g_auto(TestRun) traced = test_run("$CLI trace --lesson 9 --to 1 --format csv");
    assert_contains(solved.out, "A* (Manhattan, ties: Oldest)");
    g_assert_true(g_regex_match_simple("^step,.*,search\\n1,.*,1\\n1,.*,2\\n$", traced.out, 0, 0));
}

static void test_shuffle(void)
{
    g_auto(TestRun) first =
        test_run("$CLI shuffle --size 2x4 --goal spiral --count 30 --seed 7 | tee $TMP/boards");
    g_auto(TestRun) again = test_run("$CLI shuffle --size 2x4 --goal spiral --count 30 --seed 7");
    g_auto(TestRun) solved =
        test_run("$CLI solve $TMP/boards --batch --goal spiral --format json | grep -c '\"solved\"'");
    g_assert_cmpstr(first.out, ==, again.out);
    g_assert_cmpstr(solved.out, ==, "30\n");
}

static void test_trace(void)
{
    g_auto(TestRun) run = test_run("$CLI trace --board '2 8 3/1 6 4/7 0 5' --goal spiral --heuristic "
                                   "misplaced --conventions nilsson --lists --from 4 --to 4 --format json");
    g_autoptr(JsonObject) row = test_parse_object(run.out);
    g_assert_cmpint(json_object_get_int_member(row, "node"), ==, 5);
    g_assert_cmpstr(json_object_get_string_member(row, "open_list"), ==,
                    "#9(5) #1(6) #3(6) #6(6) #7(6) #8(7) #10(7)");
    g_assert_cmpstr(json_object_get_string_member(row, "closed_list"), ==, "#0(4) #2(4) #4(5) #5(5)");
}

static void test_interrupt(void)
{
    g_auto(TestRun) run = test_run("timeout --foreground --preserve-status -s INT 1.5 $CLI solve " HARD
                                   " --algorithm iddfs --format json");
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.out, "\"status\":\"interrupted\"");
}

static void test_system_refuses_memory(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("AddressSanitizer cannot start under ulimit -v");
#else
    g_auto(TestRun) run = test_run("ulimit -v 200000; $CLI solve " HARD " --algorithm bfs --format json");
    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.out, "\"status\":\"memory-limit\"");
#endif
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(GPtrArray) cases = test_read_cases("counts.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        g_autofree char *path = g_strdup_printf("/solve/counts/%u", i + 1);
        g_test_add_data_func(path, cases->pdata[i], test_case);
    }
    g_test_add_func("/solve/text", test_text);
    g_test_add_func("/solve/bad-input", test_bad_input);
    g_test_add_func("/solve/batch", test_batch);
    g_test_add_func("/solve/batch-reports-prose", test_batch_reports_prose);
    g_test_add_func("/solve/searches-are-told-apart", test_searches_are_told_apart);
    g_test_add_func("/solve/interrupt", test_interrupt);
    g_test_add_func("/solve/system-refuses-memory", test_system_refuses_memory);
    g_test_add_func("/shuffle/seeded-and-solvable", test_shuffle);
    g_test_add_func("/trace/lists", test_trace);
    return g_test_run();
}
