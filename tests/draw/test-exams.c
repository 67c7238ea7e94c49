/* Figures for exams, the space beside the tree, and counterexamples. */
#include "draw/charts/example.h"
#include "draw/support/reading.h"
#include "draw/support/stage.h"

static void test_answer_is_only_where_asked(void)
{
    static const char *const cases[][3] = {
        {"--graph romania", "Expanded, in order: Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti\n",
         "Path: Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest\n"},
        {"--graph reopening --algorithm idastar", "Expanded, in order: S, B, S, B, C, ",
         "Path: S → A → C → G\n"},
        {"--grid trap", "Nodes expanded: 129\n", "Path: (8,3) → (8,4) → "},
        {BOOK, "Nodes expanded: 6\n", "Path: UULDR\n"},
        {DEEP "--max-steps 900", "Nodes expanded: 900\n", "900 steps"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *asking = g_strconcat(cases[i][0], " --what exam", NULL);
        g_autofree char *answering = g_strconcat(cases[i][0], " --what answer", NULL);
        g_autoptr(GArray) question = test_draw_figure(asking);
        g_autoptr(GArray) answer = test_draw_figure(answering);
        g_assert_null(strstr(test_read(question, TF_TEXT_CAPTION, EVERYWHERE), "Path"));
        assert_reads(question, TF_TEXT_ORDER, "");
        assert_contains(test_read(answer, TF_TEXT_CAPTION, EVERYWHERE), cases[i][1]);
        assert_contains(test_read(answer, TF_TEXT_CAPTION, EVERYWHERE), cases[i][2]);
        g_assert_cmpuint(answer->len, >, question->len);
        test_assert_legible(answer, answering);
    }
}

/* Each is made, or else refused with the list of those that suit. */
static void test_every_export_of_every_kind(void)
{
    static const char *const cases[][2] = {{"--graph reopening", "map "},
                                           {"--graph reopening --algorithm bfs", "map plane "},
                                           {"--grid open-room", "map "},
                                           {BOOK, "space "}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new("%s --what slides --step 1", cases[i][0]);
        g_autoptr(GString) refused = g_string_new("");
        g_mkdir_with_parents(g_get_user_data_dir(), 0700);
        for (TfHandoutKind kind = 0; kind < TF_HANDOUT_COURSE; kind++) {
            g_autoptr(GError) error = NULL;
            g_autofree char *path =
                g_strconcat(g_get_user_data_dir(), "/out", tf_handouts[kind].endings[0], NULL);
            stage->handout.kind = kind;
            const bool is_written =
                tf_handout_write(&stage->handout, path, stage->draft.remarks, NULL, &error);
            g_assert_cmpint(is_written, ==, tf_handout_is_offered(kind, stage->lesson));
            if (is_written)
                continue;
            assert_contains(error->message, "exam, answer, solution");
            g_string_append_printf(refused, "%s ", tf_handouts[kind].name);
        }
        assert_text(refused->str, cases[i][1]);
    }
}

static void test_space_stands_beside_the_tree(void)
{
    const TfPoint wide = {1300, 460};
    g_autoptr(TestStage) stage = test_stage_new("--graph romania --step 4");
    g_autoptr(GArray) both = test_stage_draw(stage, wide);
    guint n_found = 0;
    test_assert_legible(both, "a graph and its tree");
    for_each_drawn(node, both)
    {
        if (node->kind != TF_DRAWN_NODE || node->node != 9)
            continue;
        g_assert_cmpint(node->box.x > wide.x / 2, ==, n_found++ == 0);
        g_assert_cmpuint(test_stage_find_node(stage, wide, tf_box_centre(node->box)), ==, 9);
    }
    g_assert_cmpuint(n_found, ==, 2);
    g_autoptr(GArray) cramped = test_stage_draw(stage, (TfPoint){560, 400});
    assert_reads(cramped, TF_TEXT_WORKING, "");
    test_find_text(cramped, TF_TEXT_NODE, "Neamt");
}

static GArray *draw_example(const char *text, const char *heuristic, TfClaim claim)
{
    g_autoptr(TfProblem) problem = test_problem(text);
    g_autoptr(TfSearch) search = test_search(problem, "astar");
    const TfCheckPlan plan = {heuristic, "perfect", tf_search_get_summary(search)->space};
    g_autoptr(TfHeuristicCheck) check = tf_heuristic_check_run(&plan, NULL, NULL);
    const TfExample *example = NULL;
    g_free(tf_heuristic_check_describe(check, claim, &example));
    tf_draw_example(test_canvas_begin((TfPoint){320, TF_EXAMPLE_HEIGHT}), check, claim, example);
    GArray *report = test_canvas_end();
    test_assert_legible(report, text);
    return report;
}

static void test_counterexamples(void)
{
    g_autoptr(GArray) edge = draw_example("reopening", "h", TF_CLAIM_CONSISTENT);
    assert_reads(edge, TF_TEXT_NODE, "A | C");
    assert_reads(edge, TF_TEXT_SCORE, "h = 5 | h = 1");
    assert_reads(edge, TF_TEXT_MOVE, "cost 1");
    g_autoptr(GArray) boards = draw_example("1 2/0 3", "2*perfect", TF_CLAIM_ADMISSIBLE);
    assert_text(test_read_board(boards, (TfBox){160, 0, 160, 200}), "1 2/3 0");
    assert_reads(boards, TF_TEXT_SCORE, "h = 2 | Goal");
    assert_reads(boards, TF_TEXT_MOVE, "true cost 1");
    g_autoptr(GArray) lower = draw_example("1 2/0 3", "zero", TF_CLAIM_DOMINANT);
    assert_reads(lower, TF_TEXT_SCORE, "h = 0 | The other gives 1.");
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/exam/answer", test_answer_is_only_where_asked);
    g_test_add_func("/exam/every-export", test_every_export_of_every_kind);
    g_test_add_func("/exam/both", test_space_stands_beside_the_tree);
    g_test_add_func("/exam/counterexamples", test_counterexamples);
    return g_test_run();
}
