/* Slides: what stands where, and that all of it can be read from the back of a room. */
#include "draw/slide.h"
#include "draw/support/reading.h"
#include "draw/support/stage.h"

static const guint STEPS[] = {0, 1, 6, 50, 3000};
static const TfBox HEAD = {0, 0, 1024, 40}, FOOT = {0, 460, 1024, 56};

static bool crosses(const TfDrawn *edge, TfBox box)
{
    for (guint i = 0; i <= 50 && test_boxes_overlap(tf_box_grow(edge->box, 1), box, 0); i++)
        if (tf_box_holds(tf_box_grow(box, -1),
                         tf_point_lerp(test_get_corner(edge, 0), test_get_corner(edge, -1), i / 50.0)))
            return true;
    return false;
}

/* Every node is in sight and clear of the others, and no straight edge passes through one on its way. */
static void assert_tree_is_whole(const GArray *tree, guint n_nodes)
{
    g_autoptr(GPtrArray) nodes = test_select(tree, TF_DRAWN_NODE, NULL);
    g_autoptr(GPtrArray) edges = test_select(tree, TF_DRAWN_STROKE, "rule");
    g_assert_cmpuint(nodes->len, ==, n_nodes);
    for (guint i = 0; i < nodes->len; i++) {
        const TfDrawn *node = nodes->pdata[i];
        const TfBox box = node->box;
        g_assert_true(tf_box_holds(node->clip, (TfPoint){box.x, box.y}));
        g_assert_true(tf_box_holds(node->clip, (TfPoint){box.x + box.width, box.y + box.height}));
        for (guint k = 0; k < i; k++)
            g_assert_false(test_boxes_overlap(box, ((TfDrawn *)nodes->pdata[k])->box, 0.01));
        for (guint k = 0; k < edges->len; k++) {
            const TfDrawn *edge = edges->pdata[k];
            if (edge->corners->len == 2 && !tf_box_holds(tf_box_grow(box, 0.1), test_get_corner(edge, 0)) &&
                !tf_box_holds(tf_box_grow(box, 0.1), test_get_corner(edge, -1)))
                g_assert_false(crosses(edge, box));
        }
    }
}

static void test_trees_are_whole(gconstpointer puzzle)
{
    for (guint i = 0; i < tf_n_algorithms; i++) {
        g_autoptr(TestStage) stage = test_stage_new("%s--algorithm %s --max-steps 60 --depth-limit 12",
                                                    (const char *)puzzle, tf_algorithms[i].name);
        for (guint step = 0; step < 60; step += g_str_equal(tf_algorithms[i].name, "astar") ? 1 : 7) {
            test_stage_seek(stage, step);
            g_autoptr(GArray) tree = test_stage_draw(stage, (TfPoint){(step + i) % 3 ? 876 : 320, 420});
            if (stage->viewport.tree)
                assert_tree_is_whole(tree, stage->scenes[0].view->n_nodes);
        }
    }
}

static void test_type_and_pictures_are_large(gconstpointer puzzle)
{
    static const char *const rivals[] = {"--show open,code", "--versus greedy",
                                         "--versus greedy --versus bfs", "",
                                         "--versus greedy --versus bfs --versus iddfs"};
    for (guint i = 0; i < tf_n_algorithms; i++) {
        for (guint k = i % 2; k < G_N_ELEMENTS(STEPS); k += 2) {
            const double width = (i + k) % 4 ? 768 : 1024;
            g_autofree char *arguments =
                g_strdup_printf("%s--algorithm %s --depth-limit 12 --step %u %s", (const char *)puzzle,
                                tf_algorithms[i].name, STEPS[k], rivals[(i + k) % G_N_ELEMENTS(rivals)]);
            g_autoptr(GArray) slide = test_draw_slide(arguments, width);
            for_each_drawn(text, slide)
            {
                if (text->kind == TF_DRAWN_TEXT)
                    g_assert_cmpfloat(text->size, >=, TF_SLIDE_HEIGHT / 48.0 - 0.01);
            }
            const TfBox picture = g_array_index(slide, TfDrawn, slide->len - 1).clip;
            if (!strstr(arguments, "--versus") && !strstr(arguments, "code") &&
                tf_algorithms[i].loop == TF_LOOP_OPEN)
                g_assert_cmpfloat(picture.width * picture.height / (width * TF_SLIDE_HEIGHT), >=, 0.55);
        }
    }
}

static void test_detail_gives_way(void)
{
    static const struct {
        const char *arguments;
        bool has_boards, has_bare_scores, has_nodes;
    } cases[] = {{BOOK "--step 6", true, false, true},
                 {DEEP "--step 50 ", true, true, true},
                 {DEEP "--step 200", false, false, true},
                 {DEEP "--step 1400", false, false, false}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new("%s", cases[i].arguments);
        g_autoptr(GArray) picture = test_stage_draw(stage, (TfPoint){876, 440});
        bool has_nodes = false;
        bool has_bare_scores = false;
        for_each_drawn(node, picture)
        {
            if (node->kind != TF_DRAWN_NODE)
                continue;
            has_nodes = true;
            has_bare_scores |= *test_read(picture, TF_TEXT_SCORE, node->box) &&
                               !*test_read(picture, TF_TEXT_TILE, node->box);
        }
        g_assert_cmpint(*test_read(picture, TF_TEXT_TILE, EVERYWHERE) != '\0', ==, cases[i].has_boards);
        g_assert_cmpint(has_bare_scores, ==, cases[i].has_bare_scores);
        g_assert_cmpint(has_nodes, ==, cases[i].has_nodes);
    }
}

static void test_one_search(void)
{
    const TfBox board = {0, 40, 148, 140};
    g_autoptr(GArray) slide = test_draw_slide(BOOK "--step 3 --show open,shares", 1024);
    assert_text(test_read(slide, TF_TEXT_NAME, HEAD), "A* | Misplaced tiles");
    assert_text(test_read(slide, TF_TEXT_COUNTER, HEAD), "6 | Open | 3 | Closed");
    assert_text(test_read_board(slide, board), "2 8 3/0 1 4/7 6 5");
    assert_text(test_read_shapes(slide, board), "1 current, 3 ink, 2 paper, 5 shaded, 1 tray");
    assert_reads(slide, TF_TEXT_SHARE, "1 | 1 | 1");
    assert_text(test_read(slide, TF_TEXT_SCORE, (TfBox){0, 180, 148, 30}), "g 2 · h 3 · f 5");
    assert_text(test_read_board(slide, (TfBox){0, 205, 148, 200}), "1 2 3/8 0 4/7 6 5");
    assert_text(test_read(slide, TF_TEXT_SCORE, FOOT), "5 | 6 | 6 | 6 | 6 | 7");
    assert_reads(slide, TF_TEXT_CAPTION,
                 "Step 3. #4 has the lowest f, 2 + 3 = 5. The tie with #5 goes to #4, which is older. It "
                 "puts #7 and #8 in OPEN, at 6 and 7. The other move only leads back to #2.");

    g_autoptr(GArray) conflicts = test_draw_slide(
        "--board '2 1 3/5 4 6/7 8 0' --heuristic linear-conflict --step 0 --show shares", 1024);
    assert_reads(conflicts, TF_TEXT_SHARE, "1 | 1 | +2 | 1 | 1 | +2");
    assert_reads(conflicts, TF_TEXT_LABEL, "Goal");
}

static void test_captions_have_a_tone(void)
{
    static const char *const cases[][2] = {{BOOK "--step 1", "pale current"},
                                           {BOOK "--step end", "pale solution"},
                                           {BOOK "--step end --max-steps 2", "pale open"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) slide = test_draw_slide(cases[i][0], 1024);
        assert_text(test_read_shapes(slide, (TfBox){0, 520, 1024, 56}) + strlen("1 "), cases[i][1]);
    }
}

static void test_long_remarks_are_whole(void)
{
    for (guint n_words = 40; n_words < 400; n_words *= 3) {
        g_autoptr(GString) text =
            g_string_new("[Lesson]\nformat=2\nstart=1 2/0 3\n[Stop 1]\nstep=0\nremark=");
        for (guint i = 0; i < n_words; i++)
            g_string_append(text, "lengthy ");
        g_autofree char *lesson = test_write_lesson(text->str);
        g_autoptr(GPtrArray) slides = test_draw_slides(lesson, 768);
        guint n_read = 0;
        for (guint i = 0; i < slides->len; i++) {
            g_auto(GStrv) parts =
                g_strsplit(test_read(slides->pdata[i], TF_TEXT_CAPTION, EVERYWHERE), "lengthy", -1);
            n_read += g_strv_length(parts) - 1;
            test_assert_legible(slides->pdata[i], "a long remark");
        }
        g_assert_cmpuint(n_read, ==, n_words);
    }
}

static void test_strip(void)
{
    static const struct {
        const char *arguments, *labels, *nodes, *rest, *colours;
    } cases[] = {{BOOK "--step end", "OPEN | goal taken", "#12 | #1 | #3 | #6 | #7 | #8 | #10 | #13", "",
                  "solution open open open open open open open "},
                 {SMALL "--algorithm bfs --step 20", "OPEN | a queue",
                  "#20 | #21 | #22 | #23 | #24 | #25 | #26 | #27 | #28", "and 6 more",
                  "open open open open open open open open open "},
                 {SMALL "--algorithm dls --depth-limit 9 --step 3", "Path | deepest last", "U | U | L", "",
                  "current current current current "},
                 {SMALL "--algorithm idastar --step end", "Path | deepest last", "U | U | L | D | R", "",
                  "solution solution solution solution solution solution "},
                 {DEEP "--algorithm idastar --step end", "Path | deepest last",
                  "U | R | U | L | D | D | L | U | U", "after 18 more",
                  "solution solution solution solution solution solution solution solution solution "}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) slide = test_draw_slide(cases[i].arguments, 1024);
        g_autoptr(GString) colours = g_string_new("");
        double right = 0;
        for_each_drawn(card, slide)
        {
            if (card->kind != TF_DRAWN_NODE || !tf_box_holds(FOOT, tf_box_centre(card->box)))
                continue;
            g_string_append_printf(colours, "%s ", test_name_colour(card->colour));
            g_assert_cmpfloat(card->box.x, >, right);
            right = card->box.x + card->box.width;
        }
        assert_text(test_read(slide, TF_TEXT_LABEL, FOOT), cases[i].labels);
        assert_text(test_read(slide, TF_TEXT_NODE, FOOT), cases[i].nodes);
        assert_text(test_read(slide, TF_TEXT_COUNTER, FOOT), cases[i].rest);
        assert_text(colours->str, cases[i].colours);
    }
}

static void test_code_has_its_line_lit(void)
{
    static const char *const cases[][2] = {
        {BOOK "--step 0", "put the start in OPEN"},
        {BOOK "--step 1", "if s is new: put it in OPEN"},
        {BOOK "--step end", "if n is the goal: return its path"},
        {LARGE "--algorithm idastar --cost tile --step 40", "otherwise: visit it"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat(cases[i][0], " --show code", NULL);
        g_autoptr(GArray) slide = test_draw_slide(arguments, 1024);
        g_autoptr(GString) lit = g_string_new("");
        for_each_drawn(line, slide)
        {
            if (line->kind == TF_DRAWN_TEXT && line->role == TF_TEXT_CODE &&
                test_find_fill(slide, tf_box_centre(line->box)))
                g_string_append(lit, line->text);
        }
        assert_text(lit->str, cases[i][1]);
    }
    g_autoptr(GArray) unnamed = test_draw_slide(BOOK "--step 1 --show code --hide name", 1024);
    assert_reads(unnamed, TF_TEXT_CODE, "");
}

static void test_rivals_have_a_quarter_each(void)
{
    static const char *const names[] = {"A* | Misplaced tiles", "Breadth-first", "Greedy | Manhattan",
                                        "Uniform-cost"};
    g_autoptr(GArray) slide =
        test_draw_slide(BOOK "--versus bfs --versus greedy --versus ucs --step 1", 1024);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        const TfBox quarter = {i % 2 ? 568 : 112, i < 2 ? 0 : 257, 456, 257};
        assert_text(test_read(slide, TF_TEXT_NAME, quarter), names[i]);
        assert_text(test_read(slide, TF_TEXT_COUNTER, quarter), "3 | Open | 1 | Closed");
        const TfBox strip = {quarter.x, quarter.y + 225, 456, 32};
        assert_text(test_read(slide, TF_TEXT_NODE, (TfBox){quarter.x, quarter.y, 456, 225}),
                    "#3 | #2 | #1 | #0");
        assert_text(test_read(slide, TF_TEXT_LABEL, strip), i == 1 ? "OPEN | a queue" : "OPEN | best first");
        assert_text(test_read(slide, TF_TEXT_NODE, strip), i % 2 ? "#1 | #2 | #3" : "#2 | #1 | #3");
    }
}

/* The window draws each part on its own, clipped to its box. */
static void test_parts_keep_to_their_boxes(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--step 3");
    const TfSlide slide = {stage->lesson->problem,       1,
                           .scenes = {stage->scenes[0]}, .options = {stage->scenes[0].view->options},
                           .panels = TF_SHOW_OPEN,       .caption = {.text = (char *)"A caption."}};
    for (TfSlidePart part = 0; part <= TF_SLIDE_HEAD; part++) {
        const TfCanvas *canvas = test_canvas_begin((TfPoint){1024, TF_SLIDE_HEIGHT});
        const TfSlideLayout layout = tf_slide_lay_out(canvas, &slide);
        tf_draw_slide_part(canvas, &slide, &layout, part);
        g_autoptr(GArray) report = test_canvas_end();
        g_assert_cmpuint(report->len, >, 0);
        for_each_drawn(drawn, report)
        {
            g_assert_true(
                tf_box_holds(tf_slide_locate_part(&layout, part),
                             (TfPoint){drawn->box.x + drawn->box.width, drawn->box.y + drawn->box.height}));
        }
    }
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_data_func("/slide/whole/3x3", DEEP, test_trees_are_whole);
    g_test_add_data_func("/slide/whole/6x6", LARGE, test_trees_are_whole);
    g_test_add_data_func("/slide/large/3x3", DEEP, test_type_and_pictures_are_large);
    g_test_add_data_func("/slide/large/6x6", LARGE, test_type_and_pictures_are_large);
    g_test_add_func("/slide/detail", test_detail_gives_way);
    g_test_add_func("/slide/one-search", test_one_search);
    g_test_add_func("/slide/tones", test_captions_have_a_tone);
    g_test_add_func("/slide/long-remarks", test_long_remarks_are_whole);
    g_test_add_func("/slide/strip", test_strip);
    g_test_add_func("/slide/code", test_code_has_its_line_lit);
    g_test_add_func("/slide/rivals", test_rivals_have_a_quarter_each);
    g_test_add_func("/slide/parts", test_parts_keep_to_their_boxes);
    return g_test_run();
}
