/* Searches of one puzzle, set against each other. */
#pragma once

#include "base/table.h"
#include "search/search.h"

/* One sentence on two or more searches that have ended. */
char *tf_verdict_for_comparison(const TfSearch *const *searches, guint n_searches);
TfTable *tf_tabulate_comparison(const TfSearch *const *searches, guint n_searches);
/* `searches[index]`, named so as to tell it from the others. */
char *tf_name_among(const TfSearch *const *searches, guint n_searches, guint index);

/* Raises `*step`, up to `last`, for as long as all searches expand the same boards.
 * Returns false if the monotonic time `deadline` came first. */
bool tf_follow_agreement(const TfSearch *const *searches, guint n_searches, guint64 *step, guint64 last,
                         gint64 deadline);
