/* A count has the colour of what it counts, on the desk and on slides. */
#pragma once

#include "draw/canvas.h"
#include "explain/counters.h"

TfColour tf_counter_get_colour(const TfTheme *theme, TfCounterKind kind);
