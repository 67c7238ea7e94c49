/* The options of a search, as typed values and as the table that describes them.
 * The table feeds the flags, --help, the selectors and the lesson files. */
#pragma once

#include "search/algorithms.h"
#include "space/kind.h"

/* The last three go by the states' names, and then to the oldest. */
typedef enum {
    TF_TIES_LOW_H,
    TF_TIES_OLDEST,
    TF_TIES_NEWEST,
    TF_TIES_BOARD,
    TF_TIES_NAME,
    TF_TIES_PATH
} TfTies;
typedef enum { TF_TEST_ON_PICK, TF_TEST_ON_GENERATE } TfGoalTest;
typedef enum {
    TF_DROP_SEEN,
    TF_DROP_PARENT,
    TF_DROP_NONE,
    TF_DROP_ALL_BUT_FIRST,
    TF_DROP_CLOSED,
    TF_DROP_LATE,
    TF_DROP_ON_PATH,
} TfDuplicates;

typedef enum {
    TF_OPTION_ALGORITHM,
    TF_OPTION_HEURISTIC,
    TF_OPTION_WEIGHT,
    TF_OPTION_DEPTH_LIMIT,
    TF_OPTION_WIDTH,
    TF_OPTION_CONVENTIONS,
    TF_OPTION_ORDER,
    TF_OPTION_TIES,
    TF_OPTION_GOAL_TEST,
    TF_OPTION_DUPLICATES,
    TF_OPTION_MOVE_BACK,
    TF_OPTION_REOPEN,
    TF_OPTION_SEARCH_ANYWAY,
    TF_OPTION_MAX_STEPS,
    TF_OPTION_MAX_SECONDS,
    TF_OPTION_MAX_MEMORY,
    TF_FIRST_RULE, /* each kind's own rules follow, kind by kind */
    TF_MAX_OPTIONS = 32,
    TF_NO_OPTION = TF_MAX_OPTIONS,
} TfOption;

/* A weight is counted in hundredths. */
enum { TF_PLAIN_WEIGHT = 100 };

enum { TF_MAX_PATH_DEPTH = 10000, TF_MAX_WIDTH = 1000000, TF_MAX_WEIGHT = 1000, TF_MAX_SECONDS = 1000000 };
#define TF_DEFAULT_WIDTH "7000"
#define TF_MAX_STEPS G_GUINT64_CONSTANT(1000000000000000)

/* States that a search is told to pick, one a step, for as long as they last. Then it goes on by itself.
 * Only a search that keeps OPEN can be guided. One that is told a state that is not in OPEN is interrupted.
 */
typedef struct {
    GArray *states;  /* as tf_states_new() makes it; or NULL */
    bool is_foreign; /* the picks are someone's work, and need not be the algorithm's */
    GArray *scores;  /* TfGuideScores, which views show for each pick in the place of its own; or NULL */
} TfGuide;

/* Any of them may be TF_NOT_GIVEN. */
typedef struct {
    TfAmount g, h, f;
} TfGuideScores;

#define TF_NOT_GIVEN (TF_INFINITE - 1)
/* Scores this close are a tie for a guide. Roots are rounded, so sums that are truly equal may differ a
 * little. */
#define TF_GUIDE_TOLERANCE (TF_THOUSANDTH / 100)

TfGuide tf_guide_ref(TfGuide guide);
void tf_guide_unref(TfGuide guide);

/* Everything that decides a search besides the problem. What does not apply holds its neutral value. */
typedef struct {
    const TfKind *kind;
    TfRules rules;
    const TfAlgorithm *algorithm;
    char heuristic[TF_MAX_FORMULA_LENGTH + 1];
    char heuristic_label[TF_MAX_FORMULA_LENGTH + 1]; /* untranslated; for a formula, the formula */
    guint weight;
    guint depth_limit, width;
    TfTies ties;
    TfGoalTest goal_test;
    TfDuplicates duplicates; /* for a path search, TF_DROP_PARENT, TF_DROP_ON_PATH or TF_DROP_NONE */
    bool reopen, search_anyway;
    guint64 max_steps, max_memory;
    double max_seconds;
    TfGuide guide; /* borrowed from the spec */
} TfOptions;

TfOption tf_count_options(void);
const TfOptionInfo *tf_option_get_info(TfOption option);
/* The option of a kind's `index`th rule. */
TfOption tf_option_from_rule(const TfKind *kind, guint index);
/* The row of an option from TF_FIRST_RULE on; else NULL. */
const TfRuleInfo *tf_option_get_rule(TfOption option);
/* TF_NO_OPTION if there is no such option. Case, spaces and underscores are forgiven. */
TfOption tf_option_from_name(const char *name);
/* The TfChoices to offer for `problem`; with NULL, all that the option takes on any problem. There are none
 * for an option that takes a number. */
GArray *tf_option_list_choices(TfOption option, const TfProblem *problem);
bool tf_option_applies(TfOption option, const TfAlgorithm *algorithm, const TfKind *kind);
/* The same, and false too for a rule that makes no difference under the other rules. */
bool tf_options_use(const TfOptions *options, TfOption option);
/* The value of one of the kind's rules. */
const char *tf_options_get_rule(const TfOptions *options, TfOption option);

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

/* Whether a state that was reached before is kept if the new path is cheaper. */
static inline bool tf_options_keep_cheaper(const TfOptions *options)
{
    return options->algorithm->pick == TF_PICK_LOWEST_F && options->duplicates == TF_DROP_SEEN;
}

/* Whether a state is in OPEN or CLOSED at most once. */
static inline bool tf_options_drop_reached(const TfOptions *options)
{
    return options->duplicates == TF_DROP_SEEN || options->duplicates == TF_DROP_ALL_BUT_FIRST;
}

/* Whether copies of a state wait in OPEN, to be skipped when they come up. */
static inline bool tf_options_skip_closed(const TfOptions *options)
{
    return options->duplicates == TF_DROP_CLOSED || options->duplicates == TF_DROP_LATE;
}

/* Whether the move straight back makes a node like any other. */
static inline bool tf_options_keep_move_back(const TfOptions *options)
{
    return options->duplicates == TF_DROP_NONE || options->duplicates == TF_DROP_LATE;
}

static inline TfAmount tf_weigh(TfAmount h, guint weight)
{
    TfAmount whole = 0;
    if (weight == TF_PLAIN_WEIGHT || h == TF_INFINITE)
        return weight > 0 ? h : 0;
    if (__builtin_mul_overflow(h / TF_PLAIN_WEIGHT, weight, &whole))
        return TF_INFINITE;
    return tf_amount_add(whole, h % TF_PLAIN_WEIGHT * weight / TF_PLAIN_WEIGHT);
}

/* g + weight × h; h alone for the searches that go by h. */
static inline TfAmount tf_options_get_f(const TfOptions *options, TfAmount g, TfAmount h)
{
    return options->algorithm->score == TF_SCORE_H ? h : tf_amount_add(g, tf_weigh(h, options->weight));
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

TfGuarantee tf_options_get_guarantee(const TfOptions *options, const TfHeuristic *heuristic);
