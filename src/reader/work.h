/* What a student or a program wrote about a puzzle, sorted into an order of expansions, a solution and
 * counts. docs/checking.md has the rules. */
#pragma once

#include "reader/finder.h"
#include "reader/moves.h"
#include "reader/numbers.h"

enum { TF_MAX_WORK_TEXT = 16 << 20 };

/* Boards in the order in which they were written, with the numbers that go with each. */
typedef struct {
    TfBoardList boards;
    GArray *places; /* TfPlace */
} TfLog;

typedef struct {
    TfLog log;    /* of expansions, from the start; it may end with the goal */
    TfLog subset; /* those of them that are labelled as the first is, in case the others are successors */
    bool is_path; /* the log is one walk, so it may be a solution and no more */
    TfMovesFound solution;
    GByteArray *moves;
    GArray *numbers; /* TfNumber: all that are in no board */
    GArray *counts;  /* TfCount */
    bool is_for_another;
    TfPuzzle other; /* the puzzle that it is about, if that is another */
} TfWork;

/* Fails only for a text that is too long, or is no text. */
TfWork *tf_work_read(const char *bytes, gsize length, const TfPuzzle *puzzle, TfNotation notation,
                     GError **error);
void tf_work_free(TfWork *work);

static inline guint tf_log_count(const TfLog *log)
{
    return log->places->len;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfWork, tf_work_free)
