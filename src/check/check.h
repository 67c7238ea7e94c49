/* Checks a student's work against the search that was asked for. It may take seconds, and can run on any
 * thread, several at once. docs/checking.md defines the fields. */
#pragma once

#include "base/table.h"
#include "check/read/printed.h"
#include "lesson/lesson.h"
#include "space/pool.h"

typedef enum { TF_VERDICT_UNCHECKED, TF_VERDICT_RIGHT, TF_VERDICT_WRONG } TfVerdict;

typedef enum {
    TF_CAUSE_NONE,
    TF_CAUSE_BLANK_COUNTED,
    TF_CAUSE_OTHER_HEURISTIC,
    TF_CAUSE_ORDERED_BY_H,
    TF_CAUSE_ORDERED_BY_G,
    TF_CAUSE_CHEAPER_PATH_IGNORED,
    TF_CAUSE_ILLEGAL_MOVE,
    TF_CAUSE_MISSING_MOVE,
    TF_CAUSE_NOT_AT_GOAL,
    TF_CAUSE_NOT_OPTIMAL,
    TF_CAUSE_OTHER,
} TfCause;

/* What the student was asked. It borrows what it points to. */
typedef struct {
    const TfProblem *problem;
    const TfSpec *spec;
    TfPool *pool;         /* or NULL */
    TfProgress *progress; /* or NULL */
    bool is_goal_assumed; /* nobody chose it, so work that makes for another is not wrong */
    bool wants_run;       /* the check's `steps` and `replay` */
} TfTask;

/* What a check says of the path, or of the search. */
typedef struct {
    TfVerdict verdict;
    bool is_in_doubt; /* some of it was read and could not be judged, so the work as a whole is not right */
    GString *text;
} TfFinding;

/* A state with its scores, on one side of a comparison. */
typedef struct {
    char *name; /* NULL if this side has ended */
    TfState state;
    bool has_state; /* a place that the problem lacks, such as a wall, has only a name */
    TfPrinted scores[TF_N_PRINTED];
} TfShownState;

/* One expansion or one move of the work, beside that of a correct search. */
typedef struct {
    guint number; /* from 1 */
    TfShownState own, right;
    bool is_illegal, is_wrong_pick;
    TfPrinted corrections[TF_N_PRINTED]; /* for those of its own scores that are wrong */
} TfComparedStep;

typedef struct {
    TfVerdict verdict;
    TfFinding path, search;
    TfCause cause;
    guint first_wrong; /* from 1, or 0 */
    int n_expansions;  /* -1 if it lists none */
    int n_moves;       /* of its solution; -1 if it has none */
    char *moves;       /* the same as letters, where moves have them; or NULL */
    bool is_complete;
    bool is_path_miscounted;   /* its path is wrong only in the cost or the length that it gives */
    char *matches, *right_for; /* searches as --versus spells them; or NULL */
    char *read;                /* what was found in it, as a sentence; or NULL */
    GString *remarks;          /* what concerns neither finding */
    GString *text;             /* all that there is to tell the student: the findings, then the remarks */

    TfProblem *other_problem; /* that the work is about, if that is another; else NULL */
    TfSpec *other_search;     /* of which it is a correct run, if that is another; else NULL */

    GArray *steps;        /* TfComparedStep: those around the first that is wrong; or NULL */
    bool are_steps_moves; /* of the path, and not expansions */
    TfLesson *replay;     /* the work's run, beside the right one if they diverge; or NULL */
    guint64 replay_step;  /* the step of that to show */
} TfCheck;

/* A text that cannot be read is unchecked, and says why. Fails only if it is cancelled, or the task is
 * unsound.
 */
TfCheck *tf_check_work(const TfTask *task, const char *bytes, gsize length, GError **error);
/* One that is unchecked for this reason. */
TfCheck *tf_check_new(const char *reason);
void tf_check_free(TfCheck *check);
/* Takes back both findings, and leaves it unchecked. */
void tf_check_withdraw(TfCheck *check);

const char *tf_verdict_get_label(TfVerdict verdict);
TfTable *tf_check_table_new(void);
/* `file` and `name` may be NULL. */
void tf_check_table_add(TfTable *table, const char *file, const char *name, const TfCheck *check);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfCheck, tf_check_free)
