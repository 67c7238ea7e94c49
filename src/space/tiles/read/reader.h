/* The one reader of boards, for files, the command line, the editor and the clipboard.
 * docs/boards.md lists its rules. What it accepts is a valid board; nothing checks again. */
#pragma once

#include "space/tiles/board.h"

enum { TF_MAX_BOARD_TEXT = 64 * 1024 };

#define TF_ANY_SIZE ((TfSize){0, 0})

/* What the user has said of a text. The size settles a flat list, and may be TF_ANY_SIZE. */
typedef struct {
    TfSize size;
    bool is_column_major; /* a flat list goes column by column */
} TfBoardHints;

#define TF_NO_HINTS ((TfBoardHints){TF_ANY_SIZE})

typedef struct {
    TfPuzzle puzzle; /* with the blank-last goal, unless the text gives one */
    bool has_goal;
} TfReading;

/* Reads a start, or a start and its goal.
 * A text that is empty but for comments fails with TF_ERROR_NO_BOARD. */
bool tf_read_puzzle(const char *bytes, gsize length, TfBoardHints hints, TfReading *reading, GError **error);

/* Reads a goal of the hints' size: a name or one board. */
bool tf_read_goal(const char *text, TfBoardHints hints, TfBoard *goal, GError **error);
