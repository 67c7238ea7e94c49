/* The kinds of problem that there are. This is the only list of them. */
#pragma once

#include "space/kind.h"

enum { TF_MAX_KINDS = 8 };

/* It ends in NULL. The first is the kind of a text that is plainly none. */
extern const TfKind *const tf_kinds[];

/* NULL, and an error, if there is no kind of that name. */
const TfKind *tf_kind_from_name(const char *name, GError **error);
/* The most bytes that any kind reads. */
gsize tf_kinds_get_longest_text(void);

/* The kinds that a text could be, ending in NULL. It is one kind where that is plain, and never none.
 * Returns how many they are. */
guint tf_kinds_recognise(const char *bytes, gsize length, const TfHints *hints,
                         const TfKind *kinds[TF_MAX_KINDS]);
/* Reads a problem of `kind`; or with NULL, of the kind that the text plainly is. One that could be two fails
 * with TF_ERROR_TWO_KINDS. `hints` and `notes` may be NULL. */
TfProblem *tf_problem_read(const TfKind *kind, const char *bytes, gsize length, const TfHints *hints,
                           GString *notes, GError **error);
