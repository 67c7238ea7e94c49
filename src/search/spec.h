/* The options of one search as a person gave them: as text, checked, with the rest left unsaid.
 * Keeping "unsaid" apart from "default" is what lets a single option override a set of conventions,
 * and a command line override a lesson, in any order. */
#pragma once

#include "search/options.h"

typedef struct {
    char *given[TF_MAX_OPTIONS];
    TfGuide guide; /* no file holds it */
} TfSpec;

TfSpec *tf_spec_new(void);
TfSpec *tf_spec_copy(const TfSpec *spec);
/* The same rules and limits, for a search with its own algorithm, heuristic, weight and width. */
TfSpec *tf_spec_new_rival(const TfSpec *spec);
void tf_spec_free(TfSpec *spec);

/* A NULL `value` goes back to the default. A bad one changes nothing. Which heuristics and orders there are
 * depends on the problem; if that is NULL, they are only checked when the spec is resolved. */
bool tf_spec_set(TfSpec *spec, const TfProblem *problem, TfOption option, const char *value, GError **error);
/* Takes a reference to its arrays. */
void tf_spec_set_guide(TfSpec *spec, TfGuide guide);
/* What it says, in the form that the next function reads. */
char *tf_spec_spell(const TfSpec *spec, const TfProblem *problem);
/* Applies "ALGORITHM[:HEURISTIC][:OPTION=VALUE]…". */
bool tf_spec_apply_spelling(TfSpec *spec, const TfProblem *problem, const char *spelling, GError **error);
/* Takes over everything that `other` says. */
void tf_spec_override(TfSpec *spec, const TfSpec *other);
/* Takes back a heuristic or an order that the problem does not have. */
void tf_spec_fit(TfSpec *spec, const TfProblem *problem);

const TfAlgorithm *tf_spec_get_algorithm(const TfSpec *spec);
/* The value in force: as given, else from the conventions, else the default. */
const char *tf_spec_get(const TfSpec *spec, const TfProblem *problem, TfOption option);

/* Fails if the options do not suit each other or the problem. `options` is filled even so. */
bool tf_spec_resolve(const TfSpec *spec, const TfProblem *problem, TfOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSpec, tf_spec_free)
