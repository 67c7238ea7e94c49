/* Chosen searches over seeded random starts at exact depths. */
#pragma once

#include "base/table.h"
#include "search/spec.h"

enum { TF_MAX_EXPERIMENT_STARTS = 10000, TF_MAX_EXPERIMENT_SEARCHES = 8, TF_EXPERIMENT_STEP_LIMIT = 1000000 };

#define TF_AIMA_DEPTHS "6-28"
enum { TF_AIMA_STARTS = 100 };

/* One search at one depth. The means are over the solved runs alone. */
typedef struct {
    guint depth, search;
    guint starts;          /* fewer than were asked for, if the experiment was interrupted */
    guint solved, limited; /* the rest ended without a solution of their own accord */
    double expanded, generated, max_open, length, cost, branching, seconds;
} TfExperimentRow;

typedef struct {
    TfProblem *problem;
    TfSpec *common;
    guint n_starts;
    guint32 seed;
    GArray *depths;      /* guint */
    GPtrArray *names;    /* as given, such as "astar:misplaced" */
    GPtrArray *searches; /* TfSpec */
    GArray *rows;        /* TfExperimentRow */
} TfExperiment;

/* `depths` is a list such as "6,8,10" or "6-28", or NULL for a spread that suits the problem. Each of
 * `spellings` takes its rules and limits from `common`. */
TfExperiment *tf_experiment_new(const TfProblem *problem, const char *depths, const char *const *spellings,
                                const TfSpec *common, GError **error);
void tf_experiment_free(TfExperiment *experiment);

/* The searches that are worth comparing on it, spelled as for --versus and parted by "; ". */
const char *tf_experiment_get_usual_searches(const TfProblem *problem);

/* If it is cancelled, its rows are those of the starts that every search has finished. */
bool tf_experiment_run(TfExperiment *experiment, TfProgress *progress, GError **error);
/* What tells a search from the others, in words. */
char *tf_experiment_label_search(const TfExperiment *experiment, guint search);
/* For programs, the searches go by their spellings. */
TfTable *tf_experiment_tabulate(const TfExperiment *experiment, bool is_for_programs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfExperiment, tf_experiment_free)
