/* The pages that a class gets from the stops of a lesson. */
#include "base/text.h"
#include "explain/hidden-caption.h"
#include "lesson/script.h"
#include "support/support.h"

#define ROMANIA "[Lesson]\nformat=3\nkind=graph\nproblem=romania\n"

static TfLesson *parse(const char *stops, GError **error)
{
    g_autofree char *text = g_strconcat(ROMANIA, stops, NULL);
    return tf_lesson_parse(text, strlen(text), error);
}

/* Each page is its step, a question mark while it hides something, and its words; a dash is the step's own.
 */
static void assert_pages(const char *stops, const char *expected)
{
    g_autoptr(TfLesson) lesson = parse(stops, NULL);
    g_autoptr(GArray) script = tf_script_make(lesson);
    g_autoptr(GString) pages = g_string_new("");
    for (guint i = 0; i < script->len; i++) {
        const TfPage *page = tf_script_page(script, i);
        g_auto(TfCaption) caption = tf_page_make_caption(page);
        g_autofree char *words = tf_caption_join(&caption);
        g_string_append_printf(pages, "%s%s%s %s", i > 0 ? " | " : "",
                               page->step == TF_STEP_END ? "end" : TF_COUNT(page->step),
                               page->hidden ? "?" : "", *words ? words : "-");
    }
    g_assert_cmpstr(pages->str, ==, expected);
}

static void test_question_stays_and_sentence_is_kept(void)
{
    assert_pages("[Stop]\nstep=2\nquestion=Which?\nremark=That.", "2? - | 2? Which? | 2 Which? That.");
    assert_pages("[Stop]\nstep=2\nquestion=Which?", "2? - | 2? Which? | 2 Which?");
    assert_pages("[Stop]\nstep=2\nhide=scores\nquestion=How much?\nremark=5.",
                 "2? How much? | 2 How much? 5. | 2 -");
    assert_pages("[Stop]\nstep=end\nquestion=Best?\nremark=Yes.", "end? Best? | end Best? Yes. | end -");
}

static void test_remark_follows_sentence(void)
{
    assert_pages("[Stop]\nstep=2\nremark=Near.\n[Stop]\nstep=20\nremark=Far.\n[Stop]\nstep=end\nremark=Done.",
                 "2 - | 2 Near. | 20 Far. | end - | end Done.");
    assert_pages("[Stop]\nstep=1\nnarrate=no\nremark=A.\n[Stop]\nstep=2\nnarrate=last\nremark=B.",
                 "1 A. | 2 B. | 2 -");
}

static void test_asking_before_the_step(void)
{
    assert_pages("[Stop]\nstep=2\nask=before\nquestion=Which?\nremark=That.",
                 "1? - | 1? Which? | 2 Which? That. | 2 -");
    assert_pages(
        "[Stop]\nstep=1\nremark=A.\n[Stop]\nstep=2\nask=before\nnarrate=no\nquestion=Which?\nremark=That.",
        "1 - | 1 A. | 1? Which? | 2 Which? That.");
    g_autoptr(GError) error = NULL;
    g_assert_null(parse("[Stop]\nstep=end\nask=before", &error));
    assert_contains(error->message, "Line 7: Only a stop at a step of 1 or more");
}

static char *narrate(guint64 step, TfHidden hidden)
{
    g_autoptr(TfLesson) lesson = parse("", NULL);
    g_autoptr(TfSearch) search = tf_search_new(lesson->problem, lesson->searches->pdata[0], NULL, NULL);
    tf_search_finish(search, NULL);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    g_auto(TfCaption) caption = tf_caption_narrate_hiding((const TfView *[]){view}, 1, 0, hidden);
    return tf_caption_join(&caption);
}

/* Step 4 puts Bucharest in OPEN at 450, while Pitesti waits. */
static void test_sentence_keeps_the_answer_back(void)
{
    g_autofree char *without_order = narrate(4, TF_HIDE_ORDER);
    g_autofree char *without_f = narrate(4, TF_HIDE_ORDER | TF_HIDE_OPEN_SCORES);
    g_autofree char *without_scores = narrate(4, TF_HIDE_SCORES);
    assert_contains(without_order, "450");
    g_assert_null(strstr(without_order, "Pitesti"));
    assert_contains(without_f, "Fagaras");
    assert_contains(without_f, "It puts Bucharest in OPEN. The other move");
    g_assert_null(strstr(without_f, "450"));
    g_assert_cmpstr(g_strchomp(without_scores), ==, "Step 4.");
}

/* The graph is edited after the stop was written. */
static void test_a_lost_node_keeps_the_file_whole(void)
{
    g_autoptr(TfLesson) lesson = parse("[Stop]\nstep=1\npoint=Sibiu\nremark=Mine.", NULL);
    g_autoptr(TfProblem) other = test_problem("reopening");
    tf_lesson_set_problem(lesson, other);
    g_autoptr(GBytes) file = tf_lesson_format(lesson);
    g_autofree char *text = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_autoptr(TfLesson) again = tf_lesson_parse(text, strlen(text), NULL);
    assert_contains(text, "\n# point=Sibiu\n");
    g_assert_nonnull(again);
    g_assert_cmpstr(tf_lesson_get_text(tf_lesson_stop(again, 0)->texts, "remark"), ==, "Mine.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/script/question", test_question_stays_and_sentence_is_kept);
    g_test_add_func("/script/remark", test_remark_follows_sentence);
    g_test_add_func("/script/ask-before", test_asking_before_the_step);
    g_test_add_func("/script/hidden-sentence", test_sentence_keeps_the_answer_back);
    g_test_add_func("/script/lost-node", test_a_lost_node_keeps_the_file_whole);
    return g_test_run();
}
