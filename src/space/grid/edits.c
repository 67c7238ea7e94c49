#include "space/grid/edits.h"

#include "space/grid/maze.h"

enum { SMALLEST_MAZE = 7 };

#define NO_CELL G_MAXUINT32

bool tf_grid_is_goal(const TfProblem *problem, guint32 cell)
{
    const TfState state = tf_state_from_number(cell);
    return tf_problem_is_goal(problem, &state);
}

/* The same ends on another grid of the same size. */
static TfProblem *replace_grid(const TfProblem *problem, const TfGrid *grid)
{
    const TfGrid *old = tf_grid_from_problem(problem);
    if (grid->has_eight_neighbours == old->has_eight_neighbours &&
        memcmp(grid->costs, old->costs, tf_grid_count_cells(grid)) == 0)
        return NULL;
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < problem->goals->len; i++)
        g_array_append_vals(goals, &tf_problem_get_goal(problem, i)->number, 1);
    return tf_grid_make_problem(grid, problem->start.number, (const guint32 *)goals->data, goals->len);
}

static int compare_goals(gconstpointer a, gconstpointer b)
{
    return tf_grid_kind.compare_states(NULL, a, b);
}

/* Either cell may be NO_CELL. The goals stay in order, as reading the grid's text would give them. */
static TfProblem *replace_goal(const TfProblem *problem, guint32 removed, guint32 added)
{
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(TfState));
    const TfState goal = tf_state_from_number(added);
    for (guint i = 0; i < problem->goals->len; i++)
        if (tf_problem_get_goal(problem, i)->number != removed)
            g_array_append_vals(goals, tf_problem_get_goal(problem, i), 1);
    if (added != NO_CELL)
        g_array_append_val(goals, goal);
    g_array_sort(goals, compare_goals);
    return tf_problem_move_ends(problem, NULL, goals);
}

static guint step_towards(guint from, guint to)
{
    return from < to ? from + 1 : from - 1;
}

static guint get_distance(guint a, guint b)
{
    return MAX(a, b) - MIN(a, b);
}

TfProblem *tf_grid_paint(const TfProblem *problem, guint32 from, guint32 to, guint8 cost)
{
    g_autoptr(TfGrid) grid = tf_grid_copy(tf_grid_from_problem(problem));
    guint row = from / grid->columns;
    guint column = from % grid->columns;
    const guint n_down = get_distance(row, to / grid->columns);
    const guint n_across = get_distance(column, to % grid->columns);
    for (guint down = 0, across = 0;;) {
        const guint32 cell = tf_grid_get_number(grid, row, column);
        if (cost != TF_GRID_WALL || !tf_grid_is_end(problem, cell))
            grid->costs[cell] = cost;
        if (cell == to)
            return replace_grid(problem, grid);
        /* It crosses whichever border the straight line between the two centres meets first. */
        if ((2 * across + 1) * n_down < (2 * down + 1) * n_across) {
            column = step_towards(column, to % grid->columns);
            across++;
        } else {
            row = step_towards(row, to / grid->columns);
            down++;
        }
    }
}

static bool is_vacant(const TfProblem *problem, guint32 cell)
{
    return tf_grid_from_problem(problem)->costs[cell] != TF_GRID_WALL && !tf_grid_is_end(problem, cell);
}

TfProblem *tf_grid_move_start(const TfProblem *problem, guint32 to)
{
    const TfState start = tf_state_from_number(to);
    return is_vacant(problem, to) ? tf_problem_move_ends(problem, &start, NULL) : NULL;
}

TfProblem *tf_grid_move_goal(const TfProblem *problem, guint32 from, guint32 to)
{
    return tf_grid_is_goal(problem, from) && is_vacant(problem, to) ? replace_goal(problem, from, to) : NULL;
}

/* Looks in ever larger diamonds around `near`. Gives NO_CELL if there is none. */
static guint32 find_vacant(const TfProblem *problem, guint32 near)
{
    const TfGrid *grid = tf_grid_from_problem(problem);
    const int rows = (int)grid->rows;
    const int columns = (int)grid->columns;
    const int near_row = (int)near / columns;
    for (int distance = 0; distance < rows + columns; distance++) {
        for (int row = MAX(0, near_row - distance); row <= MIN(rows - 1, near_row + distance); row++) {
            const int across = distance - ABS(row - near_row);
            const int sides[] = {(int)near % columns - across, (int)near % columns + across};
            for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
                if (sides[i] >= 0 && sides[i] < columns &&
                    is_vacant(problem, (guint32)(row * columns + sides[i])))
                    return (guint32)(row * columns + sides[i]);
        }
    }
    return NO_CELL;
}

TfProblem *tf_grid_add_goal(const TfProblem *problem, guint32 near)
{
    const guint32 cell = problem->goals->len < TF_GRID_MAX_GOALS ? find_vacant(problem, near) : NO_CELL;
    return cell != NO_CELL ? replace_goal(problem, NO_CELL, cell) : NULL;
}

TfProblem *tf_grid_remove_goal(const TfProblem *problem, guint32 cell)
{
    return tf_grid_is_goal(problem, cell) ? replace_goal(problem, cell, NO_CELL) : NULL;
}

/* The cell of `grid` that is nearest to this one of `old`. */
static guint32 carry_over(const TfGrid *old, guint32 cell, const TfGrid *grid)
{
    return tf_grid_get_number(grid, MIN(cell / old->columns, grid->rows - 1),
                              MIN(cell % old->columns, grid->columns - 1));
}

static bool is_cut_off(const TfGrid *old, guint32 cell, const TfGrid *grid)
{
    return cell / old->columns >= grid->rows || cell % old->columns >= grid->columns;
}

TfProblem *tf_grid_resize(const TfProblem *problem, guint rows, guint columns)
{
    const TfGrid *old = tf_grid_from_problem(problem);
    if (rows == old->rows && columns == old->columns)
        return NULL;
    g_autoptr(TfGrid) grid = tf_grid_new(rows, columns);
    grid->has_eight_neighbours = old->has_eight_neighbours;
    for (guint row = 0; row < MIN(rows, old->rows); row++)
        memcpy(&grid->costs[tf_grid_get_number(grid, row, 0)], &old->costs[tf_grid_get_number(old, row, 0)],
               MIN(columns, old->columns));
    const guint32 start = carry_over(old, problem->start.number, grid);
    grid->costs[start] = MAX(grid->costs[start], TF_GRID_FLOOR);

    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) moved = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < problem->goals->len; i++) {
        const guint32 goal = tf_problem_get_goal(problem, i)->number;
        const guint32 cell = carry_over(old, goal, grid);
        g_array_append_val(is_cut_off(old, goal, grid) ? moved : kept, cell);
    }
    TfProblem *resized = tf_grid_make_problem(grid, start, (const guint32 *)kept->data, kept->len);
    for (guint i = 0; i < moved->len; i++) {
        TfProblem *fuller = tf_grid_add_goal(resized, g_array_index(moved, guint32, i));
        if (!fuller)
            break;
        tf_problem_unref(resized);
        resized = fuller;
    }
    return resized;
}

TfProblem *tf_grid_clear_cells(const TfProblem *problem)
{
    g_autoptr(TfGrid) grid = tf_grid_copy(tf_grid_from_problem(problem));
    memset(grid->costs, TF_GRID_FLOOR, tf_grid_count_cells(grid));
    return replace_grid(problem, grid);
}

TfProblem *tf_grid_set_neighbours(const TfProblem *problem, bool has_eight)
{
    g_autoptr(TfGrid) grid = tf_grid_copy(tf_grid_from_problem(problem));
    grid->has_eight_neighbours = has_eight;
    return replace_grid(problem, grid);
}

TfProblem *tf_grid_fill_with_maze(const TfProblem *problem, GRand *random)
{
    const TfGrid *old = tf_grid_from_problem(problem);
    g_autoptr(TfGrid) grid =
        tf_grid_make_maze(MAX(old->rows, SMALLEST_MAZE), MAX(old->columns, SMALLEST_MAZE), random);
    const guint32 goal = tf_grid_get_number(grid, grid->rows - 2, grid->columns - 2);
    grid->has_eight_neighbours = old->has_eight_neighbours;
    return tf_grid_make_problem(grid, tf_grid_get_number(grid, 1, 1), &goal, 1);
}

TfGridStroke tf_grid_stroke_begin(const TfProblem *problem, guint32 cell, guint8 cost)
{
    if (tf_grid_is_end(problem, cell))
        return (TfGridStroke){cell == problem->start.number ? TF_STROKE_MOVES_START : TF_STROKE_MOVES_GOAL,
                              .cell = cell};
    return (TfGridStroke){TF_STROKE_PAINTS,
                          tf_grid_from_problem(problem)->costs[cell] == cost ? TF_GRID_FLOOR : cost, cell};
}

TfProblem *tf_grid_stroke_extend(TfGridStroke *self, const TfProblem *problem, guint32 cell)
{
    TfProblem *edited = NULL;
    switch (self->kind) {
    case TF_STROKE_PAINTS: edited = tf_grid_paint(problem, self->cell, cell, self->cost); break;
    case TF_STROKE_MOVES_START: edited = tf_grid_move_start(problem, cell); break;
    case TF_STROKE_MOVES_GOAL: edited = tf_grid_move_goal(problem, self->cell, cell); break;
    }
    if (edited || self->kind == TF_STROKE_PAINTS)
        self->cell = cell;
    return edited;
}
