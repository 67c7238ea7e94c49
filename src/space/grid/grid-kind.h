/* Grids as a kind of problem: all that an editor or a drawing needs besides grid.h. */
#pragma once

#include "space/grid/grid.h"
#include "space/kind.h"

extern const TfKind tf_grid_kind;

/* The problem keeps a copy of the grid. The start and the goals are numbers of free cells; there are at
 * most TF_GRID_MAX_GOALS goals, all different. The problem lists them in the order of their numbers. */
TfProblem *tf_grid_make_problem(const TfGrid *grid, guint32 start, const guint32 *goals, guint n_goals);
/* It lives as long as the problem, which must be of this kind. */
const TfGrid *tf_grid_from_problem(const TfProblem *problem);
/* Has the bit 1 << cost for each cost that a free cell has. */
guint tf_grid_get_cost_set(const TfProblem *problem);

/* Like the kind's read(), for where the ends can be moved afterwards. A text that gives none, as a MovingAI
 * map does, is not refused: it gets the first and the last free cell, with a note. */
TfProblem *tf_grid_read_choosing_ends(const char *bytes, gsize length, GString *notes, GError **error);

/* The places of the rules in TfRules. */
typedef enum { TF_GRID_NEIGHBOURS, TF_GRID_DIAGONAL, TF_GRID_CUT_CORNERS } TfGridRule;

/* A grid's actions. An edge that is listed backwards has the direction of going along it forwards. */
typedef enum {
    TF_GRID_UP,
    TF_GRID_DOWN,
    TF_GRID_LEFT,
    TF_GRID_RIGHT,
    TF_GRID_UP_LEFT,
    TF_GRID_UP_RIGHT,
    TF_GRID_DOWN_LEFT,
    TF_GRID_DOWN_RIGHT,
} TfGridDirection;
enum { TF_GRID_DIRECTIONS = TF_GRID_DOWN_RIGHT + 1 };
