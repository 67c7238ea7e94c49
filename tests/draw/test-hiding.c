/* What a question or an exam leaves out cannot be read from anything else in the picture. */
#include "draw/node-rows.h"
#include "draw/support/reading.h"
#include "draw/support/stage.h"

/* The window's four "Leave out" boxes. */
#define EXAM "--hide name,counts,scores,order,numbers "

static guint count_fills(const GArray *report, const char *colour)
{
    g_autoptr(GPtrArray) fills = test_select(report, TF_DRAWN_FILL, colour);
    return fills->len;
}

static void assert_same_look(const GArray *one, const GArray *other)
{
    g_assert_cmpuint(one->len, ==, other->len);
    for (guint i = 0; i < one->len; i++) {
        const TfDrawn *a = &g_array_index(one, TfDrawn, i);
        const TfDrawn *b = &g_array_index(other, TfDrawn, i);
        g_assert_cmpstr(a->text, ==, b->text);
        g_assert_cmpmem(&a->colour, sizeof a->colour, &b->colour, sizeof b->colour);
        g_assert_cmpmem(&a->box, sizeof a->box, &b->box, sizeof b->box);
    }
}

/* Searches that grow the same tree look the same, whatever their goal, their algorithm and their h. */
static void test_exam_tells_nothing_of_the_goal(void)
{
    g_autoptr(GArray) one = test_draw_figure(SMALL "--what tree --algorithm bfs --step 4 " EXAM);
    g_autoptr(GArray) other = test_draw_figure(
        "--board 283164705 --goal 567408321 --search-anyway --what tree --algorithm bfs --step 4 " EXAM);
    assert_same_look(one, other);
    g_autoptr(GArray) misplaced = test_draw_figure(BOOK "--what tree --step 2 --colour f " EXAM);
    g_autoptr(GArray) manhattan =
        test_draw_figure(SMALL "--algorithm greedy --order LURD --what tree --step 2 " EXAM);
    assert_same_look(misplaced, manhattan);
}

static void test_exam_tree(void)
{
    g_autoptr(GArray) exam = test_draw_figure(BOOK "--what tree --colour f " EXAM);
    for_each_drawn(text, exam)
    {
        g_assert_true(text->kind != TF_DRAWN_TEXT || text->role == TF_TEXT_TILE ||
                      text->role == TF_TEXT_NODE);
    }
    assert_reads(exam, TF_TEXT_NODE, "D | R | D | R | L | D | U | R | U | L | R | U | L");
    assert_text(test_read_shapes(exam, EVERYWHERE), "6 closed line, 8 open dashes, 13 rule line, 112 tile");
}

static void test_each_box_hides_its_own(void)
{
    static const struct {
        const char *hidden;
        TfTextRole role;
    } boxes[] = {{"name", TF_TEXT_NAME},
                 {"counts", TF_TEXT_COUNTER},
                 {"scores", TF_TEXT_SCORE},
                 {"order", TF_TEXT_ORDER}};
    for (gsize i = 0; i < G_N_ELEMENTS(boxes); i++) {
        g_autofree char *arguments = g_strconcat(BOOK "--what tree --hide ", boxes[i].hidden, NULL);
        g_autoptr(GArray) figure = test_draw_figure(arguments);
        for (gsize k = 0; k < G_N_ELEMENTS(boxes); k++)
            g_assert_cmpint(*test_read(figure, boxes[k].role, EVERYWHERE) == '\0', ==, i == k);
        g_assert_cmpint(count_fills(figure, "shaded") == 0, ==, boxes[i].role == TF_TEXT_SCORE);
    }
}

static void test_colours_keep_the_secret(void)
{
    static const char *const cases[][2] = {{BOOK "--what tree --hide scores", "f"},
                                           {BOOK "--what map --hide scores", "f"},
                                           {BOOK "--what plane --hide scores", "f"},
                                           {BOOK "--what tree --hide f", "f"},
                                           {BOOK "--what map --hide order", "time"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat(cases[i][0], " --colour ", cases[i][1], NULL);
        g_autoptr(GArray) coloured = test_draw_figure(arguments);
        g_autoptr(GArray) plain = test_draw_figure(cases[i][0]);
        assert_same_look(coloured, plain);
    }
}

static void test_paths_go_with_the_order(void)
{
    static const char *const kinds[] = {"tree", "map", "plane"};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        g_autofree char *arguments = g_strdup_printf(
            SMALL "--algorithm bibfs --hide order --what %s --step %s", kinds[i / 2], i % 2 ? "3" : "end");
        g_autoptr(GArray) figure = test_draw_figure(arguments);
        g_assert_null(strstr(test_read_shapes(figure, EVERYWHERE), i % 2 ? "current" : "solution"));
    }
}

static void test_axes_lose_their_numbers(void)
{
    static const char *const cases[] = {BOOK "--what plane --hide scores", BOOK "--what chart --hide counts"};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) figure = test_draw_figure(cases[i]);
        g_autoptr(GPtrArray) rules = test_select(figure, TF_DRAWN_STROKE, "rule");
        assert_reads(figure, TF_TEXT_X_TICK, "");
        assert_reads(figure, TF_TEXT_Y_TICK, "");
        assert_reads(figure, TF_TEXT_BOUND, "");
        g_assert_cmpuint(rules->len, ==, 2);
    }
}

static void test_bars_and_rounds(void)
{
    g_autoptr(GArray) bars = test_draw_figure(BOOK "--versus bfs --what chart " EXAM);
    assert_reads(bars, TF_TEXT_NAME, "1 | 2 | 1 | 2 | 1 | 2 | 1 | 2");
    assert_reads(bars, TF_TEXT_COUNTER, "");
    static const char *const views[] = {"tree", "map", "plane"};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autofree char *unnamed =
            g_strconcat(SMALL "--algorithm iddfs --step 3 --hide name --view ", views[i], NULL);
        g_autofree char *uncounted =
            g_strconcat(SMALL "--algorithm iddfs --step 3 --hide counts --view ", views[i], NULL);
        g_autoptr(GArray) without_name = test_draw_slide(unnamed, 1024);
        g_autoptr(GArray) without_counts = test_draw_slide(uncounted, 1024);
        assert_reads(without_name, TF_TEXT_BOUND, "");
        assert_reads(without_name, TF_TEXT_NAME, "");
        g_assert_null(strstr(test_read(without_name, TF_TEXT_COUNTER, EVERYWHERE), "Limit"));
        assert_reads(without_counts, TF_TEXT_COUNTER, "");
        test_find_text(without_counts, TF_TEXT_BOUND, "limit 2");
    }
}

static void test_climb_does_not_plot_a_hidden_h(void)
{
    g_autoptr(GArray) slide =
        test_draw_slide(SMALL "--algorithm hill --step 1 --hide scores --show shares", 1024);
    assert_reads(slide, TF_TEXT_AXIS, "");
    assert_reads(slide, TF_TEXT_SHARE, "");
    assert_reads(slide, TF_TEXT_SCORE, "? | ? | ? | ?");
    assert_reads(slide, TF_TEXT_COUNTER, "1 | Expanded");
    g_assert_cmpuint(count_fills(slide, "shaded"), ==, 8); /* the goal's own tiles */
}

static void test_open_scores(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--step 2 --hide f,numbers");
    g_autoptr(GArray) cards = test_stage_draw(stage, ROOMY);
    assert_reads(cards, TF_TEXT_SCORE, "? | ? | ? | ? | 4 | ? | 4");
    assert_reads(cards, TF_TEXT_WORKING, "2+4 | 2+3 | 2+3 | 1+5 | 1+3 | 1+5 | 0+4");
    assert_reads(cards, TF_TEXT_NODE, "R | U | L | R | U | L");
    assert_reads(cards, TF_TEXT_MOVE, "");
    g_autoptr(GArray) discs = test_stage_draw(stage, (TfPoint){200, 110});
    assert_reads(discs, TF_TEXT_SCORE, "2+4 | 2+3 | 2+3 | 1+5 | 4 | 1+5 | 4");
}

static void test_rows(void)
{
    static const struct {
        TfHidden hidden;
        const char *header, *cells;
        guint n_shaded;
    } cases[] = {{TF_HIDE_NOTHING, "Node | g | h | f | Parent", "#4 | 2 | 3 | 5 | #2", 5},
                 {TF_HIDE_OPEN_SCORES, "Node | g | h | f | Parent", "#4 | 2 | 3 | ? | #2", 5},
                 {TF_HIDE_SCORES, "Node | g | h | f | Parent", "#4 | ? | ? | ? | #2", 0},
                 {TF_HIDE_NUMBERS | TF_HIDE_SHADING, "Node | g | h | f | Move", "2 | 3 | 5 | L", 0}};
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--step 2");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const TfCanvas *canvas = test_canvas_begin((TfPoint){300, 100});
        tf_draw_node_header(canvas, stage->scenes[0].view, cases[i].hidden);
        tf_draw_node_row(canvas, stage->scenes[0].view, &(TfNodeRow){4, .hidden = cases[i].hidden},
                         TF_NODE_HEADER_HEIGHT);
        g_autoptr(GArray) table = test_canvas_end();
        assert_reads(table, TF_TEXT_LABEL, cases[i].header);
        assert_reads(table, TF_TEXT_CELL, cases[i].cells);
        assert_text(test_read_board(table, EVERYWHERE), "2 8 3/0 1 4/7 6 5");
        g_assert_cmpuint(count_fills(table, "shaded"), ==, cases[i].n_shaded);
    }
}

static void test_question_and_then_answer(void)
{
    g_autofree char *lesson =
        test_write_lesson("[Lesson]\nformat=2\nstart=2 8 3/1 6 4/7 0 5\ngoal=spiral\n"
                          "[Search 1]\nalgorithm=astar\nheuristic=misplaced\nconventions=nilsson\n"
                          "[Stop 1]\nstep=1\nhide=order, scores, counts, name\nanswer=2\nquestion=Which is "
                          "next?\nremark=The middle one.\n");
    g_autoptr(GPtrArray) slides = test_draw_slides(lesson, 1024);
    const GArray *question = slides->pdata[slides->len - 3];
    const GArray *answer = slides->pdata[slides->len - 2]; /* the step's sentence comes last */
    assert_reads(question, TF_TEXT_CAPTION, "Which is next?");
    assert_reads(question, TF_TEXT_SCORE, "? | ? | ? | ? | ? | ? | ?");
    assert_reads(question, TF_TEXT_COUNTER, "");
    assert_reads(question, TF_TEXT_NAME, "");
    assert_reads(question, TF_TEXT_LABEL, "Goal | OPEN | oldest first");
    g_assert_null(strstr(test_read_shapes(question, EVERYWHERE), "highlight line"));
    assert_reads(answer, TF_TEXT_CAPTION, "Which is next? The middle one.");
    assert_reads(answer, TF_TEXT_SCORE, "g 1 · h 3 · f 4 | 4 | 6 | 6 | 6 | 4 | 6 | 4");
    assert_reads(answer, TF_TEXT_COUNTER, "3 | Open | 1 | Closed");
    assert_reads(answer, TF_TEXT_NAME, "A* | Misplaced tiles");
    assert_reads(answer, TF_TEXT_LABEL, "Goal | OPEN | best first");
    g_autoptr(GPtrArray) marks = test_select(answer, TF_DRAWN_STROKE, "highlight");
    g_assert_cmpuint(marks->len, ==, 2); /* in OPEN, and in the tree */
    for (guint i = 0; i < marks->len; i++)
        assert_text(test_read(answer, TF_TEXT_NODE, ((TfDrawn *)marks->pdata[i])->box), "#2");
}

static void test_open_is_listed_by_age(void)
{
    const TfBox foot = {0, 440, 1024, 80};
    g_autoptr(GArray) ranked = test_draw_slide(BOOK "--step 3", 1024);
    g_autoptr(GArray) by_age = test_draw_slide(BOOK "--step 3 --hide order,f", 1024);
    assert_text(test_read(ranked, TF_TEXT_NODE, foot), "#5 | #1 | #3 | #6 | #7 | #8");
    assert_text(test_read(by_age, TF_TEXT_NODE, foot), "#1 | #3 | #5 | #6 | #7 | #8");
    assert_text(test_read(by_age, TF_TEXT_SCORE, foot), "1+5 | 1+5 | 2+3 | 2+4 | 3+3 | 3+4");
}

static void test_few_of_open_would_tell_the_order(void)
{
    g_autoptr(TestStage) stage = test_stage_new("--graph romania --step 4 --hide order");
    TfNodeId nodes[3];
    g_assert_cmpuint(tf_scene_list_front(stage->scenes, nodes, 3), ==, 3);
    g_assert_cmpuint(tf_scene_list_front(stage->scenes, nodes, 2), ==, 0);
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/hiding/exam/goal", test_exam_tells_nothing_of_the_goal);
    g_test_add_func("/hiding/exam/tree", test_exam_tree);
    g_test_add_func("/hiding/exam/each-box", test_each_box_hides_its_own);
    g_test_add_func("/hiding/colours", test_colours_keep_the_secret);
    g_test_add_func("/hiding/paths", test_paths_go_with_the_order);
    g_test_add_func("/hiding/axes", test_axes_lose_their_numbers);
    g_test_add_func("/hiding/bars-and-rounds", test_bars_and_rounds);
    g_test_add_func("/hiding/climb", test_climb_does_not_plot_a_hidden_h);
    g_test_add_func("/hiding/open-scores", test_open_scores);
    g_test_add_func("/hiding/rows", test_rows);
    g_test_add_func("/hiding/question", test_question_and_then_answer);
    g_test_add_func("/hiding/by-age", test_open_is_listed_by_age);
    g_test_add_func("/hiding/few-of-open", test_few_of_open_would_tell_the_order);
    return g_test_run();
}
