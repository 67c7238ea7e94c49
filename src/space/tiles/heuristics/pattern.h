/* One pattern's table: the fewest moves of its tiles that bring them home, for every placement.
 *
 * A placement is a set of cells and the order of the tiles over them. Its index is
 * (rank of the set) × tiles! + (rank of the order). */
#pragma once

#include "space/tiles/board.h"

enum { TF_MAX_PATTERN_TILES = 8, TF_MAX_PATTERN_CELLS = 64 };

/* All that a table depends on. The tiles' numbers play no part. */
typedef struct {
    TfSize size;
    guint8 blank; /* its goal cell */
    guint8 n_tiles;
    guint8 cells[TF_MAX_PATTERN_TILES]; /* the tiles' goal cells */
} TfPattern;

/* tf_binomials[k][n] is n choose k, from the first call of tf_pattern_count_entries(). */
extern guint32 tf_binomials[TF_MAX_PATTERN_TILES + 1][TF_MAX_PATTERN_CELLS];

guint64 tf_pattern_count_entries(TfSize size, guint n_tiles);

TF_INLINE gsize tf_pattern_index(const guint8 *cells, const guint n_tiles)
{
    guint slots[TF_MAX_PATTERN_TILES] = {0};
    guint order = 0;
    guint n_orders = 1;
    gsize set = 0;
#pragma GCC unroll 8
    for (guint i = 0; i < n_tiles; i++) {
        guint later_and_lower = 0;
#pragma GCC unroll 8
        for (guint j = i + 1; j < MIN(n_tiles, TF_MAX_PATTERN_TILES); j++) {
            const guint is_lower = cells[j] < cells[i];
            later_and_lower += is_lower;
            slots[j] += 1 - is_lower;
        }
        order = order * (n_tiles - i) + later_and_lower;
        n_orders *= i + 1;
        set += tf_binomials[slots[i] + later_and_lower + 1][cells[i]];
    }
    return set * n_orders + order;
}

/* Fills `table`. Progress is reported from `from` to `to`. */
bool tf_pattern_build(const TfPattern *pattern, guint8 *table, TfProgress *progress, double from, double to,
                      GError **error);
