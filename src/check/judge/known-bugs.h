/* The common bugs that can explain a wrong order of expansions. */
#pragma once

#include "check/judge/case.h"

/* A program with the bug runs another search than the one that was asked for. */
typedef struct {
    TfCause cause;
    TfOptions options;
    const char *sentence; /* translated */
    bool is_search;       /* that someone might have been asked for */
} TfQueueBug;

/* A program with the bug computes another h. */
typedef struct {
    TfCause cause;
    TfHeuristic *heuristic;
    bool has_other_goal;
} TfHeuristicBug;

/* Those that a program for the search that was asked for can have, the likelier first. */
GArray *tf_list_queue_bugs(const TfCase *self);
GArray *tf_list_heuristic_bugs(const TfCase *self);
