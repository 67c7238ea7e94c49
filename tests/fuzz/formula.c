/* Any text is refused with a message, or gives a value within the limits. */
#include "fuzz/fuzz.h"

#include "search/spec.h"
#include "space/tiles/goal.h"
#include "space/tiles/heuristics/tile-heuristic.h"
#include "space/tiles/tile-kind.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    const TfPuzzle puzzle = {tf_goal_make_board(TF_GOAL_BLANK_FIRST, (TfSize){3, 3}),
                             tf_goal_make_board(TF_GOAL_SPIRAL, (TfSize){3, 3})};
    g_autoptr(TfSpace) space = tf_tile_space_new(&puzzle, TF_COST_TILE);
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(TfSpec) spec = tf_spec_new();
    g_autoptr(GError) error = NULL;
    if (!tf_spec_set(spec, space->problem, TF_OPTION_HEURISTIC, text, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    const char *formula = tf_spec_get(spec, space->problem, TF_OPTION_HEURISTIC);
    if (tf_heuristic_takes_long(space->problem, formula))
        return 0;
    g_autoptr(TfHeuristic) heuristic = tf_heuristic_new(space, formula, NULL, NULL);
    g_assert_cmpuint(tf_heuristic_estimate(heuristic, &space->problem->start), <=, TF_MAX_TILE_H * TF_ONE);
    return 0;
}
