/* A grid problem from the inside, for this folder only. */
#pragma once

#include "space/grid/grid-kind.h"

/* A set of directions has the bit 1 << direction for each. */
enum { TF_GRID_DIRECTION_SETS = 1 << TF_GRID_DIRECTIONS };

typedef struct {
    const char *name;
    int down, right;
    TfGridDirection opposite;
    guint sides; /* for a diagonal, the set of the two straight directions beside it */
} TfGridDirectionInfo;

extern const TfGridDirectionInfo tf_grid_directions[TF_GRID_DIRECTIONS];

/* What is worked out once for a grid, and shared by all problems that differ only in their ends. */
typedef struct {
    TfGrid *grid;
    guint8 *free_around; /* for each cell, the set of directions in which a free cell lies */
    guint16 costs_by_set[TF_GRID_DIRECTION_SETS]; /* 1 << cost, for each free cell with that set around it */
    guint32 n_free;
} TfGridMap;

typedef struct {
    TfProblem base;
    TfGridMap *map;
} TfGridProblem;

static inline const TfGridMap *tf_grid_get_map(const TfProblem *problem)
{
    return ((const TfGridProblem *)problem)->map;
}

/* These fill the slots of TfKind that have the same names. */
TfProblem *tf_grid_copy_problem(const TfProblem *problem);
void tf_grid_clear_problem(TfProblem *problem);
char *tf_grid_describe(const TfProblem *problem);
