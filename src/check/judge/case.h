/* What the parts of a check share. */
#pragma once

#include "check/check.h"
#include "check/judge/checker.h"
#include "check/judge/follow.h"
#include "check/read/work.h"

/* A brief judgement tells only whether the work is right, and not why. */
typedef enum { TF_JUDGE_FULLY, TF_JUDGE_BRIEFLY } TfThoroughness;

typedef struct {
    TfStatus status; /* of the search for it; TF_RUNNING until that has been made */
    TfAmount cost;   /* if that is TF_SOLVED */
} TfOptimum;

struct _TfCase {
    const TfTask *task;
    TfThoroughness thoroughness;
    const TfChecker *checker;
    TfOptions options;      /* as asked */
    TfSpace *space;         /* under those */
    TfHeuristic *heuristic; /* NULL until tf_case_get_heuristic() has made it */
    gint64 began;
    TfWork *work;
    const TfReader *reader;
    TfCheck *check; /* which outlives the case */

    const TfLog *log;     /* the one that is taken for its expansions, or NULL */
    TfSubspace *subspace; /* of that log, if it has a `run` */
    TfFollowing run;      /* a correct search that makes its picks; its search is NULL if there is none */
    bool has_path_run; /* the same for a search that keeps only a path, of which `run` has just the options */
    const TfRoute *route; /* its path, if that reaches a goal; else NULL */
    TfOptimum optimum;
    bool may_be_dearer;      /* its search is sound, but under rules that do not promise the optimum */
    bool has_right_counts;   /* some count was held to a range or a value, and fits */
    GArray *node_counts;     /* TfCount: those that are not of the solution */
    const TfCount *untested; /* a count that only a convention could confirm, or NULL */
};

#define TF_SAY_OF_SEARCH(...) tf_text_add_sentence(self->check->search.text, __VA_ARGS__)
#define TF_SAY_OF_PATH(...) tf_text_add_sentence(self->check->path.text, __VA_ARGS__)
#define TF_REMARK(...) tf_text_add_sentence(self->check->remarks, __VA_ARGS__)

TfCase tf_case_make(const TfTask *task, TfThoroughness thoroughness);
void tf_case_clear(TfCase *self);

/* Wrong outweighs doubt, and doubt outweighs right. */
void tf_finding_confirm(TfFinding *finding);
void tf_finding_doubt(TfFinding *finding);
/* The check's cause is that of the first fault, unless that one has none but TF_CAUSE_OTHER. */
void tf_case_fault(TfCase *self, TfFinding *finding, TfCause cause, guint first_wrong);
/* Leaves the finding in doubt, because a search of the check ended with this status. */
void tf_case_give_up(const TfCase *self, TfFinding *finding, TfStatus status);

/* A search that is not yet advanced. Its time limit is what the check has left. */
TfSearch *tf_case_start(const TfCase *self, const TfSpace *space, const TfOptions *options,
                        const TfHeuristic *heuristic);
/* Advances it to its end, or until it has made more than `most_steps`. */
TfStatus tf_case_finish(const TfCase *self, TfSearch *search, guint64 most_steps);
/* The one that was asked for; NULL if there is no memory for it. */
const TfHeuristic *tf_case_get_heuristic(TfCase *self);
/* NULL if it does not suit the problem. */
TfHeuristic *tf_case_make_heuristic(const TfCase *self, const TfSpace *space, const char *text);

/* The options that were asked for, but for another algorithm, or another heuristic if that is not NULL. */
TfOptions tf_case_vary(const TfCase *self, const TfAlgorithm *algorithm, const TfHeuristic *heuristic);
/* The first algorithm with a queue that picks so, and goes by that score. */
const TfAlgorithm *tf_find_algorithm(TfPick pick, TfScore score);
/* The task's spec, changed as far as it must be to give these options. */
TfSpec *tf_case_make_spec(const TfCase *self, const TfOptions *options);
/* The TfRules with each order in which a program may try the moves. The first is the task's. */
GArray *tf_case_list_orders(const TfCase *self);

/* Whether a solution is judged by its length, whatever its moves cost. */
static inline bool tf_case_counts_moves(const TfCase *self)
{
    return self->options.algorithm->promise == TF_PROMISE_FEWEST_MOVES;
}

/* Whether the search that was asked for must find the lowest cost, or the fewest moves where those count. */
bool tf_case_promises_optimum(TfCase *self);
/* That cost or number of moves, from `start` or with NULL from the problem's. */
TfOptimum tf_case_find_optimum(TfCase *self, const TfState *start);
/* Whether testing for the goal as `options` do can cost the optimum, while the task's test cannot. */
bool tf_case_risks_goal_test(const TfCase *self, const TfOptions *options);

/* The summary of `run`, if that has come to a solution; else NULL. */
const TfSummary *tf_case_get_solved_run(const TfCase *self);

/* In this order. */
void tf_check_order(TfCase *self);
void tf_check_solution(TfCase *self);
void tf_check_counts(TfCase *self);
void tf_find_conventions(TfCase *self);

/* Whether a finished search gives this count, in any of the ways in which people count. */
bool tf_summary_gives_count(const TfSummary *summary, const TfCount *count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfCase, tf_case_clear)
