/* Any text is refused with a message, or gives a value within the limits. */
#include "fuzz/fuzz.h"

#include "search/spec.h"
#include "space/tiles/goal.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    const TfBoard goal = tf_goal_make_board(TF_GOAL_SPIRAL, (TfSize){3, 3});
    const TfBoard board = tf_goal_make_board(TF_GOAL_BLANK_FIRST, goal.size);
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(TfSpec) spec = tf_spec_new();
    g_autoptr(GError) error = NULL;
    if (!tf_spec_set(spec, TF_OPTION_HEURISTIC, text, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    const char *formula = tf_spec_get(spec, TF_OPTION_HEURISTIC);
    if (tf_heuristic_needs_tables(formula))
        return 0;
    g_autoptr(TfHeuristic) heuristic = tf_heuristic_new(formula, &goal, TF_COST_TILE, NULL, NULL);
    g_assert_cmpuint(tf_heuristic_evaluate(heuristic, &board), <=, TF_MAX_H);
    return 0;
}
