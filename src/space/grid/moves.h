/* The moves on a grid: its rules, and the space that they make of a problem. For this folder only. */
#pragma once

#include "space/grid/grid-problem.h"

typedef struct {
    int row, column;
} TfGridPlace;

typedef struct {
    TfSpace base;
    bool has_diagonals;
    TfAmount diagonal;

    /* Copied from the map, to spare each expansion three pointers. */
    const guint8 *costs, *free_around;
    bool is_all_floor;
    /* The edge in each direction, in the order of trying, as if from cell 0 to floor. */
    TfEdge steps[TF_GRID_DIRECTIONS];
    /* For each set of free cells around a cell, the bit 1 << i for each of the steps that it allows. */
    guint8 allowed_steps[TF_GRID_DIRECTION_SETS];

    /* For the heuristics. */
    guint columns;
    guint64 reciprocal; /* of the columns */
    guint n_goals;
    TfGridPlace goals[];
} TfGridSpace;

/* With so many bits, multiplying by the reciprocal divides every cell's number exactly. */
enum { TF_GRID_RECIPROCAL_BITS = 38 };

static inline TfGridPlace tf_grid_space_locate(const TfGridSpace *space, guint32 cell)
{
    const guint row = (guint)(cell * space->reciprocal >> TF_GRID_RECIPROCAL_BITS);
    return (TfGridPlace){(int)row, (int)(cell - row * space->columns)};
}

bool tf_grid_rules_have_diagonals(const TfRules *rules);

/* These fill the slots of TfKind that have the same names. */
extern const TfRuleInfo tf_grid_rules[];
extern const TfChoice tf_grid_orders[];
bool tf_grid_check_order(const char *order, GError **error);
const char *tf_grid_get_default_rule(const TfProblem *problem, guint rule);
void tf_grid_describe_rules(const TfProblem *problem, const TfRules *rules, GString *text);
TfSpace *tf_grid_make_space(const TfProblem *problem, const TfRules *rules);
void tf_grid_list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges);
