/* Heuristics: one of a problem's named ones, or a formula of them, made ready for one space.
 * A TfHeuristic is reference-counted and immutable, so searches and threads share it. */
#pragma once

#include "space/formula.h"
#include "space/space.h"

typedef struct _TfHeuristic TfHeuristic;

typedef TfAmount (*TfEstimateFunction)(const TfHeuristic *heuristic, const TfState *state);

typedef enum { TF_ADMISSIBLE, TF_OVERESTIMATES, TF_UNPROVED } TfAdmissibility;

/* A maker's own struct begins with this one. */
struct _TfHeuristic {
    TfSpace *space;
    char *text;
    guint index; /* among the problem's named ones; past their end for a formula */
    TfEstimateFunction estimate;
    void (*clear)(TfHeuristic *heuristic); /* or NULL */
    TfAdmissibility admissibility;
    bool is_consistent; /* and admissible */
    guint slowness;     /* 1 for all but a long formula, which takes about so many times as long */
};

/* How a kind's heuristics are made. The last three functions are those of the same names below. */
typedef struct {
    const char *const *measures, *const *features; /* as in a TfVocabulary */
    bool (*check)(const TfProblem *problem, const TfFormula *formula, GError **error); /* or NULL */
    bool (*takes_long)(const TfProblem *problem, const char *text);
    TfHeuristic *(*make)(const TfSpace *space, const char *text, TfProgress *progress, GError **error);
    bool (*suits)(const TfHeuristic *heuristic, const TfSpace *space);
} TfHeuristicMaker;

extern const TfHeuristicMaker tf_numbered_heuristics;

/* clang-format off */
#define TF_ZERO_AND_PERFECT \
    {"zero", N_("Zero"), N_("Always 0")}, \
    {"perfect", N_("True distance"), N_("The true cost to the goal")}
/* clang-format on */

/* NULL if `text` is not one of the problem's names. */
const TfChoice *tf_heuristic_find(const TfProblem *problem, const char *text);
/* A bare name is a formula too. */
TfFormula *tf_heuristic_parse(const TfProblem *problem, const char *text, GError **error);
/* Whether `text` can be parsed, and suits the problem's size and goal. */
bool tf_heuristic_validate(const TfProblem *problem, const char *text, GError **error);
/* Whether tf_heuristic_new() has tables to build or to load, and so may take seconds. */
bool tf_heuristic_takes_long(const TfProblem *problem, const char *text);

TfHeuristic *tf_heuristic_new(const TfSpace *space, const char *text, TfProgress *progress, GError **error);
/* For a maker: a zeroed struct of `size` bytes, with its space, its text, its index and a slowness of 1. */
gpointer tf_heuristic_allocate(const TfSpace *space, const char *text, gsize size);
TfHeuristic *tf_heuristic_ref(const TfHeuristic *heuristic);
void tf_heuristic_unref(TfHeuristic *heuristic);

/* Whether it serves another space as well, such as one with another start. */
bool tf_heuristic_suits(const TfHeuristic *heuristic, const TfSpace *space);

static inline TfAmount tf_heuristic_estimate(const TfHeuristic *heuristic, const TfState *state)
{
    return heuristic->estimate(heuristic, state);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfHeuristic, tf_heuristic_unref)
