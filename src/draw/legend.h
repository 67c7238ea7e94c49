/* What the marks of a picture mean, in a line or two. */
#pragma once

#include "draw/patches.h"

typedef enum {
    TF_KEY_NONE,
    TF_KEY_DOT,
    TF_KEY_BOX,
    TF_KEY_LINE,
    TF_KEY_DASHES,
    TF_KEY_CROSS,
    TF_KEY_RAMP
} TfLegendKey;

/* Writes entries from the top left of a canvas, and wraps. Without a cairo context it only measures, and
 * on a canvas without a width it only takes their fingerprint. */
typedef struct {
    const TfCanvas *canvas;
    TfPoint at;
    double dash;         /* for the next TF_KEY_LINE */
    TfFingerprint print; /* of the entries so far */
} TfLegend;

enum { TF_LEGEND_LINE = 18 };

TfLegend tf_legend_begin(const TfCanvas *canvas);
void tf_legend_add(TfLegend *legend, TfLegendKey key, TfColour colour, const char *text);
