#include "space/grid/grid-problem.h"

#include "space/grid/estimates.h"

#define SIDES(first, second) (1 << TF_GRID_##first | 1 << TF_GRID_##second)

const TfGridDirectionInfo tf_grid_directions[TF_GRID_DIRECTIONS] = {
    [TF_GRID_UP] = {"U", -1, 0, TF_GRID_DOWN},
    [TF_GRID_DOWN] = {"D", 1, 0, TF_GRID_UP},
    [TF_GRID_LEFT] = {"L", 0, -1, TF_GRID_RIGHT},
    [TF_GRID_RIGHT] = {"R", 0, 1, TF_GRID_LEFT},
    [TF_GRID_UP_LEFT] = {"UL", -1, -1, TF_GRID_DOWN_RIGHT, SIDES(UP, LEFT)},
    [TF_GRID_UP_RIGHT] = {"UR", -1, 1, TF_GRID_DOWN_LEFT, SIDES(UP, RIGHT)},
    [TF_GRID_DOWN_LEFT] = {"DL", 1, -1, TF_GRID_UP_RIGHT, SIDES(DOWN, LEFT)},
    [TF_GRID_DOWN_RIGHT] = {"DR", 1, 1, TF_GRID_UP_LEFT, SIDES(DOWN, RIGHT)},
};

static guint8 find_free_around(const TfGrid *grid, guint row, guint column)
{
    guint set = 0;
#pragma GCC unroll 8
    for (guint direction = 0; direction < TF_GRID_DIRECTIONS; direction++) {
        /* A step off the top or the left wraps round to a huge number. */
        const guint next_row = row + (guint)tf_grid_directions[direction].down;
        const guint next_column = column + (guint)tf_grid_directions[direction].right;
        if (next_row < grid->rows && next_column < grid->columns)
            set |= (guint)(grid->costs[tf_grid_get_number(grid, next_row, next_column)] != TF_GRID_WALL)
                   << direction;
    }
    return (guint8)set;
}

static TfGridMap *make_map(const TfGrid *grid)
{
    TfGridMap *map = g_atomic_rc_box_new0(TfGridMap);
    map->grid = tf_grid_copy(grid);
    map->free_around = g_malloc0(tf_grid_count_cells(grid));
    for (guint row = 0; row < grid->rows; row++) {
        for (guint column = 0; column < grid->columns; column++) {
            const guint32 cell = tf_grid_get_number(grid, row, column);
            if (grid->costs[cell] == TF_GRID_WALL)
                continue;
            map->free_around[cell] = find_free_around(grid, row, column);
            map->costs_by_set[map->free_around[cell]] |= (guint16)(1 << grid->costs[cell]);
            map->n_free++;
        }
    }
    return map;
}

static void clear_map(gpointer data)
{
    TfGridMap *map = data;
    tf_grid_free(map->grid);
    g_free(map->free_around);
}

/* It takes over one reference to the map. */
static TfProblem *make_without_ends(TfGridMap *map)
{
    TfGridProblem *self = tf_problem_allocate(&tf_grid_kind, sizeof *self);
    self->map = map;
    self->base.n_numbers = tf_grid_count_cells(map->grid);
    self->base.n_states = map->n_free;
    self->base.heuristics = tf_grid_heuristics;
    return &self->base;
}

static int compare_goals(gconstpointer a, gconstpointer b)
{
    return tf_grid_kind.compare_states(NULL, a, b);
}

TfProblem *tf_grid_make_problem(const TfGrid *grid, guint32 start, const guint32 *goals, guint n_goals)
{
    TfProblem *self = make_without_ends(make_map(grid));
    self->start = tf_state_from_number(start);
    for (guint i = 0; i < n_goals; i++) {
        const TfState goal = tf_state_from_number(goals[i]);
        g_array_append_val(self->goals, goal);
    }
    g_array_sort(self->goals, compare_goals);
    return self;
}

const TfGrid *tf_grid_from_problem(const TfProblem *problem)
{
    return tf_grid_get_map(problem)->grid;
}

TfProblem *tf_grid_copy_problem(const TfProblem *problem)
{
    return make_without_ends(g_atomic_rc_box_acquire(((const TfGridProblem *)problem)->map));
}

void tf_grid_clear_problem(TfProblem *problem)
{
    g_atomic_rc_box_release_full(((TfGridProblem *)problem)->map, clear_map);
}

guint tf_grid_get_cost_set(const TfProblem *problem)
{
    guint costs = 0;
    for (guint set = 0; set < TF_GRID_DIRECTION_SETS; set++)
        costs |= tf_grid_get_map(problem)->costs_by_set[set];
    return costs;
}

char *tf_grid_describe(const TfProblem *problem)
{
    const TfGridMap *map = tf_grid_get_map(problem);
    const guint n_goals = problem->goals->len;
    const int greatest = g_bit_nth_msf(tf_grid_get_cost_set(problem), -1);

    g_autofree char *size = g_strdup_printf(_("%u×%u cells, %s free"), map->grid->rows, map->grid->columns,
                                            TF_COUNT(map->n_free));
    g_autofree char *dearest = g_strdup_printf(_("costs up to %d"), greatest);
    g_autofree char *goals = g_strdup_printf(ngettext("%s goal", "%s goals", n_goals), TF_COUNT(n_goals));
    GString *text = g_string_new(size);
    if (greatest > TF_GRID_FLOOR)
        tf_text_add_item(text, dearest);
    tf_text_add_item(text, n_goals > 0 ? goals : _("no goal"));
    if (map->grid->has_eight_neighbours)
        tf_text_add_item(text, _("eight neighbours"));
    return g_string_free(text, FALSE);
}
