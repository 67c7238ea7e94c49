/* Any text is refused with a message, or read as a grid that reads back the same. */
#include "fuzz/fuzz.h"

#include "space/grid/grid-kind.h"
#include "space/grid/scenario.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    const char *bytes = (const char *)data;
    const TfHints no_hints = {NULL};
    const TfHints hints = size % 4 ? no_hints : (TfHints){"0,0", "1,1"};
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    if (tf_scenario_recognise(bytes, size)) {
        g_autoptr(GArray) problems = tf_scenario_read(bytes, size, "/nonexistent/a.scen", &error);
        g_assert_true(!problems != !error);
        return 0;
    }
    tf_grid_kind.recognise(bytes, size, &hints);
    g_autoptr(TfProblem) problem = tf_grid_kind.read(bytes, size, &hints, notes, &error);
    g_assert_true(g_utf8_validate(problem ? notes->str : error->message, -1, NULL));
    if (!problem)
        return 0;
    g_assert_true(tf_grid_kind.is_state(problem, problem->start.number));
    g_autofree char *text = tf_grid_kind.format(problem);
    g_autoptr(TfProblem) again = tf_grid_kind.read(text, strlen(text), &no_hints, notes, NULL);
    g_assert_true(again && tf_problem_equal(problem, again));
    return 0;
}
