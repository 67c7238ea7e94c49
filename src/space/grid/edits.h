/* The changes that an editor makes to a grid problem. Each gives a new problem, or NULL if it would change
 * nothing. The start and the goals always stay on free cells. */
#pragma once

#include "space/grid/grid-kind.h"

/* Gives the cells on a line this cost, or makes them walls. The line has no diagonal gaps. */
TfProblem *tf_grid_paint(const TfProblem *problem, guint32 from, guint32 to, guint8 cost);

/* An end is not moved onto a wall or onto another end. */
TfProblem *tf_grid_move_start(const TfProblem *problem, guint32 to);
TfProblem *tf_grid_move_goal(const TfProblem *problem, guint32 from, guint32 to);
/* On the nearest cell to `near` that is free and is no end. */
TfProblem *tf_grid_add_goal(const TfProblem *problem, guint32 near);
TfProblem *tf_grid_remove_goal(const TfProblem *problem, guint32 cell);

/* Keeps the top left. New cells are floor, and an end that is cut off goes to the nearest cell that is left.
 */
TfProblem *tf_grid_resize(const TfProblem *problem, guint rows, guint columns);
/* All floor, with the same ends. */
TfProblem *tf_grid_clear_cells(const TfProblem *problem);
TfProblem *tf_grid_set_neighbours(const TfProblem *problem, bool has_eight);
/* A maze of the same size, with the ends in opposite corners. A grid that is too small for one grows. */
TfProblem *tf_grid_fill_with_maze(const TfProblem *problem, GRand *random);

/* One drag of the pointer. It moves the end that it began on, or else paints. */
typedef enum { TF_STROKE_PAINTS, TF_STROKE_MOVES_START, TF_STROKE_MOVES_GOAL } TfStrokeKind;

typedef struct {
    TfStrokeKind kind;
    guint8 cost;
    guint32 cell; /* where the brush or the end is now */
} TfGridStroke;

/* A stroke that begins on a cell that already has the brush's `cost` rubs out to floor. */
TfGridStroke tf_grid_stroke_begin(const TfProblem *problem, guint32 cell, guint8 cost);
/* Takes the stroke on to `cell`. `problem` is what the stroke has made so far. */
TfProblem *tf_grid_stroke_extend(TfGridStroke *stroke, const TfProblem *problem, guint32 cell);

bool tf_grid_is_goal(const TfProblem *problem, guint32 cell);

static inline bool tf_grid_is_end(const TfProblem *problem, guint32 cell)
{
    return cell == problem->start.number || tf_grid_is_goal(problem, cell);
}
