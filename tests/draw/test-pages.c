/* A web page's pictures can be read at the size at which they are shown, and its text hides what they hide.
 */
#include "export/web-page.h"
#include "lesson/course.h"
#include "support/stage.h"

static char *write_page(const TfHandout *handout)
{
    g_autoptr(GString) remarks = g_string_new("");
    g_auto(TfDraft) draft = {handout, .remarks = remarks};
    g_assert_true(tf_draft_search(&draft, TF_STEP_END, NULL));
    return g_string_free(tf_web_page_write(&draft, NULL, NULL), FALSE);
}

/* The browser's test sees to it that a unit of a picture is at least a pixel. */
static void test_text_is_large_enough(gconstpointer number)
{
    g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(GPOINTER_TO_UINT(number) - 1);
    tf_report_begin();
    g_autofree char *page =
        write_page(&(TfHandout){TF_HANDOUT_SLIDES, lesson, .last_step = TF_STEP_END, .follows_lesson = true});
    g_autoptr(GArray) report = tf_report_end();
    guint n_texts = 0;
    for (guint i = 0; i < report->len; i++) {
        const TfDrawn *drawn = &g_array_index(report, TfDrawn, i);
        if (drawn->kind != TF_DRAWN_TEXT || !*drawn->text)
            continue;
        n_texts++;
        if (drawn->size < TF_SMALLEST_TEXT - 0.01)
            g_error("“%s” is %g high", drawn->text, drawn->size);
        if (g_str_equal(drawn->text, "Some labels need more room."))
            g_error("A graph has lost some of its labels");
    }
    g_assert_cmpuint(n_texts, >, 100);
    g_assert_cmpuint(strlen(page), <, 1500000);
}

/* What a screen reader gets of the one frame, without the tags. */
static char *read_frame(const char *arguments)
{
    g_autoptr(TestStage) stage = test_stage_new("%s --what slides", arguments);
    stage->handout.first_step = stage->handout.last_step;
    stage->handout.staging.panels = TF_SHOW_OPEN;
    char *text = write_page(&stage->handout);
    tf_text_replace(&text, "(?s)^.*<section hidden>|</section>.*$", "");
    tf_text_replace(&text, "<img class=\"phone[^>]*>", "");
    tf_text_replace(&text, "<img [^>]*alt=\"([^\"]*)\"[^>]*>", " [\\1] ");
    tf_text_replace(&text, "(<[^>]*>|\\s)+", " ");
    return g_strstrip(text);
}

static void test_hidden_stays_hidden(void)
{
    static const char *const cases[][2] = {
        {"",
         "A* Straight-line distance 3 Open 1 Closed [A*, step 1: 3 open, 1 closed] OPEN best first Sibiu 393 "
         "Timisoara 447 Zerind 449 Step 1. Arad"},
        {"--hide name,counts,scores", "[Step 1.] OPEN next first Sibiu Timisoara Zerind Step 1."},
        {"--hide order,f --order reversed",
         "OPEN oldest first Zerind 75+374 Timisoara 118+329 Sibiu 140+253 Step 1."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("--graph romania --step 1 ", cases[i][0], NULL);
        g_autofree char *text = read_frame(arguments);
        assert_contains(text, cases[i][1]);
        g_assert_cmpint(strstr(text, "393") != NULL, ==, i == 0);
        g_assert_cmpint(strstr(text, "A*") == NULL, ==, i == 1);
    }
}

static void test_taking_the_goal_has_no_number(void)
{
    g_autofree char *text = read_frame("--graph romania --step 6 --hide counts");
    assert_contains(text, "[After step 5.]");
    g_assert_null(strstr(text, "tep 6"));
}

int main(int argc, char **argv)
{
    static const guint lessons[] = {5, 16, 19, 26, 27};
    test_drawing_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(lessons); i++) {
        g_autofree char *path = g_strdup_printf("/pages/legible/%u", lessons[i]);
        g_test_add_data_func(path, GUINT_TO_POINTER(lessons[i]), test_text_is_large_enough);
    }
    g_test_add_func("/pages/hiding", test_hidden_stays_hidden);
    g_test_add_func("/pages/goal", test_taking_the_goal_has_no_number);
    return g_test_run();
}
