/* Tilefront's own format. An end that a letter cannot show, since it would hide a cost or the other end,
 * gets a line above the grid. */
#include "space/grid/cell-names.h"
#include "space/grid/grid-text.h"

static bool can_mark_goals(const TfProblem *problem, const TfGrid *grid)
{
    for (guint i = 0; i < problem->goals->len; i++) {
        const guint32 goal = tf_problem_get_goal(problem, i)->number;
        if (grid->costs[goal] != TF_GRID_FLOOR || goal == problem->start.number)
            return false;
    }
    return problem->goals->len > 0;
}

char *tf_grid_format(const TfProblem *problem)
{
    static const char symbols[] = "#.23456789";
    const TfGrid *grid = tf_grid_from_problem(problem);
    const guint32 start = problem->start.number;
    const bool marks_start = grid->costs[start] == TF_GRID_FLOOR;
    const bool marks_goals = can_mark_goals(problem, grid);
    GString *text = g_string_new(grid->has_eight_neighbours ? "neighbours: 8\n" : NULL);
    if (!marks_start)
        g_string_append_printf(text, "start: %s\n", tf_grid_name_cell(grid, start).text);
    if (!marks_goals) {
        g_autofree char *names = tf_problem_name_goals(problem);
        g_string_append_printf(text, "goal: %s\n", names);
    }

    const gsize top = text->len;
    for (guint row = 0; row < grid->rows; row++) {
        for (guint column = 0; column < grid->columns; column++)
            g_string_append_c(text, symbols[grid->costs[tf_grid_get_number(grid, row, column)]]);
        g_string_append_c(text, '\n');
    }
    /* A cell comes after one line end for each row above it. */
    if (marks_start)
        text->str[top + start + start / grid->columns] = 'S';
    for (guint i = 0; marks_goals && i < problem->goals->len; i++) {
        const guint32 goal = tf_problem_get_goal(problem, i)->number;
        text->str[top + goal + goal / grid->columns] = 'G';
    }
    return g_string_free(text, FALSE);
}
