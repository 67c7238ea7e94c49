/* Board files as courses hand them out: the cases in data/files. */
#include "support/support.h"

static void check_case(JsonObject *object)
{
    g_autofree char *arguments = test_join_arguments(json_object_get_array_member(object, "args"));
    g_auto(TestRun) run =
        test_run("cd $G_TEST_SRCDIR/data/files; $CLI solve %s --format json --max-steps 1", arguments);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);
    if (json_object_has_member(object, "mentions")) {
        assert_contains(run.err, json_object_get_string_member(object, "mentions"));
    } else if (run.status == 2) {
        if (!g_regex_match_simple(json_object_get_string_member_with_default(object, "or_refusal", "^$"),
                                  run.err, 0, 0))
            g_error("%s: %s", arguments, run.err);
    } else {
        JsonArray *expected = json_object_get_array_member(object, "expect");
        g_assert_cmpuint(g_strv_length(lines), ==, json_array_get_length(expected));
        for (guint i = 0; lines[i]; i++)
            test_assert_fields(lines[i], json_array_get_object_element(expected, i));
    }
}

static void test_cases(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("files/index.jsonl");
    for (guint i = 0; i < cases->len; i++)
        check_case(cases->pdata[i]);
}

static void test_lists(void)
{
    static const char *const cases[][3] = {
        {"8 1 2 3 4 5 6 7 0 8\\n2 1 2 3 4 5 6 0 7 8\\n", "1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/0 7 8\n", ""},
        {"1 2 3 4 5 6 7 0 8 1\\n1 2 3 4 5 6 0 7 8 2\\n", "1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/0 7 8\n", ""},
        {"1 2 3 0\\n5 6 7 4\\n9 10 11 8\\n13 14 15 12\\n", "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12\n", ""},
        {"start,goal\\n1.23457E+08,123456780\\n", "", "Line 2"},
        {"Autumn 2026\\n\\ngoal,start\\n123456780,123456708\\n123456780,\\n", "1 2 3/4 5 6/7 0 8\n",
         "Line 5"},
        {"id,start\\n#N/A,123456708\\n2,#N/A\\n", "1 2 3/4 5 6/7 0 8\n", "Line 3"},
        {"1 2 3\\n4 5 6\\n7 0 8\\n\\n1 2 3\\n4 4 6\\n7 0 8\\n", "1 2 3/4 5 6/7 0 8\n",
         "Line 5: 4 appears more than once"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestRun) run = test_run(
            "printf '%s' | $CLI solve --batch --format json | grep -o '\"start\":\"[^\"]*' | cut -c10-",
            cases[i][0]);
        g_assert_cmpstr(run.out, ==, cases[i][1]);
        assert_contains(run.err, cases[i][2]);
    }
}

static void test_a_refusal_quotes_what_was_written(void)
{
    g_auto(TestRun) run = test_run("printf '1 2\\n0 3\\nprint(path)' | $CLI solve -");
    assert_contains(run.err, "“print(path)”");
}

static void test_lists_lose_nothing(void)
{
    static const char *const cases[][3] = {
        {"Start:\\n2 8 3\\n1 6 4\\n7 0 5\\nGoal:\\n1 2 3\\n8 0 4\\n7 6 5\\n",
         "\"2 8 3/1 6 4/7 0 5\",\"1 2 3/8 0 4/7 6 5\"", ""},
        {"1 283164705 123804765\\n", "\"2 8 3/1 6 4/7 0 5\",\"1 2 3/8 0 4/7 6 5\"", ""},
        {"puzzle,end,tiles\\n1,123804765,283164705\\n", "\"2 8 3/1 6 4/7 0 5\",\"1 2 3/8 0 4/7 6 5\"", ""},
        {"a 1 1 2 3 4 5 6 7 0 8\\nb 2 1 2 3 4 5 5 0 7 8\\n", "\"1 2 3/4 5 6/7 0 8\"", "Line 2: No board"},
        {"9 1 2 3 4 5 6 7 0 8 10\\n6 1 2 3 4 5 7 0 8 10\\n", "\"1 2 3/4 5 6/7 0 8\"",
         "Line 2: This line has fewer"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestRun) run =
            test_run("printf '%s' | $CLI solve - --batch --format csv | tail -n +2", cases[i][0]);
        g_assert_true(g_str_has_prefix(run.out, cases[i][1]) && !strchr(run.out, '\n')[1]);
        assert_contains(run.err, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/files/cases", test_cases);
    g_test_add_func("/files/lists", test_lists);
    g_test_add_func("/files/quoting", test_a_refusal_quotes_what_was_written);
    g_test_add_func("/files/lists-lose-nothing", test_lists_lose_nothing);
    return g_test_run();
}
