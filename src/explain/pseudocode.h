/* The pseudo-code of a search under its own conventions, and which line each event is. */
#pragma once

#include "search/view.h"

enum { TF_MAX_CODE_LINES = 14 };

typedef struct {
    guint n_lines;
    TfCodeLine lines[TF_MAX_CODE_LINES]; /* translated */
} TfPseudocode;

TfPseudocode tf_pseudocode_make(const TfOptions *options);
/* The line that ran last. */
guint tf_pseudocode_find_line(const TfPseudocode *code, const TfView *view);
