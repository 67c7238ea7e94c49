/* Problems whose states have names, and that whatever a sentence names is in the picture. */
#include "draw/node-rows.h"
#include "draw/strip.h"
#include "draw/support/reading.h"
#include "draw/support/stage.h"
#include "export/dot.h"

#define ROMANIA "--graph romania --view tree "

static char *write_graph(const char *text)
{
    char *path = g_build_filename(g_get_user_data_dir(), "problem.graph", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static const char *read_card(const GArray *report, TfNodeId node)
{
    const TfBox box = test_find_node(report, node)->box;
    g_autofree char *text =
        g_strdup_printf("%s: %s%s", test_read(report, TF_TEXT_NODE, box),
                        test_read(report, TF_TEXT_WORKING, box), test_read(report, TF_TEXT_SCORE, box));
    return g_intern_string(text);
}

static void test_cards_have_names_and_sums(void)
{
    g_autoptr(GArray) tree = test_draw_picture(ROMANIA "--step 4");
    assert_text(read_card(tree, 0), "Arad: 0 + 366 = 366");
    assert_text(read_card(tree, 9), "Bucharest: 450 + 0 = 450");
    assert_reads(tree, TF_TEXT_MOVE, "Sibiu");
    g_autoptr(GArray) asked = test_draw_picture(ROMANIA "--step 4 --hide f");
    assert_text(read_card(asked, 9), "Bucharest: 450 + 0 = ?");
    g_autoptr(GArray) bare = test_draw_picture(ROMANIA "--step 4 --hide scores");
    assert_text(read_card(bare, 9), "Bucharest: ");
}

static void test_names_outlast_sums(void)
{
    g_autoptr(TestStage) stage = test_stage_new(ROMANIA "--step 4");
    const char *card = NULL;
    for (guint width = 800; !card || strchr(card, '='); width -= 10) {
        g_autoptr(GArray) tree = test_stage_draw(stage, (TfPoint){width, 400});
        test_assert_legible(tree, "named cards");
        card = read_card(tree, 9);
    }
    assert_text(card, "Bucharest: 450");
    g_autoptr(GArray) dots = test_stage_draw(stage, (TfPoint){220, 400});
    assert_reads(dots, TF_TEXT_NODE, "Sibiu | Fagaras | Bucharest");
}

static void test_a_reopened_node_is_struck_out(void)
{
    g_autoptr(GArray) tree = test_draw_picture("--graph reopening --view tree --step 4");
    assert_text(read_card(tree, 3), "C: 4 + 1 = 5");
    assert_text(test_read_shapes(tree, test_find_node(tree, 3)->box), "2 discarded line");
    assert_text(read_card(tree, 5), "C: 2 + 1 = 3");
}

static void test_pointing_marks_every_node_of_a_state(void)
{
    g_autoptr(TestStage) stage = test_stage_new("--graph reopening --view tree --step 4");
    g_autoptr(GArray) plain = test_stage_draw(stage, ROOMY);
    stage->scenes[0].hovered = 5;
    g_autoptr(GArray) tree = test_stage_draw(stage, ROOMY);
    for (TfNodeId id = 0; id < 6; id++) {
        const TfBox box = test_find_node(tree, id)->box;
        g_assert_cmpint(test_read_shapes(tree, box) != test_read_shapes(plain, box), ==, id == 3 || id == 5);
    }
}

static void test_any_names_and_amounts(void)
{
    g_autofree char *path = write_graph(
        "start: 北京\ngoal: Αθήνα\n北京 -> a: 0.25\n北京 -> b: 0.5\n北京 -> c: 0.125\n北京 -> d: 0.5\n"
        "北京 -> e: 0\n北京 -> The <Old> Mill & Sons: 0.75\na -> Αθήνα: 0.5\nh(b) = inf\nh(a) = 0.5\n");
    static const char *const views[] = {"tree", "tree --colour f", "plane", "plane --colour f"};
    for (guint i = 0; i < tf_n_algorithms; i++) {
        g_autofree char *arguments =
            g_strdup_printf("--graph %s --algorithm %s --depth-limit 3 --step 1 --view %s", path,
                            tf_algorithms[i].name, views[i % G_N_ELEMENTS(views)]);
        g_autoptr(GArray) picture = test_draw_picture(arguments);
        test_assert_legible(picture, arguments);
    }
    g_autoptr(TestStage) stage =
        test_stage_new("--graph %s --view tree --step 1 --colour f --hide counts", path);
    g_autoptr(GArray) tree = test_stage_draw(stage, ROOMY);
    assert_text(read_card(tree, 0), "北京: 0 + 0 = 0");
    test_find_text(tree, TF_TEXT_NODE, "The <Old> Mill & Sons");
    assert_contains(test_read(tree, TF_TEXT_LEGEND, EVERYWHERE),
                    "0 ≤ f < 0.1 | 0.1 ≤ f < 0.2 | 0.5 ≤ f < 0.6 | 0.7 ≤ f < 0.8");
}

static void test_strip_is_in_picking_order(void)
{
    static const char *const cases[][4] = {
        {"astar --step 4", "OPEN | best first", "Pitesti | Timisoara | Zerind | Bucharest | Craiova | Oradea",
         "417 | 447 | 449 | 450 | 526 | 671"},
        {"bfs --step 1", "OPEN | a queue", "Sibiu | Timisoara | Zerind", "140 | 118 | 75"},
        {"bfs --step 1 --hide name,scores", "OPEN | next first", "Sibiu | Timisoara | Zerind", "? | ? | ?"}};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        const TfBox box = {0, 0, 1200, i % 2 ? TF_STRIP_HEIGHT : TF_LOW_STRIP_HEIGHT};
        g_autoptr(TestStage) stage = test_stage_new(ROMANIA "--algorithm %s", cases[i / 2][0]);
        const TfCanvas *canvas = test_canvas_begin((TfPoint){box.width, box.height});
        tf_draw_strip(canvas, &stage->scenes[0], box);
        g_autoptr(GArray) strip = test_canvas_end();
        test_assert_legible(strip, cases[i / 2][0]);
        assert_reads(strip, TF_TEXT_LABEL, cases[i / 2][1]);
        assert_reads(strip, TF_TEXT_NODE, cases[i / 2][2]);
        assert_reads(strip, TF_TEXT_SCORE, cases[i / 2][3]);
        const TfPoint point = tf_box_centre(test_find_text(strip, TF_TEXT_NODE, "Timisoara")->box);
        g_assert_cmpuint(tf_strip_find_node(canvas->theme, &stage->scenes[0], box, point), ==, 2);
    }
}

static void test_the_goal_is_taken_on_a_slide_of_its_own(void)
{
    const TfBox foot = {0, 460, 1024, 56};
    g_autoptr(GPtrArray) slides = test_draw_slides(ROMANIA "--hide counts", 1024);
    g_assert_cmpuint(slides->len, ==, 7);
    for (guint i = 5; i < 7; i++) {
        const TfBox name = test_find_text(slides->pdata[i], TF_TEXT_NODE, "Bucharest")->box;
        assert_contains(test_read(slides->pdata[i], TF_TEXT_CAPTION, EVERYWHERE),
                        i == 5 ? "Step 5." : "After step 5.");
        assert_text(test_read(slides->pdata[i], TF_TEXT_LABEL, foot),
                    i == 5 ? "OPEN | best first" : "OPEN | goal taken");
        assert_text(test_read_shapes(slides->pdata[i], tf_box_grow(name, 30)),
                    i == 5 ? "1 open line, 1 pale open" : "1 solution line");
    }
    g_autoptr(GPtrArray) fewer = test_draw_slides(ROMANIA "--step 5", 1024);
    g_assert_cmpuint(fewer->len, ==, 6);
}

static void test_rows_have_names(void)
{
    g_autoptr(TestStage) stage = test_stage_new(ROMANIA "--step 4");
    tf_draw_node_row(test_canvas_begin((TfPoint){400, 60}), stage->scenes[0].view, &(TfNodeRow){9}, 0);
    g_autoptr(GArray) row = test_canvas_end();
    assert_reads(row, TF_TEXT_CELL, "Bucharest | 450 | 0 | 450 | Fagaras");
    test_assert_legible(row, "a row");
}

/* On cards, among discs and among dots. */
static void test_numbers_of_the_sentence_are_in_the_picture(void)
{
    static const guint steps[] = {1, 3, 9, 17, 30, 44, 61, 150};
    g_autoptr(GRegex) number = g_regex_new("#\\d+", 0, 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *arguments = g_strdup_printf(DEEP "--step %u", steps[i]);
        g_autoptr(GArray) slide = test_draw_slide(arguments, 1024);
        g_autofree char *shown = g_strconcat(test_read(slide, TF_TEXT_NODE, EVERYWHERE), " ", NULL);
        g_autoptr(GMatchInfo) match = NULL;
        g_assert_true(g_regex_match(number, test_read(slide, TF_TEXT_CAPTION, EVERYWHERE), 0, &match));
        for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *name = g_match_info_fetch(match, 0);
            g_autofree char *word = g_strconcat(name, " ", NULL);
            assert_contains(shown, word);
        }
    }
}

static void test_large_pictures_name_the_current_node(void)
{
    static const char *const cases[][2] = {{BOOK "--step 4 --view map", "#5"},
                                           {BOOK "--step 4 --view plane", "#5"},
                                           {BOOK "--step 4 --view map --hide numbers", ""},
                                           {"--graph romania --step 4 --view plane", "Fagaras"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) picture = test_draw_picture(cases[i][0]);
        assert_reads(picture, TF_TEXT_NODE, cases[i][1]);
    }
}

static void test_dot_keeps_names_as_text(void)
{
    g_autofree char *path = write_graph("digraph { \"a\\\"]; x [\" -> \"&lt;\\N\" }");
    g_autoptr(TestStage) stage = test_stage_new("--graph %s --start 'a\"]; x [' --goal none --step 1", path);
    g_autoptr(GString) dot = tf_dot_write(stage->scenes[0].view, TF_HIDE_SCORES, NULL);
    assert_contains(dot->str, "label=\"a\\\"]; x [\"");
    assert_contains(dot->str, "label=\"&amp;lt;\\\\N\"");
}

/* Their scores have different widths. */
static void test_equal_trees_are_alike(void)
{
    g_autoptr(TestStage) stage = test_stage_new(ROMANIA "--versus greedy --step 2");
    g_autoptr(GArray) first = test_stage_draw(stage, ROOMY);
    stage->scenes[0] = stage->scenes[1];
    g_autoptr(GArray) second = test_stage_draw(stage, ROOMY);
    assert_text(read_card(second, 0), "Arad: h = 366");
    for (TfNodeId id = 0; id < stage->scenes[0].view->n_nodes; id++)
        g_assert_cmpmem(&test_find_node(first, id)->box, sizeof(TfBox), &test_find_node(second, id)->box,
                        sizeof(TfBox));
}

static void test_digits_of_neighbours_keep_apart(void)
{
    g_autoptr(GArray) slide = test_draw_slide(LARGE "--step 1", 768);
    for_each_drawn(one, slide)
    {
        for (const TfDrawn *other = (TfDrawn *)slide->data; one->role == TF_TEXT_TILE && other < one; other++)
            g_assert_false(other->role == TF_TEXT_TILE &&
                           test_boxes_overlap(tf_box_grow(one->box, 3), other->box, 0));
    }
}

static void test_solution_has_names(void)
{
    g_autoptr(GArray) figure = test_draw_figure("--graph romania --what solution");
    assert_reads(figure, TF_TEXT_NODE, "Arad | Sibiu | Rimnicu Vilcea | Pitesti | Bucharest");
    assert_reads(figure, TF_TEXT_MOVE, "140 | 80 | 97 | 101");
    assert_reads(figure, TF_TEXT_SCORE, "g = 0 | g = 140 | g = 220 | g = 317 | g = 418");
    test_assert_legible(figure, "a solution");
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/names/cards", test_cards_have_names_and_sums);
    g_test_add_func("/names/detail", test_names_outlast_sums);
    g_test_add_func("/names/reopened", test_a_reopened_node_is_struck_out);
    g_test_add_func("/names/pointing", test_pointing_marks_every_node_of_a_state);
    g_test_add_func("/names/any", test_any_names_and_amounts);
    g_test_add_func("/names/strip", test_strip_is_in_picking_order);
    g_test_add_func("/names/goal", test_the_goal_is_taken_on_a_slide_of_its_own);
    g_test_add_func("/names/rows", test_rows_have_names);
    g_test_add_func("/names/sentence", test_numbers_of_the_sentence_are_in_the_picture);
    g_test_add_func("/names/large-pictures", test_large_pictures_name_the_current_node);
    g_test_add_func("/names/dot", test_dot_keeps_names_as_text);
    g_test_add_func("/names/equal-trees", test_equal_trees_are_alike);
    g_test_add_func("/names/digits", test_digits_of_neighbours_keep_apart);
    g_test_add_func("/names/solution", test_solution_has_names);
    return g_test_run();
}
