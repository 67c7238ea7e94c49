#include "draw/bands.h"

typedef struct {
    guint64 level; /* f in whole units, or TF_INFINITE */
    guint64 n_nodes;
} Count;

struct _TfTally {
    const TfView *view;
    TfFollower follower;
    GHashTable *counts; /* a set of Counts, found by their levels */
    Count *latest;      /* or NULL; neighbouring nodes mostly have the same f */
    guint64 n_inexact;  /* nodes whose f is no multiple of the unit */
    TfBands bands;
};

TfAmount tf_choose_unit(const TfSpace *space)
{
    TfAmount unit = TF_ONE;
    while (unit > TF_THOUSANDTH && space->greatest_cost > 0 && space->greatest_cost < unit)
        unit /= 10;
    return unit;
}

guint tf_bands_find(const TfBands *self, TfAmount f)
{
    guint band = 0;
    while (band + 1 < self->count && f >= self->low[band + 1])
        band++;
    return band;
}

static Count *find_count(TfTally *self, guint64 level)
{
    if (!self->latest || self->latest->level != level)
        self->latest = g_hash_table_lookup(self->counts, &level);
    if (!self->latest) {
        self->latest = g_memdup2(&(Count){level}, sizeof(Count));
        g_hash_table_add(self->counts, self->latest);
    }
    return self->latest;
}

static void count_change(gpointer data, const TfNodeChange *change)
{
    TfTally *self = data;
    const int n_added = (change->before == TF_NODE_ABSENT) - (change->after == TF_NODE_ABSENT);
    if (n_added == 0)
        return;
    const TfAmount f = tf_options_get_f(self->view->options, change->g, change->h);
    find_count(self, f == TF_INFINITE ? f : f / self->bands.unit)->n_nodes += n_added;
    if (f != TF_INFINITE && f % self->bands.unit != 0)
        self->n_inexact += n_added;
}

static void forget(gpointer data)
{
    TfTally *self = data;
    g_hash_table_remove_all(self->counts);
    self->latest = NULL;
    self->n_inexact = 0;
}

TfTally *tf_tally_new(const TfView *view)
{
    TfTally *self = g_new(TfTally, 1);
    *self = (TfTally){view,
                      {forget, count_change, self},
                      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                      .bands.unit = tf_choose_unit(view->space)};
    return self;
}

void tf_tally_free(TfTally *self)
{
    g_hash_table_unref(self->counts);
    g_free(self);
}

static int compare_levels(gconstpointer a, gconstpointer b)
{
    const Count *first = a;
    const Count *second = b;
    return (first->level > second->level) - (first->level < second->level);
}

/* Each band gets the same number of the levels that occur. */
static TfBands gather(const TfTally *self)
{
    g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(Count));
    GHashTableIter iterator;
    gpointer found = NULL;
    guint n_infinite = 0;
    g_hash_table_iter_init(&iterator, self->counts);
    while (g_hash_table_iter_next(&iterator, &found, NULL)) {
        const Count *count = found;
        if (count->n_nodes > 0) {
            g_array_append_vals(counts, count, 1);
            n_infinite += count->level == TF_INFINITE;
        }
    }
    g_array_sort(counts, compare_levels);
    const guint room = TF_MAX_BANDS - n_infinite;
    const guint levels_a_band = MAX(1, (counts->len - n_infinite + room - 1) / room);
    TfBands bands = {.unit = self->bands.unit, .is_exact = self->n_inexact == 0};
    for (guint i = 0; i < counts->len; i++) {
        const Count *count = &g_array_index(counts, Count, i);
        const TfAmount f = count->level == TF_INFINITE ? TF_INFINITE : count->level * bands.unit;
        if (i % levels_a_band == 0 || f == TF_INFINITE)
            bands.low[bands.count++] = f;
        bands.high[bands.count - 1] = f;
        bands.n_nodes[bands.count - 1] += count->n_nodes;
    }
    return bands;
}

bool tf_tally_update(TfTally *self, gint64 deadline)
{
    if (self->follower.serial == self->view->serial)
        return true;
    const bool is_there = tf_view_tell_changes(self->view, &self->follower, deadline);
    self->bands = gather(self);
    return is_there;
}

const TfBands *tf_tally_get_bands(const TfTally *self)
{
    return &self->bands;
}
