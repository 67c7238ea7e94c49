#include "draw/legend.h"

TfLegend tf_legend_begin(const TfCanvas *canvas)
{
    return (TfLegend){canvas, {0, TF_LEGEND_LINE / 2.0}};
}

static void draw_key(const TfLegend *self, TfLegendKey key, TfColour colour, double width)
{
    const TfCanvas *canvas = self->canvas;
    const TfPoint at = self->at;
    if (key == TF_KEY_DOT) {
        tf_outline_disc(canvas, (TfPoint){at.x + width / 2, at.y}, 3.5);
        tf_fill(canvas, colour);
    } else if (key == TF_KEY_BOX) {
        tf_outline_box(canvas, (TfBox){at.x, at.y - 6, width, 12}, 2);
        tf_fill(canvas, colour);
    } else if (key == TF_KEY_CROSS) {
        tf_draw_figures(canvas, "×", at, (TfTextStyle){15, colour});
    } else if (key == TF_KEY_RAMP) {
        for (int x = 0; x < width; x += 4) {
            tf_outline_box(canvas, (TfBox){at.x + x, at.y - 4, 4, 8}, 0);
            tf_fill(canvas, tf_colour_on_ramp(x / width));
        }
    } else if (key != TF_KEY_NONE) {
        tf_outline_line(canvas, at, (TfPoint){at.x + width, at.y});
        tf_stroke(canvas, colour, 2, key == TF_KEY_DASHES ? 4 : self->dash);
    }
}

void tf_legend_add(TfLegend *self, TfLegendKey key, TfColour colour, const char *text)
{
    static const double widths[] = {
        [TF_KEY_NONE] = -5,   [TF_KEY_DOT] = 8,   [TF_KEY_BOX] = 12, [TF_KEY_LINE] = 18,
        [TF_KEY_DASHES] = 17, [TF_KEY_CROSS] = 8, [TF_KEY_RAMP] = 48};
    self->print =
        tf_fingerprint_mix_text(tf_fingerprint_mix(self->print, tf_fingerprint_colour(colour) + key), text);
    if (!self->canvas->cr && self->canvas->width == 0)
        return;
    const TfTextStyle style = {12, self->canvas->theme->faint_ink, .role = TF_TEXT_LEGEND};
    const double width = widths[key] + 5 + tf_measure_words(self->canvas, text, style);
    if (self->at.x > 0 && self->at.x + width > self->canvas->width)
        self->at = (TfPoint){0, self->at.y + TF_LEGEND_LINE};
    if (self->canvas->cr) {
        draw_key(self, key, colour, widths[key]);
        tf_draw_words(self->canvas, text, (TfPoint){self->at.x + widths[key] + 5, self->at.y}, style);
    }
    self->at.x += width + 14;
}
