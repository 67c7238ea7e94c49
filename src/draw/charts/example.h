/* A counterexample to a claim about a heuristic, as a picture. */
#pragma once

#include "draw/canvas.h"
#include "lab/heuristic-check.h"

/* The second is for states that are told by their names. */
enum { TF_EXAMPLE_HEIGHT = 124, TF_NAMED_EXAMPLE_HEIGHT = 70 };

/* The state with its h, and beside it what that is held against: the goal at its true cost, the state after
 * an edge, or the rival's h. */
void tf_draw_example(const TfCanvas *canvas, const TfHeuristicCheck *check, TfClaim claim,
                     const TfExample *example);

/* Whether a state means little without the whole problem around it. */
bool tf_example_has_place(const TfProblem *problem);
/* The whole problem with the example's state as its start, as large as fits. */
void tf_draw_place_of_example(const TfCanvas *canvas, const TfHeuristicCheck *check,
                              const TfExample *example);
