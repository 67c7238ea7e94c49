/* The options of one search as a person gave them: as text, checked, with the rest left unsaid.
 * Keeping "unsaid" apart from "default" is what lets a single option override a set of conventions,
 * and a command line override a lesson, in any order. */
#pragma once

#include "search/options.h"

typedef struct {
    char *given[TF_N_OPTIONS];
} TfSettings;

TfSettings *tf_settings_new(void);
TfSettings *tf_settings_copy(const TfSettings *settings);
/* The same rules and limits, for a search with its own algorithm, heuristic, weight and width. */
TfSettings *tf_settings_new_rival(const TfSettings *settings);
void tf_settings_free(TfSettings *settings);

/* A NULL `value` unsays the option. A bad one changes nothing. */
bool tf_settings_set(TfSettings *settings, TfOption option, const char *value, GError **error);
/* Applies "ALGORITHM[:HEURISTIC][:OPTION=VALUE]…". */
bool tf_settings_apply_spec(TfSettings *settings, const char *spec, GError **error);
/* Takes over everything that `other` says. */
void tf_settings_override(TfSettings *settings, const TfSettings *other);

/* The value in force: as given, else from the conventions, else the default. */
const char *tf_settings_get(const TfSettings *settings, TfOption option);
/* The place of that value among the option's choices, or their number if it is none of them. */
guint tf_settings_get_choice(const TfSettings *settings, TfOption option);

/* Fails if the options do not suit each other or the goal. `options` is filled even so. */
bool tf_settings_resolve(const TfSettings *settings, const TfBoard *goal, TfOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSettings, tf_settings_free)
