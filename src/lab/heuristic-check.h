/* Is a heuristic admissible? Consistent? Does it dominate another?
 * Exhaustive on boards of up to 10 cells; on larger ones, a sample near the goal. */
#pragma once

#include "space/tiles/heuristics/tile-heuristic.h"

typedef struct {
    const char *heuristic;
    const char *rival; /* or NULL */
    TfBoard goal;
    TfCost cost;
    guint32 seed;
} TfCheckPlan;

/* How often something happened, and the example nearest the goal. */
typedef struct {
    guint64 count;
    TfBoard board;
    guint h, other; /* the true cost, the h after the move, or the rival's h */
    TfMove move;
} TfFinding;

typedef struct {
    guint distance, h, count;
} TfCheckPoint;

typedef struct {
    TfCheckPlan plan; /* with its own copies of the texts */
    bool is_exhaustive;
    guint64 boards;
    TfFinding overestimates, inconsistent_moves, below_rival, above_rival;
    GArray *points; /* TfCheckPoint: h against the true distance */
} TfHeuristicCheck;

TfHeuristicCheck *tf_heuristic_check_run(const TfCheckPlan *plan, TfProgress *progress, GError **error);
void tf_heuristic_check_free(TfHeuristicCheck *check);

typedef enum {
    TF_CLAIM_SCOPE,
    TF_CLAIM_ADMISSIBLE,
    TF_CLAIM_CONSISTENT,
    TF_CLAIM_DOMINANT,
    TF_N_CLAIMS
} TfClaim;

/* The answer in words, or NULL if it was not asked. `*counterexample` is NULL if there is none. */
char *tf_heuristic_check_describe(const TfHeuristicCheck *check, TfClaim claim,
                                  const TfBoard **counterexample);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfHeuristicCheck, tf_heuristic_check_free)
