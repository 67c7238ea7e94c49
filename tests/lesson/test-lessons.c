#include "lesson/lesson.h"
#include "support/support.h"

#include "base/text.h"
#include "search/view.h"
#include "space/tiles/read/reader.h"

#include "lesson/course.h"
#include "lesson/script.h"
#include <math.h>

#define HEAD "[Lesson]\nformat=1\nstart=1 2/0 3\n"

static char *read_data(const char *name)
{
    char *text = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", name, NULL), &text, NULL, NULL));
    return text;
}

static guint64 find_fact(const TfSearch *search, const char *name, TfNodeId id, guint64 step)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    const TfCounts *counts = &view->counts;
    const TfNodeInfo node = tf_view_get_node(view, id == TF_NO_NODE ? view->current : id);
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
        {"bound", view->bound},
        {"width", search->options.width},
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
    g_autofree char *question_key = g_strconcat("question", language, NULL);
    g_autofree char *remark_key = g_strconcat("remark", language, NULL);
    GString *words = g_string_new(g_hash_table_lookup(lesson->texts, text_key));
    for (guint i = 0; i < lesson->stops->len; i++)
        g_string_append_printf(words, " %s %s",
                               tf_lesson_get_text(tf_lesson_stop(lesson, i)->texts, question_key),
                               tf_lesson_get_text(tf_lesson_stop(lesson, i)->texts, remark_key));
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
 * as SEARCH.FACT, or SEARCH.FACT@STEP, with #NODE after the fact if that is not of the node expanded. */
static void test_claims(gconstpointer index)
{
    g_autofree char *text = read_data("lesson-claims.txt");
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
        g_auto(GStrv) parts = g_strsplit_set(*claim, ".#@", -1);
        const char *node = strchr(*claim, '#');
        const char *step = strchr(*claim, '@');
        g_string_append_printf(truth, " %" G_GUINT64_FORMAT,
                               find_fact(searches->pdata[*parts[0] - '0'], parts[1],
                                         node ? (TfNodeId)g_ascii_strtoull(node + 1, NULL, 10) : TF_NO_NODE,
                                         step ? g_ascii_strtoull(step + 1, NULL, 10) : TF_STEP_END));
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
    g_autoptr(TfLesson) lesson = tf_lesson_read(text, strlen(text), TF_NO_HINTS, &error);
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
    tf_text_replace(&first, "^format=1$", "format=2");
    tf_text_replace(&first, "\\\\n", "\n| ");
    g_assert_cmpstr(first_again, ==, first);
    g_assert_cmpstr(second_again, ==, second);
    g_autofree char *escaped = rewrite(HEAD "text=a\\sb\\\\n\\alpha");
    assert_contains(escaped, "text=a b\\n\\alpha\n");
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
                                    {"[Lesson]\nnovelty=1\nformat=3", "newer"},
                                    {"[Lesson]\nformat=1", "“start”"},
                                    {HEAD "[Search]\nalgorithm=bfs\nalgorithm=dfs", "twice"},
                                    {HEAD "[Search]\nweight=heavy", "Line 5"},
                                    {HEAD "[Stop]\nremark=x", "“step”"},
                                    {HEAD "[Serch]", "“serch”"},
                                    {HEAD "[Stop]\nstep=1\npoint=five", "Line 6: “five”"},
                                    {HEAD "[Stop]\nstep=1\nhide=order, all", "“all”"},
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
    g_test_add_func("/lesson/formats", test_formats);
    g_test_add_func("/lesson/any-text-comes-back", test_any_text_comes_back);
    g_test_add_func("/lesson/comments-stay", test_comments_stay);
    g_test_add_func("/lesson/only-shipped-words-are-dropped", test_only_shipped_words_are_dropped);
    g_test_add_func("/lesson/long-texts-take-pages", test_long_texts_take_pages);

    g_test_add_func("/lesson/everyday-variation", test_everyday_variation);
    g_test_add_func("/lesson/mistakes", test_mistakes);
    return g_test_run();
}
