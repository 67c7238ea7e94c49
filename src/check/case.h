/* What the parts of a check share. */
#pragma once

#include "base/text.h"
#include "check/check.h"
#include "check/read/tile-work.h"
#include "search/search.h"

typedef struct {
    const TfTask *task;
    const TfWork *work;
    TfOptions options; /* as asked */
    TfCheck *check;
    TfSearch *run; /* a correct search that makes the work's picks, or NULL */
    TfSpec *rules; /* that search's */
    bool has_checked, has_hit_limit, has_crashed;
} TfCase;

#define TF_SAY(...) tf_text_add_sentence(self->check->text, __VA_ARGS__)

/* The search of `spec`, not yet advanced; or NULL if it does not suit the goal. */
TfSearch *tf_case_start(const TfCase *self, const TfSpec *spec);
/* NULL if it does not suit the goal. */
TfHeuristic *tf_case_get_heuristic(const TfCase *self, const char *text);
/* `base` with some options changed, as in "duplicates=first:reopen=no". */
TfSpec *tf_spec_vary(const TfSpec *base, const char *changes);
/* The first fault stands, unless it was TF_CAUSE_OTHER. Returns whether this one does. */
bool tf_case_fault(TfCase *self, TfCause cause, guint first_wrong);
/* The lowest cost from `start`; G_MAXUINT64, and a limit is hit, if that takes too long to find. */
guint64 tf_case_find_optimum(TfCase *self, const TfBoard *start);

static inline bool tf_cause_is_in_h(TfCause cause)
{
    return cause == TF_CAUSE_BLANK_COUNTED || cause == TF_CAUSE_OTHER_HEURISTIC;
}

/* In this order. */
void tf_check_order(TfCase *self);
void tf_check_solution(TfCase *self);
void tf_check_counts(TfCase *self);
void tf_find_conventions(TfCase *self);

/* For a search that keeps only a path, in the place of tf_check_order(). */
void tf_check_path_order(TfCase *self);
/* Looks for a board that follows from none before it. Returns whether there is one, and then says so. */
bool tf_check_links(TfCase *self, const TfLog *log);
/* Whether a finished search gives this count, in any of the ways in which people count. */
bool tf_search_gives_count(const TfSearch *search, const TfCount *count);
