#include "draw/support/reading.h"
#include "draw/support/stage.h"

#include "draw/graph/curve.h"
#include "draw/graph/figure.h"
#include "space/graph/graph-kind.h"

#define DESK ((TfPoint){700, 480})

static TestStage *set_stage(const char *graph, const char *arguments)
{
    if (!strchr(graph, '\n'))
        return test_stage_new("--graph %s --view space %s", graph, arguments);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "own.graph", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(path, graph, -1, NULL));
    return test_stage_new("--graph %s --view space %s", path, arguments);
}

static GArray *draw(const char *graph, const char *arguments)
{
    g_autoptr(TestStage) stage = set_stage(graph, arguments);
    return test_stage_draw(stage, DESK);
}

static GArray *draw_figure(const char *graph)
{
    g_autoptr(TfProblem) problem = test_problem(graph);
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    tf_graph_ends_drawing.draw(test_canvas_begin(tf_graph_ends_drawing.measure(&theme, problem)), problem);
    return test_canvas_end();
}

/* The colour of the last line that passes under a label. */
static const char *read_edge(const GArray *report, const char *label)
{
    const TfPoint at = tf_box_centre(test_find_text(report, TF_TEXT_MOVE, label)->box);
    const char *colour = NULL;
    for_each_drawn(drawn, report)
    {
        if (drawn->kind == TF_DRAWN_STROKE && tf_box_holds(tf_box_grow(drawn->box, 4), at))
            colour = test_name_colour(drawn->colour);
    }
    return colour;
}

static void test_romania(void)
{
    g_autoptr(TestStage) stage = set_stage("romania", "--algorithm astar --step 4");
    g_autoptr(GArray) report = test_stage_draw(stage, DESK);
    test_assert_legible(report, "Romania");
    assert_contains(test_read(report, TF_TEXT_LEGEND, EVERYWHERE), "In each circle: h.");
    assert_text(read_edge(report, "99"), "current");
    assert_text(read_edge(report, "211"), "open");
    assert_text(read_edge(report, "118"), "closed");

    const TfView *view = stage->scenes[0].view;
    const TfPoint fagaras = tf_box_centre(test_find_text(report, TF_TEXT_SCORE, "176")->box);
    const TfPoint name = tf_box_centre(test_find_text(report, TF_TEXT_NODE, "Fagaras")->box);
    const TfPoint neamt = tf_box_centre(test_find_text(report, TF_TEXT_SCORE, "234")->box);
    g_assert_cmpuint(test_stage_find_node(stage, DESK, fagaras), ==, view->current);
    g_assert_cmpuint(test_stage_find_node(stage, DESK, name), ==, view->current);
    g_assert_cmpuint(test_stage_find_node(stage, DESK, neamt), ==, TF_NO_NODE);
    g_assert_true(neamt.x > fagaras.x && neamt.y < fagaras.y);
}

static double measure_gap(const TfDrawn *name, const TfDrawn *value)
{
    const TfPoint centre = tf_box_centre(value->box);
    return tf_point_get_distance(tf_box_find_nearest(name->box, centre), centre);
}

/* The names that stand nearer to another city's h than to their own. */
static guint count_stray_names(const GArray *report, const TfGraph *graph, const TfHeuristic *heuristic)
{
    guint count = 0;
    for (guint i = 0; i < graph->nodes->len; i++) {
        const TfState state = tf_state_from_number(i);
        const TfDrawn *name = test_find_text(report, TF_TEXT_NODE, tf_graph_get_node(graph, i)->name);
        const TfDrawn *own =
            test_find_text(report, TF_TEXT_SCORE, TF_AMOUNT(tf_heuristic_estimate(heuristic, &state)));
        bool is_stray = false;
        for_each_drawn(drawn, report)
        {
            is_stray |= drawn->role == TF_TEXT_SCORE && measure_gap(name, drawn) < measure_gap(name, own);
        }
        count += is_stray ? 1 : 0;
    }
    return count;
}

/* The sizes are around that of the map in Present, beside its tree on a projector of 1024×768. A wide font
 * leaves a few strays, which a line joins to their cities. */
static void test_names_in_a_narrow_picture(void)
{
    g_autoptr(TestStage) stage = set_stage("romania", "--algorithm astar --step 0");
    const TfView *view = stage->scenes[0].view;
    const TfGraph *graph = tf_graph_problem_get_graph(view->problem);
    guint n_names = 0;
    guint n_strays = 0;
    for (int width = 350; width < 400; width += 5) {
        for (int height = 380; height <= 420; height += 20) {
            g_autoptr(GArray) report = test_stage_draw(stage, (TfPoint){width, height});
            g_assert_null(
                strstr(test_read(report, TF_TEXT_LEGEND, EVERYWHERE), "Some labels need more room"));
            n_names += graph->nodes->len;
            n_strays += count_stray_names(report, graph, view->summary->heuristic);
        }
    }
    g_assert_cmpuint(n_strays, <, n_names / 10);
}

static void test_better_paths(void)
{
    g_autoptr(GArray) reopened = draw("reopening", "--algorithm astar --step 4");
    assert_reads(reopened, TF_TEXT_WORKING, "reopened: g 4 → 2");
    assert_reads(reopened, TF_TEXT_SCORE, "h = 3 | h = 5 | h = 1 | h = 1 | h = 0");
    g_autoptr(GArray) better = draw("late-goal-test", "--algorithm ucs --goal none --step 3");
    assert_reads(better, TF_TEXT_WORKING, "better path: g 10 → 6");
    assert_reads(better, TF_TEXT_SCORE, "g = 0 | g = 6 | g = 2 | g = 4");
    g_autoptr(TestStage) stage = set_stage("late-goal-test", "--algorithm ucs --goal none --step 3");
    test_stage_seek(stage, 1);
    g_autoptr(GArray) earlier = test_stage_draw(stage, DESK);
    assert_reads(earlier, TF_TEXT_WORKING, "");
    assert_reads(earlier, TF_TEXT_SCORE, "g = 0 | g = 10 | g = 2");
}

static void test_hiding(void)
{
    g_autoptr(TestStage) stage = set_stage("reopening", "--algorithm astar --step 4");
    TfScene *scene = &stage->scenes[0];
    scene->hidden = TF_HIDE_SCORES;
    g_autoptr(GArray) bare = test_stage_draw(stage, DESK);
    assert_reads(bare, TF_TEXT_SCORE, "");
    assert_reads(bare, TF_TEXT_WORKING, "reopened");
    scene->shows_order = true;
    g_autoptr(GArray) numbered = test_stage_draw(stage, DESK);
    assert_reads(numbered, TF_TEXT_ORDER, "1 | 4 | 2 | 3");
    scene->hidden = TF_HIDE_ORDER;
    g_autoptr(GArray) unordered = test_stage_draw(stage, DESK);
    g_autoptr(GPtrArray) path = test_select(unordered, TF_DRAWN_STROKE, "current");
    assert_reads(unordered, TF_TEXT_ORDER, "");
    g_assert_cmpuint(path->len, ==, 0);
}

static void test_actions(void)
{
    g_autoptr(GArray) few = draw("start: S\ngoal: G\nS -> G: 1 via walk\nS -> G: 3 via bus\nG -> G: 2\n", "");
    assert_reads(few, TF_TEXT_MOVE, "walk: 1 | bus: 3 | 2");
    g_autoptr(GArray) many = draw("water-jugs", "--algorithm bfs --step 1");
    assert_reads(many, TF_TEXT_MOVE, "fill the large jug | fill the small jug");
    g_autoptr(GArray) solved = draw("water-jugs", "--algorithm bfs");
    assert_reads(solved, TF_TEXT_MOVE,
                 "fill the large jug | pour large into small | empty the small jug | pour large into small | "
                 "fill the large jug | pour large into small");
}

static void test_figure(void)
{
    g_autoptr(GArray) report = draw_figure("start: S\ngoal: G\nS -> G: 2.5\nh(S) = 2\nh2(S) = inf\n");
    test_assert_legible(report, "the figure");
    assert_reads(report, TF_TEXT_NODE, "S | G");
    assert_reads(report, TF_TEXT_SCORE, "h = 2, h2 = ∞ | h = 0, h2 = 0");
    assert_reads(report, TF_TEXT_MOVE, "2.5");
    assert_reads(report, TF_TEXT_CAPTION, "Start: S. Goal: G.");
    g_autoptr(GArray) river = draw_figure("river-crossing");
    assert_contains(test_read(river, TF_TEXT_MOVE, EVERYWHERE), "cross with the cabbage");
}

/* A tree with further edges, some of which are loops or parallel. Every third graph has random positions. */
static char *make_graph(GRand *random, int n_nodes, int n_edges, int round)
{
    const char *stem = round % 2 ? "Town " : "N";
    GString *text = g_string_new("");
    g_string_printf(text, "start: %s0\ngoal: %s%d\n", stem, stem, n_nodes - 1);
    for (int i = 1; i <= n_edges; i++)
        g_string_append_printf(text, "%s%d %s %s%d: %d\n", stem, g_rand_int_range(random, 0, MIN(i, n_nodes)),
                               i >= n_nodes || g_rand_boolean(random) ? "->" : "--", stem,
                               i < n_nodes ? i : g_rand_int_range(random, 0, n_nodes),
                               g_rand_int_range(random, 2, 100));
    for (int i = 0; i < n_nodes; i++) {
        g_string_append_printf(text, "h(%s%d) = %d\n", stem, i, g_rand_int_range(random, 0, 100));
        if (round % 3 == 2)
            g_string_append_printf(text, "at(%s%d) = %d, %d\n", stem, i, g_rand_int_range(random, 0, 90),
                                   g_rand_int_range(random, 0, 60));
    }
    return g_string_free(text, FALSE);
}

static void assert_labels(const GArray *report, guint n_nodes, guint n_edges)
{
    guint counts[TF_TEXT_Y_TICK + 1] = {0};
    for_each_drawn(drawn, report)
    {
        counts[drawn->role] += drawn->kind == TF_DRAWN_TEXT ? 1 : 0;
    }
    g_assert_cmpuint(counts[TF_TEXT_NODE], ==, n_nodes);
    g_assert_cmpuint(counts[TF_TEXT_SCORE], ==, n_nodes);
    g_assert_cmpuint(counts[TF_TEXT_MOVE], ==, n_edges);
    test_assert_legible(report, "a random graph");
}

static void test_no_label_covers_another(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    for (int round = 0; round < (g_test_thorough() ? 580 : 29); round++) {
        const int n_nodes = 2 + round % 29;
        const int n_edges = n_nodes * 3 / 2;
        g_autofree char *text = make_graph(random, n_nodes, n_edges, round);
        g_test_message("round %d", round);
        g_autoptr(GArray) picture = draw(text, "--algorithm astar --step 5");
        assert_labels(picture, n_nodes, n_edges);
        g_autoptr(GArray) figure = draw_figure(text);
        assert_labels(figure, n_nodes, n_edges);
    }
}

static void test_positions(void)
{
    static const char TEXT[] = "start: S\ngoal: G\nS -> A\nS -> B\nA -> G\nB -> G\n";
    g_autoptr(TfProblem) problem = test_problem(TEXT);
    g_autoptr(TfProblem) again = test_problem(TEXT);
    g_assert_true(tf_problem_equal(problem, again));
    g_autofree char *saved = problem->kind->format(problem);
    assert_contains(saved, "at(S) = 0, ");

    g_autofree char *longer = g_strconcat(saved, "G -> New\n", NULL);
    g_autoptr(TfProblem) grown = test_problem(longer);
    g_autofree char *saved_again = grown->kind->format(grown);
    assert_contains(saved_again, strstr(saved, "at(S)"));
    assert_contains(saved_again, "at(New)");
}

static void test_too_large(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *text = make_graph(random, 201, 200, 0);
    g_autoptr(TestStage) stage = set_stage(text, "--step 1");
    g_array_unref(test_stage_draw(stage, DESK));
    g_assert_nonnull(stage->viewport.tree);
    g_assert_cmpuint(stage->viewport.n_panes, ==, 1);
    g_autoptr(GArray) figure = draw_figure(text);
    assert_contains(test_read(figure, TF_TEXT_CAPTION, EVERYWHERE), "too large to draw");
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/graph/picture/romania", test_romania);
    g_test_add_func("/graph/picture/names-in-a-narrow-picture", test_names_in_a_narrow_picture);
    g_test_add_func("/graph/picture/better-paths", test_better_paths);
    g_test_add_func("/graph/picture/hiding", test_hiding);
    g_test_add_func("/graph/picture/actions", test_actions);
    g_test_add_func("/graph/picture/figure", test_figure);
    g_test_add_func("/graph/picture/no-label-covers-another", test_no_label_covers_another);
    g_test_add_func("/graph/picture/positions", test_positions);
    g_test_add_func("/graph/picture/too-large", test_too_large);
    return g_test_run();
}
