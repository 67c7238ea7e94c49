/* A random depth-first walk joins the rooms, which lie in odd rows and columns. Then some more walls
 * between rooms are knocked through. */
#include "space/grid/maze.h"

#include "space/grid/grid-problem.h"

enum { ROOMS_PER_LOOP = 12, N_STRAIGHT = TF_GRID_RIGHT + 1 };

/* Lists the walls of a room that have a room behind them: one that was reached already, or one that was not.
 */
static guint list_walls(const TfGrid *grid, guint32 room, bool is_reached, guint32 walls[N_STRAIGHT])
{
    guint count = 0;
    for (guint i = 0; i < N_STRAIGHT; i++) {
        const int row = (int)(room / grid->columns) + 2 * tf_grid_directions[i].down;
        const int column = (int)(room % grid->columns) + 2 * tf_grid_directions[i].right;
        if (row < 1 || column < 1 || row > (int)grid->rows - 2 || column > (int)grid->columns - 2)
            continue;
        const guint32 behind = tf_grid_get_number(grid, (guint)row, (guint)column);
        const guint32 wall = (room + behind) / 2;
        if (grid->costs[wall] == TF_GRID_WALL && (grid->costs[behind] != TF_GRID_WALL) == is_reached)
            walls[count++] = wall;
    }
    return count;
}

/* Opens one of those walls, if there is any, and moves `room` to the one behind it. */
static bool knock_through(TfGrid *grid, guint32 *room, bool is_reached, GRand *random)
{
    guint32 walls[N_STRAIGHT];
    const guint count = list_walls(grid, *room, is_reached, walls);
    if (count == 0)
        return false;
    const guint32 wall = walls[g_rand_int_range(random, 0, (int)count)];
    *room = 2 * wall - *room;
    grid->costs[wall] = grid->costs[*room] = TF_GRID_FLOOR;
    return true;
}

static guint pick_odd(guint side, GRand *random)
{
    return 1 + 2 * (guint)g_rand_int_range(random, 0, (int)(side - 1) / 2);
}

TfGrid *tf_grid_make_maze(guint rows, guint columns, GRand *random)
{
    TfGrid *grid = tf_grid_new(rows, columns);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint32 room = tf_grid_get_number(grid, 1, 1);
    memset(grid->costs, TF_GRID_WALL, tf_grid_count_cells(grid));
    grid->costs[room] = TF_GRID_FLOOR;
    g_array_append_val(path, room);
    while (path->len > 0) {
        room = g_array_index(path, guint32, path->len - 1);
        if (knock_through(grid, &room, false, random))
            g_array_append_val(path, room);
        else
            g_array_set_size(path, path->len - 1);
    }

    const guint n_rooms = ((rows - 1) / 2) * ((columns - 1) / 2);
    for (guint i = 0; i <= n_rooms / ROOMS_PER_LOOP; i++) {
        const guint row = pick_odd(rows, random);
        room = tf_grid_get_number(grid, row, pick_odd(columns, random));
        knock_through(grid, &room, true, random);
    }

    /* Where a side is even, the last room is not in the corner. */
    grid->costs[tf_grid_get_number(grid, rows - 2, columns - 2)] = TF_GRID_FLOOR;
    grid->costs[tf_grid_get_number(grid, rows - 2, columns - 3 + columns % 2)] = TF_GRID_FLOOR;
    return grid;
}
