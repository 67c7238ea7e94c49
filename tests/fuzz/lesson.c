/* Any text is refused with a message, or read as a lesson that can be saved and opened again. */
#include "fuzz/fuzz.h"

#include "lesson/lesson.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TfLesson) lesson = tf_lesson_parse((const char *)data, size, &error);
    if (!lesson) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_autoptr(GBytes) saved = tf_lesson_format(lesson);
    g_autoptr(TfLesson) again =
        tf_lesson_parse(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), &error);
    g_assert_no_error(error);
    g_assert_true(tf_problem_equal(again->problem, lesson->problem));
    g_assert_cmpuint(again->searches->len, ==, lesson->searches->len);
    g_assert_cmpuint(again->stops->len, ==, lesson->stops->len);
    return 0;
}
