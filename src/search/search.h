/* A search of any kind. tf_search_advance() is the only way that one ever runs: the window, the
 * command line, the experiments and the tests all loop over it. */
#pragma once

#include "search/graph-search.h"
#include "search/path-search.h"
#include "search/spec.h"

/* Read the fields freely; only this module writes them. */
typedef struct {
    TfPuzzle puzzle;
    TfOptions options;
    TfHeuristic *heuristic;
    TfStatus status;
    double seconds;
    GByteArray *moves; /* TfMoves, once solved */
    guint64 cost;
    TfGraphSearch *graph; /* exactly one of these two is set */
    TfPathSearch *path;
} TfSearch;

/* `heuristic` is the one that `options` name, made for the puzzle's goal. */
TfSearch *tf_search_new(const TfPuzzle *puzzle, const TfOptions *options, TfHeuristic *heuristic);
/* Resolves `spec` and makes the heuristic, which may take seconds. */
TfSearch *tf_search_prepare(const TfPuzzle *puzzle, const TfSpec *spec, TfProgress *progress, GError **error);
void tf_search_free(TfSearch *search);
/* Gives back a little of the history, after which only the totals and the solution may be read.
 * Returns whether any is left. */
bool tf_search_release_some(TfSearch *search);

/* Takes `n_steps`, or fewer if the search ends. */
TfStatus tf_search_advance(TfSearch *search, guint64 n_steps);
/* Advances to the end, which is TF_INTERRUPTED if `progress` (which may be NULL) is cancelled. */
TfStatus tf_search_finish(TfSearch *search, const TfProgress *progress);
void tf_search_interrupt(TfSearch *search);

const TfCounts *tf_search_get_counts(const TfSearch *search);
/* The bytes in use, without room for growth or a path search's checkpoints. */
gsize tf_search_get_memory(const TfSearch *search);
/* No solution costs less than this. 0 if the search proves no such thing. */
guint64 tf_search_get_lower_bound(const TfSearch *search);
char *tf_search_format_moves(const TfSearch *search);

/* The steps after which layers (depths, values of f, iterations) end, so far as they are known.
 * The first is G_MAXUINT64 if the search has not yet passed the end of one. */
guint64 tf_search_find_layer_after(const TfSearch *search, guint64 step);
guint64 tf_search_find_layer_before(const TfSearch *search, guint64 step);

/* The b for which a uniform tree of this depth has as many nodes: 1 + b + … + b^depth = generated + 1. */
double tf_effective_branching(double generated, guint depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSearch, tf_search_free)
