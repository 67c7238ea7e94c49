/* How a heuristic comes by its value. */
#pragma once

#include "space/heuristic.h"

/* Adds a sentence on how to work out the state's h by hand, where that takes more than looking it up. */
void tf_explain_estimate(GString *text, const TfHeuristic *heuristic, const TfState *state);
