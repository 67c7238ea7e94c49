#include "draw/counter-strip.h"

#include "base/text.h"

enum { LARGEST = 28, SMALLEST = 19, SMALLEST_OF_TWO = 11, LABEL_SIZE = 12 };

TfColour tf_counter_get_colour(const TfTheme *theme, TfCounterKind kind)
{
    switch (kind) {
    case TF_COUNTER_OPEN: return theme->open;
    case TF_COUNTER_H:
    case TF_COUNTER_PATH: return theme->current;
    case TF_COUNTER_CLOSED:
    case TF_COUNTER_EXPANDED: return theme->closed;
    case TF_COUNTER_MOVES:
    case TF_COUNTER_COST: return theme->solution;
    case TF_COUNTER_BOUND:
    case TF_COUNTER_SKIPPED:
    case TF_COUNTER_REOPENED:
    case TF_COUNTER_DISCARDED: return theme->discarded;
    default: return theme->ink;
    }
}

/* By the number of digits, so that a running count does not jostle its neighbours. */
static bool lay_out(TfCounterStrip *self, const TfCanvas *canvas, const double *label_widths, double size)
{
    double x = 0;
    for (guint i = 0; i < self->count; i++) {
        x += fmax(label_widths[i], 0.6 * size * (double)strlen(TF_COUNT(self->counters[i].value)));
        self->ends[i] = x += 0.75 * size;
    }
    return x - 0.75 * size <= canvas->width;
}

/* The plain totals go before the counts that are special to this search or this moment. */
static void leave_one_out(TfCounterStrip *self, double *label_widths)
{
    guint least = self->count - 1;
    for (guint i = 0; i < self->count; i++)
        if (self->counters[i].kind == TF_COUNTER_GENERATED || self->counters[i].kind == TF_COUNTER_DUPLICATES)
            least = i;
    self->count--;
    for (guint i = least; i < self->count; i++) {
        self->counters[i] = self->counters[i + 1];
        label_widths[i] = label_widths[i + 1];
    }
}

TfCounterStrip tf_draw_counter_strip(const TfCanvas *canvas, const TfView *view)
{
    const TfTextStyle label_style = {LABEL_SIZE, canvas->theme->faint_ink};
    TfCounterStrip self = {0};
    double label_widths[TF_MAX_COUNTERS] = {0};
    self.count = tf_counters_list(view, self.counters);
    for (guint i = 0; i < self.count; i++)
        label_widths[i] = tf_measure_words(canvas, self.counters[i].label, label_style);
    double size = LARGEST;
    while (!lay_out(&self, canvas, label_widths, size) && size > SMALLEST_OF_TWO) {
        if (size > SMALLEST || self.count == 2)
            size -= 1;
        else
            leave_one_out(&self, label_widths);
    }
    for (guint i = 0; i < self.count; i++) {
        const double x = i ? round(self.ends[i - 1]) : 0;
        tf_draw_figures(canvas, TF_COUNT(self.counters[i].value), (TfPoint){x, 31 - size / 2},
                        (TfTextStyle){size, tf_counter_get_colour(canvas->theme, self.counters[i].kind),
                                      .is_bold = true});
        tf_draw_words(canvas, self.counters[i].label, (TfPoint){x, 41}, label_style);
    }
    return self;
}
