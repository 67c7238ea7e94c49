/* Colours. Open, closed, current and solution each have one, everywhere. */
#pragma once

#include "search/view.h"

typedef struct {
    double red, green, blue, alpha;
} TfColour;

typedef enum { TF_THEME_LIGHT, TF_THEME_DARK, TF_THEME_PRINT } TfThemeKind;

typedef struct {
    TfColour paper, ink, faint_ink, line;
    TfColour open, closed, current, solution, discarded;
    TfColour highlight; /* around what a lesson or a question points at */
    TfColour tray, tile, small_tile, tile_at_home;
    char font[64]; /* a family */
} TfTheme;

TfTheme tf_theme_make(TfThemeKind kind, bool is_high_contrast);

TfColour tf_theme_get_state(const TfTheme *theme, TfNodeState state);
/* For telling searches or patterns apart. */
TfColour tf_theme_get_series(const TfTheme *theme, guint index);
/* Ordered bands, each unlike its neighbours and dark enough for white figures. */
TfColour tf_colour_of_band(guint index);
/* From cool at 0 to warm at 1, and from dark to light, so that it survives grey print. */
TfColour tf_colour_on_ramp(double position);

TfColour tf_colour_mix(TfColour from, TfColour to, double share);

static inline TfColour tf_colour_fade(TfColour colour, double alpha)
{
    colour.alpha *= alpha;
    return colour;
}
