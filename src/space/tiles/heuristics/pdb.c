#include "space/tiles/heuristics/pdb.h"

#include "space/tiles/heuristics/pattern-cache.h"

/* The largest default table. It keeps the first use of any size to a few seconds. */
#define MAX_DEFAULT_ENTRIES 8000000

/* One way of looking at a board: as it is, or mirrored. */
typedef struct {
    guint8 cell[TF_MAX_PATTERN_CELLS];
    guint8 pattern_of[TF_MAX_PATTERN_CELLS];
    guint8 tiles[TF_MAX_PATTERNS][TF_MAX_PATTERN_TILES];
} Side;

struct _TfPdb {
    guint n_patterns, n_sides;
    TfPattern patterns[TF_MAX_PATTERNS];
    GBytes *owners[TF_MAX_PATTERNS];
    const guint8 *tables[TF_MAX_PATTERNS];
    Side sides[2];
};

static guint choose_pattern_size(TfSize size)
{
    guint n_tiles = MIN(tf_size_cells(size) / 2, TF_MAX_PATTERN_TILES);
    while (tf_pattern_count_entries(size, n_tiles) > MAX_DEFAULT_ENTRIES)
        n_tiles--;
    return n_tiles;
}

/* Tiles that are near each other interact the most. A walk to and fro along bands of two rows cuts
 * compact patterns, and it ends in the blank's corner, where the small last one costs least. */
static void partition(TfPdb *self, const TfBoard *goal, guint n_tiles)
{
    const TfSize size = goal->size;
    const guint blank = goal->cell_of[0];
    const bool from_bottom = 2 * (blank / size.cols) >= size.rows;
    const bool from_right = 2 * (blank % size.cols) >= size.cols;
    guint taken = 0;
    for (guint place = (size.rows + 1U) / 2 * 2 * size.cols; place-- > 0;) {
        const guint band = place / (2U * size.cols);
        const guint row = 2 * band + place % 2;
        const guint along = place / 2 % size.cols;
        const guint col = (band % 2 == 1) != from_right ? size.cols - 1 - along : along;
        const guint cell = (from_bottom ? size.rows - 1 - row : row) * size.cols + col;
        if (row >= size.rows || cell == blank)
            continue;
        TfPattern *pattern = &self->patterns[taken++ / n_tiles];
        pattern->size = size;
        pattern->blank = (guint8)blank;
        pattern->cells[pattern->n_tiles++] = (guint8)cell;
    }
    self->n_patterns = (taken + n_tiles - 1) / n_tiles;
}

static void add_side(TfPdb *self, const TfBoard *goal)
{
    const guint n = goal->size.cols;
    const guint blank = goal->cell_of[0];
    Side *side = &self->sides[self->n_sides];
    for (guint cell = 0; cell < tf_size_cells(goal->size); cell++) {
        const guint transposed = cell % n * n + cell / n;
        const guint mirrored = blank / n == blank % n ? transposed : n * n - 1 - transposed;
        side->cell[cell] = (guint8)(self->n_sides == 0 ? cell : mirrored);
    }
    for (guint p = 0; p < self->n_patterns; p++) {
        for (guint i = 0; i < self->patterns[p].n_tiles; i++) {
            side->tiles[p][i] = goal->tile_at[side->cell[self->patterns[p].cells[i]]];
            side->pattern_of[side->tiles[p][i]] = (guint8)p;
        }
    }
    self->n_sides++;
}

TfPdb *tf_pdb_new(const TfBoard *goal, bool is_large, TfProgress *progress, GError **error)
{
    const TfSize size = goal->size;
    g_autoptr(TfPdb) self = g_new0(TfPdb, 1);
    partition(self, goal, is_large ? TF_MAX_PATTERN_TILES : choose_pattern_size(size));
    add_side(self, goal);
    const guint row = goal->cell_of[0] / size.cols;
    const guint col = goal->cell_of[0] % size.cols;
    if (size.rows == size.cols && (row == col || row + col + 1 == size.cols))
        add_side(self, goal);

    double total = 0;
    double done = 0;
    for (guint p = 0; p < self->n_patterns; p++)
        total += (double)tf_pattern_count_entries(size, self->patterns[p].n_tiles);
    for (guint p = 0; p < self->n_patterns; p++) {
        const double share = (double)tf_pattern_count_entries(size, self->patterns[p].n_tiles) / total;
        self->owners[p] = tf_pattern_cache_get(&self->patterns[p], progress, done, done + share, error);
        if (!self->owners[p])
            return NULL;
        self->tables[p] = g_bytes_get_data(self->owners[p], NULL);
        done += share;
    }
    return g_steal_pointer(&self);
}

void tf_pdb_free(TfPdb *self)
{
    for (guint p = 0; p < self->n_patterns; p++)
        g_bytes_unref(self->owners[p]);
    g_free(self);
}

TF_INLINE gsize index_of(const Side *side, guint pattern, const TfBoard *board, const guint n_tiles)
{
    guint8 cells[TF_MAX_PATTERN_TILES] = {0};
#pragma GCC unroll 8
    for (guint i = 0; i < n_tiles; i++)
        cells[i] = side->cell[board->cell_of[side->tiles[pattern][i]]];
    return tf_pattern_index(cells, n_tiles);
}

/* A constant size lets the compiler unroll the index, which is most of the work. */
static const guint8 *locate(const TfPdb *self, const Side *side, guint pattern, const TfBoard *board)
{
    const guint8 *table = self->tables[pattern];
    switch (self->patterns[pattern].n_tiles) {
    case 1: return &table[index_of(side, pattern, board, 1)];
    case 2: return &table[index_of(side, pattern, board, 2)];
    case 3: return &table[index_of(side, pattern, board, 3)];
    case 4: return &table[index_of(side, pattern, board, 4)];
    case 5: return &table[index_of(side, pattern, board, 5)];
    case 6: return &table[index_of(side, pattern, board, 6)];
    case 7: return &table[index_of(side, pattern, board, 7)];
    default: return &table[index_of(side, pattern, board, 8)];
    }
}

guint tf_pdb_evaluate(const TfPdb *self, const TfBoard *board, TfPdbShares *shares)
{
    *shares = (TfPdbShares){0};
    for (guint s = 0; s < self->n_sides; s++) {
        for (guint p = 0; p < self->n_patterns; p++) {
            shares->share[s][p] = *locate(self, &self->sides[s], p, board);
            shares->sum[s] += shares->share[s][p];
        }
    }
    return MAX(shares->sum[0], shares->sum[1]);
}

guint tf_pdb_update(const TfPdb *self, const TfBoard *board, guint tile, TfPdbShares *shares)
{
    /* Both entries are found before either is read, so that their trips to memory overlap. */
    const guint8 *entries[G_N_ELEMENTS(self->sides)];
    const guint n_sides = self->n_sides;
    for (guint s = 0; s < n_sides; s++) {
        entries[s] = locate(self, &self->sides[s], self->sides[s].pattern_of[tile], board);
        __builtin_prefetch(entries[s]);
    }
    for (guint s = 0; s < n_sides; s++) {
        const guint p = self->sides[s].pattern_of[tile];
        const guint8 share = *entries[s];
        shares->sum[s] = (guint16)(shares->sum[s] + share - shares->share[s][p]);
        shares->share[s][p] = share;
    }
    return MAX(shares->sum[0], shares->sum[1]);
}

guint tf_pdb_get_pattern(const TfPdb *self, bool mirrored, guint tile)
{
    return self->sides[mirrored].pattern_of[tile];
}
