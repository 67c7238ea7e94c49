/* The lab's charts as files. The ending of `name` decides the format. */
#pragma once

#include "lab/experiment.h"
#include "lab/heuristic-check.h"

GBytes *tf_plot_experiment(const TfExperiment *experiment, const char *name, GError **error);
GBytes *tf_plot_check(const TfHeuristicCheck *check, const char *name, GError **error);
