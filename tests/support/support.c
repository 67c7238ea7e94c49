#include "support/support.h"

#include "kinds/built-in.h"
#include "kinds/kinds.h"
#include "space/tiles/read/reader.h"

#include <sys/wait.h>

void test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

TfPuzzle test_puzzle(const char *text)
{
    g_auto(GStrv) boards = g_strsplit(text, ";", 2);
    TfReading reading;
    g_assert_true(tf_read_puzzle(boards[0], strlen(boards[0]), TF_NO_HINTS, &reading, NULL));
    g_assert_true(!boards[1] || tf_read_goal(boards[1], (TfBoardHints){reading.puzzle.start.size},
                                             &reading.puzzle.goal, NULL));
    return reading.puzzle;
}

TfSpec *test_spec(const char *spelling)
{
    g_autoptr(GError) error = NULL;
    TfSpec *spec = tf_spec_new();
    tf_spec_apply_spelling(spec, NULL, spelling, &error);
    g_assert_no_error(error);
    return spec;
}

TfProblem *test_problem(const char *text)
{
    if (tf_built_in_find(text, NULL))
        return tf_built_in_load(tf_built_in_find(text, NULL));
    if (!strchr(text, '\n')) {
        const TfPuzzle puzzle = test_puzzle(text);
        return tf_tile_problem_new(&puzzle);
    }
    g_autoptr(GError) error = NULL;
    TfProblem *problem = tf_problem_read(NULL, text, strlen(text), NULL, NULL, &error);
    g_assert_no_error(error);
    return problem;
}

TfSearch *test_search(const TfProblem *problem, const char *spelling)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TfSpec) spec = test_spec(spelling);
    TfSearch *search = tf_search_new(problem, spec, NULL, &error);
    g_assert_no_error(error);
    return search;
}

TfSearch *test_solve(const char *text, const char *spelling)
{
    g_autoptr(TfProblem) problem = test_problem(text);
    TfSearch *search = test_search(problem, spelling);
    tf_search_finish(search, NULL);
    return search;
}

JsonObject *test_parse_object(const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node = json_from_string(line, &error);
    g_assert_no_error(error);
    return json_node_dup_object(node);
}

GPtrArray *test_read_cases(const char *name)
{
    g_autofree char *text = NULL;
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", name, NULL);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *cases = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
    for (char **line = lines; *line; line++)
        g_ptr_array_add(cases, test_parse_object(*line));
    g_assert_cmpuint(cases->len, >, 0);
    return cases;
}

TestRun test_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TMP", g_get_user_data_dir(), TRUE);
    environment = g_environ_setenv(environment, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
    TestRun run = {0};
    g_assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-c", command, NULL}, environment, 0, NULL, NULL,
                               &run.out, &run.err, &run.status, NULL));
    g_assert_true(WIFEXITED(run.status));
    run.status = WEXITSTATUS(run.status);
    return run;
}

void test_assert_prints(const char *script, const char *expected)
{
    g_auto(TestRun) run = test_run("cd $TMP; exec 2>&1; %s", script);
    g_assert_cmpstr(run.out, ==, expected);
}

void test_run_clear(TestRun *run)
{
    g_free(run->out);
    g_free(run->err);
}

char *test_join_arguments(JsonArray *arguments)
{
    GString *line = g_string_new("");
    for (guint i = 0; i < json_array_get_length(arguments); i++) {
        g_autofree char *quoted = g_shell_quote(json_array_get_string_element(arguments, i));
        g_string_append_printf(line, " %s", quoted);
    }
    return g_string_free(line, FALSE);
}

static bool is_number(JsonNode *node)
{
    return JSON_NODE_HOLDS_VALUE(node) && (json_node_get_value_type(node) == G_TYPE_DOUBLE ||
                                           json_node_get_value_type(node) == G_TYPE_INT64);
}

/* A cost of 6 and one of 6.0 are the same. */
static bool is_same_value(JsonNode *a, JsonNode *b)
{
    return is_number(a) && is_number(b) ? json_node_get_double(a) == json_node_get_double(b)
                                        : json_node_equal(a, b);
}

static bool is_same(JsonNode *a, JsonNode *b)
{
    if (JSON_NODE_HOLDS_ARRAY(a) && JSON_NODE_HOLDS_ARRAY(b)) {
        JsonArray *lists[] = {json_node_get_array(a), json_node_get_array(b)};
        bool is_equal = json_array_get_length(lists[0]) == json_array_get_length(lists[1]);
        for (guint i = 0; is_equal && i < json_array_get_length(lists[0]); i++)
            is_equal =
                is_same_value(json_array_get_element(lists[0], i), json_array_get_element(lists[1], i));
        return is_equal;
    }
    return is_same_value(a, b);
}

void test_assert_fields(const char *line, JsonObject *expected)
{
    g_autoptr(JsonObject) object = test_parse_object(line);
    g_autoptr(GList) names = json_object_get_members(expected);
    for (const GList *name = names; name; name = name->next)
        if (!json_object_has_member(object, name->data) ||
            !is_same(json_object_get_member(object, name->data),
                     json_object_get_member(expected, name->data)))
            g_error("“%s” is not as expected in %s", (const char *)name->data, line);
}
