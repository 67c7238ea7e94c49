/* The charts of the lab. */
#pragma once

#include "draw/canvas.h"
#include "lab/experiment.h"
#include "lab/heuristic-check.h"

/* Nodes generated against depth, on a log scale. */
void tf_draw_experiment(const TfCanvas *canvas, const TfExperiment *experiment);
/* h against the true distance. A dot's size tells how many boards it stands for. */
void tf_draw_check(const TfCanvas *canvas, const TfHeuristicCheck *check);
/* In the place of a chart that has yet to be made. */
void tf_draw_hint(const TfCanvas *canvas, const char *text);
