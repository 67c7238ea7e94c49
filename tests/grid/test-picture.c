/* The picture of a search on a grid, read as a person reads it. */
#include "draw/support/reading.h"
#include "draw/support/stage.h"
#include "space/grid/grid-kind.h"

/*   .........
 *   ....#....
 *   ....#....
 *   ..S.#..G.
 *   ....#....
 *   ......... */
#define WALL "--grid wall --view space "

/* Found as a reader finds it, by the numbers of its row and its column. */
static TfPoint find_cell(const GArray *report, double row, double column)
{
    const TfPoint corner = {tf_box_centre(test_find_text(report, TF_TEXT_X_TICK, "0")->box).x,
                            tf_box_centre(test_find_text(report, TF_TEXT_Y_TICK, "0")->box).y};
    const double pitch =
        100 / (test_read_axis(report, TF_TEXT_X_TICK, 100) - test_read_axis(report, TF_TEXT_X_TICK, 0));
    return (TfPoint){corner.x + column * pitch, corner.y + row * pitch};
}

static TfBox find_box(const GArray *report, double row, double column, double share)
{
    const double side = share * (find_cell(report, 0, 1).x - find_cell(report, 0, 0).x);
    return tf_box_around(find_cell(report, row, column), side, side);
}

static const char *read_cell(const GArray *report, TfTextRole role, guint row, guint column)
{
    return test_read(report, role, find_box(report, row, column, 1));
}

/* The outline of a card, as "open, dashed". */
static const char *read_outline(const GArray *report, guint row, guint column)
{
    const TfBox box = find_box(report, row, column, 0.1);
    for_each_drawn(drawn, report)
    {
        g_autofree char *words =
            g_strconcat(test_name_colour(drawn->colour), drawn->is_dashed ? ", dashed" : "",
                        drawn->size > 3 ? ", bold" : "", NULL);
        if (drawn->kind == TF_DRAWN_STROKE && tf_box_holds(box, tf_box_centre(drawn->box)))
            return g_intern_string(words);
    }
    return "none";
}

/* The arrow on the border at this place, as "current left". */
static const char *read_arrow(const GArray *report, double row, double column)
{
    const TfDrawn *arrow = test_find_fill(report, find_cell(report, row, column));
    if (!arrow || arrow->corners->len != 3)
        return "none";
    const TfPoint tip = test_get_corner(arrow, 0);
    const TfPoint base = tf_point_lerp(test_get_corner(arrow, 1), test_get_corner(arrow, 2), 0.5);
    const char *way =
        fabs(tip.x - base.x) > 1 ? (tip.x < base.x ? "left" : "right") : (tip.y < base.y ? "up" : "down");
    g_autofree char *words = g_strconcat(test_name_colour(arrow->colour), " ", way, NULL);
    return g_intern_string(words);
}

static void test_small_grid(void)
{
    g_autoptr(GArray) report = test_draw_picture(WALL "--step 7");
    assert_reads(report, TF_TEXT_X_TICK, "0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8");
    assert_reads(report, TF_TEXT_Y_TICK, "0 | 1 | 2 | 3 | 4 | 5");
    assert_text(read_cell(report, TF_TEXT_NODE, 3, 2), "S");
    assert_text(read_cell(report, TF_TEXT_NODE, 3, 7), "G");
    assert_text(read_cell(report, TF_TEXT_SCORE, 1, 3), "9");
    assert_text(read_cell(report, TF_TEXT_WORKING, 1, 3), "3+6");
    assert_text(read_cell(report, TF_TEXT_SCORE, 3, 3), "5");
    assert_text(read_cell(report, TF_TEXT_SCORE, 0, 0), "");
    assert_text(read_outline(report, 1, 3), "open, dashed");
    assert_text(read_outline(report, 2, 3), "closed");
    assert_text(read_outline(report, 3, 1), "current, bold");
    assert_text(read_outline(report, 0, 0), "none");
    assert_text(read_arrow(report, 3, 1.5), "current right");
    assert_text(read_arrow(report, 3, 2.5), "grey left");
    assert_text(read_arrow(report, 1.5, 3), "grey down");
    assert_text(read_arrow(report, 1, 2.5), "none");
    test_assert_legible(report, "step 7");
}

static void test_solution(void)
{
    g_autoptr(GArray) report = test_draw_picture(WALL);
    assert_text(read_outline(report, 5, 4), "solution, bold");
    assert_text(read_cell(report, TF_TEXT_WORKING, 3, 7), "9+0");
    assert_text(read_arrow(report, 5, 3.5), "solution left");
    test_assert_legible(report, "the solution");

    g_autoptr(GArray) figure = test_draw_figure("--grid wall --what space --step 7");
    assert_text(read_cell(figure, TF_TEXT_ORDER, 3, 1), "7");
    test_assert_legible(figure, "the order of expansion");
}

static void test_decimals(void)
{
    g_autoptr(GArray) report = test_draw_picture(WALL "--neighbours 8 --step 1");
    assert_text(read_cell(report, TF_TEXT_SCORE, 2, 3), "5.828");
    g_autofree char *working = g_strdup(read_cell(report, TF_TEXT_WORKING, 2, 3));
    tf_text_replace(&working, " \\| ", "");
    assert_text(working, "1.414+4.414");
    test_assert_legible(report, "eight neighbours");
}

static void test_hiding(void)
{
    g_autoptr(TestStage) stage = test_stage_new(WALL "--step 7");
    stage->scenes[0].hidden = TF_HIDE_OPEN_SCORES;
    g_autoptr(GArray) asked = test_stage_draw(stage, ROOMY);
    assert_text(read_cell(asked, TF_TEXT_SCORE, 1, 3), "?");
    assert_text(read_cell(asked, TF_TEXT_WORKING, 1, 3), "3+6");
    assert_text(read_cell(asked, TF_TEXT_SCORE, 2, 3), "7");

    stage->scenes[0].hidden = TF_HIDE_SCORES;
    g_autoptr(GArray) bare = test_stage_draw(stage, ROOMY);
    g_assert_null(strpbrk(test_read(bare, TF_TEXT_SCORE, EVERYWHERE), "0123456789"));
    assert_reads(bare, TF_TEXT_WORKING, "");
}

static guint count_shades(const GArray *report)
{
    g_autoptr(GHashTable) shades = g_hash_table_new(g_double_hash, g_double_equal);
    for_each_drawn(drawn, report) if (drawn->kind == TF_DRAWN_FILL)
        g_hash_table_add(shades, (gpointer)&drawn->colour.red);
    return g_hash_table_size(shades);
}

static double get_lightness(const GArray *report, guint row, guint column)
{
    return test_find_fill(report, find_cell(report, row, column))->colour.green;
}

static void test_middling_grid(void)
{
    g_autoptr(TestStage) stage = test_stage_new("--grid terrain --algorithm bfs --step 300");
    g_autoptr(GArray) report = test_stage_draw(stage, ROOMY);
    assert_reads(report, TF_TEXT_SCORE, "");
    assert_reads(report, TF_TEXT_LEGEND,
                 "open | closed, the later the darker | current | marsh, costs 5 to enter");
    const TfView *view = stage->scenes[0].view;
    const guint32 here = tf_view_get_state(view, view->here).number;
    const guint row = here / 44;
    g_autofree char *name = g_strdup_printf("%u,%u", row, here % 44);
    g_autoptr(GArray) smaller = test_stage_draw(stage, (TfPoint){600, 450});
    assert_text(test_read(smaller, TF_TEXT_NODE, find_box(smaller, row, here % 44, 4)), name);
    /* Floor, a cell that was expanded early, one that was expanded late, and a wall. */
    g_assert_cmpfloat(get_lightness(report, 1, 1), >, get_lightness(report, 13, 12));
    g_assert_cmpfloat(get_lightness(report, 13, 12), >, get_lightness(report, 9, 6));
    g_assert_cmpfloat(get_lightness(report, 9, 6), >, get_lightness(report, 12, 21));
    test_assert_legible(report, "terrain");

    stage->scenes[0].hidden = TF_HIDE_ORDER;
    g_autoptr(GArray) unordered = test_stage_draw(stage, ROOMY);
    g_assert_cmpuint(count_shades(unordered) + 20, <, count_shades(report));
}

/* Every open cell is hollow, so they can be counted without colour. */
static void test_open_cells_are_counted(void)
{
    g_autoptr(TestStage) stage = test_stage_new("--grid terrain --algorithm ucs --neighbours 8");
    const guint64 steps[] = {400, 30, 900, 899};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        test_stage_seek(stage, steps[i]);
        g_autoptr(GArray) report = test_stage_draw(stage, ROOMY);
        const double pitch = find_box(report, 0, 0, 1).width;
        guint n_hollow = 0;
        for_each_drawn(drawn, report) n_hollow += drawn->kind == TF_DRAWN_FILL && drawn->corners->len == 4 &&
                                                  fabs(drawn->box.width / pitch - 0.5) < 0.05;
        g_assert_cmpuint(n_hollow, ==, stage->scenes[0].view->counts.open);
    }
}

static void test_path_search(void)
{
    g_autoptr(GArray) report = test_draw_picture(WALL "--algorithm idastar --step 30");
    assert_text(read_outline(report, 5, 4), "current, bold");
    assert_text(read_outline(report, 5, 2), "current");
    assert_text(read_outline(report, 2, 2), "closed");
    assert_text(read_outline(report, 0, 2), "discarded");
    assert_text(read_cell(report, TF_TEXT_SCORE, 0, 2), "11");
    test_assert_legible(report, "IDA*");
}

static void test_both_ends(void)
{
    g_autoptr(GArray) report = test_draw_picture(WALL "--algorithm bibfs --step 6");
    assert_text(read_outline(report, 3, 2), "closed");
    assert_text(read_outline(report, 3, 7), "series 0");
    assert_text(read_arrow(report, 3, 7.5), "grey left");
    assert_text(read_cell(report, TF_TEXT_SCORE, 3, 8), "1");
}

static const char *point_at(TestStage *stage, TfPoint point)
{
    const TfView *view = stage->scenes[0].view;
    const TfNodeId id = test_stage_find_node(stage, ROOMY, point);
    if (id == TF_NO_NODE)
        return "nothing";
    const TfState state = tf_view_get_state(view, id);
    g_autofree char *name = tf_problem_name_state(view->problem, &state);
    return g_intern_string(name);
}

static void test_pointing(void)
{
    g_autoptr(TestStage) stage = test_stage_new(WALL "--step 7");
    g_autoptr(GArray) report = test_stage_draw(stage, ROOMY);
    assert_text(point_at(stage, find_cell(report, 1, 3)), "1,3");
    assert_text(point_at(stage, find_cell(report, 3, 4)), "nothing");
    assert_text(point_at(stage, find_cell(report, 3, -0.7)), "nothing");
    test_stage_seek(stage, 1);
    assert_text(point_at(stage, find_cell(report, 1, 3)), "nothing");
}

static void test_large_grid(void)
{
    g_autoptr(TfGrid) grid = tf_grid_new(512, 512);
    g_autoptr(TfProblem) problem = tf_grid_make_problem(grid, 300 * 512 + 400, (const guint32[]){0}, 1);
    g_autofree char *text = tf_grid_kind.format(problem);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "large.grid", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_autoptr(TestStage) stage = test_stage_new("--grid %s --step 5", path);
    g_autoptr(GArray) whole = test_stage_draw(stage, ROOMY);
    g_assert_cmpuint(whole->len, <, 100);

    tf_viewport_zoom(&stage->viewport, 1000, NULL);
    g_autoptr(GArray) close = test_stage_draw(stage, ROOMY);
    const TfPoint here = {tf_box_centre(test_find_text(close, TF_TEXT_X_TICK, "400")->box).x,
                          tf_box_centre(test_find_text(close, TF_TEXT_Y_TICK, "296")->box).y};
    assert_text(test_read(close, TF_TEXT_WORKING, tf_box_around(here, 100, 100)), "4+696");
    assert_text(point_at(stage, here), "296,400");
}

static void test_exam_figure(void)
{
    g_autoptr(GArray) report = test_draw_figure("--what puzzle --grid terrain");
    assert_text(read_cell(report, TF_TEXT_NODE, 14, 11), "S");
    assert_text(read_cell(report, TF_TEXT_NODE, 13, 38), "G");
    assert_text(read_cell(report, TF_TEXT_CELL, 3, 27), "5");
    assert_text(read_cell(report, TF_TEXT_CELL, 3, 26), "");
    assert_reads(report, TF_TEXT_LEGEND,
                 "S: start | G: goal | wall | marsh, costs 5 to enter | a cell’s name is row,column");
    test_assert_legible(report, "the exam figure");
    g_autoptr(GPtrArray) none = test_select(report, TF_DRAWN_STROKE, "solution");
    g_assert_cmpuint(none->len, ==, 0);

    g_autoptr(GArray) solved = test_draw_figure("--what solution --grid wall");
    g_autoptr(GPtrArray) lines = test_select(solved, TF_DRAWN_STROKE, "solution");
    assert_near(test_get_corner(lines->pdata[0], 0).x, find_cell(solved, 3, 2).x);
    assert_near(test_get_corner(lines->pdata[lines->len - 1], -1).x, find_cell(solved, 3, 7).x);
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/grid/picture/small", test_small_grid);
    g_test_add_func("/grid/picture/solution", test_solution);
    g_test_add_func("/grid/picture/decimals", test_decimals);
    g_test_add_func("/grid/picture/hiding", test_hiding);
    g_test_add_func("/grid/picture/middling", test_middling_grid);
    g_test_add_func("/grid/picture/open-cells", test_open_cells_are_counted);
    g_test_add_func("/grid/picture/path-search", test_path_search);
    g_test_add_func("/grid/picture/both-ends", test_both_ends);
    g_test_add_func("/grid/picture/pointing", test_pointing);
    g_test_add_func("/grid/picture/large", test_large_grid);
    g_test_add_func("/grid/picture/exam-figure", test_exam_figure);
    return g_test_run();
}
