/* Lists of boards, for a batch: one a line, a table with a header, or whatever the finder can make out. */
#pragma once

#include "space/tiles/read/reader.h"

enum { TF_MAX_LIST_TEXT = 16 << 20, TF_MAX_LIST_LINES = 200000 };

/* A text for tf_read_puzzle(), which says what is wrong with it if anything is. */
typedef struct {
    guint line;
    char *text;
    const char *fault; /* that the text itself would not show, or NULL */
} TfListed;

/* The TfListed. */
GArray *tf_read_board_list(const char *bytes, gsize length, TfBoardHints hints, GError **error);
