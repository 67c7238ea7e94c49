/* What export writes, and what it leaves alone. */
#include "export/deck.h"
#include "lesson/course.h"
#include "support/support.h"

#define HARD "--board '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' --goal blank-first"

static TfHandout make_slides(const TfLesson *lesson)
{
    return (TfHandout){TF_HANDOUT_SLIDES, lesson, .last_step = TF_STEP_END, .follows_lesson = true};
}

/* All are placed anew only when the tree outgrows the size of its cards. */
static void test_nodes_keep_their_places(void)
{
    g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(4);
    g_autoptr(GString) remarks = g_string_new("");
    const TfHandout handout = make_slides(lesson);
    g_auto(TfDraft) draft = {&handout, .remarks = remarks};
    g_auto(TfDeck) deck = {0};
    g_assert_true(tf_draft_search(&draft, TF_STEP_END, NULL) &&
                  tf_deck_begin(&deck, &draft, TF_SLIDE_SIZE, true, NULL));
    TfBox places[14] = {0};
    guint n_questions = 0;
    guint n_layouts = 0;
    guint plan_end = 0;
    for (guint i = 0; i < deck.frames->len; i++) {
        g_assert_true(tf_deck_turn(&deck, i, NULL));
        if (deck.plans[0].end != plan_end) {
            memset(places, 0, sizeof places);
            plan_end = deck.plans[0].end;
            n_layouts++;
        }
        for (TfNodeId id = 0; id < deck.slide.scenes[0].view->n_nodes; id++) {
            const TfBox box = tf_tree_find(deck.viewports[0].tree, id)->mark.box;
            places[id] = places[id].width > 0 ? places[id] : box;
            g_assert_cmpmem(&box, sizeof box, &places[id], sizeof box);
        }
        if (deck.caption.tone == TF_TONE_QUESTION) {
            g_assert_cmpuint(tf_frame_at(deck.frames, i + 1)->step, ==, tf_frame_at(deck.frames, i)->step);
            n_questions++;
        }
    }
    g_assert_cmpuint(n_questions, ==, 3);
    g_assert_cmpuint(n_layouts, <=, 3);
    g_assert_cmpfloat(places[13].width, >, 0);
}

static void test_pages_are_small(void)
{
    static const guint largest[] = {1, 6, 15};
    for (gsize i = 0; i < G_N_ELEMENTS(largest); i++) {
        g_auto(TestRun) run = test_run(
            "$CLI export --lesson %u --what slides --output $TMP/a.html && wc -c <$TMP/a.html", largest[i]);
        g_assert_cmpint(run.status, ==, 0);
        g_assert_cmpuint(g_ascii_strtoull(run.out, NULL, 10), <, 1500000);
    }
}

static void test_a_range_of_steps(void)
{
    g_auto(TestRun) run =
        test_run("cd $TMP && $CLI export --lesson 5 --what slides --from 2 --step 4 --output a.svg && ls");
    g_assert_cmpstr(run.out, ==, "a-001.svg\na-002.svg\na-003.svg\n");
    g_auto(TestRun) many = test_run("$CLI export " HARD " --what slides --output $TMP/a.pdf");
    g_assert_cmpint(many.status, ==, 2);
    assert_contains(many.err, "such as 0 to 299");
}

static void test_numbered_files_are_spared(void)
{
    g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(4);
    g_autoptr(GString) remarks = g_string_new("");
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "a.svg", NULL);
    TfHandout handout = make_slides(lesson);
    handout.spares_files = true;
    g_mkdir_with_parents(g_get_user_runtime_dir(), 0700);
    g_assert_true(tf_handout_write(&handout, path, remarks, NULL, NULL));
    g_assert_false(tf_handout_write(&handout, path, remarks, NULL, &error));
    assert_contains(error->message, "a-001.svg");
}

static void test_a_figure_keeps_its_answer(void)
{
    g_auto(TestRun) run = test_run("cd $TMP; $CLI export --lesson 5 --hide name,scores,order --output a.dot; "
                                   "grep -c 'xlabel\\|#\\| = ' a.dot;"
                                   "$CLI export --lesson 5 --output a.dot; grep -c 'xlabel' a.dot");
    g_assert_cmpstr(run.out, ==, "0\n6\n");
    g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(4);
    g_autoptr(GString) remarks = g_string_new("");
    TfHandout handout = make_slides(lesson);
    g_auto(TfDraft) draft = {&handout, .remarks = remarks};
    g_assert_true(tf_draft_search(&draft, 1, NULL));
    handout.hidden = TF_HIDE_NAME;
    g_autofree char *title = tf_draft_make_title(&draft);
    g_assert_cmpstr(title, ==, "2 8 3/1 6 4/7 0 5");
}

static void test_the_step_table(void)
{
    g_auto(TestRun) run = test_run("cd $TMP; for e in tsv csv; do $CLI export --lesson 5 --what table "
                                   "--output a.$e; done; sed -n 2,3p a.tsv; sed -n 2p a.csv | cut -c1-4");
    g_assert_cmpstr(run.out, ==,
                    "0\t\t\t\t\t\t#0(4)\t\t#0: 2 8 3/1 6 4/7 0 5\n"
                    "1\t0\t2 8 3/1 6 4/7 0 5\t0\t4\t4\t#2(4) #1(6) #3(6)\t#0(4)\t#1: 2 8 3/1 6 4/0 7 5; #2: "
                    "2 8 3/1 0 4/7 6 5; #3: 2 8 3/1 6 4/7 5 0\n1,0,\n");
}

static void test_shortcomings_are_told(void)
{
    static const char *const cases[][2] = {
        {HARD " --max-steps 9 --output a.dot && cat a.dot >&2", "no solution found: step limit"},
        {HARD " --max-steps 9 --what trace --output a.csv", "Stopped at the limit of 9 steps"},
        {"--board '2 1/3 0' --what map --output a.svg", "No moves lead"},
        {HARD " --algorithm bfs --step 900 --output a.png", "too large for a PNG"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestRun) run = test_run("cd $TMP; $CLI export %s", cases[i][0]);
        g_assert_cmpint(run.status, ==, 0);
        assert_contains(run.err, cases[i][1]);
    }
}

/* Either would run for years. The meter's thread shows that the signal is being listened for. */
static TestRun interrupt(const char *arguments)
{
    return test_run("cd $TMP; printf old >a.svg; env --default-signal=INT $CLI %s & until grep -qs meter "
                    "/proc/$!/task/*/comm; do "
                    "sleep 0.05; done;"
                    "kill -INT $!; wait $!; echo $?; cat a.svg",
                    arguments);
}

static void test_interrupting(void)
{
    g_auto(TestRun) export = interrupt("export " HARD " --algorithm iddfs --what map --output a.svg");
    g_assert_cmpstr(export.out, ==, "1\nold");
    assert_contains(export.err, "Nothing was written");
    g_auto(TestRun) experiment =
        interrupt("experiment --algorithm iddfs --depths 30 --count 9999 --format csv");
    g_assert_true(g_str_has_prefix(experiment.out, "depth,search,") &&
                  g_str_has_suffix(experiment.out, "\n1\nold"));
}

static void test_labels_are_for_people(void)
{
    g_auto(TestRun) run =
        test_run("for f in text csv; do $CLI experiment --depths 6 --count 2 --format $f; done");
    assert_contains(run.out, "A* (Misplaced tiles)");
    assert_contains(run.out, "6,astar:misplaced,");
    assert_contains(run.out, ",boards,seconds\n");
}

static void test_a_document_has_one_table(void)
{
    g_auto(TestRun) run = test_run("for c in solve 'solve --batch' trace; do echo 123456708 | $CLI $c - "
                                   "--versus bfs --format html | grep -c '</table>'; done");
    g_assert_cmpstr(run.out, ==, "1\n1\n1\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/slides/nodes-keep-their-places", test_nodes_keep_their_places);
    g_test_add_func("/slides/pages-are-small", test_pages_are_small);
    g_test_add_func("/slides/range", test_a_range_of_steps);
    g_test_add_func("/slides/numbered-files-are-spared", test_numbered_files_are_spared);
    g_test_add_func("/export/hiding", test_a_figure_keeps_its_answer);
    g_test_add_func("/export/step-table", test_the_step_table);
    g_test_add_func("/export/shortcomings", test_shortcomings_are_told);
    g_test_add_func("/export/interrupting", test_interrupting);
    g_test_add_func("/experiment/labels", test_labels_are_for_people);
    g_test_add_func("/export/one-table", test_a_document_has_one_table);
    return g_test_run();
}
