/* What the marks of a picture mean, in a line or two. */
#pragma once

#include "draw/map-picture.h"

typedef enum { TF_KEY_NONE, TF_KEY_DOT, TF_KEY_LINE, TF_KEY_DASHES, TF_KEY_CROSS, TF_KEY_RAMP } TfKey;

/* Writes entries from the top left of a canvas, and wraps. */
typedef struct {
    const TfCanvas *canvas;
    TfPoint at;
    double dash; /* for the next TF_KEY_LINE */
} TfLegend;

enum { TF_LEGEND_LINE = 18 };

TfLegend tf_legend_begin(const TfCanvas *canvas);
void tf_legend_add(TfLegend *legend, TfKey key, TfColour colour, const char *text);

/* These return the height that they took. */
double tf_draw_tree_legend(const TfCanvas *canvas, const TfView *view, bool shows_dropped);
/* For the map that was last drawn through `cache`. */
double tf_draw_map_legend(const TfCanvas *canvas, const TfMapScene *scene, const TfMapCache *cache);
