/* The sizes of OPEN and CLOSED from step to step; for a path search, its depth and its bound. */
#pragma once

#include "draw/charts/axis.h"
#include "explain/hidden.h"

typedef struct {
    const TfSearch *const *searches;
    guint n_searches;
    guint64 step;      /* what is later is drawn faint */
    guint64 last_step; /* where the chart ends */
} TfTimelineScene;

/* The strip under the window's pictures, with a handle at the step and a tick for each of `stops`. */
void tf_draw_timeline(const TfCanvas *canvas, const TfTimelineScene *scene, const guint64 *stops,
                      guint n_stops);
/* The strip's scale of steps. */
TfAxis tf_timeline_get_axis(const TfCanvas *canvas, const TfTimelineScene *scene);

/* The same as a chart with axes. */
void tf_draw_size_chart(const TfCanvas *canvas, const TfTimelineScene *scene, TfHidden hidden);
