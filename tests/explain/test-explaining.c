/* What holds of every algorithm's explanations. test-sentences.c has the exact words. */
#include "base/language.h"
#include "explain/advice.h"
#include "explain/counters.h"
#include "explain/narration.h"
#include "explain/pseudocode.h"
#include "support/support.h"

static void test_every_event_has_a_line(void)
{
    for (guint algorithm = 0; algorithm < 7 * tf_n_algorithms; algorithm++) {
        g_autofree char *spelling =
            g_strdup_printf("%s:nilsson:depth-limit=3:width=2:max-steps=60:duplicates=%s:move-back=%s",
                            tf_algorithms[algorithm / 7].name,
                            tf_option_get_info(TF_OPTION_DUPLICATES)->choices[algorithm % 7].name,
                            algorithm % 2 ? "keep" : "drop");
        g_autoptr(TfSearch) search = test_solve("2 1 6/4 0 8/7 5 3; spiral", spelling);
        g_autoptr(TfView) view = tf_view_new(search);
        const TfPseudocode code = tf_pseudocode_make(view->options);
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

static void test_advice_helps(void)
{
    const char *const spellings[] = {"bfs:max-steps=9", "astar:cost=tile:max-steps=9", "hill"};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(TfSearch) failed = test_solve(EIGHT, spellings[i]);
        g_autoptr(TfSpec) spec = test_spec(spellings[i]);
        g_autoptr(TfSpec) advice = tf_advise(tf_search_get_summary(failed));
        tf_spec_override(spec, advice);
        tf_spec_set(spec, NULL, TF_OPTION_MAX_STEPS, "500", NULL);
        g_autoptr(TfSearch) search = tf_search_new(tf_search_get_summary(failed)->problem, spec, NULL, NULL);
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
    g_test_add_func("/narration/every-event-has-a-line", test_every_event_has_a_line);
    g_test_add_func("/advice/helps", test_advice_helps);
    g_test_add_func("/wording/chinese-limits", test_chinese_tells_depth_from_f);
    return g_test_run();
}
