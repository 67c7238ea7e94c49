/* What the window shows of a check: the work's steps beside the right ones, and a lesson that replays both.
 * These do nothing unless the task wants the run. */
#pragma once

#include "check/judge/candidate.h"

/* For a candidate that is right. */
void tf_show_run(TfCase *self, const TfCandidate *candidate);
/* For one that is wrong at the check's `first_wrong`. `theirs` is a search that explains it, or NULL. */
void tf_show_divergence(TfCase *self, const TfCandidate *candidate, const TfFollowing *theirs);
/* For a log whose order is not in question. */
void tf_show_wrong_score(TfCase *self, const TfLog *log, TfWrongScore wrong);
/* For a path that is wrong at this move, from 1. It gives way to any steps of the search. */
void tf_show_wrong_route(TfCase *self, const TfRoute *route, guint first_wrong);
