/* Is a heuristic admissible? Consistent? Does it dominate another? The answers are exact where the states
 * can be listed. On a sliding puzzle of more than 10 cells they are for a sample near the goal. */
#pragma once

#include "space/heuristic.h"

/* So many faults of each sort are kept by name. All are counted. */
enum { TF_MAX_NAMED_FAULTS = 10000 };

typedef struct {
    const char *heuristic;
    const char *rival; /* or NULL */
    TfSpace *space;
    guint32 seed;
} TfCheckPlan;

typedef struct {
    TfState state;
    TfAmount distance; /* its true cost */
    TfAmount h, other; /* the true cost again, the h after the edge, or the rival's h */
    TfEdge edge;
} TfExample;

typedef struct {
    guint64 count;
    TfExample nearest; /* to the goal */
    GArray *named;     /* TfExample: where names are short, the overestimates and the inconsistent edges */
} TfFinding;

typedef struct {
    TfAmount distance, h;
    guint count;
} TfCheckPoint;

typedef struct {
    TfCheckPlan plan; /* with its own copies of the texts, and a reference to the space */
    bool is_exhaustive;
    guint64 n_states;
    TfFinding overestimates, inconsistent_moves, below_rival, above_rival;
    GArray *points; /* TfCheckPoint: h against the true distance, where both are finite */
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
                                  const TfExample **counterexample);
/* The same without the counterexample, for where that is drawn. */
char *tf_heuristic_check_conclude(const TfHeuristicCheck *check, TfClaim claim);
/* For the claims of admissibility and consistency, each fault that was kept: in a sentence, or by its name
 * alone, such as "A" or "A -> C". */
GStrv tf_heuristic_check_list_faults(const TfHeuristicCheck *check, TfClaim claim, bool is_in_words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfHeuristicCheck, tf_heuristic_check_free)
