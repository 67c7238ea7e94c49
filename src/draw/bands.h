/* How many nodes have each value of f, and those values gathered into a few bands of colour. */
#pragma once

#include "base/base.h"

enum { TF_MAX_BANDS = 8 };

typedef struct {
    guint count;
    guint low[TF_MAX_BANDS], high[TF_MAX_BANDS]; /* whole values of f */
    guint64 n_nodes[TF_MAX_BANDS];
} TfBands;

/* `tally` is a zeroed array of guint32, by f. */
void tf_bands_count(GArray *tally, double f, int change);
TfBands tf_bands_gather(const GArray *tally);
guint tf_bands_find(const TfBands *bands, double f);
