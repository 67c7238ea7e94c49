/* Finds the boards of a given size in any text, in linear time, by what they are: each tile once, in a
 * list or in a grid. Where that leaves a doubt, it takes the reading that a move links to an earlier board.
 */
#pragma once

#include "space/tiles/read/boards.h"

/* What the numbers of a board mean, in the order in which they are written. */
typedef enum {
    TF_LISTING_ROWS,
    TF_LISTING_COLUMNS,
    TF_LISTING_POSITIONS /* of each tile */,
    TF_N_LISTINGS
} TfListing;

typedef struct {
    guint32 offset; /* of its first tile */
    guint32 first_line, last_line;
    bool is_linked;
} TfPlace;

typedef struct {
    TfBoardList boards;
    GArray *places; /* TfPlace */
    char *rest;     /* the text, with spaces for those boards' tiles */
} TfFinds;

/* `text` is as tf_text_normalize() gives it. Boards link to `puzzle`'s. With NULL they are unrelated, and a
 * grid must have its lines to itself. */
TfFinds tf_find_boards(const char *text, TfSize size, TfListing listing, const TfPuzzle *puzzle);
void tf_finds_clear(TfFinds *finds);

/* `numbers` hold each of 0 … cells − 1 once. */
TfBoard tf_board_from_listing(TfSize size, const guint8 *numbers, TfListing listing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfFinds, tf_finds_clear)
