#include "draw/charts/timeline.h"

#include "base/text.h"
#include "draw/legend.h"
#include "explain/comparison.h"
#include "lesson/lesson.h"

enum { N_SAMPLES = 160, UNEQUAL = 10 };

static const double DASHES[TF_MAX_SEARCHES] = {0, 6, 2, 12};

typedef struct {
    guint64 step;
    double sizes[2];
} Sample;

typedef struct {
    Sample samples[TF_MAX_SEARCHES][N_SAMPLES + 1];
    double largest;
} Series;

static guint64 count_steps(const TfTimelineScene *scene, guint index)
{
    return MIN(scene->last_step, tf_search_get_counts(scene->searches[index])->expanded);
}

/* Log scales where one search would otherwise be a speck beside another. */
static TfAxis make_step_axis(const TfTimelineScene *scene)
{
    TfAxis axis = {.max = (double)MAX(scene->last_step, 1)};
    for (guint i = 0; i < scene->n_searches; i++)
        axis.is_log |= tf_search_get_status(scene->searches[i]) != TF_RUNNING &&
                       MAX(count_steps(scene, i), 10) * UNEQUAL < scene->last_step;
    return axis;
}

static void sample(Series *series, const TfTimelineScene *scene)
{
    for (guint i = 0; i < scene->n_searches; i++) {
        const TfSearch *search = scene->searches[i];
        const bool has_open = tf_options_keep_open(&tf_search_get_summary(search)->options);
        const TfAxis steps = {0, (double)count_steps(scene, i), make_step_axis(scene).is_log, 0, N_SAMPLES};
        for (guint n = 0; n <= N_SAMPLES; n++) {
            const guint64 step = MIN((guint64)llround(tf_axis_read(&steps, n)), count_steps(scene, i));
            Sample *sample = &series->samples[i][n];
            const TfSample sizes = tf_search_sample(search, step);
            const double bound = sizes.bound == TF_INFINITE ? 0 : tf_amount_to_double(sizes.bound);
            *sample = (Sample){sizes.step, {(double)sizes.open, has_open ? (double)sizes.closed : bound}};
            series->largest = fmax(series->largest, fmax(sample->sizes[0], sample->sizes[1]));
        }
    }
}

static void draw_lines(const TfCanvas *canvas, const TfTimelineScene *scene, const Series *series,
                       const TfAxis *x, const TfAxis *y)
{
    const TfColour colours[] = {canvas->theme->open, canvas->theme->closed};
    for (guint i = 0; i < scene->n_searches; i++) {
        for (guint size = 2; size-- > 0;) {
            for (const Sample *sample = series->samples[i]; sample <= series->samples[i] + N_SAMPLES;
                 sample++)
                cairo_line_to(canvas->cr, tf_axis_place(x, (double)sample->step),
                              tf_axis_place(y, sample->sizes[size]));
            tf_stroke(canvas, colours[size], 2, DASHES[i]);
        }
    }
}

static void add_keys(TfLegend *legend, const TfTimelineScene *scene)
{
    const TfTheme *theme = legend->canvas->theme;
    guint n_paths = 0;
    for (guint i = 0; i < scene->n_searches; i++)
        n_paths += !tf_options_keep_open(&tf_search_get_summary(scene->searches[i])->options);
    const bool all_paths = n_paths == scene->n_searches;
    tf_legend_add(legend, TF_KEY_LINE, theme->open,
                  !n_paths    ? _("open")
                  : all_paths ? _("path")
                              : _("open or path"));
    tf_legend_add(legend, TF_KEY_LINE, theme->closed,
                  !n_paths    ? _("closed")
                  : all_paths ? _("bound")
                              : _("closed or bound"));
    if (make_step_axis(scene).is_log)
        tf_legend_add(legend, TF_KEY_NONE, theme->ink, _("log scales"));
}

static void add_names(TfLegend *legend, const TfTimelineScene *scene)
{
    const TfSummary *summaries[TF_MAX_SEARCHES];
    for (guint i = 0; i < scene->n_searches; i++)
        summaries[i] = tf_search_get_summary(scene->searches[i]);
    for (guint i = 0; scene->n_searches > 1 && i < scene->n_searches; i++) {
        g_autofree char *name = tf_name_among(summaries, scene->n_searches, i);
        legend->dash = DASHES[i];
        tf_legend_add(legend, TF_KEY_LINE, legend->canvas->theme->faint_ink, name);
    }
}

TfAxis tf_timeline_get_axis(const TfCanvas *canvas, const TfTimelineScene *scene)
{
    TfAxis axis = make_step_axis(scene);
    axis.from = 12;
    axis.to = fmax(13, canvas->width - 12);
    return axis;
}

/* The strip has room for one line. */
static bool add_if_it_fits(TfLegend *legend, const TfTimelineScene *scene,
                           void (*add)(TfLegend *, const TfTimelineScene *))
{
    const TfCanvas ruler = {NULL, legend->canvas->theme, legend->canvas->width};
    TfLegend trial = {&ruler, legend->at};
    add(&trial, scene);
    if (trial.at.y > legend->at.y)
        return false;
    add(legend, scene);
    return true;
}

/* A low strip has no keys, and its lines run behind the caption. */
static bool is_low(const TfCanvas *canvas)
{
    return canvas->height < 60;
}

static void draw_caption(const TfCanvas *canvas, const TfTimelineScene *scene)
{
    bool has_ended = true;
    guint64 last = 0;
    for (guint i = 0; i < scene->n_searches; i++) {
        has_ended &= tf_search_get_status(scene->searches[i]) != TF_RUNNING;
        last = MAX(last, tf_search_get_counts(scene->searches[i])->expanded);
    }
    g_autofree char *caption =
        has_ended && last <= scene->last_step /* taking the goal has no number of its own */
            ? g_strdup_printf(_("Step %s of %s"), TF_COUNT(MIN(scene->step, last)), TF_COUNT(last))
            : g_strdup_printf(_("Step %s"), TF_COUNT(scene->step));
    const TfCanvas strip = tf_canvas_enter(canvas, (TfBox){10, 3, canvas->width - 20, TF_LEGEND_LINE});
    TfLegend legend = tf_legend_begin(&strip);
    const TfTextStyle style = {12, canvas->theme->ink, .is_bold = true, .role = TF_TEXT_CAPTION};
    if (is_low(canvas)) {
        tf_outline_box(&strip,
                       (TfBox){0, 1, tf_measure_words(canvas, caption, style) + 4, TF_LEGEND_LINE - 2}, 3);
        tf_fill(&strip, tf_colour_fade(canvas->theme->paper, 0.85));
    }
    legend.at.x = tf_draw_words(&strip, caption, legend.at, style) + 14;
    if (!is_low(canvas) && add_if_it_fits(&legend, scene, add_keys))
        add_if_it_fits(&legend, scene, add_names);
    tf_canvas_leave(&strip);
}

void tf_draw_timeline(const TfCanvas *canvas, const TfTimelineScene *scene, const guint64 *stops,
                      guint n_stops)
{
    const TfTheme *theme = canvas->theme;
    g_autofree Series *series = g_new0(Series, 1);
    sample(series, scene);
    const TfAxis x = tf_timeline_get_axis(canvas, scene);
    const double top = is_low(canvas) ? 4 : 22;
    const TfAxis y = {0, fmax(series->largest, 1), x.is_log, canvas->height - 9, top + 4};
    const double now = round(tf_axis_place(&x, (double)scene->step));
    draw_lines(canvas, scene, series, &x, &y);
    tf_outline_box(canvas, (TfBox){now, top, fmax(0, x.to + 2 - now), canvas->height - top - 5}, 0);
    tf_fill(canvas, tf_colour_fade(theme->paper, 0.62));
    for (guint i = 0; i < n_stops; i++)
        if (stops[i] <= scene->last_step)
            tf_outline_disc(canvas, (TfPoint){tf_axis_place(&x, (double)stops[i]), y.from + 2}, 3);
    tf_fill(canvas, theme->ink);
    tf_outline_line(canvas, (TfPoint){now, top}, (TfPoint){now, y.from});
    tf_stroke(canvas, theme->current, 2, 0);
    tf_outline_disc(canvas, (TfPoint){now, y.from}, 6);
    tf_fill(canvas, theme->current);
    draw_caption(canvas, scene);
}

void tf_draw_size_chart(const TfCanvas *canvas, const TfTimelineScene *scene, TfHidden hidden)
{
    g_autofree Series *series = g_new0(Series, 1);
    sample(series, scene);
    TfLegend legend = tf_legend_begin(canvas);
    add_keys(&legend, scene);
    TfAxis x = make_step_axis(scene);
    TfAxis y = {.max = fmax(series->largest, 1), .is_log = x.is_log};
    x.is_bare = y.is_bare = (hidden & TF_HIDE_COUNTS) != 0;
    tf_draw_axes(canvas, legend.at.y + 12, &x, _("Step"), &y, _("Nodes"));
    draw_lines(canvas, scene, series, &x, &y);
}
