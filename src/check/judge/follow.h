/* One attempt to explain a log: a search is made to take the log's picks, and its scores are set against
 * those printed. The printed h is looked at elsewhere, once for all attempts. */
#pragma once

#include "check/judge/scores.h"
#include "search/view.h"

typedef struct _TfCase TfCase;

/* A search that may have made a log. It borrows what it points to. */
typedef struct {
    const TfLog *log;
    const TfSubspace *subspace;
    TfOptions options;
    const TfHeuristic *heuristic; /* the program's h, even if the search does not go by it; or NULL */
    const TfAmount *given_h;      /* by number, in the place of that; or NULL */
    const TfSpace *space;         /* in the place of the subspace's, or NULL */
    bool must_end;                /* the work claims to be whole */
    bool ignores_f, ignores_repeats, keeps_goal_test;
} TfTrial;

typedef enum {
    TF_FLAW_NONE,
    TF_FLAW_PICK,
    TF_FLAW_SCORE,
    TF_FLAW_STOPS, /* before the search ends */
    TF_FLAW_LIMIT, /* of the search, which kept it from following all of the log */
} TfFlaw;

typedef struct {
    TfOptions options;
    TfSearch *search; /* in the subspace */
    GArray *picks;    /* guint: the row of each step. Other rows are copies, taken from OPEN and skipped */
    guint n_sound;    /* the picks that the search may make, before the first that it may not */
    bool is_complete;
    TfFlaw flaw;
    guint row; /* that shows the flaw, from 0 */
    TfWrongScore score;
} TfFollowing;

/* Under the first way of handling duplicates and testing for the goal that explains all, or else the one that
 * explains most. The trial's own comes first, and stays alone if it drops cheaper paths. */
TfFollowing tf_follow(const TfCase *check, const TfTrial *trial);
void tf_following_clear(TfFollowing *following);

/* Its search just before the pick that follows `n_picks`. */
TfView *tf_following_view(const TfFollowing *following, guint n_picks);
/* The node that such a view's search would pick next, or TF_NO_NODE. */
TfNodeId tf_find_next_pick(const TfView *view);

/* Whether a state can be expanded again although no cheaper path leads to it. */
static inline bool tf_options_search_tree(const TfOptions *options)
{
    return !tf_options_drop_reached(options) && !tf_options_skip_closed(options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfFollowing, tf_following_clear)
