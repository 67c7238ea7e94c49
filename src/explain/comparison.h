/* Searches of one problem, set against each other. */
#pragma once

#include "base/table.h"
#include "search/search.h"

/* Of two or more searches that have ended, these set the two most telling against each other: how many nodes
 * they expanded, what they found, and both in one text. */
char *tf_compare_effort(const TfSummary *const *searches, guint n_searches);
char *tf_compare_results(const TfSummary *const *searches, guint n_searches);
char *tf_verdict_for_comparison(const TfSummary *const *searches, guint n_searches);
TfTable *tf_tabulate_comparison(const TfSummary *const *searches, guint n_searches);
/* `searches[index]`, named so as to tell it from the others. */
char *tf_name_among(const TfSummary *const *searches, guint n_searches, guint index);

/* Raises `*step`, up to `last`, for as long as all searches expand the same states.
 * Returns false if the monotonic time `deadline` came first. */
bool tf_follow_agreement(const TfSearch *const *searches, guint n_searches, guint64 *step, guint64 last,
                         gint64 deadline);
