#include "lesson/lesson.h"
#include "support/support.h"

#include "base/text.h"
#include "reader/reader.h"
#include "search/view.h"

#include <math.h>

#define HEAD "[Lesson]\nformat=1\nstart=1 2/0 3\n"

static guint64 find_fact(const TfSearch *search, const char *name, guint64 step)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    const TfCounts *counts = &view->counts;
    const TfNodeInfo node = tf_view_get_node(view, view->current);
    const guint64 reachable = (guint64)fmin(1e18, tf_size_count_reachable(search->puzzle.start.size));
    const struct {
        const char *name;
        guint64 value;
    } facts[] = {
        {"length", search->moves->len},
        {"cost", search->cost},
        {"expanded", counts->expanded},
        {"open", counts->open},
        {"duplicates", counts->duplicates},
        {"max_open", counts->max_open},
        {"max_depth", counts->max_depth},
        {"node", node.id},
        {"g", node.g},
        {"f", node.g + node.h},
        {"h", step == TF_STEP_END ? tf_heuristic_evaluate(search->heuristic, &search->puzzle.start) : node.h},
        {"reachable", reachable},
        {"arrangements", 2 * reachable}};
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
        if (g_str_equal(name, facts[i].name))
            return facts[i].value;
    g_assert_not_reached();
}

/* The numbers of a lesson's text and remarks, in order. */
static char *list_numbers(const TfLesson *lesson, const char *language)
{
    g_autofree char *text_key = g_strconcat("text", language, NULL);
    g_autofree char *remark_key = g_strconcat("remark", language, NULL);
    GString *words = g_string_new(g_hash_table_lookup(lesson->texts, text_key));
    for (guint i = 0; i < lesson->stops->len; i++)
        g_string_append_printf(
            words, " %s",
            (char *)g_hash_table_lookup(g_array_index(lesson->stops, TfStop, i).texts, remark_key));
    char *numbers = g_string_free(words, FALSE);
    tf_text_replace(&numbers, "(?<=\\d),(?=\\d)", "");
    tf_text_replace(&numbers, "\\D+", " ");
    return g_strstrip(numbers);
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv sort_words(const char *text)
{
    GStrv words = g_strsplit(text, " ", -1);
    qsort(words, g_strv_length(words), sizeof(char *), compare_words);
    return words;
}

/* lesson-claims.txt has a line for each lesson, which names the fact behind each of its numbers
 * as SEARCH.FACT, or SEARCH.FACT@STEP. */
static void test_claims(gconstpointer index)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "lesson-claims.txt", NULL),
                                      &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, tf_lesson_count_shipped());

    g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(GPOINTER_TO_UINT(index));
    g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    for (guint i = 0; i < lesson->searches->len; i++) {
        g_ptr_array_add(searches,
                        tf_search_prepare(&lesson->puzzle, lesson->searches->pdata[i], NULL, NULL, NULL));
        tf_search_finish(searches->pdata[i], NULL);
    }
    g_auto(GStrv) claims = g_strsplit(lines[GPOINTER_TO_UINT(index)], " ", -1);
    g_autoptr(GString) truth = g_string_new("");
    for (char **claim = claims; *claim; claim++) {
        g_auto(GStrv) parts = g_strsplit_set(*claim, ".@", -1);
        g_string_append_printf(truth, " %" G_GUINT64_FORMAT,
                               find_fact(searches->pdata[*parts[0] - '0'], parts[1],
                                         parts[2] ? g_ascii_strtoull(parts[2], NULL, 10) : TF_STEP_END));
    }
    g_autofree char *english = list_numbers(lesson, "");
    g_autofree char *chinese = list_numbers(lesson, "[zh_CN]");
    g_assert_cmpstr(english, ==, truth->str + 1);
    g_auto(GStrv) sorted_english = sort_words(english);
    g_auto(GStrv) sorted_chinese = sort_words(chinese);
    g_assert_cmpstrv(sorted_english, sorted_chinese);
}

static char *rewrite(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TfLesson) lesson = tf_lesson_read(text, strlen(text), TF_ANY_SIZE, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) bytes = tf_lesson_format(lesson);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Every later release must open this file whole. */
static void test_format_1(void)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "lesson-1.tilefront", NULL),
                                      &text, NULL, NULL));
    g_autofree char *again = rewrite(text);
    g_assert_cmpstr(again, ==, text);
}

static void test_everyday_variation(void)
{
    g_autofree char *clean = rewrite(HEAD "title=Week 1\n[Search]\nalgorithm=bfs\ngoal-test=generate\n");
    g_autofree char *untidy =
        rewrite("\xef\xbb\xbf# caf\xe9\r\n  [ LESSON ] \r\nFormat = 1\r\n\tStart = \"1 2/0 3\"  \r\nTITLE = "
                "Week 1 \r\n\r\n[search]\r\nAlgorithm = BFS # first\r\ngoal_test=Generate");
    g_assert_cmpstr(untidy, ==, clean);
}

static void test_mistakes(void)
{
    const char *const cases[][2] = {{HEAD "titel=x", "Line 4: “titel”"},
                                    {"[Lesson]\nnovelty=1\nformat=2", "newer"},
                                    {"[Lesson]\nformat=1", "“start”"},
                                    {HEAD "[Search]\nalgorithm=bfs\nalgorithm=dfs", "twice"},
                                    {HEAD "[Search]\nweight=heavy", "Line 5"},
                                    {HEAD "[Stop]\nremark=x", "“step”"},
                                    {HEAD "[Serch]", "“Serch”"},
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
    for (guint i = 0; i < tf_lesson_count_shipped(); i++) {
        g_autofree char *path = g_strdup_printf("/lesson/claims/%u", i + 1);
        g_test_add_data_func(path, GUINT_TO_POINTER(i), test_claims);
    }
    g_test_add_func("/lesson/format-1", test_format_1);
    g_test_add_func("/lesson/everyday-variation", test_everyday_variation);
    g_test_add_func("/lesson/mistakes", test_mistakes);
    return g_test_run();
}
