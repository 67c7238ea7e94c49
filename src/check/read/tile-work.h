/* What a student or a program wrote about a puzzle, sorted into an order of expansions, a solution and
 * counts. docs/checking.md has the rules. */
#pragma once

#include "check/read/numbers.h"
#include "check/read/tile-moves.h"
#include "space/tiles/read/finder.h"

enum { TF_MAX_WORK_TEXT = 16 << 20 };

/* Boards in the order in which they were written, with the numbers that go with each. */
typedef struct {
    TfBoardList boards;
    GArray *places;          /* TfPlace */
    bool has_others_between; /* so the numbers below a board may be those of another */
} TfLog;

typedef struct {
    /* TfLog: what may be the expansions, from the start. The first has all the boards. Up to `n_styled` come
     * those that are written alike, in case the others are successors or lists; then the runs, if there are
     * several. */
    GArray *logs;
    guint n_styled;
    bool is_path; /* the boards are one walk, so they may be a solution and no more */
    bool has_gap, denies_solution, has_crashed;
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

static inline TfLog tf_log_make(TfSize size)
{
    return (TfLog){{size, g_byte_array_new()}, g_array_new(FALSE, FALSE, sizeof(TfPlace))};
}

static inline const TfLog *tf_work_log(const TfWork *work, guint index)
{
    return &g_array_index(work->logs, TfLog, index);
}

static inline guint tf_log_count(const TfLog *log)
{
    return log->places->len;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfWork, tf_work_free)
