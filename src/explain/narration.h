/* What a step did and why, in sentences made from its events. */
#pragma once

#include "search/ranking.h"

/* `ranking` holds the first five or more nodes for `view`; or it is NULL, to leave ties and the next pick
 * unmentioned. */
char *tf_narrate_step(const TfView *view, const TfRanking *ranking);
/* Only the latest event: the line of pseudo-code that has just run. */
char *tf_narrate_event(const TfView *view, const TfRanking *ranking);
/* For a view in which the search has ended: how it did, and its verdict. */
char *tf_narrate_ending(const TfView *view, const TfRanking *ranking, bool with_last_step);

/* Why `winner` goes before `loser`, which is just as good. */
void tf_narrate_tie(GString *text, const TfView *view, const TfNodeInfo *winner, const TfNodeInfo *loser);
