/* The searches that keep OPEN and CLOSED. They are one loop, and differ in what OPEN picks. */
#pragma once

#include "search/open/open-list.h"
#include "search/search.h"

typedef struct {
    const TfOptions *options;
    const TfHeuristic *heuristic;
    TfArena arena;
    TfHistory history;
    TfOpenList open;
    TfArray layers;
    TfLayer layer; /* the latest */
    TfCounts counts;
    guint32 last_h;        /* of the latest node expanded */
    TfNodeId last_removed; /* the end of the latest TfRemoval's list */
    TfNodeId found;        /* the goal, or the node that met the other side */
    TfNodeId met;          /* the node of the other side */

    GHashTable *waiting; /* for a guide: the nodes below `n_listed` that may be open, by their boards' tags */
    TfNodeId n_listed;
    guint64 first_stray;
} TfGraphSearch;

/* The open node that the guide names for the coming step, or TF_NO_NODE. `best` is OPEN's own choice. */
TfNodeId tf_graph_search_ask_guide(TfGraphSearch *search, TfNodeId best);
TfStatus tf_graph_search_advance(gpointer search, guint64 n_steps);
