/* What judging can know of a kind of problem, besides the seam. A kind needs none of it: any part may be
 * NULL. */
#pragma once

#include "check/read/log.h"
#include "search/search.h"

typedef struct {
    const TfKind *kind;
    /* Says more of a state that follows from none before it. Returns whether a faulty move must have made it,
     * as opposed to its belonging to something else. */
    bool (*explain_stray)(const TfSpace *space, const TfLog *log, guint row, GString *text);
    /* Adds the same problem with each goal that a program may take for granted. */
    void (*add_usual_goals)(const TfProblem *problem, GPtrArray *problems);
    /* For a kind whose problems must have a goal: one that no search reaches. */
    TfState (*find_unreachable_goal)(const TfProblem *problem);
    /* Sets a search that finds the lowest cost, or the fewest moves, faster than a blind one. */
    void (*choose_optimal)(TfSpec *spec, const TfProblem *problem, bool counts_moves);

    /* Those that a program may use in the place of the right one; with NULL, all that the problem has. */
    const char *const *usual_heuristics;
    /* The formula that a program computes if it counts the blank as well. */
    char *(*count_blank_in)(const char *heuristic);
    /* The same heuristic with its decimals, if this one rounds them away; else NULL. */
    TfHeuristic *(*unround)(const TfHeuristic *heuristic);
} TfChecker;

extern const TfChecker tf_tile_checker, tf_grid_checker;

const TfChecker *tf_checker_find(const TfKind *kind);
/* The TfProblems with the usual goals other than its own, as far as they can be reached. */
GPtrArray *tf_list_other_goals(const TfProblem *problem);
