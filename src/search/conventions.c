#include "search/conventions.h"

typedef struct {
    const char *name;
    const char *ties, *duplicates;
    const char *order, *directions; /* the second is for a kind whose moves have letters */
    /* A course whose depth-first search pops a stack tries the successors in reverse. */
    const char *stack_order, *stack_directions;
    bool tests_early; /* breadth-first search tests for the goal when it generates a node */
} Conventions;

static const Conventions SETS[] = {
    {"default"},
    {"aima", "oldest", .tests_early = true},
    {"nilsson", "oldest", .directions = "LURD", .tests_early = true},
    {"alphabetical", "name", "late", "name", "name"},
    {"cs188", "oldest", "late", "listed", "UDRL", "reversed", "LRDU"},
    {"cs50", NULL, "seen", "listed", "UDLR", "reversed", "RLDU"},
    {"mit", "path", "path", "name", "name"},
};

static const char *get_order(const Conventions *set, const TfAlgorithm *algorithm, const TfKind *kind)
{
    if (algorithm->pick == TF_PICK_DEEPEST && set->stack_order)
        return kind->has_directions ? set->stack_directions : set->stack_order;
    return kind->has_directions ? set->directions : set->order;
}

/* On a small space, a depth-first search that dropped what merely waits in OPEN would not go deep first. */
static const char *get_duplicates(const Conventions *set, const TfAlgorithm *algorithm, const TfKind *kind)
{
    const bool dives = algorithm->pick == TF_PICK_DEEPEST || algorithm->pick == TF_PICK_BEST_CHILD;
    return !set->duplicates && dives && kind->has_short_names ? "late" : set->duplicates;
}

const char *tf_conventions_get(const char *name, TfOption option, const TfAlgorithm *algorithm,
                               const TfKind *kind)
{
    const Conventions *set = SETS;
    while (name && !g_str_equal(set->name, name))
        set++;
    switch (option) {
    case TF_OPTION_TIES: return set->ties;
    case TF_OPTION_DUPLICATES: return get_duplicates(set, algorithm, kind);
    case TF_OPTION_ORDER: return get_order(set, algorithm, kind);
    case TF_OPTION_GOAL_TEST:
        return set->tests_early && algorithm->pick == TF_PICK_OLDEST ? "generate" : NULL;
    default: return NULL;
    }
}
