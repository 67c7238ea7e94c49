/* Boards in as few machine words as is convenient: one word of four-bit tiles for up to 16 cells,
 * and a byte a tile beyond. Passing a constant `n_words` of 1 compiles these to a few instructions. */
#pragma once

#include "space/state.h"
#include "space/tiles/board.h"

G_STATIC_ASSERT(TF_MAX_CELLS <= 8 * TF_STATE_WORDS);

static inline guint tf_packed_count_words(TfSize size)
{
    return tf_size_cells(size) <= 16 ? 1 : (tf_size_cells(size) + 7) / 8;
}

TF_INLINE guint tf_packed_get(const guint64 *words, guint cell, guint n_words)
{
    return n_words == 1 ? (guint)(words[0] >> 4 * cell & 15) : ((const guint8 *)words)[cell];
}

/* Puts `tile` on an empty cell, or lifts it off again. */
TF_INLINE void tf_packed_toggle(guint64 *words, guint cell, guint64 tile, guint n_words)
{
    if (n_words == 1)
        words[0] ^= tile << 4 * cell;
    else
        words[cell / 8] ^= GUINT64_TO_LE(tile << 8 * (cell % 8));
}

TF_INLINE void tf_packed_copy(guint64 *words, const guint64 *other, guint n_words)
{
    memcpy(words, other, n_words * sizeof *words);
}

/* Writes `parent` with the tile on `from` slid to `to`, and returns that tile. */
TF_INLINE guint tf_packed_slide(guint64 *words, const guint64 *parent, guint from, guint to, guint n_words)
{
    const guint tile = tf_packed_get(parent, from, n_words);
    tf_packed_copy(words, parent, n_words);
    tf_packed_toggle(words, from, tile, n_words);
    tf_packed_toggle(words, to, tile, n_words);
    return tile;
}

TF_INLINE bool tf_packed_equal(const guint64 *words, const guint64 *other, guint n_words)
{
    return memcmp(words, other, n_words * sizeof *words) == 0;
}

/* One word to hash a board by. */
TF_INLINE guint64 tf_packed_fold(const guint64 *words, guint n_words)
{
    guint64 key = words[0];
    for (guint i = 1; i < n_words; i++)
        key = (key ^ key >> 32) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93) + words[i];
    return key;
}

static inline void tf_packed_from_board(guint64 *words, const TfBoard *board)
{
    const guint n_words = tf_packed_count_words(board->size);
    memset(words, 0, n_words * sizeof *words);
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++)
        tf_packed_toggle(words, cell, board->tile_at[cell], n_words);
}

/* Fills in `board`, whose size is already set. */
TF_INLINE void tf_packed_to_board(const guint64 *words, TfBoard *board, guint n_words)
{
    for (guint cell = 0, cells = tf_size_cells(board->size); cell < cells; cell++) {
        const guint tile = tf_packed_get(words, cell, n_words);
        board->tile_at[cell] = (guint8)tile;
        board->cell_of[tile] = (guint8)cell;
    }
}
