/* One of the logs that some work may hold, set against the search that was asked for. */
#pragma once

#include "check/judge/case.h"

typedef struct {
    const TfLog *log;
    TfSubspace *subspace;
    TfHeuristic *heuristic; /* the one that was asked for, as the work computes it; NULL if there is none */
    TfWrongScore wrong_h;
    TfTrial trial;     /* of that search */
    TfFollowing right; /* what came of the trial; empty for a search that keeps only a path */
} TfCandidate;

/* Takes this log for the work's expansions. */
void tf_take_log(TfCase *self, const TfLog *log);
/* Leaves the search in doubt, and says how to print it so that it can be checked. */
void tf_ask_for_tags(TfCase *self);
/* For a candidate that expands states again, where the task has a graph search. */
void tf_object_to_repeats(TfCase *self, const TfCandidate *candidate);

/* For wrong-order.c. */

/* Whether some row of its log follows from none before it. */
bool tf_candidate_has_stray(const TfCandidate *candidate);
void tf_judge_stray(TfCase *self, const TfCandidate *candidate);
void tf_judge_wrong_start(TfCase *self, const TfLog *log);
/* For TfCandidates of which none is right. */
void tf_judge_wrong_order(TfCase *self, const GPtrArray *candidates);

/* For diagnosis.c: each of these says what it finds, and blames the search. */

/* For a candidate whose printed h is wrong. */
void tf_blame_h(TfCase *self, const TfCandidate *candidate);
void tf_blame_score(TfCase *self, const TfLog *log, TfWrongScore wrong);
/* Looks for known bugs that explain all of the log. Returns whether there are any. */
bool tf_blame_known_bug(TfCase *self, const TfCandidate *candidate);
/* The same for moves that are never tried, and for other algorithms. */
bool tf_blame_other_search(TfCase *self, const TfCandidate *candidate);

/* Whether a search that explains the candidate is more than chance. */
bool tf_candidate_has_weight(const TfCase *self, const TfCandidate *candidate, const TfFollowing *following);
/* Only says where the picks of `following` first go wrong, or where they stop. */
void tf_tell_flaw(TfCase *self, const TfCandidate *candidate, const TfFollowing *following);
/* Offers these options as the search that the work is right for. */
void tf_offer_search(TfCase *self, const TfOptions *options);

/* For path-order.c. */

/* Whether a search that keeps only a path visits the log's states in their order, under some order of moves.
 * If so, it changes `options` to that search's, and tells whether the log goes on to its end. */
bool tf_match_path_search(const TfCase *self, const TfLog *log, const TfHeuristic *heuristic,
                          TfOptions *options, bool *is_complete);
void tf_check_path_order(TfCase *self, const TfCandidate *candidate);
