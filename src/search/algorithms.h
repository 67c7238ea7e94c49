/* All that there is to say of an algorithm, in one row. Nothing else names a particular one. */
#pragma once

#include "search/event.h"

/* Each enum begins at 1, so that a row which leaves a part out fails the tests. */

typedef enum {
    TF_LOOP_OPEN = 1,    /* open/loop.c: keeps OPEN and CLOSED */
    TF_LOOP_DEPTH_FIRST, /* path/depth-first.c: keeps a path */
    TF_LOOP_RECURSIVE,   /* path/recursive-best-first.c: keeps a path, and the siblings along it */
} TfLoop;

/* Which node is expanded next. */
typedef enum {
    TF_PICK_OLDEST = 1,
    TF_PICK_DEEPEST,
    TF_PICK_BEST_CHILD, /* as the deepest, but among siblings the lowest h first */
    TF_PICK_LOWEST_F,
    TF_PICK_LOWEST_H,
    TF_PICK_BY_LAYER,
    TF_PICK_ON_PATH
} TfPick;

/* The number on a node that the search goes by. */
typedef enum { TF_SCORE_G = 1, TF_SCORE_H, TF_SCORE_F } TfScore;

/* What it guarantees if the options allow. */
typedef enum { TF_PROMISE_NOTHING = 1, TF_PROMISE_FEWEST_MOVES, TF_PROMISE_LOWEST_COST } TfPromise;

typedef enum {
    TF_TRAIT_TWO_SIDED = 1 << 0, /* it also grows from the goal */
    TF_TRAIT_CLIMBS = 1 << 1,    /* it gives up when h does not fall */
    TF_TRAIT_ROUNDS = 1 << 2,    /* it starts again under a higher bound */
} TfTraits;

/* The options under which a line of pseudo-code is there. */
typedef enum {
    TF_ALWAYS,
    TF_IF_UNWEIGHTED,
    TF_IF_WEIGHTED,
    TF_IF_TESTING_PICKS,
    TF_IF_TESTING_SUCCESSORS,
    TF_IF_SKIPPING,
    TF_IF_DROPPING_PARENT,
    TF_IF_DROPPING_ON_PATH,
    TF_IF_DROPPING_REACHED,
    TF_IF_DROPPING_CLOSED,
    TF_IF_REOPENING,
    TF_IF_NOT_REOPENING,
    TF_IF_DROPPING_SOME, /* but not all that were reached before */
    TF_IF_DROPPING_NONE,
} TfCondition;

typedef struct {
    guint indent;
    const char *text;
    guint events; /* a bit for each TfEventKind that lights this line */
    TfCondition condition;
} TfCodeLine;

/* Texts are translated where they are used. Sentences may hold the {fields} of tf_fill_sentence(). */
typedef struct {
    const char *name, *label, *help;
    TfLoop loop;
    TfPick pick;
    TfScore score;
    TfPromise promise;
    TfTraits traits;
    guint options;          /* a bit for each TfOption that applies, besides those that always do */
    const char *heuristic;  /* the default where the problem has it; else, or if NULL, the kind's */
    const TfCodeLine *code; /* ends in a NULL text */
    const char *on_start;
    const char *on_pick;     /* why this node is expanded */
    const char *on_round;    /* why the next round begins, if it has rounds */
    const char *why_optimal; /* if it promises anything */
} TfAlgorithm;

extern const TfAlgorithm tf_algorithms[];
extern const guint tf_n_algorithms;
