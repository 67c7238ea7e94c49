/* A grid's TfChecker. */
#include "check/judge/checker.h"
#include "space/grid/grid-kind.h"

static bool explain_stray(const TfSpace *space, const TfLog *log, guint row, GString *text)
{
    const int columns = (int)tf_grid_from_problem(space->problem)->columns;
    const int stray = (int)tf_log_get_state(log, row).number;
    for (guint i = row; i-- > 0;) {
        const TfState earlier = tf_log_get_state(log, i);
        const int cell = (int)earlier.number;
        if (abs(cell / columns - stray / columns) != 1 || abs(cell % columns - stray % columns) != 1)
            continue;
        g_autofree char *name = tf_problem_name_state(space->problem, &earlier);
        tf_text_add_sentence(text,
                             g_str_equal(space->rules.values[TF_GRID_NEIGHBOURS], "8")
                                 ? _("A diagonal move from %s would cut the corner of a wall.")
                                 : _("It lies diagonally from %s, but a cell has only four neighbours here."),
                             name);
        break;
    }
    return true;
}

const TfChecker tf_grid_checker = {.kind = &tf_grid_kind, .explain_stray = explain_stray};
