/* Narration and predictions. */
#include "base/language.h"
#include "explain/advice.h"
#include "explain/comparison.h"
#include "explain/counters.h"
#include "explain/narration.h"
#include "explain/predict.h"
#include "explain/pseudocode.h"
#include "explain/verdict.h"
#include "support/support.h"

#define FIGURE "astar:misplaced:conventions=nilsson"

static void test_narration(void)
{
    const struct {
        const char *spelling;
        guint step;
        const char *sentence;
    } cases[] = {
        {FIGURE, 3, "#4 wins the tie with #5 because it is older."},
        {FIGURE, 4, "Added #9, #10 to OPEN. Dropped D, which leads straight back to #2."},
        {"bfs", 2, "Picked #1, at depth 1: it has waited longest in OPEN."},
        {"idastar:misplaced", 2, "It rises to 5"},
        {"iddfs", 1, "Turned back from U, L, R: they are at the limit, and none is the goal. No goal"},
        {"idastar:misplaced", 2,
         "Turned back from U (f = 5), L (f = 5), R (f = 6): each f exceeds the bound."},
        {"hill", 1, "The climb begins at the start, #0, whose h is 5. Its new neighbours: #1, #2, #3."},
        {"bfs:duplicates=late", 1, "Added #1, #2, #3 to OPEN."},
        {"bfs:duplicates=late", 5, "Skipped #5: its board is already in CLOSED as #0."},
        {"rbfs:misplaced:order=LURD", 3,
         "exceeds its limit. It keeps the lowest, 6, and forgets the rest. Went on by U, whose f = "
         "5 is the lowest, under a limit of 6"},
        {"bibfs", 2, "Picked #1, at depth 0 from the goal"},
        {"beam:manhattan:width=1", 2, "Threw away 2 other nodes at depth 1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfSearch) search = test_solve(NILSSON, cases[i].spelling);
        g_autoptr(TfView) view = tf_view_new(search);
        g_autoptr(TfRanking) ranking = tf_ranking_new();
        tf_view_seek(view, (TfMoment){cases[i].step, 0});
        tf_ranking_update(ranking, view, 5, G_MAXINT64);
        g_autofree char *text = tf_narrate_step(view, ranking);
        assert_contains(text, cases[i].sentence);
    }
}

static void test_every_event_has_a_line(void)
{
    for (guint algorithm = 0; algorithm < 6 * tf_n_algorithms; algorithm++) {
        g_autofree char *spelling = g_strdup_printf(
            "%s:nilsson:depth-limit=3:width=2:max-steps=60:duplicates=%s:move-back=%s",
            tf_algorithms[algorithm / 6].name, tf_option_get_choice(TF_OPTION_DUPLICATES, algorithm % 6).name,
            algorithm % 2 ? "keep" : "drop");
        g_autoptr(TfSearch) search = test_solve("2 1 6/4 0 8/7 5 3; spiral", spelling);
        g_autoptr(TfView) view = tf_view_new(search);
        const TfPseudocode code = tf_pseudocode_make(&search->options);
        for (guint64 step = 0; step <= tf_search_get_counts(search)->expanded; step++) {
            tf_view_seek(view, (TfMoment){step, 0});
            g_autofree char *text = tf_narrate_step(view, NULL);
            g_assert_true(*text && !strchr(text, '{'));
            for (guint i = 0; i < view->events->len; i++) {
                guint n_lines = 0;
                for (guint line = 0; line < code.n_lines; line++)
                    n_lines += code.lines[line].events >> tf_view_get_event(view, i)->kind & 1;
                g_assert_cmpuint(n_lines, >, 0);
            }
        }
    }
}

static void test_verdicts(void)
{
    const char *const cases[][2] = {{"astar:manhattan:weight=2", "a weight above 1"},
                                    {"bfs:cost=tile", "ignores costs"},
                                    {"dls:depth-limit=4", "depth limit of 4"},
                                    {"hill", "local minimum"},
                                    {"idastar:max-steps=1", "less than 18"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfSearch) search = test_solve(EIGHT, cases[i][0]);
        g_autofree char *verdict = tf_verdict_for_search(search);
        assert_contains(verdict, cases[i][1]);
    }
}

static void test_parity_rules_out_deeper_solutions(void)
{
    g_autoptr(TfSearch) search = test_solve("2 1/3 0", "dls:depth-limit=100:search-anyway=yes");
    g_autofree char *verdict = tf_verdict_for_search(search);
    assert_contains(verdict, "parity rules out a deeper one");
}

static void test_luck_is_not_praised(void)
{
    g_autoptr(TfSearch) astar = test_solve(NILSSON, "astar");
    g_autoptr(TfSearch) dfs = test_solve(NILSSON, "dfs");
    const TfSearch *searches[] = {astar, dfs};
    g_autofree char *verdict = tf_verdict_for_comparison(searches, 2);
    g_autoptr(TfTable) table = tf_tabulate_comparison(searches, 2);
    g_autoptr(GString) rows = tf_table_write(table, TF_FORMAT_CSV);
    assert_contains(verdict, "Depth-first found the optimum by luck");
    g_assert_true(g_regex_match_simple("A\\*.*,1\\.39,.*\\nDepth-first.*,–,", rows->str, 0, 0));
}

static void test_predictions(void)
{
    g_autoptr(TfSearch) search = test_solve(NILSSON, FIGURE);
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(GString) text = g_string_new("");
    tf_view_seek(view, (TfMoment){2, 0});
    g_assert_cmpint(tf_predict_judge_pick(view, 4, 4, text), ==, TF_ANSWER_RIGHT);
    g_assert_cmpint(tf_predict_judge_pick(view, 5, 4, text), ==, TF_ANSWER_TIE);
    g_assert_cmpint(tf_predict_judge_pick(view, 0, 4, text), ==, TF_ANSWER_INVALID);
    g_assert_cmpint(tf_predict_judge_pick(view, 6, 4, text), ==, TF_ANSWER_WRONG);
    assert_contains(text->str, "#6 has 2 + 4 = 6, but #4 has 2 + 3 = 5");
}

static void test_advice_helps(void)
{
    const char *const spellings[] = {"bfs:max-steps=9", "astar:cost=tile:max-steps=9", "hill"};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(TfSearch) failed = test_solve(EIGHT, spellings[i]);
        g_autoptr(TfSpec) spec = test_spec(spellings[i]);
        g_autoptr(TfSpec) advice = tf_advise(failed);
        tf_spec_override(spec, advice);
        tf_spec_set(spec, TF_OPTION_MAX_STEPS, "500", NULL);
        g_autoptr(TfSearch) search = tf_search_prepare(&failed->puzzle, spec, NULL, NULL, NULL);
        g_assert_cmpint(tf_search_finish(search, NULL), ==, TF_SOLVED);
    }
}

static void assert_limit_is_called(const char *spelling, const char *name)
{
    g_autoptr(TfSearch) search = test_solve(EIGHT, spelling);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){20, 0});
    TfCounter counters[TF_MAX_COUNTERS];
    const char *label = NULL;
    for (guint i = tf_counters_list(view, counters); i-- > 0;)
        if (counters[i].kind == TF_COUNTER_BOUND)
            label = counters[i].label;
    g_assert_cmpstr(label, ==, name);
}

static void test_chinese_tells_depth_from_f(void)
{
    tf_language_init();
    if (tf_language_set("zh_CN")) {
        assert_limit_is_called("iddfs:max-steps=50", "深度限制");
        assert_limit_is_called("idastar:max-steps=50", "界限");
        assert_limit_is_called("rbfs:max-steps=50", "界限");
    } else {
        g_test_skip("This system cannot switch to Chinese");
    }
    tf_language_set("");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/narration/sentences", test_narration);
    g_test_add_func("/narration/every-event-has-a-line", test_every_event_has_a_line);
    g_test_add_func("/narration/verdicts", test_verdicts);
    g_test_add_func("/narration/parity", test_parity_rules_out_deeper_solutions);
    g_test_add_func("/narration/luck", test_luck_is_not_praised);
    g_test_add_func("/advice/helps", test_advice_helps);
    g_test_add_func("/predict/answers", test_predictions);
    g_test_add_func("/wording/chinese-limits", test_chinese_tells_depth_from_f);
    return g_test_run();
}
