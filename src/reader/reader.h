/* The one reader of boards, for files, the command line, the editor and the clipboard.
 * docs/boards.md lists its rules. What it accepts is a valid board; nothing checks again. */
#pragma once

#include "puzzle/board.h"

enum { TF_MAX_BOARD_TEXT = 64 * 1024 };

#define TF_ANY_SIZE ((TfSize){0, 0})

typedef struct {
    TfPuzzle puzzle; /* with the blank-last goal, unless the text gives one */
    bool has_goal;
} TfReading;

/* Reads a start, or a start and its goal. `size` settles a flat list, and may be TF_ANY_SIZE.
 * A text that is empty but for comments fails with TF_ERROR_NO_BOARD. */
bool tf_read_puzzle(const char *bytes, gsize length, TfSize size, TfReading *reading, GError **error);

/* Reads a goal of this size: a name or one board. */
bool tf_read_goal(const char *text, TfSize size, TfBoard *goal, GError **error);
