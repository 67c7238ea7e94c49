#include "lesson/lesson.h"
#include "support/support.h"

#include "base/text.h"
#include "search/view.h"

#include "lesson/course.h"
#include "lesson/script.h"

#define HEAD "[Lesson]\nformat=1\nstart=1 2/0 3\n"
#define ROMANIA "[Lesson]\nformat=3\nkind=graph\nproblem=romania\n"

static char *read_data(const char *name)
{
    char *text = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", name, NULL), &text, NULL, NULL));
    return text;
}

static char *rewrite(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TfLesson) lesson = tf_lesson_read(NULL, text, strlen(text), NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) bytes = tf_lesson_format(lesson);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Every later release must open these files whole. */
static void test_formats(void)
{
    g_autofree char *first = read_data("lesson-1.tilefront");
    g_autofree char *second = read_data("lesson-2.tilefront");
    g_autofree char *first_again = rewrite(first);
    g_autofree char *second_again = rewrite(second);
    tf_text_replace(&first, "^format=1$", "format=3");
    tf_text_replace(&second, "^format=2$", "format=3");
    tf_text_replace(&first, "^start=", "kind=tiles\nstart=");
    tf_text_replace(&second, "^start=", "kind=tiles\nstart=");
    tf_text_replace(&first, "\\\\n", "\n| ");
    /* A kind's own rules are now written after the other options. */
    tf_text_replace(&first, "(?s)(cost=tile\\n)(.*)(notation=tile\\n)(.*max-memory=512m\\n)", "\\2\\4\\1\\3");
    g_assert_cmpstr(first_again, ==, first);
    g_assert_cmpstr(second_again, ==, second);
    g_autofree char *escaped = rewrite(HEAD "text=a\\sb\\\\n\\alpha");
    assert_contains(escaped, "text=a b\\n\\alpha\n");
}

static TfLesson *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    TfLesson *lesson = tf_lesson_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return lesson;
}

static void test_format_3_comes_back(void)
{
    const char *const kinds[] = {"tiles", "graph", "grid"};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *name = g_strdup_printf("lesson-3-%s.tilefront", kinds[i]);
        g_autofree char *text = read_data(name);
        g_autofree char *again = rewrite(text);
        g_autoptr(TfLesson) lesson = parse(text);
        g_assert_cmpstr(again, ==, text);
        g_assert_cmpstr(lesson->problem->kind->name, ==, kinds[i]);
    }
}

/* The names of the nodes that the first stop of a pinned lesson gives, each followed by a bar. */
static void assert_stop_names(const char *file, TfDirection direction, const char *expected)
{
    g_autofree char *text = read_data(file);
    g_autoptr(TfLesson) lesson = parse(text);
    g_autoptr(TfSearch) search = tf_search_new(lesson->problem, lesson->searches->pdata[0], NULL, NULL);
    tf_search_finish(search, NULL);
    g_autoptr(TfView) view = tf_view_new(search);
    const TfStop *stop = tf_lesson_stop(lesson, 0);
    tf_view_seek(view, (TfMoment){stop->step, 0});
    TfNodeId nodes[TF_MAX_POINTED];
    g_autoptr(GString) names = g_string_new("");
    for (guint i = 0, count = tf_direction_find_nodes(stop->given[direction], 0, view, nodes); i < count;
         i++) {
        const TfState state = tf_view_get_state(view, nodes[i]);
        g_autofree char *name = tf_problem_name_state(view->problem, &state);
        g_string_append_printf(names, "%s|", name);
    }
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_stops_take_any_name(void)
{
    assert_stop_names("lesson-3-graph.tilefront", TF_DIRECT_POINT,
                      "Old Mill|Paris, Texas|Gate #2|7|UUL|北京|");
    assert_stop_names("lesson-3-graph.tilefront", TF_DIRECT_ANSWER, "Gate #2|");
    assert_stop_names("lesson-3-grid.tilefront", TF_DIRECT_POINT, "0,1|1,0|");
    assert_stop_names("lesson-3-grid.tilefront", TF_DIRECT_ANSWER, "1,1|");
}

/* With its words, such a lesson is far beyond the limit of the earlier formats. */
static void test_large_map_comes_back(void)
{
    enum { SIDE = 512 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GString) map = g_string_new("");
    for (guint cell = 0; cell < SIDE * SIDE; cell++) {
        g_string_append_c(map, cell == 0                 ? 'S'
                               : cell == SIDE * SIDE - 1 ? 'G'
                                                         : "##...5"[g_rand_int(random) % 6]);
        if (cell % SIDE == SIDE - 1)
            g_string_append_c(map, '\n');
    }
    g_autoptr(TfProblem) problem = test_problem(map->str);
    g_autoptr(TfLesson) lesson = tf_lesson_new_for(problem);
    g_assert_true(tf_stop_direct(tf_lesson_add_stop(lesson, 1), problem, TF_DIRECT_POINT, "511,511", NULL));
    g_autoptr(GBytes) saved = tf_lesson_format(lesson);
    g_autofree char *text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
    g_autoptr(TfLesson) again = parse(text);
    g_assert_cmpuint(strlen(text), >, TF_MAX_LESSON_TEXT);
    g_assert_true(tf_problem_equal(again->problem, problem));
    g_assert_cmpstr(tf_lesson_stop(again, 0)->given[TF_DIRECT_POINT], ==, "511,511");
}

static void test_any_text_comes_back(void)
{
    static const char *const pieces[] = {"a",       "八",       " ",      "\t",     "\n",     "\r\n",   "\v",
                                         "\f",      "\xc2\x85", "\u2028", "\u3000", "\ufffd", "\\",     "\\n",
                                         "\\times", "#",        ";",      "|",      "=",      "[Stop]", "\""};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint round = 0; round < 500; round++) {
        g_autoptr(TfLesson) lesson = tf_lesson_new();
        g_autoptr(GString) text = g_string_new("");
        for (int i = g_rand_int_range(random, 0, 12); i > 0; i--)
            g_string_append(text, pieces[g_rand_int(random) % G_N_ELEMENTS(pieces)]);
        tf_lesson_set_text(lesson->texts, "text", text->str);
        g_autoptr(GBytes) saved = tf_lesson_format(lesson);
        g_autoptr(TfLesson) again =
            tf_lesson_parse(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), NULL);
        g_autofree char *kept = g_strdup(tf_lesson_get_text(again->texts, "text"));
        g_autofree char *typed = g_strdup(text->str);
        g_assert_cmpstr(kept, ==, tf_lesson_get_text(lesson->texts, "text"));
        tf_text_replace(&kept, "[\\h\\v]", "");
        tf_text_replace(&typed, "[\\h\\v]", "");
        g_assert_cmpstr(kept, ==, typed);
    }
}

static void test_comments_stay(void)
{
    g_autofree char *text = rewrite("# one\n[Lesson] ; two\nformat=1\nstart=1 2/0 3 # three\n# "
                                    "four\n[Search]\nties=oldest # five\n[Stop]\nstep=1 # six\n# seven");
    g_auto(GStrv) words = g_strsplit("one two three four five six seven", " ", -1);
    for (char **word = words; *word; word++)
        assert_contains(text, *word);
}

static void test_only_shipped_words_are_dropped(void)
{
    g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(5);
    tf_lesson_set_text(lesson->texts, "title", "Mine");
    g_hash_table_insert(tf_lesson_stop(lesson, 0)->texts, g_strdup("remark[de]"), g_strdup("Meins"));
    tf_lesson_drop_shipped_words(lesson);
    g_assert_cmpuint(g_hash_table_size(lesson->texts), ==, 1);
    g_assert_cmpuint(lesson->stops->len, ==, 1);
    g_assert_cmpuint(g_hash_table_size(tf_lesson_stop(lesson, 0)->texts), ==, 1);
}

static void test_own_words_stay(void)
{
    g_autoptr(TfLesson) shipped = tf_lesson_get_shipped(6);
    g_autoptr(TfLesson) own = tf_lesson_new();
    g_autoptr(TfLesson) retitled = tf_lesson_get_shipped(0);
    const char *topic = tf_lesson_get_text(shipped->texts, "topic");
    tf_lesson_set_text(own->texts, "topic", topic);
    tf_lesson_set_text(retitled->texts, "title", topic);
    tf_lesson_drop_shipped_words(own);
    tf_lesson_drop_shipped_words(retitled);
    g_assert_cmpstr(tf_lesson_get_text(own->texts, "topic"), ==, topic);
    g_assert_cmpstr(tf_lesson_get_text(retitled->texts, "title"), ==, topic);
    shipped->number = 0; /* as after a restart */
    tf_lesson_drop_shipped_words(shipped);
    g_assert_cmpuint(g_hash_table_size(shipped->texts), ==, 0);
}

static void test_long_texts_take_pages(void)
{
    g_autoptr(TfLesson) lesson = tf_lesson_new();
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GString) shown = g_string_new("");
    for (guint i = 0; i < 3000; i++)
        g_string_append_printf(text, "%sThis is sentence %u.", i ? " " : "", i);
    tf_lesson_set_text(lesson->texts, "text", text->str);
    g_autoptr(GArray) script = tf_script_make(lesson);
    for (guint i = 0; i < script->len; i++) {
        g_assert_cmpuint(strlen(tf_script_page(script, i)->text), <, 500);
        g_string_append_printf(shown, "%s%s", i ? " " : "", tf_script_page(script, i)->text);
    }
    g_assert_cmpstr(shown->str, ==, text->str);
}

static void test_everyday_variation(void)
{
    g_autofree char *clean = rewrite(HEAD "title=Week 1\n[Search]\nalgorithm=bfs\ngoal-test=generate\n");
    g_autofree char *untidy =
        rewrite("\xef\xbb\xbf# caf\xe9\r\n  [ LESSON ] \r\nFormat = 1\r\n\tStart = \"1 2/0 3\"  \r\nTITLE = "
                "Week 1 \r\n\r\n[search]\r\nAlgorithm = BFS # first\r\ngoal_test=Generate");
    tf_text_replace(&untidy, "^#.*\\n", "");
    g_assert_cmpstr(untidy, ==, clean);
}

static void test_mistakes(void)
{
    const char *const cases[][2] = {{HEAD "titel=x", "Line 4: “titel”"},
                                    {"[Lesson]\nnovelty=1\nformat=4", "newer"},
                                    {"[Lesson]\nformat=1", "“start”"},
                                    {HEAD "[Search]\nalgorithm=bfs\nalgorithm=dfs", "twice"},
                                    {HEAD "[Search]\nweight=heavy", "Line 5"},
                                    {HEAD "[Stop]\nremark=x", "“step”"},
                                    {HEAD "[Serch]", "“serch”"},
                                    {HEAD "[Stop]\nstep=1\npoint=five", "Line 6: “five”"},
                                    {HEAD "[Stop]\nstep=1\nhide=order, all", "“all”"},
                                    {ROMANIA "[Stop]\nstep=1\npoint=Paris", "Line 7: "},
                                    {"[Lesson]\nformat=3\nkind=maze", "“maze”"},
                                    {"[Lesson]\nformat=3\nkind=graph", "“problem”"},
                                    {HEAD "text=caf\xe9", "UTF-8"},
                                    {HEAD "[Search]\n[Search]\n[Search]\n[Search]\n[Search]", "At most 4"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(tf_lesson_parse(cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lesson/formats", test_formats);
    g_test_add_func("/lesson/format-3-comes-back", test_format_3_comes_back);
    g_test_add_func("/lesson/stops-take-any-name", test_stops_take_any_name);
    g_test_add_func("/lesson/large-map-comes-back", test_large_map_comes_back);
    g_test_add_func("/lesson/any-text-comes-back", test_any_text_comes_back);
    g_test_add_func("/lesson/comments-stay", test_comments_stay);
    g_test_add_func("/lesson/only-shipped-words-are-dropped", test_only_shipped_words_are_dropped);
    g_test_add_func("/lesson/long-texts-take-pages", test_long_texts_take_pages);

    g_test_add_func("/lesson/everyday-variation", test_everyday_variation);
    g_test_add_func("/lesson/mistakes", test_mistakes);
    g_test_add_func("/lesson/own-words-stay", test_own_words_stay);
    return g_test_run();
}
