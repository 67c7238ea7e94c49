/* What can be handed out, as the contents of a file. The searches are only read, so while nothing
 * advances them, any thread may make a handout. */
#pragma once

#include "draw/map-picture.h"
#include "explain/hidden.h"
#include "export/figure.h"
#include "lab/experiment.h"
#include "lab/heuristic-check.h"

typedef enum {
    TF_HANDOUT_TREE,
    TF_HANDOUT_MAP,
    TF_HANDOUT_PLANE,
    TF_HANDOUT_CHART,
    TF_HANDOUT_TABLE,
    TF_HANDOUT_TRACE,
    TF_N_HANDOUTS
} TfHandoutKind;

typedef struct {
    const char *name, *label;
    const char *endings[5]; /* of the files that it can be, ending in NULL */
} TfHandoutInfo;

extern const TfHandoutInfo tf_handouts[TF_N_HANDOUTS];

typedef struct {
    TfHandoutKind kind;
    const TfSearch *const *searches; /* a map and a chart show all, the rest only the first */
    guint n_searches;
    guint64 first_step; /* of a table */
    guint64 step;
    TfColouring colouring;
    TfHidden hidden;
    bool shows_dropped;
} TfHandout;

/* The ending of `name` decides the format. */
bool tf_handout_check_name(TfHandoutKind kind, const char *name, GError **error);
TfFormat tf_handout_get_table_format(const char *name);
GBytes *tf_handout_make(const TfHandout *handout, const char *name, TfProgress *progress, GError **error);

GBytes *tf_handout_plot_experiment(const TfExperiment *experiment, const char *name, GError **error);
GBytes *tf_handout_plot_check(const TfHeuristicCheck *check, const char *name, GError **error);
