#include "draw/theme.h"

static TfColour rgb(guint32 hex)
{
    return (TfColour){(hex >> 16) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0, 1};
}

static TfColour choose(bool is_dark, guint32 light, guint32 dark)
{
    return rgb(is_dark ? dark : light);
}

TfTheme tf_theme_make(TfThemeKind kind, bool is_high_contrast)
{
    const bool is_dark = kind == TF_THEME_DARK;
    TfTheme theme = {.paper = choose(is_dark, 0xffffff, 0x1e1e1e),
                     .ink = choose(is_dark, 0x2e3436, 0xf4f4f4),
                     .faint_ink = choose(is_dark, 0x6b7078, 0xa6abb4),
                     .line = choose(is_dark, 0xb3bbca, 0x596173),
                     .open = choose(is_dark, 0xd95700, 0xffa348),
                     .closed = choose(is_dark, 0x5b6b8c, 0x9aa9cb),
                     .current = choose(is_dark, 0x1c71d8, 0x62a0ea),
                     .solution = choose(is_dark, 0x1a8f5a, 0x57e389),
                     .discarded = choose(is_dark, 0xb0467f, 0xdc8add),
                     .highlight = rgb(0xf5c211),
                     .tray = choose(is_dark, 0x8f9ab0, 0x15171c),
                     .tile = choose(is_dark, 0xffffff, 0x626d88),
                     .small_tile = choose(is_dark, 0xf1f2f6, 0x2c2e33),
                     .tile_at_home = choose(is_dark, 0xd9dde8, 0x414960),
                     .font = "Cantarell"};
    if (is_high_contrast || kind == TF_THEME_PRINT) {
        theme.ink = choose(is_dark, 0x000000, 0xffffff);
        TfColour *weak[] = {&theme.faint_ink, &theme.line, &theme.closed, &theme.open, &theme.solution};
        for (gsize i = 0; i < G_N_ELEMENTS(weak); i++)
            *weak[i] = tf_colour_mix(*weak[i], theme.ink, i < 2 ? 0.45 : 0.2);
    }
    return theme;
}

TfColour tf_theme_get_state(const TfTheme *self, TfNodeState state)
{
    return state == TF_NODE_OPEN || state == TF_NODE_WAITING ? self->open
           : state == TF_NODE_CLOSED                         ? self->closed
                                                             : self->discarded;
}

TfColour tf_theme_get_series(const TfTheme *self, guint index)
{
    static const guint32 series[] = {0x813dc8, 0x0f9aa5, 0xc99700, 0xd6336c,
                                     0x3b6fd4, 0x6a9a1f, 0x986a44, 0x77767b};
    return tf_colour_mix(rgb(series[index % G_N_ELEMENTS(series)]), self->ink, 0.12);
}

TfColour tf_colour_on_ramp(double position)
{
    static const guint32 stops[] = {0x5b3fa8, 0x2f7fc1, 0x1fa890, 0x8cc63f, 0xf2b705};
    const double place = CLAMP(position, 0, 0.999) * (G_N_ELEMENTS(stops) - 1);
    const guint stop = (guint)place;
    return tf_colour_mix(rgb(stops[stop]), rgb(stops[stop + 1]), place - stop);
}

TfColour tf_colour_of_band(guint index)
{
    static const guint32 bands[] = {0x4b2e9e, 0x1c71d8, 0x00857a, 0x5f8f00,
                                    0xb58100, 0xe05a00, 0xc01c3a, 0x8a3d7a};
    return rgb(bands[index % G_N_ELEMENTS(bands)]);
}

TfColour tf_colour_mix(TfColour from, TfColour to, double share)
{
    return (TfColour){from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
                      from.blue + (to.blue - from.blue) * share,
                      from.alpha + (to.alpha - from.alpha) * share};
}
