#include "draw/bands.h"

enum { HIGHEST_F = 1 << 20 }; /* any higher is counted with it */

void tf_bands_count(GArray *tally, double f, int change)
{
    const guint value = (guint)MIN(f, HIGHEST_F);
    if (value >= tally->len)
        g_array_set_size(tally, value + 1);
    g_array_index(tally, guint32, value) += change;
}

TfBands tf_bands_gather(const GArray *tally)
{
    guint n_values = 0;
    for (guint f = 0; f < tally->len; f++)
        n_values += g_array_index(tally, guint32, f) > 0;
    const guint values_a_band = (n_values + TF_MAX_BANDS - 1) / TF_MAX_BANDS;
    TfBands self = {0};
    for (guint f = 0, seen = 0; f < tally->len && values_a_band > 0; f++) {
        if (g_array_index(tally, guint32, f) == 0)
            continue;
        if (seen++ % values_a_band == 0)
            self.low[self.count++] = f;
        self.high[self.count - 1] = f;
        self.n_nodes[self.count - 1] += g_array_index(tally, guint32, f);
    }
    return self;
}

guint tf_bands_find(const TfBands *self, double f)
{
    guint band = 0;
    while (band + 1 < self->count && f >= self->low[band + 1])
        band++;
    return band;
}
