/* The states of a log and their successors, numbered from 0, as a space of their own. A search that is guided
 * along the log never leaves it. Unlike the whole space, it is quick to search many times, and it can be
 * given any h and be made to lack some moves. */
#pragma once

#include "check/read/log.h"

typedef struct {
    TfSpace *space;
    const TfSpace *whole;
    GArray *states;  /* as tf_states_new() makes it: the whole space's, by their numbers here */
    GArray *numbers; /* guint32: of each row, up to the first that follows from none before it */
    bool has_repeats;
} TfSubspace;

/* A move that a program never makes. */
typedef struct {
    TfAction action;
    guint32 to; /* as in an edge of the whole space, or TF_ANYWHERE */
} TfMissingMove;

#define TF_ANYWHERE G_MAXUINT32

/* It borrows `whole`. A search from both ends needs the goals and the edges backwards too. */
TfSubspace *tf_subspace_new(const TfSpace *whole, const TfLog *log, bool is_two_sided);
void tf_subspace_free(TfSubspace *subspace);

/* The same space without these TfMissingMoves. */
TfSpace *tf_subspace_leave_out(const TfSubspace *subspace, const GArray *moves);
/* The estimates of `heuristic`, or 0 if that is NULL. Those of `given`, by number, win if it is not NULL. It
 * borrows all three. */
TfHeuristic *tf_subspace_adapt(const TfSubspace *subspace, const TfHeuristic *heuristic,
                               const TfAmount *given);

static inline guint32 tf_subspace_get_number(const TfSubspace *subspace, guint row)
{
    return g_array_index(subspace->numbers, guint32, row);
}

static inline TfState tf_subspace_get_state(const TfSubspace *subspace, guint32 number)
{
    return tf_states_get(subspace->states, number);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSubspace, tf_subspace_free)
