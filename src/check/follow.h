/* One attempt to explain a log: a search is made to take the log's picks, and its scores are set against
 * those printed. */
#pragma once

#include "check/case.h"
#include "reader/scores.h"

typedef enum { TF_FLAW_NONE, TF_FLAW_PICK, TF_FLAW_G, TF_FLAW_H, TF_FLAW_F } TfFlaw;

typedef struct {
    TfSpec *spec; /* with its guide */
    TfSearch *search;
    TfFlaw flaw;
    guint row;              /* of the log, from 0, that shows the flaw */
    guint64 step;           /* the same as a step of the search, from 1 */
    guint64 printed, truth; /* for a flaw in a score */
} TfFollowing;

/* The printed h is to be `printed`'s, which may be NULL. The search is NULL if `spec` does not suit the goal.
 */
TfFollowing tf_follow(const TfCase *self, const TfLog *log, const TfScores *scores, const TfSpec *spec,
                      const TfHeuristic *printed);
void tf_following_clear(TfFollowing *following);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfFollowing, tf_following_clear)
