/* Many boards of one size, kept small. */
#pragma once

#include "space/tiles/board.h"

typedef struct {
    TfSize size;
    GByteArray *tiles; /* each board's, cell by cell */
} TfBoardList;

bool tf_board_list_holds_at(const TfBoardList *list, guint index, const TfBoard *board);

static inline TfBoard tf_board_list_get(const TfBoardList *list, guint index)
{
    return tf_board_from_tiles(list->size, list->tiles->data + (gsize)index * tf_size_cells(list->size));
}

static inline void tf_board_list_add(const TfBoardList *list, const TfBoard *board)
{
    g_byte_array_append(list->tiles, board->tile_at, tf_size_cells(list->size));
}

/* A set of boards, by 64-bit hashes. It is a GHashTable. */
GHashTable *tf_board_set_new(void);
/* Returns whether it is new. */
bool tf_board_set_add(GHashTable *set, const TfBoard *board);
/* Whether it holds the board, or one that is a move away. */
bool tf_board_set_links(GHashTable *set, const TfBoard *board);
/* The cell of a tile that, swapped with the blank from any distance, gives a board of the set; or TF_NO_CELL.
 */
guint tf_board_set_find_jump(GHashTable *set, const TfBoard *board);

/* TF_NO_MOVE unless one move leads from the first to the second. */
TfMove tf_board_find_move(const TfBoard *from, const TfBoard *to);
