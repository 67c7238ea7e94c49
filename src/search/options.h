/* The options of a search, as typed values and as the table that describes them.
 * The table feeds the flags, --help, the selectors and the lesson files. */
#pragma once

#include "search/algorithms.h"
#include "space/tiles/heuristics/tile-heuristic.h"

typedef enum { TF_TIES_LOW_H, TF_TIES_OLDEST, TF_TIES_NEWEST, TF_TIES_BOARD } TfTies;
typedef enum { TF_TEST_ON_PICK, TF_TEST_ON_GENERATE } TfGoalTest;
typedef enum {
    TF_DROP_SEEN,
    TF_DROP_PARENT,
    TF_DROP_NONE,
    TF_DROP_ALL_BUT_FIRST,
    TF_DROP_CLOSED,
    TF_DROP_LATE
} TfDuplicates;

typedef enum {
    TF_OPTION_ALGORITHM,
    TF_OPTION_HEURISTIC,
    TF_OPTION_WEIGHT,
    TF_OPTION_DEPTH_LIMIT,
    TF_OPTION_WIDTH,
    TF_OPTION_COST,
    TF_OPTION_CONVENTIONS,
    TF_OPTION_ORDER,
    TF_OPTION_TIES,
    TF_OPTION_GOAL_TEST,
    TF_OPTION_DUPLICATES,
    TF_OPTION_MOVE_BACK,
    TF_OPTION_REOPEN,
    TF_OPTION_NOTATION,
    TF_OPTION_SEARCH_ANYWAY,
    TF_OPTION_MAX_STEPS,
    TF_OPTION_MAX_SECONDS,
    TF_OPTION_MAX_MEMORY,
    TF_N_OPTIONS,
} TfOption;

typedef struct {
    const char *name, *label;
} TfChoice;

typedef struct {
    const char *name, *label, *help, *placeholder;
    const char *fallback;    /* the default, as text; "" for none */
    const TfChoice *choices; /* in the order of the option's enum, ending in a NULL name; or NULL */
} TfOptionInfo;

extern const TfOptionInfo tf_option_infos[TF_N_OPTIONS];

enum { TF_MAX_PATH_DEPTH = 10000, TF_MAX_WIDTH = 1000000, TF_MAX_WEIGHT = 1000, TF_MAX_SECONDS = 1000000 };
#define TF_DEFAULT_WIDTH "7000"
#define TF_MAX_STEPS G_GUINT64_CONSTANT(1000000000000000)

/* Boards that a search is told to pick, one a step, for as long as they last. Then it goes on by itself.
 * Only a search that keeps OPEN can be guided. One that is told a board that is not in OPEN is interrupted.
 */
typedef struct {
    GBytes *tiles;   /* each board's, cell by cell; or NULL */
    bool is_foreign; /* the picks are someone's work, and need not be the algorithm's */
} TfGuide;

/* Everything that decides a search besides the puzzle. What does not apply holds its neutral value. */
typedef struct {
    const TfAlgorithm *algorithm;
    char heuristic[TF_MAX_FORMULA_LENGTH + 1];
    guint weight; /* in hundredths */
    guint depth_limit, width;
    TfCost cost;
    TfMove order[TF_N_MOVES];
    TfTies ties;
    TfGoalTest goal_test;
    TfDuplicates duplicates; /* for a path search, TF_DROP_PARENT or TF_DROP_NONE */
    bool reopen, search_anyway;
    TfNotation notation;
    guint64 max_steps, max_memory;
    double max_seconds;
    TfGuide guide; /* borrowed from the spec */
} TfOptions;

/* TF_N_OPTIONS if there is no such option. Case, spaces and underscores are forgiven. */
TfOption tf_option_from_name(const char *name);
/* The option's `index`th choice. Its name is NULL past the last, and for an option without choices. */
TfChoice tf_option_get_choice(TfOption option, guint index);
bool tf_option_applies(TfOption option, const TfAlgorithm *algorithm);

/* Whether the search keeps OPEN and CLOSED, and not just a path. Only then do its nodes have numbers. */
static inline bool tf_options_keep_open(const TfOptions *options)
{
    return options->algorithm->loop == TF_LOOP_OPEN;
}

static inline bool tf_options_have(const TfOptions *options, TfTraits trait)
{
    return (options->algorithm->traits & trait) != 0;
}

static inline bool tf_options_use_h(const TfOptions *options)
{
    return options->algorithm->score != TF_SCORE_G;
}

/* Whether the search goes by g and h together. */
static inline bool tf_options_use_f(const TfOptions *options)
{
    return options->algorithm->score == TF_SCORE_F;
}

/* Whether a board that was reached before is kept if the new path is cheaper. */
static inline bool tf_options_keep_cheaper(const TfOptions *options)
{
    return options->algorithm->pick == TF_PICK_LOWEST_F && options->duplicates == TF_DROP_SEEN;
}

/* Whether a board is in OPEN or CLOSED at most once. */
static inline bool tf_options_drop_reached(const TfOptions *options)
{
    return options->duplicates == TF_DROP_SEEN || options->duplicates == TF_DROP_ALL_BUT_FIRST;
}

/* Whether copies of a board wait in OPEN, to be skipped when they come up. */
static inline bool tf_options_skip_closed(const TfOptions *options)
{
    return options->duplicates == TF_DROP_CLOSED || options->duplicates == TF_DROP_LATE;
}

/* Whether the move straight back makes a node like any other. */
static inline bool tf_options_keep_move_back(const TfOptions *options)
{
    return options->duplicates == TF_DROP_NONE || options->duplicates == TF_DROP_LATE;
}

/* g + weight × h, in hundredths; h alone for the searches that go by h. */
static inline guint64 tf_options_get_f(const TfOptions *options, guint64 g, guint64 h)
{
    return options->algorithm->score == TF_SCORE_H ? 100 * h : 100 * g + options->weight * h;
}

bool tf_options_meet(const TfOptions *options, TfCondition condition);

/* Whether the options guarantee the lowest cost, or the first reason why not. */
typedef enum {
    TF_GUARANTEED,
    TF_DOUBT_ALGORITHM,
    TF_DOUBT_COST,
    TF_DOUBT_INADMISSIBLE,
    TF_DOUBT_FORMULA,
    TF_DOUBT_WEIGHT,
    TF_DOUBT_GOAL_TEST,
    TF_DOUBT_REOPEN,
    TF_DOUBT_FIRST_PATH,
    TF_DOUBT_INCONSISTENT,
    TF_DOUBT_GUIDE,
} TfGuarantee;

TfGuarantee tf_options_get_guarantee(const TfOptions *options);
