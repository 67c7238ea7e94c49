#include "space/grid/cell-names.h"
#include "space/grid/estimates.h"
#include "space/grid/grid-text.h"
#include "space/grid/moves.h"
#include "space/grid/scenario.h"

static bool is_state(const TfProblem *problem, guint32 number)
{
    return tf_grid_from_problem(problem)->costs[number] != TF_GRID_WALL;
}

static char *name_state(const TfProblem *problem, const TfState *state)
{
    return g_strdup(tf_grid_name_cell(tf_grid_from_problem(problem), state->number).text);
}

static bool read_state(const TfProblem *problem, const char *name, TfState *state, GError **error)
{
    const TfGrid *grid = tf_grid_from_problem(problem);
    guint32 cell = 0;
    if (!tf_grid_read_cell(grid, name, &cell, error) || !tf_grid_check_free(grid, cell, error))
        return false;
    *state = tf_state_from_number(cell);
    return true;
}

static bool read_goals(const TfProblem *problem, const TfHints *hints, GArray *goals, GError **error)
{
    const TfGrid *grid = tf_grid_from_problem(problem);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint32));
    if (!tf_grid_read_cells(grid, hints->goal, cells, error))
        return false;
    for (guint i = 0; i < cells->len; i++) {
        const TfState goal = tf_state_from_number(g_array_index(cells, guint32, i));
        if (!tf_grid_check_free(grid, goal.number, error))
            return false;
        g_array_append_val(goals, goal);
    }
    return true;
}

static int compare_states(const TfProblem *problem, const TfState *a, const TfState *b)
{
    return (a->number > b->number) - (a->number < b->number);
}

static const char *name_action(const TfSpace *space, TfAction action)
{
    return tf_grid_directions[action].name;
}

static GArray *read_list(const char *bytes, gsize length, const TfHints *hints, GError **error)
{
    return tf_scenario_read(bytes, length, hints->file_name ? hints->file_name : "-", error);
}

const TfKind tf_grid_kind = {
    .name = "grid",
    .label = N_("Grid"),
    .flag = "grid",
    .flag_help = N_("A grid: a file, - for standard input, or a built-in one such as maze"),
    .longest_text = TF_GRID_MAX_TEXT,
    .has_short_names = true,
    .has_directions = true,

    .recognise = tf_grid_recognise,
    .read = tf_grid_read,
    .format = tf_grid_format,
    .describe = tf_grid_describe,
    .recognise_list = tf_scenario_recognise,
    .read_list = read_list,
    .copy = tf_grid_copy_problem,
    .clear = tf_grid_clear_problem,

    .is_state = is_state,
    .name_state = name_state,
    .read_state = read_state,
    .read_goals = read_goals,
    .compare_states = compare_states,

    .rules = tf_grid_rules,
    .orders = tf_grid_orders,
    .check_order = tf_grid_check_order,
    .get_default_rule = tf_grid_get_default_rule,
    .describe_rules = tf_grid_describe_rules,

    .make_space = tf_grid_make_space,
    .list_edges = tf_grid_list_edges,
    .name_action = name_action,

    .heuristic_maker = &tf_numbered_heuristics,
    .get_default_heuristic = tf_grid_get_default_heuristic,
    .get_estimate = tf_grid_get_estimate,
    .is_always_consistent = tf_grid_is_always_consistent,
};
