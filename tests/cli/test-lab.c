/* The lab, the handouts and the languages, on the command line. */
#include "support/support.h"

static void test_check_heuristic(void)
{
    g_auto(TestRun) slip = test_run(
        "$CLI check-heuristic --heuristic differing-cells --size 3x3 --goal blank-first --format json");
    g_auto(TestRun) sound =
        test_run("$CLI check-heuristic --heuristic manhattan --rival misplaced --format json");
    g_auto(TestRun) large = test_run("$CLI check-heuristic --heuristic '2 * manhattan' --size 4x4");
    assert_contains(slip.out, "\"boards\":181440,\"overestimates\":78,\"inconsistent_moves\":5040");
    assert_contains(sound.out, "\"overestimates\":0,\"inconsistent_moves\":0,\"below_rival\":0");
    assert_contains(large.out, "sample");
    assert_contains(large.out, "Not admissible");
}

static void test_counterexample_is_nearest_the_goal(void)
{
    static const char *const edges[] = {"S -> A\nA -> B\nB -> G", "B -> G\nS -> A\nA -> B"};
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++) {
        g_auto(TestRun) run =
            test_run("echo '%s\nstart: S\ngoal: G\nh(S) = 9\nh(A) = 1\nh(B) = 4\nh(G) = 0' |"
                     "$CLI check-heuristic --graph - --format json",
                     edges[i]);
        assert_contains(run.out, "\"overestimates\":2,\"inconsistent_moves\":2,\"counterexample\":\"B\"");
    }
}

static void test_textbook_table(void)
{
    const double book[] = {2672, 279, 84, 17270, 1683, 364};
    g_auto(TestRun) run = test_run("$CLI experiment --preset aima --depths 12,16 --format json");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, G_N_ELEMENTS(book));
    for (gsize i = 0; i < G_N_ELEMENTS(book); i++) {
        g_autoptr(JsonObject) row = test_parse_object(lines[i]);
        g_assert_cmpfloat_with_epsilon(json_object_get_double_member(row, "generated") / book[i], 1, 0.25);
    }
}

static void test_limited_runs_are_not_averaged(void)
{
    g_auto(TestRun) run =
        test_run("$CLI experiment --algorithm bfs --depths 12 --count 5 --max-steps 10 --format json");
    g_autoptr(JsonObject) row = test_parse_object(run.out);
    g_assert_cmpint(json_object_get_int_member(row, "limited"), ==, 5);
    g_assert_true(json_object_get_null_member(row, "expanded"));
}

static void test_rivals_keep_their_own_heuristic(void)
{
    g_auto(TestRun) run =
        test_run("$CLI experiment --depths 12 --heuristic misplaced --weight 3 --versus astar --format json");
    g_auto(TestRun) alone = test_run("$CLI experiment --depths 12 --algorithm astar --format json");
    assert_contains(run.out, "astar:misplaced:weight=3");
    *strstr(alone.out, "\"seconds") = '\0';
    assert_contains(run.out, alone.out);
}

static void test_handouts(void)
{
    const char *const cases[][3] = {{"tree", "pdf", "%PDF"},
                                    {"tree", "svg", "<svg"},
                                    {"tree", "dot", "digraph"},
                                    {"map", "png", "PNG"},
                                    {"chart", "pdf", "%PDF"},
                                    {"table", "md", "| 4 "},
                                    {"table", "csv", "\"2 8 3/1 6 4/7 0 5"},
                                    {"trace", "jsonl", "{\"step\":1,"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestRun) run =
            test_run("$CLI export --lesson 5 --what %1$s --output $TMP/a.%2$s && head -c 900 $TMP/a.%2$s",
                     cases[i][0], cases[i][1]);
        assert_contains(run.out, cases[i][2]);
    }
    g_auto(TestRun) huge = test_run("$CLI export --lesson 6 --what tree --output $TMP/huge.svg");
    g_assert_cmpint(huge.status, ==, 2);
    assert_contains(huge.err, "step");
    g_auto(TestRun) sheets =
        test_run("cd $TMP && $CLI worksheet --count 3 --output w.pdf && head -qc 4 w.pdf w-key.pdf");
    g_assert_cmpstr(sheets.out, ==, "%PDF%PDF");
}

/* A limit on file size fails a write as a full disk does. */
static void test_failed_export_keeps_the_old_file(void)
{
    g_auto(TestRun) run = test_run("cd $TMP; printf old >a.svg; (trap '' XFSZ; ulimit -f 1; $CLI export "
                                   "--lesson 5 --output a.svg); echo $?; ls; cat a.svg");
    g_assert_cmpstr(run.out, ==, "2\na.svg\nold");
    assert_contains(run.err, "a.svg");
}

static void test_locales(void)
{
    const char *const command =
        "run() { $CLI experiment --depths 6 --count 7 --versus astar:manhattan:weight=1.5 --format $1 | sed "
        "-E 's/0[.][0-9]{6}/time/'; }; run";
    if (!g_file_test("/usr/share/i18n/locales/zh_CN", G_FILE_TEST_EXISTS)) {
        g_test_skip("The sources of the system's locales are not installed.");
        return;
    }
    g_auto(TestRun) made = test_run(
        "localedef -i zh_CN -f UTF-8 $TMP/zh_CN.UTF-8 && localedef -i de_DE -f UTF-8 $TMP/de_DE.UTF-8");
    g_assert_cmpint(made.status, ==, 0);
    g_auto(TestRun) plain = test_run("%1$s csv; %1$s json", command);
    g_auto(TestRun) german = test_run("export LOCPATH=$TMP LC_ALL=de_DE.UTF-8; %1$s csv; %1$s json", command);
    g_auto(TestRun) chinese =
        test_run("export LOCPATH=$TMP LC_ALL=zh_CN.UTF-8; %1$s csv; %1$s json", command);
    g_auto(TestRun) words = test_run("LOCPATH=$TMP LC_ALL=zh_CN.UTF-8 $CLI solve --lesson 6");
    assert_contains(plain.out, "\"length\":6");
    g_assert_cmpstr(german.out, ==, plain.out);
    g_assert_cmpstr(chinese.out, ==, plain.out);
    assert_contains(words.out, "广度优先搜索");
    assert_contains(words.out, "171,711");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lab/check-heuristic", test_check_heuristic);
    g_test_add_func("/lab/nearest-counterexample", test_counterexample_is_nearest_the_goal);
    g_test_add_func("/lab/textbook-table", test_textbook_table);
    g_test_add_func("/lab/limited-runs", test_limited_runs_are_not_averaged);
    g_test_add_func("/export/handouts", test_handouts);
    g_test_add_func("/export/full-disk", test_failed_export_keeps_the_old_file);
    g_test_add_func("/language/locales", test_locales);
    g_test_add_func("/experiment/rivals", test_rivals_keep_their_own_heuristic);
    return g_test_run();
}
