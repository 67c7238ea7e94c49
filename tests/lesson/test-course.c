/* The lessons that come with Tilefront: every number in them is that of a search, in both languages. */
#include "lesson/course.h"
#include "support/support.h"

#include <math.h>

/* A node by its number or its name; with NULL, the one that was just expanded. */
static TfNodeInfo find_node(const TfView *view, const char *name)
{
    TfState state;
    if (!name || g_ascii_isdigit(*name))
        return tf_view_get_node(view, name ? (TfNodeId)g_ascii_strtoull(name, NULL, 10) : view->current);
    g_assert_true(view->problem->kind->read_state(view->problem, name, &state, NULL));
    return tf_view_get_node(view, tf_view_find_state(view, &state));
}

static TfAmount find_fact(const TfSearch *search, const char *name, const char *node_name, guint64 step)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    const TfCounts *counts = &view->counts;
    const TfNodeInfo node = find_node(view, node_name);
    const TfAmount states = tf_amount_from_count((guint64)fmin(1e9, view->problem->n_states));
    const TfAmount first_h = tf_heuristic_estimate(view->summary->heuristic, &view->problem->start);
    const struct {
        const char *name;
        TfAmount value;
    } facts[] = {{"length", view->summary->path->len * TF_ONE},
                 {"cost", view->summary->cost},
                 {"expanded", counts->expanded * TF_ONE},
                 {"open", counts->open * TF_ONE},
                 {"duplicates", counts->duplicates * TF_ONE},
                 {"max_open", counts->max_open * TF_ONE},
                 {"max_depth", counts->max_depth * TF_ONE},
                 {"node", node.id * TF_ONE},
                 {"g", node.g},
                 {"f", node.g + node.h},
                 {"h", step == TF_STEP_END ? first_h : node.h},
                 {"bound", view->bound},
                 {"width", view->options->width * TF_ONE},
                 {"weight", tf_weigh(TF_ONE, view->options->weight)},
                 {"states", states},
                 {"arrangements", 2 * states}};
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
    tf_text_replace(&numbers, "(?:(?!(?<=\\d)\\.\\d)\\D)+", " "); /* all but digits and decimal points */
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

/* A search ends a moment after its last expansion. A stop that waits for the quicker searches of a
 * comparison must not catch one of them with its goal still in OPEN. */
static void assert_stops_see_endings(const TfLesson *lesson, const GPtrArray *searches)
{
    guint64 last = 0;
    for (guint i = 0; i < searches->len; i++)
        last = MAX(last, tf_search_get_counts(searches->pdata[i])->expanded);
    for (guint i = 0; i < searches->len; i++) {
        const TfSummary *search = tf_search_get_summary(searches->pdata[i]);
        if (tf_summary_takes_goal(search) && search->counts.expanded < last)
            g_assert_null(tf_lesson_find_stop(lesson, search->counts.expanded));
    }
}

/* lesson-claims.txt has a line for each lesson, which names the fact behind each of its numbers
 * as SEARCH.FACT, or SEARCH.FACT@STEP, with #NODE after the fact if that is not of the node expanded. */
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
        g_ptr_array_add(searches, tf_search_new(lesson->problem, lesson->searches->pdata[i], NULL, NULL));
        tf_search_finish(searches->pdata[i], NULL);
    }
    assert_stops_see_endings(lesson, searches);
    g_auto(GStrv) claims = g_strsplit(lines[GPOINTER_TO_UINT(index)], " ", -1);
    g_autoptr(GString) truth = g_string_new("");
    for (char **claim = claims; *claim; claim++) {
        g_auto(GStrv) parts = g_strsplit_set(*claim, ".#@", -1);
        const char *node = strchr(*claim, '#') ? parts[2] : NULL;
        const char *step = strchr(*claim, '@');
        g_string_append_printf(
            truth, " %s",
            TF_PLAIN_AMOUNT(find_fact(searches->pdata[*parts[0] - '0'], parts[1], node,
                                      step ? g_ascii_strtoull(step + 1, NULL, 10) : TF_STEP_END)));
    }
    g_autofree char *english = list_numbers(lesson, "");
    g_autofree char *chinese = list_numbers(lesson, "[zh_CN]");
    g_assert_cmpstr(english, ==, truth->str + 1);
    g_auto(GStrv) sorted_english = sort_words(english);
    g_auto(GStrv) sorted_chinese = sort_words(chinese);
    g_assert_cmpstrv(sorted_english, sorted_chinese);
}

/* Each lesson has one place, a chapter's lessons stand together, and each asks before it tells. */
static void test_chapters(void)
{
    g_autoptr(GString) chapters = g_string_new("");
    g_autofree char *chapter = g_strdup("");
    for (guint place = 0; place < tf_lesson_count_shipped(); place++) {
        g_autoptr(TfLesson) lesson = tf_course_get_lesson(place);
        g_assert_cmpuint(tf_course_find_place(lesson->number), ==, place);
        const char *topic = tf_lesson_get_text(lesson->texts, "topic");
        if (!g_str_equal(topic, chapter))
            g_string_append_printf(chapters, "%s; ", topic);
        g_free(chapter);
        chapter = g_strdup(topic);
        bool asks = false;
        for (guint i = 0; i < lesson->stops->len; i++)
            asks |= *tf_lesson_get_text(tf_lesson_stop(lesson, i)->texts, "question") != '\0';
        g_assert_true(asks);
    }
    g_assert_null(tf_course_get_lesson(tf_lesson_count_shipped()));
    g_assert_cmpstr(chapters->str, ==,
                    "Problems and state spaces; Uninformed search; Greedy search and A*; Heuristics; "
                    "Searching in little memory; Large puzzles; ");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (guint i = 0; i < tf_lesson_count_shipped(); i++) {
        g_autofree char *path = g_strdup_printf("/course/claims/%u", i + 1);
        g_test_add_data_func(path, GUINT_TO_POINTER(i), test_claims);
    }
    g_test_add_func("/course/chapters", test_chapters);
    return g_test_run();
}
