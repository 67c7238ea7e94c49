#include "draw/charts/axis.h"

#include "base/text.h"

static double stretch(const TfAxis *self, double value)
{
    if (!self->is_log)
        return value - self->min;
    return self->min > 0 ? log(fmax(value, self->min) / self->min) : log1p(value);
}

double tf_axis_place(const TfAxis *self, double value)
{
    return tf_lerp(self->from, self->to, stretch(self, value) / fmax(stretch(self, self->max), 1e-9));
}

double tf_axis_read(const TfAxis *self, double place)
{
    const double value =
        CLAMP((place - self->from) / (self->to - self->from), 0, 1) * stretch(self, self->max);
    return self->is_log ? expm1(value) : value + self->min;
}

/* Powers of ten, or multiples of 1, 2 or 5 times one, at least `room` apart. */
static guint64 find_tick_after(const TfAxis *self, double value, double room)
{
    if (self->is_log)
        return (guint64)fmax(10, 10 * value);
    const double least = fmax(1, (self->max - self->min) * room / fmax(1, fabs(self->to - self->from)));
    const double power = pow(10, floor(log10(least)));
    const double stride = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    return (guint64)((floor(value / stride) + 1) * stride);
}

static guint64 find_first_tick(const TfAxis *self, double room)
{
    if (self->min <= 0)
        return 0;
    return self->is_log ? (guint64)self->min : find_tick_after(self, self->min - 1, room);
}

static TfShortText word_tick(const TfAxis *self, guint64 tick)
{
    return self->unit ? tf_format_amount(tick * self->unit) : tf_format_count(tick);
}

static void draw_ticks(const TfCanvas *canvas, const TfAxis *axis, const TfAxis *other, bool is_upright,
                       double room)
{
    const TfTextStyle style = {TF_SMALLEST_TEXT, canvas->theme->faint_ink,
                               is_upright ? TF_ALIGN_RIGHT : TF_ALIGN_CENTRE,
                               .role = is_upright ? TF_TEXT_Y_TICK : TF_TEXT_X_TICK};
    if (axis->is_bare) {
        tf_outline_line(canvas,
                        is_upright ? (TfPoint){other->from, axis->from} : (TfPoint){axis->from, other->from},
                        is_upright ? (TfPoint){other->from, axis->to} : (TfPoint){axis->to, other->from});
        tf_stroke(canvas, canvas->theme->line, 1, 0);
        return;
    }
    for (guint64 tick = find_first_tick(axis, room); (double)tick <= axis->max;
         tick = find_tick_after(axis, (double)tick, room)) {
        const double place = tf_axis_place(axis, (double)tick);
        if (is_upright)
            tf_outline_line(canvas, (TfPoint){other->from, place}, (TfPoint){other->to, place});
        else
            tf_outline_line(canvas, (TfPoint){place, other->from}, (TfPoint){place, other->from + 4});
        tf_stroke(canvas, tf_colour_fade(canvas->theme->line, is_upright && tick ? 0.25 : 1), 1, 0);
        tf_draw_figures(canvas, word_tick(axis, tick).text,
                        is_upright ? (TfPoint){other->from - 8, place} : (TfPoint){place, other->from + 14},
                        style);
    }
}

void tf_draw_axes(const TfCanvas *canvas, double top, TfAxis *x, const char *x_title, TfAxis *y,
                  const char *y_title)
{
    const TfTextStyle title = {13, canvas->theme->ink, .role = TF_TEXT_AXIS};
    const double widest_x = tf_measure_figures(canvas, word_tick(x, (guint64)x->max).text, title);
    x->from = tf_measure_figures(canvas, word_tick(y, (guint64)y->max).text, title) + 20;
    x->to = canvas->width - widest_x / 2 - 10;
    y->from = canvas->height - 40;
    y->to = top + 34;
    draw_ticks(canvas, x, y, false, widest_x + 22);
    draw_ticks(canvas, y, x, true, 32);
    tf_draw_words(canvas, y_title, (TfPoint){8, top + 16}, title);
    tf_draw_words(canvas, x_title, (TfPoint){(x->from + x->to) / 2, canvas->height - 11},
                  (TfTextStyle){12, title.colour, TF_ALIGN_CENTRE, .role = TF_TEXT_AXIS});
}
