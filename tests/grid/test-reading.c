#include "grid/grids.h"

static const char *get_text(JsonObject *object, const char *member)
{
    return json_object_get_string_member_with_default(object, member, NULL);
}

static TfFit recognise(const char *text)
{
    return tf_grid_kind.recognise(text, strlen(text), &(TfHints){NULL});
}

static void assert_refused(const char *text, TfHints hints, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(TfProblem) problem = tf_grid_kind.read(text, strlen(text), &hints, notes, &error);
    if (problem)
        g_error("“%.400s” was not refused", text);
    assert_contains(error->message, cause);
}

static void test_course_files(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("problems/grid-index.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonObject *object = cases->pdata[i];
        g_autofree char *text = test_read_file("data/problems", get_text(object, "file"));
        const TfHints hints = {test_get_argument(object, "--start", NULL),
                               test_get_argument(object, "--goal", NULL)};
        g_assert_cmpint(recognise(text), ==, TF_FIT_PLAINLY);
        if (json_object_has_member(object, "refusal")) {
            assert_refused(text, hints, "second start on line 2");
            continue;
        }
        JsonObject *expected = json_object_get_object_member(object, "expect");
        JsonArray *path = json_object_get_array_member(expected, "path");
        g_autoptr(TfProblem) problem = test_grid_with(text, hints);
        g_autofree char *start = tf_problem_name_state(problem, &problem->start);
        g_autofree char *goal = tf_problem_name_goals(problem);
        g_assert_cmpstr(start, ==, json_array_get_string_element(path, 0));
        g_assert_cmpstr(goal, ==, json_array_get_string_element(path, json_array_get_length(path) - 1));
        g_assert_cmpint(problem->n_states, ==, json_object_get_int_member(expected, "states"));
        g_assert_cmpfloat(tf_amount_to_double(test_measure(problem, FOUR, TF_MEASURE_COST)), ==,
                          json_object_get_double_member(expected, "cost"));
    }
}

static void test_shapes(void)
{
    static const char *const fits[] = {
        [TF_FIT_NO] = "no", [TF_FIT_PERHAPS] = "perhaps", [TF_FIT_PLAINLY] = "plainly"};
    g_autoptr(GPtrArray) cases = test_read_cases("problems/grid-shapes.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonObject *object = cases->pdata[i];
        const char *text = get_text(object, "text");
        const TfHints hints = {get_text(object, "start"), get_text(object, "goal")};
        g_test_message("%s", get_text(object, "name"));
        g_assert_cmpstr(fits[tf_grid_kind.recognise(text, strlen(text), &hints)], ==,
                        get_text(object, "fit"));
        if (get_text(object, "refusal")) {
            assert_refused(text, hints, get_text(object, "refusal"));
            continue;
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(GString) notes = g_string_new(NULL);
        g_autoptr(TfProblem) problem = tf_grid_kind.read(text, strlen(text), &hints, notes, &error);
        g_assert_no_error(error);
        g_autofree char *grid = tf_grid_kind.format(problem);
        g_assert_cmpstr(grid, ==, get_text(object, "grid"));
        assert_contains(notes->str, json_object_get_string_member_with_default(object, "note", ""));
    }
}

static void assert_no_grid(const char *text)
{
    if (recognise(text) != TF_FIT_NO)
        g_error("“%s” could be a grid", text);
}

static void test_puzzles_are_no_grids(void)
{
    g_autoptr(GPtrArray) boards = test_read_cases("boards.jsonl");
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "data", "files", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (guint i = 0; i < boards->len; i++)
        assert_no_grid(get_text(boards->pdata[i], "text"));
    for (const char *name = g_dir_read_name(files); name; name = g_dir_read_name(files)) {
        g_autofree char *text = test_read_file("data/files", name);
        assert_no_grid(text);
    }
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(TfProblem) problem = test_random_grid(random);
        g_autofree char *text = tf_grid_kind.format(problem);
        g_autoptr(GString) notes = g_string_new(NULL);
        g_autoptr(TfProblem) again = tf_grid_kind.read(text, strlen(text), &(TfHints){NULL}, notes, NULL);
        if (!again || notes->len > 0 || (strpbrk(text, ".#:") && recognise(text) != TF_FIT_PLAINLY))
            g_error("“%s” is not plainly read", text);
        const TfGrid *grid = tf_grid_from_problem(problem);
        const TfGrid *other = tf_grid_from_problem(again);
        g_assert_cmpmem(grid->costs, tf_grid_count_cells(grid), other->costs, tf_grid_count_cells(other));
        g_assert_true(grid->rows == other->rows && grid->has_eight_neighbours == other->has_eight_neighbours);
        g_assert_cmpuint(problem->start.number, ==, again->start.number);
        g_assert_cmpmem(problem->goals->data, problem->goals->len * sizeof(TfState), again->goals->data,
                        again->goals->len * sizeof(TfState));
    }
}

static char *make_text(guint rows, guint columns, char filling)
{
    char *text = g_strnfill((gsize)rows * (columns + 1), filling);
    for (guint row = 1; row <= rows; row++)
        text[row * (columns + 1) - 1] = '\n';
    text[0] = 'S';
    text[rows * (columns + 1) - 2] = 'G';
    return text;
}

static void test_limits(void)
{
    static const struct {
        guint rows, columns;
        char filling;
        const char *refusal;
    } cases[] = {
        {2048, 2048, '.'},
        {4096, 2, '.'},
        {2, 4096, '.'},
        {7, 143, 'G'},
        {4097, 2, '.', "at most 4,096 rows"},
        {20000, 2, '.', "at most 4,096 rows"},
        {2, 4097, '.', "at most 4,096 rows"},
        {6, 167, 'G', "at most 1,000 goals"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = make_text(cases[i].rows, cases[i].columns, cases[i].filling);
        if (cases[i].refusal) {
            assert_refused(text, (TfHints){NULL}, cases[i].refusal);
            continue;
        }
        g_autoptr(TfProblem) problem = test_grid(text);
        g_assert_cmpuint(problem->n_states, ==, (guint64)cases[i].rows * cases[i].columns);
    }
}

static void test_other_encoding(void)
{
    assert_refused("S..\n.\xa8\x80.\n..G\n", (TfHints){NULL}, "Line 2 of the grid is not UTF-8");
}

static void test_choosing_ends(void)
{
    static const char text[] = "1 0 0 0\n0 0 0 1\n";
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(TfProblem) problem = tf_grid_read_choosing_ends(text, strlen(text), notes, NULL);
    g_autofree char *grid = tf_grid_kind.format(problem);
    g_assert_cmpstr(grid, ==, "#S..\n..G#\n");
    assert_contains(notes->str, "no start, so it was put at 0,1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grid/reading/course-files", test_course_files);
    g_test_add_func("/grid/reading/shapes", test_shapes);
    g_test_add_func("/grid/reading/puzzles-are-no-grids", test_puzzles_are_no_grids);
    g_test_add_func("/grid/reading/round-trip", test_round_trip);
    g_test_add_func("/grid/reading/limits", test_limits);
    g_test_add_func("/grid/reading/other-encoding", test_other_encoding);
    g_test_add_func("/grid/reading/choosing-ends", test_choosing_ends);
    return g_test_run();
}
