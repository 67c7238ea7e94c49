/* The counts of several searches, as a group of bars for each count. */
#pragma once

#include "draw/canvas.h"
#include "explain/hidden.h"

/* The height that they need. */
double tf_bars_measure(guint n_searches);
void tf_draw_bars(const TfCanvas *canvas, const TfSummary *const *searches, guint n_searches,
                  TfHidden hidden);
