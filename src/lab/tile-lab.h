/* What the lab does for the sliding puzzle, whose states are too many to number. */
#pragma once

#include "search/search.h"

/* Sets `spec` to a search that finds the optimum quickly under its costs. */
void tf_tile_lab_choose_optimal(TfSpec *spec, const TfProblem *problem);

typedef void (*TfVisitState)(gpointer data, const TfState *state, TfAmount distance);

/* Whether the next function visits every state that can reach the goal, or only a sample near it. */
bool tf_tile_lab_lists_all(const TfProblem *problem);
/* Visits boards with their true costs, roughly the nearest first. */
bool tf_tile_lab_visit(const TfSpace *space, guint32 seed, TfVisitState visit, gpointer data,
                       TfProgress *progress, GError **error);

/* What the next function goes by. */
TfSearch *tf_tile_lab_prepare_drawing(const TfProblem *problem, TfProgress *progress, GError **error);
/* A board at this many moves from the goal: uniformly among all such boards where they can be listed, and
 * otherwise from random walks whose optimal solution is that long. */
bool tf_tile_lab_draw(const TfSearch *model, guint depth, GRand *random, TfState *state, TfProgress *progress,
                      GError **error);
