/* Tables are built breadth-first from the goal, many placements at a time.
 *
 * Moves of other tiles are free, so all that matters of the blank is its region: the free cells
 * that it can reach. A state is a set of cells with one region, and holds a bit for every order of
 * the tiles. A sideways move keeps the order, so it is an OR of two bitsets. */
#include "space/tiles/heuristics/pattern.h"

guint32 tf_binomials[TF_MAX_PATTERN_TILES + 1][TF_MAX_PATTERN_CELLS];

typedef struct {
    guint64 set, region;
    guint32 rank; /* of the set */
} State;

typedef struct {
    const TfPattern *pattern;
    guint n_orders, n_words;
    GArray *states;       /* State, by rank */
    guint32 *first_state; /* of each set */
    guint16 *reorder;     /* [from slot][to slot][order] */
    guint64 *seen, *frontier, *next;
} Builder;

#define BIT(n) (G_GUINT64_CONSTANT(1) << (n))
#define LOWEST(bits) ((guint)__builtin_ctzll(bits))

guint64 tf_pattern_count_entries(TfSize size, guint n_tiles)
{
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        for (guint n = 0; n < TF_MAX_PATTERN_CELLS; n++) {
            tf_binomials[0][n] = 1;
            for (guint k = 1; k <= TF_MAX_PATTERN_TILES && n > 0; k++)
                tf_binomials[k][n] = tf_binomials[k - 1][n - 1] + tf_binomials[k][n - 1];
        }
        g_once_init_leave(&ready, 1);
    }
    guint64 entries = 1;
    for (guint i = 0; i < n_tiles; i++)
        entries *= tf_size_cells(size) - i;
    return entries;
}

static guint32 rank_set(guint64 set)
{
    guint32 rank = 0;
    for (guint k = 1; set; set &= set - 1)
        rank += tf_binomials[k++][LOWEST(set)];
    return rank;
}

static guint slot_in(guint64 set, guint cell)
{
    return (guint)__builtin_popcountll(set & (BIT(cell) - 1));
}

static void list_states(Builder *self, guint n_sets)
{
    const TfSize size = self->pattern->size;
    const guint64 all = G_MAXUINT64 >> (64 - tf_size_cells(size));
    guint64 left_edge = 0;
    for (guint row = 0; row < size.rows; row++)
        left_edge |= BIT(row * size.cols);

    guint64 set = BIT(self->pattern->n_tiles) - 1;
    for (guint32 rank = 0; rank < n_sets; rank++) {
        self->first_state[rank] = self->states->len;
        for (guint64 free_cells = all & ~set; free_cells;) {
            State state = {set, 0, rank};
            for (guint64 grown = BIT(LOWEST(free_cells)); grown != state.region;) {
                state.region = grown;
                grown |= (grown << size.cols | grown >> size.cols | (grown << 1 & ~left_edge) |
                          (grown & ~left_edge) >> 1) &
                         free_cells;
            }
            g_array_append_val(self->states, state);
            free_cells &= ~state.region;
        }
        const guint64 carried = set + BIT(LOWEST(set)); /* on to the next set of this size */
        set = carried | (set ^ carried) >> 2 >> LOWEST(set);
    }
}

static gsize find_state(const Builder *self, guint64 set, guint blank)
{
    guint32 state = self->first_state[rank_set(set)];
    while (!(g_array_index(self->states, State, state).region & BIT(blank)))
        state++;
    return state;
}

/* The slot of each tile under the order of this rank. */
static void unrank_order(guint order, guint n_tiles, guint8 *slots)
{
    for (guint i = n_tiles; i-- > 0;) {
        slots[i] = (guint8)(order % (n_tiles - i));
        order /= n_tiles - i;
        for (guint j = i + 1; j < n_tiles; j++)
            slots[j] = (guint8)(slots[j] + (slots[j] >= slots[i]));
    }
}

static void list_reorderings(Builder *self)
{
    const guint n_tiles = self->pattern->n_tiles;
    g_assert(n_tiles > 0 && n_tiles <= TF_MAX_PATTERN_TILES);
    for (guint order = 0; order < self->n_orders; order++) {
        guint8 slots[TF_MAX_PATTERN_TILES] = {0};
        unrank_order(order, n_tiles, slots);
        for (guint jump = 0; jump < n_tiles * n_tiles; jump++) {
            const guint from = jump / n_tiles;
            const guint to = jump % n_tiles;
            guint8 moved[TF_MAX_PATTERN_TILES] = {0};
            for (guint i = 0; i < n_tiles; i++) {
                const guint closed_up = slots[i] - (slots[i] > from);
                moved[i] = (guint8)(slots[i] == from ? to : closed_up + (closed_up >= to));
            }
            self->reorder[jump * self->n_orders + order] = (guint16)tf_pattern_index(moved, n_tiles);
        }
    }
}

static void slide_tile(Builder *self, const guint64 *orders, guint64 set, guint from, guint to)
{
    const guint64 moved = set ^ BIT(from) ^ BIT(to);
    guint64 *target = self->next + find_state(self, moved, from) * self->n_words;
    const guint from_slot = slot_in(set, from);
    const guint to_slot = slot_in(moved, to);
    const guint16 *reorder =
        self->reorder + (gsize)(from_slot * self->pattern->n_tiles + to_slot) * self->n_orders;
    for (guint word = 0; word < self->n_words; word++) {
        if (from_slot == to_slot) {
            target[word] |= orders[word];
            continue;
        }
        for (guint64 bits = orders[word]; bits; bits &= bits - 1) {
            const guint order = reorder[64 * word + LOWEST(bits)];
            target[order / 64] |= BIT(order % 64);
        }
    }
}

/* Enters the state's new orders in the table and passes them on. Returns how many there were. */
static gsize expand(Builder *self, gsize index, guint8 *table, guint8 depth)
{
    const State *state = &g_array_index(self->states, State, index);
    guint64 *orders = self->frontier + index * self->n_words;
    guint64 *seen = self->seen + index * self->n_words;
    guint8 *entries = table + (gsize)state->rank * self->n_orders;
    gsize n_new = 0;
    for (guint word = 0; word < self->n_words; word++) {
        orders[word] &= ~seen[word];
        seen[word] |= orders[word];
        for (guint64 bits = orders[word]; bits; bits &= bits - 1, n_new++)
            entries[64 * word + LOWEST(bits)] = MIN(entries[64 * word + LOWEST(bits)], depth);
    }
    for (guint64 tiles = n_new ? state->set : 0; tiles; tiles &= tiles - 1) {
        for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
            const guint to = tf_size_neighbour(self->pattern->size, LOWEST(tiles), move);
            if (to != TF_NO_CELL && state->region & BIT(to))
                slide_tile(self, orders, state->set, LOWEST(tiles), to);
        }
    }
    memset(orders, 0, self->n_words * sizeof *orders);
    return n_new;
}

static bool search(Builder *self, guint8 *table, TfProgress *progress, double from, double to, GError **error)
{
    const TfPattern *pattern = self->pattern;
    guint64 set = 0;
    for (guint i = 0; i < pattern->n_tiles; i++)
        set |= BIT(pattern->cells[i]);
    const gsize order = tf_pattern_index(pattern->cells, pattern->n_tiles) % self->n_orders;
    self->frontier[find_state(self, set, pattern->blank) * self->n_words + order / 64] = BIT(order % 64);

    const double total = (double)self->states->len * self->n_orders;
    gsize done = 0;
    for (gsize depth = 0, done_before = 1; done != done_before; depth++) {
        done_before = done;
        for (gsize index = 0; index < self->states->len; index++) {
            if (index % 256 == 0 &&
                !tf_progress_report(progress, from + (to - from) * (double)done / total, error))
                return false;
            done += expand(self, index, table, (guint8)depth);
        }
        guint64 *emptied = self->frontier;
        self->frontier = self->next;
        self->next = emptied;
    }
    return true;
}

bool tf_pattern_build(const TfPattern *pattern, guint8 *table, TfProgress *progress, double from, double to,
                      GError **error)
{
    const guint n_tiles = pattern->n_tiles;
    const gsize n_entries = tf_pattern_count_entries(pattern->size, n_tiles);
    guint n_orders = 1;
    for (guint i = 2; i <= n_tiles; i++)
        n_orders *= i;
    const guint n_sets = (guint)(n_entries / n_orders);
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(State));
    g_autofree guint32 *first_state = g_new(guint32, n_sets);
    g_autofree guint16 *reorder = g_new(guint16, (gsize)n_tiles * n_tiles * n_orders);
    Builder self = {pattern, n_orders, (n_orders + 63) / 64, states, first_state, reorder, NULL, NULL, NULL};
    list_states(&self, n_sets);
    list_reorderings(&self);

    const gsize n_words = (gsize)states->len * self.n_words;
    g_autofree guint64 *bits = g_try_new0(guint64, 3 * n_words);
    if (!bits)
        return tf_refuse_table_memory(error);
    self.seen = bits;
    self.frontier = bits + n_words;
    self.next = bits + 2 * n_words;
    memset(table, G_MAXUINT8, n_entries);
    if (!search(&self, table, progress, from, to, error))
        return false;
    for (gsize i = 0; i < n_entries; i++) /* placements that only an unsolvable board has */
        table[i] = table[i] == G_MAXUINT8 ? 0 : table[i];
    return true;
}
