/* Checks a student's work against the search that was asked for. It may take seconds, and can run on any
 * thread. docs/checking.md defines the fields. */
#pragma once

#include "base/table.h"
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
    TF_CAUSE_NOT_AT_GOAL,
    TF_CAUSE_NOT_OPTIMAL,
    TF_CAUSE_OTHER,
} TfCause;

typedef struct {
    TfPuzzle puzzle;
    const TfSpec *spec;
    TfPool *pool;
    TfProgress *progress; /* or NULL */
} TfTask;

typedef struct {
    TfVerdict verdict;
    TfCause cause;
    guint first_wrong; /* from 1, or 0 */
    int n_expansions;  /* -1 if it lists none */
    GByteArray *moves; /* or NULL */
    char *matches;     /* or NULL */
    char *read;        /* what was found in it, as a sentence */
    GString *text;     /* what to tell the student */
    bool is_for_another;
    TfPuzzle other;
    TfLesson *replay; /* the work's run, beside the right one if they part; or NULL */
    guint64 parting;  /* the step of that to show */
} TfCheck;

/* A text that cannot be read is unchecked, and says why. Fails only if it is cancelled, or the task is
 * unsound. */
TfCheck *tf_check_work(const TfTask *task, const char *bytes, gsize length, GError **error);
/* One that is unchecked for this reason. */
TfCheck *tf_check_new(const char *reason);
void tf_check_free(TfCheck *check);

const char *tf_verdict_get_label(TfVerdict verdict);
TfTable *tf_check_table_new(void);
/* `file` and `name` may be NULL. */
void tf_check_table_add(TfTable *table, const char *file, const char *name, const TfCheck *check);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfCheck, tf_check_free)
