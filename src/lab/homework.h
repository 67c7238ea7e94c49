/* Checking a student's work against the search. Each check returns what to tell the student, or
 * fails on input that it cannot read. They may take seconds, and can run on any thread. */
#pragma once

#include "search/search.h"

enum { TF_MAX_HOMEWORK_COUNT = 2000000 };

/* A move string such as "UULDR", "up, left" or "上左". Its legal beginning is appended to `moves`. */
char *tf_homework_check_moves(const TfPuzzle *puzzle, const TfSpec *spec, const char *text, GByteArray *moves,
                              TfProgress *progress, GError **error);

/* The boards in the order of their expansion. `*step` is the last step on which they agree. */
char *tf_homework_check_order(const TfPuzzle *puzzle, const TfSpec *spec, const char *text, guint64 *step,
                              TfProgress *progress, GError **error);

/* Which conventions, and which way of counting, give this number. */
char *tf_homework_explain_count(const TfPuzzle *puzzle, const TfSpec *spec, const char *text,
                                TfProgress *progress, GError **error);
