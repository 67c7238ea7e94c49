/* Whose a hand-in is, by its name. An identifier counts before a name, and what fits two students goes to
 * neither. */
#pragma once

#include "check/class/roster.h"

typedef struct _TfMatcher TfMatcher;

typedef struct {
    guint n_students;  /* that fit equally well */
    guint students[2]; /* the first two of them, by their indices in the roster */
    bool is_guess;     /* the name is only a part of a longer word */
} TfMatch;

/* `roster` must outlive it. */
TfMatcher *tf_matcher_new(const TfRoster *roster);
void tf_matcher_free(TfMatcher *matcher);

/* The first `n_given` bytes of `path` are the folders that the user named, which count only if the rest fits
 * nobody. */
TfMatch tf_matcher_find_file(const TfMatcher *matcher, const char *path, gsize n_given);
/* For a row of a spreadsheet. `identifiers` ends in NULL. */
TfMatch tf_matcher_find_person(const TfMatcher *matcher, const char *name, const char *const *identifiers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfMatcher, tf_matcher_free)
