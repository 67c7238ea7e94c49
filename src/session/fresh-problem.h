/* Finds a small new problem to practise a search on: one on which other algorithms would pick otherwise. */
#pragma once

#include "explain/predict.h"

/* It is of the same kind as `like`, and has the same goal if the kind's exercises share one. This takes a
 * moment, and may run on any thread. */
TfProblem *tf_fresh_problem_find(const TfProblem *like, const TfSpec *spec, guint32 seed,
                                 TfProgress *progress, GError **error);
