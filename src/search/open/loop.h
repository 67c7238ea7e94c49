/* The searches that keep OPEN and CLOSED. They are one loop, and differ in what OPEN picks. */
#pragma once

#include "search/goal-set.h"
#include "search/open/open-list.h"
#include "search/search.h"

typedef struct {
    const TfOptions *options;
    const TfHeuristic *heuristic;
    const TfGoalSet *goals;
    TfArena arena;
    TfHistory history;
    TfOpenList open;
    TfArray trail; /* as in trail.h, if the rule for duplicates needs it */
    TfArray layers;
    TfLayer layer; /* the latest */
    TfCounts counts;
    TfAmount last_h;       /* of the latest node expanded */
    TfNodeId last_removed; /* the end of the latest TfRemoval's list */
    TfNodeId found;        /* the goal, or the node that met the other side */
    TfNodeId met;          /* the node of the other side */

    GHashTable
        *waiting;  /* for a guide: the nodes below `n_listed` that may be open, by their states' hashes */
    GArray *rings; /* for each of those nodes, the next with its hash */
    TfNodeId n_listed;
    guint64 first_stray;
} TfOpenSearch;

/* The open node that the guide names for the coming step, or TF_NO_NODE. `best` is OPEN's own choice. */
TfNodeId tf_open_search_ask_guide(TfOpenSearch *search, TfNodeId best);
TfStatus tf_open_search_advance(gpointer search, guint64 n_steps);
