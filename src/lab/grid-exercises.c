/* Exercises on small grids with scattered walls. */
#include "lab/exercise-maker.h"
#include "space/grid/grid-kind.h"

#include <math.h>

enum { LEAST_SIDE = 3, MOST_SIDE = 14, MOST_COST = 4, LAST_STAGE = 3 };

#define CHANCE_OF_A_WALL 0.27
#define CHANCE_OF_A_COST 0.25

typedef struct {
    guint rows, columns;
} Size;

static bool read_size(const char *text, Size *size, GError **error)
{
    g_auto(GStrv) sides = g_regex_split_simple("x|X|×", text, G_REGEX_RAW, 0);
    guint64 rows = 0;
    guint64 columns = 0;
    const bool is_read = g_strv_length(sides) == 2 &&
                         tf_parse_count(sides[0], "", LEAST_SIDE, MOST_SIDE, &rows, NULL) &&
                         tf_parse_count(sides[1], "", LEAST_SIDE, MOST_SIDE, &columns, NULL);
    *size = (Size){(guint)rows, (guint)columns};
    return is_read || tf_refuse(error, _("A grid on a sheet has from %d to %d rows and columns, as in 5x6."),
                                LEAST_SIDE, MOST_SIDE);
}

static bool check_size(const char *text, GError **error)
{
    return read_size(text, &(Size){0}, error);
}

/* Each later stage has another row and column. */
static Size choose_size(const TfExercisePlan *plan, guint stage)
{
    Size size;
    if (plan->size && read_size(plan->size, &size, NULL))
        return size;
    const guint wanted = tf_exercise_goes_straight(plan->spec) ? plan->n_expansions * 2 / 3 + 1
                                                               : (guint)ceil(sqrt(plan->n_expansions * 2.5));
    const guint side = MIN(MAX(wanted, LEAST_SIDE + 1) + stage, MOST_SIDE);
    return (Size){side, side};
}

static guint8 draw_cell(GRand *random)
{
    if (g_rand_double(random) < CHANCE_OF_A_WALL)
        return TF_GRID_WALL;
    return g_rand_double(random) < CHANCE_OF_A_COST ? (guint8)g_rand_int_range(random, 2, MOST_COST + 1)
                                                    : TF_GRID_FLOOR;
}

/* Cells have costs even for a search that ignores them, or too many paths would cost the same. */
static TfSearch *draw(TfExerciseDraw *self, GError **error)
{
    const TfSpec *spec = self->plan->spec;
    const Size size = choose_size(self->plan, self->stage);
    g_autoptr(TfGrid) grid = tf_grid_new(size.rows, size.columns);
    const guint32 n_cells = tf_grid_count_cells(grid);
    for (guint32 cell = 0; cell < n_cells; cell++)
        grid->costs[cell] = draw_cell(self->random);
    const guint32 start = (guint32)g_rand_int_range(self->random, 0, (gint32)n_cells);
    const guint32 goal = (guint32)g_rand_int_range(self->random, 0, (gint32)n_cells);
    if (goal == start)
        return NULL;
    grid->costs[start] = grid->costs[goal] = TF_GRID_FLOOR;
    g_autoptr(TfProblem) problem = tf_grid_make_problem(grid, start, &goal, 1);
    return tf_search_new(problem, spec, NULL, error);
}

static guint get_last_stage(const TfExercisePlan *plan, guint n_found)
{
    return plan->size ? 0 : LAST_STAGE;
}

const TfExerciseMaker tf_grid_exercise_maker = {
    .kind = &tf_grid_kind,
    .has_dead_ends = true,
    .draw = draw,
    .get_last_stage = get_last_stage,
    .check_size = check_size,
};
