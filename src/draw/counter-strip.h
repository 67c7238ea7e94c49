/* Large live counts in a row. Their type shrinks, and then some are left out, until they fit. */
#pragma once

#include "draw/canvas.h"
#include "explain/counters.h"

enum { TF_COUNTER_STRIP_HEIGHT = 52 };

typedef struct {
    guint count;
    TfCounter counters[TF_MAX_COUNTERS];
    double ends[TF_MAX_COUNTERS]; /* where the room of each ends */
} TfCounterStrip;

/* Returns what it drew where. */
TfCounterStrip tf_draw_counter_strip(const TfCanvas *canvas, const TfView *view);

TfColour tf_counter_get_colour(const TfTheme *theme, TfCounterKind kind);
