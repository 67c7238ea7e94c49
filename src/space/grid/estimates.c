#include "space/grid/estimates.h"

#include "space/grid/moves.h"

#include <math.h>
#include <stdlib.h>

typedef enum { MANHATTAN, OCTILE, CHEBYSHEV, EUCLIDEAN } Metric;

const TfChoice tf_grid_heuristics[] = {
    [MANHATTAN] = {"manhattan", N_("Manhattan"), N_("The rows plus the columns to the nearest goal")},
    [OCTILE] = {"octile", N_("Octile"), N_("The cost to the nearest goal on an open floor, with diagonals")},
    [CHEBYSHEV] = {"chebyshev", N_("Chebyshev"),
                   N_("The rows or the columns to the nearest goal, whichever are more")},
    [EUCLIDEAN] = {"euclidean", N_("Euclidean"), N_("The straight line to the nearest goal")},
    TF_ZERO_AND_PERFECT,
    {NULL},
};

const char *tf_grid_get_default_heuristic(const TfProblem *problem, const TfRules *rules)
{
    return tf_grid_heuristics[tf_grid_rules_have_diagonals(rules) ? OCTILE : MANHATTAN].name;
}

/* The cost of the cheapest path on an endless open floor. */
TF_INLINE TfAmount measure_octile(TfAmount diagonal, guint longer, guint shorter)
{
    /* A diagonal that costs more than two straight moves is never taken. */
    if (G_LIKELY(diagonal >= TF_ONE))
        return (longer - shorter) * TF_ONE + shorter * MIN(diagonal, 2 * TF_ONE);
    /* One that costs less than a straight move is taken in a zigzag, which cannot change the parity. */
    const guint n_straight = (longer - shorter) % 2;
    return n_straight * TF_ONE + (longer - n_straight) * diagonal;
}

TF_INLINE TfAmount measure(const TfGridSpace *space, Metric metric, TfGridPlace from, TfGridPlace to)
{
    const guint rows = (guint)abs(from.row - to.row);
    const guint columns = (guint)abs(from.column - to.column);
    switch (metric) {
    case MANHATTAN: return (rows + columns) * TF_ONE;
    case OCTILE: return measure_octile(space->diagonal, MAX(rows, columns), MIN(rows, columns));
    case CHEBYSHEV: return MAX(rows, columns) * TF_ONE;
    case EUCLIDEAN:
    default:
        /* Along a diagonal it must tie exactly with the cost of the moves. */
        if (rows == columns)
            return rows * TF_ROOT_OF_TWO;
        return (TfAmount)(sqrt(rows * rows + columns * columns) * TF_ONE);
    }
}

TF_INLINE TfAmount estimate(const TfHeuristic *heuristic, const TfState *state, Metric metric,
                            bool has_one_goal)
{
    const TfGridSpace *space = (const TfGridSpace *)heuristic->space;
    const TfGridPlace place = tf_grid_space_locate(space, state->number);
    if (has_one_goal)
        return measure(space, metric, place, space->goals[0]);
    TfAmount nearest = space->n_goals > 0 ? TF_INFINITE : 0;
    for (guint i = 0; i < space->n_goals; i++) {
        const TfAmount distance = measure(space, metric, place, space->goals[i]);
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

/* Each function is estimate(), compiled for its own constants. */
#define DEFINE_ESTIMATE(name, metric, has_one_goal)                                                          \
    static TfAmount name(const TfHeuristic *heuristic, const TfState *state)                                 \
    {                                                                                                        \
        return estimate(heuristic, state, metric, has_one_goal);                                             \
    }

DEFINE_ESTIMATE(manhattan_to_one, MANHATTAN, true)
DEFINE_ESTIMATE(octile_to_one, OCTILE, true)
DEFINE_ESTIMATE(manhattan_to_nearest, MANHATTAN, false)
DEFINE_ESTIMATE(octile_to_nearest, OCTILE, false)
DEFINE_ESTIMATE(chebyshev_to_nearest, CHEBYSHEV, false)
DEFINE_ESTIMATE(euclidean_to_nearest, EUCLIDEAN, false)

TfEstimateFunction tf_grid_get_estimate(const TfSpace *space, guint index)
{
    const bool has_one_goal = space->problem->goals->len == 1;
    switch ((Metric)index) {
    case MANHATTAN: return has_one_goal ? manhattan_to_one : manhattan_to_nearest;
    case OCTILE: return has_one_goal ? octile_to_one : octile_to_nearest;
    case CHEBYSHEV: return chebyshev_to_nearest;
    case EUCLIDEAN:
    default: return euclidean_to_nearest;
    }
}

/* Each metric obeys the triangle inequality, and no cell costs less than 1. So it is consistent if it puts
 * no more on one diagonal than that move costs. Rounding the straight line down keeps this true, since
 * costs are whole amounts. */
bool tf_grid_is_always_consistent(const TfSpace *space, guint index)
{
    const TfGridSpace *self = (const TfGridSpace *)space;
    return !self->has_diagonals ||
           measure(self, (Metric)index, (TfGridPlace){0, 0}, (TfGridPlace){1, 1}) <= self->diagonal;
}
