#include "space/tiles/heuristics/distances.h"

struct _TfDistances {
    TfSize size;
    guint16 *by_rank;
    guint64 *boards; /* a tile every four bits */
    guint n_boards;
};

static guint rank_of(const TfBoard *board)
{
    const guint cells = tf_size_cells(board->size);
    guint64 smaller_before = 0; /* a four-bit counter for each tile */
    guint rank = 0;
    for (guint cell = 0; cell < cells; cell++) {
        const guint tile = board->tile_at[cell];
        rank = rank * (cells - cell) + tile - (smaller_before >> 4 * tile & 15);
        smaller_before += G_GUINT64_CONSTANT(0x1111111110) << 4 * tile;
    }
    return rank;
}

static guint64 pack(const TfBoard *board)
{
    guint64 packed = 0;
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++)
        packed |= (guint64)board->tile_at[cell] << 4 * cell;
    return packed;
}

static TfBoard unpack(TfSize size, guint64 packed)
{
    guint8 tiles[TF_MAX_LISTED_CELLS];
    for (guint cell = 0; cell < TF_MAX_LISTED_CELLS; cell++)
        tiles[cell] = packed >> 4 * cell & 15;
    return tf_board_from_tiles(size, tiles);
}

/* Dijkstra's algorithm, with a ring of buckets that spans the dearest move. */
typedef GArray *Ring[TF_MAX_LISTED_CELLS];

static void reach(TfDistances *self, Ring ring, const TfBoard *board, guint distance)
{
    guint16 *known = &self->by_rank[rank_of(board)];
    if (distance < *known) {
        const guint64 packed = pack(board);
        *known = (guint16)distance;
        g_array_append_val(ring[distance % TF_MAX_LISTED_CELLS], packed);
    }
}

static void settle(TfDistances *self, Ring ring, guint distance, TfCost cost)
{
    GArray *bucket = ring[distance % TF_MAX_LISTED_CELLS];
    for (guint i = 0; i < bucket->len; i++) {
        TfBoard board = unpack(self->size, g_array_index(bucket, guint64, i));
        if (tf_distances_lookup(self, &board) != distance)
            continue;
        self->boards[self->n_boards++] = g_array_index(bucket, guint64, i);
        for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
            const guint tile = tf_board_move(&board, move);
            if (tile) {
                reach(self, ring, &board, distance + tf_cost_of(cost, tile));
                tf_board_move(&board, tf_move_opposite(move));
            }
        }
    }
    g_array_set_size(bucket, 0);
}

TfDistances *tf_distances_new(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error)
{
    g_assert(tf_size_cells(goal->size) <= TF_MAX_LISTED_CELLS);
    const gsize reachable = (gsize)tf_size_count_reachable(goal->size);
    g_autoptr(TfDistances) self = g_new(TfDistances, 1);
    *self = (TfDistances){goal->size, g_try_new(guint16, 2 * reachable), g_try_new(guint64, reachable), 0};
    if (!self->by_rank || !self->boards) {
        tf_refuse_table_memory(error);
        return NULL;
    }
    memset(self->by_rank, 0xff, 2 * reachable * sizeof(guint16));

    Ring ring;
    for (guint i = 0; i < G_N_ELEMENTS(ring); i++)
        ring[i] = g_array_new(FALSE, FALSE, sizeof(guint64));
    reach(self, ring, goal, 0);
    for (guint distance = 0; self->n_boards < reachable &&
                             tf_progress_report(progress, self->n_boards / (double)reachable, error);
         distance++)
        settle(self, ring, distance, cost);
    for (guint i = 0; i < G_N_ELEMENTS(ring); i++)
        g_array_unref(ring[i]);
    return self->n_boards == reachable ? g_steal_pointer(&self) : NULL;
}

void tf_distances_free(TfDistances *self)
{
    g_free(self->by_rank);
    g_free(self->boards);
    g_free(self);
}

guint tf_distances_lookup(const TfDistances *self, const TfBoard *board)
{
    return self->by_rank[rank_of(board)];
}

guint tf_distances_count_boards(const TfDistances *self)
{
    return self->n_boards;
}

TfBoard tf_distances_get_board(const TfDistances *self, guint index)
{
    return unpack(self->size, self->boards[index]);
}

guint tf_distances_find(const TfDistances *self, guint distance)
{
    guint low = 0;
    for (guint high = self->n_boards; low < high;) {
        const guint middle = (low + high) / 2;
        const TfBoard board = tf_distances_get_board(self, middle);
        if (tf_distances_lookup(self, &board) < distance)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
