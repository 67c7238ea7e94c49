/* A problem of any kind: its states and edges, a start and some goals. It is immutable and
 * reference-counted, so searches and threads share it. */
#pragma once

#include "space/state.h"

typedef struct _TfKind TfKind;

/* One of the values that an option can take. The label and the help are translated where they are used. */
typedef struct {
    const char *name, *label, *help;
} TfChoice;

/* A kind's own struct begins with this one. */
typedef struct {
    const TfKind *kind;
    guint serial; /* the same for problems that were made from one another by moving their ends */
    TfState start;
    GArray *goals;     /* TfState, each once; there are none for a traversal */
    guint32 n_numbers; /* every state's number is below this; 0 if the states have none */
    guint n_words;     /* of a TfState that are used */
    double n_states;
    const TfChoice *heuristics; /* those with names, ending in a NULL name */
} TfProblem;

/* What the user has said of a text, besides the text. Any of it may be NULL. */
typedef struct {
    const char *start, *goal; /* these win over the text */
    const char *size;         /* "2x3" */
    const char *file_name;
    bool is_column_major; /* a flat list goes column by column */
    bool may_name_files;  /* the goal may be in a file of that name */
    bool is_directed;     /* edges whose text does not say go one way */
} TfHints;

/* For a kind: a zeroed struct of `size` bytes, with its kind set and no goals yet. */
gpointer tf_problem_allocate(const TfKind *kind, gsize size);
TfProblem *tf_problem_ref(const TfProblem *problem);
void tf_problem_unref(TfProblem *problem);

/* The same states and edges with other ends. NULL leaves the start, or the goals, as they are. */
TfProblem *tf_problem_move_ends(const TfProblem *problem, const TfState *start, const GArray *goals);
/* The same for ends as a user writes them. */
TfProblem *tf_problem_read_ends(const TfProblem *problem, const TfHints *hints, GError **error);

static inline const TfState *tf_problem_get_goal(const TfProblem *problem, guint index)
{
    return &g_array_index(problem->goals, TfState, index);
}

bool tf_problem_is_goal(const TfProblem *problem, const TfState *state);
/* Whether that is known without a search. */
bool tf_problem_is_unsolvable(const TfProblem *problem);
bool tf_problem_equal(const TfProblem *a, const TfProblem *b);

/* "Arad", "3,2" or "7 2 4/5 0 6/8 3 1". */
char *tf_problem_name_state(const TfProblem *problem, const TfState *state);
/* The goals' names in a list, or "none". */
char *tf_problem_name_goals(const TfProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfProblem, tf_problem_unref)
