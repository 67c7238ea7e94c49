#include "space/tiles/read/boards.h"

static guint64 hash_tile(guint cell, guint tile)
{
    guint64 x = (cell * TF_MAX_CELLS + tile + 1) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    x = (x ^ x >> 31) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    return x ^ x >> 29;
}

static guint64 hash_board(const TfBoard *board)
{
    guint64 hash = 0;
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++)
        hash ^= hash_tile(cell, board->tile_at[cell]);
    return hash;
}

GHashTable *tf_board_set_new(void)
{
    return g_hash_table_new(NULL, NULL);
}

bool tf_board_set_add(GHashTable *self, const TfBoard *board)
{
    return g_hash_table_add(self, GSIZE_TO_POINTER(hash_board(board)));
}

static bool has_swapped(GHashTable *self, const TfBoard *board, guint64 hash, guint cell)
{
    const guint blank = board->cell_of[0];
    const guint tile = board->tile_at[cell];
    return g_hash_table_contains(self, GSIZE_TO_POINTER(hash ^ hash_tile(blank, 0) ^ hash_tile(cell, tile) ^
                                                        hash_tile(blank, tile) ^ hash_tile(cell, 0)));
}

bool tf_board_set_links(GHashTable *self, const TfBoard *board)
{
    const guint64 hash = hash_board(board);
    for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
        const guint cell = tf_size_neighbour(board->size, board->cell_of[0], move);
        if (cell != TF_NO_CELL && has_swapped(self, board, hash, cell))
            return true;
    }
    return g_hash_table_contains(self, GSIZE_TO_POINTER(hash));
}

guint tf_board_set_find_jump(GHashTable *self, const TfBoard *board)
{
    const guint64 hash = hash_board(board);
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++)
        if (board->tile_at[cell] && has_swapped(self, board, hash, cell))
            return cell;
    return TF_NO_CELL;
}

TfMove tf_board_find_move(const TfBoard *from, const TfBoard *to)
{
    for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
        if (tf_size_neighbour(from->size, from->cell_of[0], move) != to->cell_of[0])
            continue;
        TfBoard moved = *from;
        tf_board_move(&moved, move);
        return tf_board_equal(&moved, to) ? move : TF_NO_MOVE;
    }
    return TF_NO_MOVE;
}

bool tf_board_list_holds_at(const TfBoardList *list, guint index, const TfBoard *board)
{
    const guint n_cells = tf_size_cells(list->size);
    return tf_size_equal(list->size, board->size) &&
           memcmp(list->tiles->data + (gsize)index * n_cells, board->tile_at, n_cells) == 0;
}
