/* The searches that keep OPEN and CLOSED. They are one loop, and differ in what OPEN picks. */
#pragma once

#include "search/open-list.h"

/* A run of steps at one depth or one f. Greedy search starts a layer at each new lowest h. */
typedef struct {
    guint32 steps_before;
    guint64 level;
} TfLayer;

typedef struct {
    const TfOptions *options;
    const TfHeuristic *heuristic;
    TfArena arena;
    TfHistory history;
    TfOpenList open;
    TfArray layers;
    TfLayer layer; /* the latest */
    TfCounts counts;
    guint32 last_h;   /* of the latest node expanded */
    TfNodeId found;   /* the goal, or for bibfs the node that met the other side */
    TfNodeId meeting; /* the node of the other side */
} TfGraphSearch;

/* `options` and `heuristic` must outlive the search. */
TfGraphSearch *tf_graph_search_new(const TfPuzzle *puzzle, const TfOptions *options,
                                   const TfHeuristic *heuristic);
void tf_graph_search_free(TfGraphSearch *search);

TfStatus tf_graph_search_advance(TfGraphSearch *search, guint64 n_steps);

/* Appends the TfMoves from the start to the goal that was found. */
void tf_graph_search_trace_solution(const TfGraphSearch *search, GByteArray *moves);
