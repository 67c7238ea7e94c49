#include "draw/pictures/scene-legend.h"

#include "explain/comparison.h"
#include "explain/wording.h"

static void add_states(TfLegend *self, const TfScene *scene, TfLegendKey waiting, TfLegendKey key)
{
    const TfTheme *theme = self->canvas->theme;
    const TfView *view = scene->view;
    if (view->options->algorithm->loop == TF_LOOP_RECURSIVE) {
        tf_legend_add(self, waiting, theme->open, _("waiting"));
        tf_legend_add(self, key, theme->discarded, _("forgotten"));
    } else if (!tf_view_has_open(view)) {
        tf_legend_add(self, key, theme->closed, _("left behind"));
        tf_legend_add(self, key, theme->discarded, _("turned back"));
    } else {
        tf_legend_add(self, waiting, theme->open, _("open"));
        tf_legend_add(self, key, theme->closed, _("closed"));
        if (view->n_nodes > view->counts.open + view->counts.closed)
            tf_legend_add(self, key, theme->discarded,
                          view->counts.discarded ? _("thrown away")
                          : view->counts.skipped ? _("skipped")
                                                 : _("replaced"));
    }
    if (waiting == TF_KEY_DASHES && scene->shows_dropped)
        tf_legend_add(self, TF_KEY_CROSS, theme->faint_ink, _("duplicate"));
    if (tf_scene_shows_path(scene))
        tf_legend_add(self, TF_KEY_LINE, view->status == TF_SOLVED ? theme->solution : theme->current,
                      view->status == TF_SOLVED ? _("solution") : _("current"));
}

static void add_bands(TfLegend *self, const TfScene *scene, const TfBands *bands)
{
    const TfOptions *options = scene->view->options;
    const char letter = tf_options_use_f(options) ? 'f' : tf_options_use_h(options) ? 'h' : 'g';
    for (guint i = 0; i < bands->count; i++) {
        g_autofree char *range =
            bands->low[i] == TF_INFINITE || (bands->low[i] == bands->high[i] && bands->is_exact)
                ? g_strdup_printf("%c = %s", letter, TF_AMOUNT(bands->low[i]))
                : g_strdup_printf("%s ≤ %c < %s", TF_AMOUNT(bands->low[i]), letter,
                                  TF_AMOUNT(bands->high[i] + bands->unit));
        g_autofree char *text = g_strdup_printf(ngettext("%s: %s node", "%s: %s nodes", bands->n_nodes[i]),
                                                range, TF_COUNT(bands->n_nodes[i]));
        tf_legend_add(self, TF_KEY_BOX, tf_colour_of_band(i), scene->hidden & TF_HIDE_COUNTS ? range : text);
    }
}

static void add_searches(TfLegend *self, const TfScene *scene)
{
    const TfSummary *searches[] = {tf_view_data_get_view(scene->overlay)->summary, scene->view->summary};
    for (guint i = 0; i < 2; i++) {
        g_autofree char *name =
            scene->hidden & TF_HIDE_NAME ? g_strdup(TF_COUNT(i + 1)) : tf_name_among(searches, 2, i);
        tf_legend_add(self, TF_KEY_LINE, tf_theme_get_series(self->canvas->theme, i), name);
    }
}

void tf_legend_add_colours(TfLegend *self, const TfScene *scene, TfLegendKey waiting, TfLegendKey key)
{
    const TfBands *bands = tf_scene_get_bands(scene);
    if (scene->overlay)
        add_searches(self, scene);
    else if (bands)
        add_bands(self, scene, bands);
    else if (scene->shows_legend && !(scene->hidden & TF_HIDE_NAME))
        add_states(self, scene, waiting, key);
}

double tf_draw_scene_legend(const TfCanvas *canvas, const TfScene *scene, const TfPictureInfo *picture)
{
    TfLegend self = tf_legend_begin(canvas);
    picture->add_legend(&self, scene);
    if (scene->view->is_sampled)
        tf_legend_add(&self, TF_KEY_NONE, canvas->theme->ink, _("earlier steps are sampled"));
    return self.at.x > 0 ? self.at.y + TF_LEGEND_LINE / 2.0 + 2 : 0;
}
