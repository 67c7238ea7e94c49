/* The seam: all that the rest of Tilefront asks of a kind of problem. Each kind fills in one TfKind, in a
 * folder of its own beside this file. docs/architecture.md says how to add one. */
#pragma once

#include "base/table.h"
#include "space/heuristic.h"
#include "space/listed.h"

/* An option of a search. The texts are translated where they are used. */
typedef struct {
    const char *name, *label, *help, *placeholder;
    const char *fallback;    /* the default, as text; "" for none */
    const TfChoice *choices; /* ending in a NULL name; or NULL */
} TfOptionInfo;

/* An option that only one kind has. The help of each of its choices says it briefly, for the name of a
 * search; a rule whose choices have no help plays no part in names. */
typedef struct {
    TfOptionInfo info;
    bool (*check)(const char *value, GError **error); /* for one without choices */
    bool (*matters)(const TfRules *rules);            /* or NULL, if it always does */
} TfRuleInfo;

/* Whether a text is a problem of some kind. */
typedef enum { TF_FIT_NO, TF_FIT_PERHAPS, TF_FIT_PLAINLY } TfFit;

struct _TfKind {
    const char *name, *label;
    const char *flag, *flag_help; /* the option that gives a problem of this kind, without its dashes */
    gsize longest_text;           /* in bytes */
    bool has_short_names;         /* a node goes by the name of its state, and not by a number */
    bool has_directions;          /* its moves are ordered by the letters U, D, L and R */

    /* Reading and writing. `bytes` are as they came, and `notes` gets a sentence for each thing that was
     * assumed. What format() writes, read() reads back whole, without hints. */
    TfFit (*recognise)(const char *bytes, gsize length, const TfHints *hints);
    TfProblem *(*read)(const char *bytes, gsize length, const TfHints *hints, GString *notes, GError **error);
    char *(*format)(const TfProblem *problem);
    /* For a kind whose start is all the rest of a problem, the goal as a lesson stores it; else NULL. */
    char *(*format_goal)(const TfProblem *problem);
    char *(*describe)(const TfProblem *problem); /* "7 nodes, 11 edges, both ways, h for all" */
    /* A file of many problems, as TfListedProblems. These may be NULL; the first kind takes any other list.
     */
    bool (*recognise_list)(const char *bytes, gsize length);
    GArray *(*read_list)(const char *bytes, gsize length, const TfHints *hints, GError **error);
    /* Adds this kind's own columns to a table of results, each with its cell. It may be NULL. */
    void (*add_columns)(const TfProblem *problem, TfTable *table);
    /* A problem of this size, as --size gives it, whose start is its goal. Only the first kind needs this. */
    TfProblem *(*make_solved)(const char *size, GError **error);
    /* A problem with the same states and edges, whose ends the caller fills in. It takes no time. */
    TfProblem *(*copy)(const TfProblem *problem);
    void (*clear)(TfProblem *problem);

    /* States. */
    bool (*is_state)(const TfProblem *problem, guint32 number); /* or NULL, if every number is one */
    char *(*name_state)(const TfProblem *problem, const TfState *state);
    bool (*read_state)(const TfProblem *problem, const char *name, TfState *state, GError **error);
    /* Appends one goal, several, or none. */
    bool (*read_goals)(const TfProblem *problem, const TfHints *hints, GArray *goals, GError **error);
    int (*compare_states)(const TfProblem *problem, const TfState *a, const TfState *b); /* by name */
    /* Why no path can lead to a goal, where that is known without a search; else NULL. It may be NULL. */
    char *(*explain_unsolvable)(const TfProblem *problem);

    /* The name of a goal that an unsolvable start can reach, or NULL. It may be NULL. */
    const char *(*suggest_goal)(const TfProblem *problem);
    /* A state, or the start beside the goal, in lines for a terminal; NULL where names are enough. */
    char *(*show_state)(const TfProblem *problem, const TfState *state);
    char *(*show_ends)(const TfProblem *problem);

    /* Rules. Every kind takes the orders "name" and "name-reversed". */
    const TfRuleInfo *rules; /* ending in a NULL name; or NULL */
    const TfChoice *orders;  /* those to offer, the default first */
    bool (*check_order)(const char *order, GError **error);
    /* The default of a rule, where this problem has its own; else NULL. It may be NULL. */
    const char *(*get_default_rule)(const TfProblem *problem, guint rule);
    /* Adds sentences that say which moves there are, in which order, and at what cost. */
    void (*describe_rules)(const TfProblem *problem, const TfRules *rules, GString *text);

    /* Edges. An edge that is listed backwards has the cost of going along it forwards. */
    TfSpace *(*make_space)(const TfProblem *problem, const TfRules *rules);
    void (*clear_space)(TfSpace *space); /* or NULL */
    void (*list_edges)(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges);
    void (*follow)(const TfSpace *space, TfState *state, TfEdge edge); /* NULL where states have numbers */
    const char *(*name_action)(const TfSpace *space, TfAction action);

    /* What to call a list of its actions, if a solution is told by them and not by its states; or NULL. */
    const char *(*name_moves)(const TfSpace *space);

    /* Heuristics. A kind with numbered states takes `tf_numbered_heuristics` as its maker. Its list then
     * holds TF_ZERO_AND_PERFECT after its own, for each of which it gives a function. */
    const TfHeuristicMaker *heuristic_maker;
    const char *(*get_default_heuristic)(const TfProblem *problem, const TfRules *rules);
    TfEstimateFunction (*get_estimate)(const TfSpace *space, guint index);
    /* Whether it is consistent on every such problem, which spares measuring it. It may be NULL. */
    bool (*is_always_consistent)(const TfSpace *space, guint index);
};
