#include "export/lab-charts.h"

#include "draw/charts/plots.h"
#include "export/figure.h"

static bool begin_chart(TfFigure *figure, const char *name, const char *title, GError **error)
{
    TfImageFormat format = TF_IMAGE_PDF;
    if (!tf_image_format_from_path(name, &format, error))
        return false;
    tf_figure_begin(figure, format, TF_CHART_SIZE, TF_FIGURE_MARGIN);
    tf_figure_set_title(figure, title);
    return true;
}

GBytes *tf_plot_experiment(const TfExperiment *experiment, const char *name, GError **error)
{
    TfFigure figure;
    if (!begin_chart(&figure, name, _("Nodes generated against depth"), error))
        return NULL;
    tf_draw_experiment(&figure.canvas, experiment);
    return tf_figure_finish(&figure, error);
}

GBytes *tf_plot_check(const TfHeuristicCheck *check, const char *name, GError **error)
{
    TfFigure figure;
    if (!begin_chart(&figure, name, check->plan.heuristic, error))
        return NULL;
    tf_draw_check(&figure.canvas, check);
    return tf_figure_finish(&figure, error);
}
