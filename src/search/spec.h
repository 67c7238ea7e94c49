/* The options of one search as a person gave them: as text, checked, with the rest left unsaid.
 * Keeping "unsaid" apart from "default" is what lets a single option override a set of conventions,
 * and a command line override a lesson, in any order. */
#pragma once

#include "search/options.h"

typedef struct {
    char *given[TF_N_OPTIONS];
    TfGuide guide; /* no file holds it */
} TfSpec;

TfSpec *tf_spec_new(void);
TfSpec *tf_spec_copy(const TfSpec *spec);
/* The same rules and limits, for a search with its own algorithm, heuristic, weight and width. */
TfSpec *tf_spec_new_rival(const TfSpec *spec);
void tf_spec_free(TfSpec *spec);

/* A NULL `value` unsays the option. A bad one changes nothing. */
bool tf_spec_set(TfSpec *spec, TfOption option, const char *value, GError **error);
/* Takes a reference to the tiles. */
void tf_spec_set_guide(TfSpec *spec, TfGuide guide);
/* What it says, in the form that the next function reads. */
char *tf_spec_spell(const TfSpec *spec);
/* Applies "ALGORITHM[:HEURISTIC][:OPTION=VALUE]…". */
bool tf_spec_apply_spelling(TfSpec *spec, const char *spelling, GError **error);
/* Takes over everything that `other` says. */
void tf_spec_override(TfSpec *spec, const TfSpec *other);

const TfAlgorithm *tf_spec_get_algorithm(const TfSpec *spec);
/* The value in force: as given, else from the conventions, else the default. */
const char *tf_spec_get(const TfSpec *spec, TfOption option);
/* The place of that value among the option's choices, or their number if it is none of them. */
guint tf_spec_get_choice(const TfSpec *spec, TfOption option);

/* Fails if the options do not suit each other or the goal. `options` is filled even so. */
bool tf_spec_resolve(const TfSpec *spec, const TfBoard *goal, TfOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSpec, tf_spec_free)
