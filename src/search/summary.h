/* What a search was asked, and what it has come to so far. It holds none of the search's nodes. */
#pragma once

#include "search/options.h"
#include "search/status.h"

/* What there is to tell of a search's end, besides its status. */
typedef struct {
    TfNodeId found, met;   /* the two nodes of one state, if two sides met; else TF_NO_NODE */
    TfState meeting;       /* that state */
    TfAmount level;        /* the limit that cut it off, or the h at which it stuck */
    bool has_infinite_h;   /* a path search passed over a node because its h is infinite */
    bool is_path_too_long; /* that, and not memory, is the limit that it hit */
} TfEnding;

typedef struct {
    const TfProblem *problem;
    TfSpace *space;
    TfHeuristic *heuristic;
    TfOptions options;
    TfGuarantee guarantee;

    TfStatus status;
    TfCounts counts;
    TfEnding ending;
    double seconds;
    gsize memory;         /* the bytes in use, without room for growth or a path search's checkpoints */
    TfAmount lower_bound; /* no solution costs less; 0 if the search proves no such thing */
    GArray *path;         /* the TfEdges from the start, once it is solved */
    TfAmount cost;
    guint64 first_stray; /* the first pick of its guide, from 1, that no way of breaking ties allows; or 0 */
} TfSummary;

static inline TfEdge tf_summary_get_edge(const TfSummary *summary, guint index)
{
    return g_array_index(summary->path, TfEdge, index);
}

/* Whether it ended by picking a goal from OPEN. That is no expansion, but a view gives it a moment. */
static inline bool tf_summary_takes_goal(const TfSummary *summary)
{
    const TfOptions *options = &summary->options;
    return summary->status == TF_SOLVED && tf_options_keep_open(options) &&
           options->goal_test == TF_TEST_ON_PICK && !tf_options_have(options, TF_TRAIT_TWO_SIDED);
}

/* The `step` of the latest TfMoment that a view can show. */
static inline guint64 tf_summary_get_last_moment(const TfSummary *summary)
{
    return summary->counts.expanded + (tf_summary_takes_goal(summary) ? 1 : 0);
}

/* The states along the path, with both ends, as tf_states_new() makes them. */
GArray *tf_summary_list_states(const TfSummary *summary);
/* The names of the path's actions, run together if each is one letter; or NULL if any has no name. */
char *tf_summary_name_moves(const TfSummary *summary);

/* The b for which a uniform tree of this depth has as many nodes: 1 + b + … + b^depth = generated + 1. */
double tf_effective_branching(double generated, guint depth);
