/* The first half of reading boards: from text as people type it to rows of words.
 * Comments, titles, labels, brackets and rules are set aside here; nothing is yet a tile. */
#pragma once

#include "base/text.h"
#include "puzzle/goal.h"

typedef enum { TF_ROLE_NONE, TF_ROLE_START, TF_ROLE_GOAL } TfRole;

typedef struct {
    GPtrArray *words; /* "" is an empty cell */
    TfRole role;      /* what a label just before this row called it */
} TfRow;

typedef struct {
    GPtrArray *rows;     /* TfRow */
    TfGoal named_goal;   /* from a line such as "goal: spiral" */
    TfShortText skipped; /* the last line that has digits but was taken for a title, or "" */
} TfScan;

bool tf_scan_text(TfScan *scan, const char *bytes, gsize length, GError **error);
void tf_scan_clear(TfScan *scan);

TfRow *tf_row_new(TfRole role);
void tf_row_free(gpointer row);

/* Whether `word` is one of the ways to write the blank, other than by a number. */
bool tf_word_is_blank(const char *word);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfScan, tf_scan_clear)
