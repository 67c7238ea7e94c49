#include "support/support.h"

#include "kinds/kinds.h"
#include "space/graph/graph-kind.h"
#include "space/graph/read/reader.h"
#include "space/graph/writer.h"

static const char *get_text(JsonObject *object, const char *member)
{
    return json_object_get_string_member_with_default(object, member, NULL);
}

static const char *get_argument(JsonObject *object, const char *flag)
{
    JsonArray *arguments = json_object_get_array_member(object, "args");
    for (guint i = 0; i + 1 < json_array_get_length(arguments); i++)
        if (g_str_equal(json_array_get_string_element(arguments, i), flag))
            return json_array_get_string_element(arguments, i + 1);
    return NULL;
}

static char *read_data(const char *folder, const char *name)
{
    char *text = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", folder, name, NULL), &text, NULL, NULL));
    return text;
}

static void assert_solution(const TfProblem *problem, JsonObject *expected)
{
    g_autoptr(TfSearch) search = test_search(problem, "astar");
    g_assert_cmpint(tf_search_finish(search, NULL), ==, TF_SOLVED);
    const TfSummary *summary = tf_search_get_summary(search);
    const TfGraph *graph = tf_graph_problem_get_graph(problem);
    g_autoptr(GArray) states = tf_summary_list_states(summary);
    JsonArray *path = json_object_get_array_member(expected, "path");
    g_assert_cmpuint(states->len, ==, json_array_get_length(path));
    for (guint i = 0; i < states->len; i++)
        g_assert_cmpstr(tf_graph_get_node(graph, tf_states_get(states, i).number)->name, ==,
                        json_array_get_string_element(path, i));
    g_assert_cmpfloat(tf_amount_to_double(summary->cost), ==,
                      json_object_get_double_member(expected, "cost"));
    g_assert_cmpint(graph->nodes->len, ==, json_object_get_int_member(expected, "states"));
    g_assert_cmpint(tf_graph_is_directed(graph), ==, json_object_get_boolean_member(expected, "directed"));
    if (json_object_has_member(expected, "h"))
        g_assert_cmpuint(*tf_graph_get_estimate(graph, 0, problem->start.number), ==,
                         tf_amount_from_count(json_object_get_int_member(expected, "h")));
}

static void test_course_files(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("problems/graph-index.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonObject *object = cases->pdata[i];
        g_test_message("%s", get_text(object, "file"));
        g_autofree char *text = read_data("problems", get_text(object, "file"));
        const TfHints hints = {get_argument(object, "--start"), get_argument(object, "--goal")};
        g_autoptr(GError) error = NULL;
        g_autoptr(TfProblem) problem = tf_problem_read(NULL, text, strlen(text), &hints, NULL, &error);
        if (get_text(object, "refusal")) {
            g_assert_true(error && g_regex_match_simple(get_text(object, "refusal"), error->message, 0, 0));
            continue;
        }
        g_assert_no_error(error);
        assert_solution(problem, json_object_get_object_member(object, "expect"));
    }
}

static void test_shapes(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("problems/graph-shapes.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonObject *object = cases->pdata[i];
        const char *text = get_text(object, "text");
        g_test_message("%s", get_text(object, "name"));
        g_assert_cmpint(tf_graph_recognise(text, strlen(text), NULL) == TF_FIT_PLAINLY, ==,
                        json_object_get_boolean_member(object, "is_graph"));
        g_autoptr(GError) error = NULL;
        g_autoptr(GString) notes = g_string_new("");
        g_autoptr(TfGraph) graph = tf_graph_read(text, strlen(text), NULL, notes, NULL, &error);
        g_assert_cmpstr(error ? error->message : NULL, ==, get_text(object, "refusal"));
        if (!graph)
            continue;
        g_autofree char *written = tf_graph_write(graph);
        g_assert_cmpstr(written, ==, get_text(object, "graph"));
        g_assert_cmpstr(notes->str, ==, get_text(object, "notes"));
    }
}

static void assert_other_kind(const char *text)
{
    const TfKind *kinds[TF_MAX_KINDS];
    const guint count = tf_kinds_recognise(text, strlen(text), &(TfHints){NULL}, kinds);
    for (guint i = 0; i < count; i++)
        if (kinds[i] == &tf_graph_kind)
            g_error("“%s” was taken for a graph", text);
}

static void test_other_kinds(void)
{
    g_autoptr(GPtrArray) boards = test_read_cases("boards.jsonl");
    for (guint i = 0; i < boards->len; i++)
        assert_other_kind(get_text(boards->pdata[i], "text"));
    static const char *const FOLDERS[] = {"files", "problems"};
    for (gsize i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_autoptr(GDir) files =
            g_dir_open(g_test_get_filename(G_TEST_DIST, "data", FOLDERS[i], NULL), 0, NULL);
        for (const char *name = g_dir_read_name(files); name; name = g_dir_read_name(files)) {
            g_autofree char *text = read_data(FOLDERS[i], name);
            if (!g_str_has_prefix(name, "graph") && !g_str_has_suffix(name, ".jsonl"))
                assert_other_kind(text);
        }
    }
}

static TfGraph *make_awkward_graph(GRand *random)
{
    static const char *const NAMES[] = {"A",    "Old Mill",    "7",     "007", "none",  "start",
                                        "h",    "a, b",        "x:y",   "#1",  "(0,0)", "A -> B",
                                        "北京", "it's",        "\"q\"", "via", "1 2",   "graph",
                                        "1.",   "Cluj-Napoca", "edges", "inf", "c",     "a\nb"};
    TfGraph *graph = tf_graph_new();
    for (int i = g_rand_int_range(random, 1, 8); i > 0; i--)
        tf_graph_add_node(graph, NAMES[g_rand_int_range(random, 0, G_N_ELEMENTS(NAMES))], NULL);
    const int n_nodes = (int)graph->nodes->len;
    for (int i = g_rand_int_range(random, 0, 10); i > 0; i--)
        tf_graph_add_edge(
            graph,
            (TfGraphEdge){g_rand_int_range(random, 0, n_nodes), g_rand_int_range(random, 0, n_nodes),
                          g_rand_int_range(random, 0, 9) * TF_ONE / 2, g_rand_boolean(random),
                          (char *)(i % 4 ? NULL : NAMES[g_rand_int_range(random, 0, G_N_ELEMENTS(NAMES))])});
    if (g_rand_boolean(random))
        *tf_graph_get_estimate(graph, tf_graph_add_table(graph, "h", NULL), 0) = TF_INFINITE;
    TfGraphNode *placed = tf_graph_get_node(graph, 0);
    *placed = (TfGraphNode){placed->name, g_rand_boolean(random), -1.5, 20};
    graph->start = g_rand_int_range(random, 0, n_nodes);
    for (guint i = 0; i < graph->nodes->len; i++)
        if (g_rand_int_range(random, 0, 3) == 0)
            g_array_append_val(graph->goals, i);
    return graph;
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(TfGraph) graph = make_awkward_graph(random);
        g_autofree char *text = tf_graph_write(graph);
        g_autoptr(GError) error = NULL;
        g_autoptr(TfGraph) again = tf_graph_read(text, strlen(text), NULL, NULL, NULL, &error);
        g_autofree char *text_again = again ? tf_graph_write(again) : g_strdup(error->message);
        g_assert_cmpstr(text_again, ==, text);
    }
}

static void assert_refused(const char *text, gsize length, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(tf_graph_read(text, length, NULL, NULL, NULL, &error));
    assert_contains(error->message, cause);
}

static void test_limits(void)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < 100000; i++)
        g_string_append_printf(text, "n%u -> n%u: 2\n", i, i + 1);
    g_autoptr(TfGraph) graph = tf_graph_read(text->str, text->len, NULL, NULL, NULL, NULL);
    g_assert_cmpuint(graph->edges->len, ==, 100000);

    /* Two groups of 1,000 nodes make a million edges. */
    g_autoptr(GString) group = g_string_new("");
    for (guint i = 0; i < 1000; i++)
        g_string_append_printf(group, "n%u ", i);
    g_string_printf(text, "digraph { {%s} -> {%s} }", group->str, group->str);
    assert_refused(text->str, text->len, "at most 500,000 edges");

    g_autofree char *opening = g_strnfill(5000, '[');
    g_autofree char *closing = g_strnfill(5000, ']');
    g_string_printf(text, "%s%s", opening, closing);
    assert_refused(text->str, text->len, "at most 100 deep");
    g_autofree char *name = g_strnfill(201, 'a');
    g_string_printf(text, "A -> %s: 1", name);
    assert_refused(text->str, text->len, "limit of 200 characters");
    g_autofree char *huge = g_malloc0(TF_GRAPH_MAX_TEXT + 1);
    assert_refused(huge, TF_GRAPH_MAX_TEXT + 1, "32");
    assert_refused("A -- B\nB -- \xb1\xb1", 14, "Line 2: This is not UTF-8");
}

static void test_unclosed_bracket(void)
{
    static const char TEXT[] = "S -- A: 2\nc(: G\n";
    g_autoptr(TfGraph) graph = tf_graph_read(TEXT, strlen(TEXT), NULL, NULL, NULL, NULL);
    g_assert_cmpuint(graph->nodes->len, ==, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/graph/reading/course-files", test_course_files);
    g_test_add_func("/graph/reading/shapes", test_shapes);
    g_test_add_func("/graph/reading/other-kinds", test_other_kinds);
    g_test_add_func("/graph/reading/round-trip", test_round_trip);
    g_test_add_func("/graph/reading/limits", test_limits);
    g_test_add_func("/graph/reading/unclosed-bracket", test_unclosed_bracket);
    return g_test_run();
}
