/* A problem under the rules of one search: which moves there are, what they cost, and in which order they
 * are tried. It is immutable and reference-counted. */
#pragma once

#include "space/problem.h"

enum { TF_MAX_RULES = 4, TF_MAX_RULE_LENGTH = 23 };

/* Checked values, with none left unsaid. */
typedef struct {
    char order[TF_MAX_RULE_LENGTH + 1];
    char values[TF_MAX_RULES][TF_MAX_RULE_LENGTH + 1]; /* one for each of the kind's rules */
} TfRules;

/* A kind's own struct begins with this one. */
typedef struct {
    TfProblem *problem;
    TfRules rules;
    guint most_edges;     /* no state has more, in either heading */
    bool has_equal_costs; /* every edge costs the same */
    TfAmount least_cost, greatest_cost;
} TfSpace;

TfSpace *tf_space_new(const TfProblem *problem, const TfRules *rules);
/* For a kind: a zeroed struct of `size` bytes, with its problem and its rules set. */
gpointer tf_space_allocate(const TfProblem *problem, const TfRules *rules, gsize size);
TfSpace *tf_space_ref(const TfSpace *space);
void tf_space_unref(TfSpace *space);

/* The edges that leave `state`, or that arrive at it, in the order in which a search tries them. */
void tf_space_list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges);
/* The state at the other end of one of those edges. */
TfState tf_space_follow(const TfSpace *space, const TfState *state, TfEdge edge);
/* The cheapest edge from one state to the other. Returns whether there is one. */
bool tf_space_find_edge(const TfSpace *space, const TfState *from, const TfState *to, TfEdge *edge);
/* "U" or "fill the small jug"; NULL for an action without a name. It lives as long as the space. */
const char *tf_space_name_action(const TfSpace *space, TfAction action);

/* Whether every edge costs 1, so that a path's cost is its length. */
static inline bool tf_space_has_unit_costs(const TfSpace *space)
{
    return space->has_equal_costs && space->least_cost == TF_ONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSpace, tf_space_unref)
