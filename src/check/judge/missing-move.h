/* Is a wrong log that of a correct search which lacks some moves? */
#pragma once

#include "check/judge/candidate.h"

/* If leaving out at most `most` moves explains all of the log, says which, blames the search and returns
 * true. Where moves have directions, they must all have the same one. */
bool tf_blame_missing_moves(TfCase *self, const TfCandidate *candidate, guint most);
