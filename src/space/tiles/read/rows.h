/* Rows of words, which stand between a text and its boards, and the ways to rearrange them.
 * "Rows" are a GPtrArray of TfRow. */
#pragma once

#include "base/base.h"

/* What a label says of the board below it. A sentence or a comment only hints. */
typedef enum {
    TF_BOARD_ROLE_GOAL = -2,
    TF_BOARD_ROLE_MAYBE_GOAL,
    TF_BOARD_ROLE_NONE,
    TF_BOARD_ROLE_MAYBE_START,
    TF_BOARD_ROLE_START,
} TfBoardRole;

typedef struct {
    GPtrArray *words; /* "" is an empty cell */
    TfBoardRole role;
} TfRow;

enum { TF_NOT_A_NUMBER = -1 };

/* "7", "07", "7." and "7.0" are all 7. */
int tf_word_get_number(const char *word);
/* Whether `word` is one of the ways to write the blank, other than by a number. */
bool tf_word_is_blank(const char *word);

GPtrArray *tf_rows_new(void);
/* Returns the new row's words, which are to be allocated strings. */
GPtrArray *tf_rows_add(GPtrArray *rows, TfBoardRole role);

static inline TfRow *tf_rows_at(const GPtrArray *rows, guint index)
{
    return rows->pdata[index];
}

static inline GPtrArray *tf_rows_words(const GPtrArray *rows, guint index)
{
    return tf_rows_at(rows, index)->words;
}

/* Every word in reading order. The array borrows them. */
GPtrArray *tf_rows_flatten(const GPtrArray *rows);
guint tf_rows_count_words(const GPtrArray *rows);
/* How many words are the same as an earlier one. */
guint tf_rows_count_repeats(const GPtrArray *rows);
/* 1, 2, or 3 for more. */
guint tf_rows_count_boards(const GPtrArray *rows);
bool tf_refuse_many_boards(GError **error);
/* Whether the blank is written as 0 or as a sign. */
bool tf_rows_have_blank(const GPtrArray *rows);

/* Removes the empty cells that are margins, and leaves one that is the blank. */
void tf_rows_settle_empty_cells(GPtrArray *rows);
/* Whether each character is a tile, as in "413 705 826" and "0x51249638da7be0fc". */
bool tf_rows_run_together(const GPtrArray *rows);
GPtrArray *tf_rows_split_characters(const GPtrArray *rows);

typedef struct {
    GPtrArray *first, *second;
} TfHalves;

/* The rows of each of two boards, be they one below the other or side by side. */
TfHalves tf_rows_halve(const GPtrArray *rows);
void tf_halves_clear(TfHalves *halves);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfHalves, tf_halves_clear)
