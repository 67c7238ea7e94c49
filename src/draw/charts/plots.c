#include "draw/charts/plots.h"

#include "draw/bands.h"
#include "draw/charts/axis.h"
#include "draw/legend.h"

static const TfExperimentRow *row_at(const TfExperiment *experiment, guint index)
{
    return &g_array_index(experiment->rows, TfExperimentRow, index);
}

static double dash_of(guint search)
{
    return (const double[]){0, 7, 2.5, 12}[search % 4];
}

static void draw_search(const TfCanvas *canvas, const TfExperiment *experiment, guint search, const TfAxis *x,
                        const TfAxis *y)
{
    const TfColour colour = tf_theme_get_series(canvas->theme, search);
    for (guint as_dots = 0; as_dots < 2; as_dots++) {
        for (guint i = search; i < experiment->rows->len; i += experiment->searches->len) {
            const TfExperimentRow *row = row_at(experiment, i);
            const TfPoint at = {tf_axis_place(x, row->depth), tf_axis_place(y, row->generated)};
            if (row->solved && !as_dots) {
                cairo_line_to(canvas->cr, at.x, at.y);
            } else if (row->solved) {
                tf_outline_disc(canvas, at, 4);
                tf_fill(canvas, colour);
                tf_outline_disc(canvas, at, row->limited ? 2.5 : 0);
                tf_fill(canvas, canvas->theme->paper);
            }
        }
        tf_stroke(canvas, colour, 2, dash_of(search));
    }
}

void tf_draw_experiment(const TfCanvas *canvas, const TfExperiment *experiment)
{
    const GArray *depths = experiment->depths;
    TfAxis x = {g_array_index(depths, guint, 0) - 1, g_array_index(depths, guint, depths->len - 1) + 1};
    TfAxis y = {1, 10, .is_log = true};
    TfLegend legend = tf_legend_begin(canvas);
    bool has_limits = false;
    for (guint i = 0; i < experiment->rows->len; i++) {
        y.max = fmax(y.max, pow(10, ceil(log10(row_at(experiment, i)->generated + 1))));
        has_limits |= row_at(experiment, i)->limited > 0;
    }
    for (guint search = 0; search < experiment->names->len; search++) {
        g_autofree char *label = tf_experiment_label_search(experiment, search);
        legend.dash = dash_of(search);
        tf_legend_add(&legend, TF_KEY_LINE, tf_theme_get_series(canvas->theme, search), label);
    }
    if (has_limits)
        tf_legend_add(&legend, TF_KEY_NONE, canvas->theme->ink,
                      _("hollow: runs that hit a limit are left out"));
    tf_draw_axes(canvas, legend.at.y + 12, &x, _("Moves in an optimal solution"), &y,
                 _("Mean nodes generated (log scale)"));
    for (guint search = 0; search < experiment->names->len; search++)
        draw_search(canvas, experiment, search, &x, &y);
}

void tf_draw_check(const TfCanvas *canvas, const TfHeuristicCheck *check)
{
    const TfTheme *theme = canvas->theme;
    const TfCheckPoint *const points = (TfCheckPoint *)check->points->data;
    const TfAmount unit = tf_choose_unit(check->plan.space);
    TfAxis x = {.max = 1, .unit = unit};
    TfAxis y = x;
    double most = 1;
    for (guint i = 0; i < check->points->len; i++) {
        x.max = fmax(x.max, (double)points[i].distance / (double)unit);
        y.max = fmax(fmax(y.max, x.max), (double)points[i].h / (double)unit);
        most = fmax(most, points[i].count);
    }
    TfLegend legend = tf_legend_begin(canvas);
    tf_legend_add(&legend, TF_KEY_DOT, theme->closed,
                  check->plan.space->problem->kind->has_short_names ? _("states (larger: more)")
                                                                    : _("boards (larger: more)"));
    tf_legend_add(&legend, TF_KEY_DASHES, theme->solution, _("h equals the true cost"));
    if (check->overestimates.count)
        tf_legend_add(&legend, TF_KEY_DOT, theme->open, _("overestimates"));
    tf_draw_axes(canvas, legend.at.y + 12, &x, _("True cost to the goal"), &y, "h");
    tf_outline_line(canvas, (TfPoint){x.from, y.from}, (TfPoint){x.to, tf_axis_place(&y, x.max)});
    tf_stroke(canvas, theme->solution, 1.5, 5);

    const double largest = CLAMP(0.55 * (y.from - y.to) / y.max, 2.5, 8);
    const double smallest = most < 10 ? 4 : 1.8;
    for (const TfCheckPoint *point = points; point < points + check->points->len; point++) {
        tf_outline_disc(canvas,
                        (TfPoint){tf_axis_place(&x, (double)point->distance / (double)unit),
                                  tf_axis_place(&y, (double)point->h / (double)unit)},
                        tf_lerp(smallest, fmax(smallest, largest), log(point->count) / log(most + 1)));
        tf_fill(canvas, point->h > point->distance ? theme->open : tf_colour_fade(theme->closed, 0.8));
    }
}

void tf_draw_hint(const TfCanvas *canvas, const char *text)
{
    tf_draw_paragraph(canvas, text, (TfBox){0, 0.45 * canvas->height, canvas->width, 80},
                      (TfTextStyle){17, canvas->theme->faint_ink, TF_ALIGN_CENTRE});
}
