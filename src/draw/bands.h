/* How many nodes have each value of f, and those values gathered into a few bands of colour. */
#pragma once

#include "search/view.h"

enum { TF_MAX_BANDS = 8 };

/* A band holds every f from `low` up to, but not including, `high` + `unit`. An infinite f has its own. */
typedef struct {
    guint count;
    TfAmount unit;
    bool is_exact; /* every f is a multiple of the unit */
    TfAmount low[TF_MAX_BANDS], high[TF_MAX_BANDS];
    guint64 n_nodes[TF_MAX_BANDS];
} TfBands;

guint tf_bands_find(const TfBands *bands, TfAmount f);

/* What pictures count amounts in: 1, or a tenth or less where every edge costs less than that. */
TfAmount tf_choose_unit(const TfSpace *space);

/* The counts behind the bands. They follow one view, which must outlive them. */
typedef struct _TfTally TfTally;

TfTally *tf_tally_new(const TfView *view);
void tf_tally_free(TfTally *tally);
/* Works towards the view's moment until the monotonic time `deadline`. Returns whether it is there. */
bool tf_tally_update(TfTally *tally, gint64 deadline);
const TfBands *tf_tally_get_bands(const TfTally *tally);
