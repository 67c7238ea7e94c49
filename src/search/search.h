/* A search of any kind. tf_search_advance() is the only way that one ever runs: the window, the
 * command line, the experiments and the tests all loop over it. Its nodes are read through a view. */
#pragma once

#include "search/spec.h"
#include "search/status.h"
#include "store/arena.h"

typedef struct _TfFamily TfFamily;

/* What there is to tell of a search's end, besides its status. */
typedef struct {
    TfNodeId found, met; /* the two nodes of one board, if two sides met; else TF_NO_NODE */
    guint32 level;       /* the limit that cut it off, or the h at which it stuck */
} TfEnding;

/* Read the fields freely; only this module writes them. */
typedef struct {
    TfPuzzle puzzle;
    TfOptions options;
    TfHeuristic *heuristic;
    TfStatus status;
    TfEnding ending;
    double seconds;
    GByteArray *moves; /* TfMoves, once solved */
    guint64 cost;
    const TfFamily *family; /* these two are private */
    gpointer engine;
} TfSearch;

/* `heuristic` is the one that `options` name, made for the puzzle's goal. Searches that share a
 * `budget` share their memory limit; with NULL, the search has its limit to itself. */
TfSearch *tf_search_new(const TfPuzzle *puzzle, const TfOptions *options, TfHeuristic *heuristic,
                        TfBudget *budget);
/* Resolves `spec` and makes the heuristic, which may take seconds. */
TfSearch *tf_search_prepare(const TfPuzzle *puzzle, const TfSpec *spec, TfBudget *budget,
                            TfProgress *progress, GError **error);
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
/* How many picks its guide makes; and the first of them, from 1, that no way of breaking ties allows, or 0.
 */
guint64 tf_search_count_guided(const TfSearch *search);
guint64 tf_search_get_first_stray(const TfSearch *search);

/* How large a search was after a step. */
typedef struct {
    guint64 step;
    guint64 open, closed; /* for a path search, the length of its path, and its bound */
    guint64 nodes;        /* at most this many were kept */
} TfSample;

/* Costs no searching. A path search that has not kept `step` gives the nearest before it. */
TfSample tf_search_sample(const TfSearch *search, guint64 step);

/* A run of steps at one depth, one value of f or one bound. Greedy search starts one at each new lowest h.
 * For a search with TF_TRAIT_ROUNDS, these are its rounds. */
typedef struct {
    guint64 steps_before;
    guint64 level;
} TfLayer;

guint tf_search_count_layers(const TfSearch *search);
TfLayer tf_search_get_layer(const TfSearch *search, guint index);
/* How many layers had begun, or were about to, after `step`. */
guint tf_search_count_layers_by(const TfSearch *search, guint64 step);
/* The steps after which layers end. The first is G_MAXUINT64 if the search has not yet passed such an end. */
guint64 tf_search_find_layer_after(const TfSearch *search, guint64 step);
guint64 tf_search_find_layer_before(const TfSearch *search, guint64 step);

/* The b for which a uniform tree of this depth has as many nodes: 1 + b + … + b^depth = generated + 1. */
double tf_effective_branching(double generated, guint depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSearch, tf_search_free)
