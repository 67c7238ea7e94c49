#include "draw/pictures/scene-legend.h"

#include "draw/legend.h"
#include "explain/comparison.h"
#include "explain/wording.h"

static void add_states(TfLegend *self, const TfScene *scene, TfPictureKind kind)
{
    const TfTheme *theme = self->canvas->theme;
    const TfView *view = scene->view;
    const TfKey key = kind == TF_PICTURE_TREE ? TF_KEY_LINE : TF_KEY_BOX;
    const TfKey waiting = kind == TF_PICTURE_TREE ? TF_KEY_DASHES : TF_KEY_DOT;
    if (view->search->options.algorithm->loop == TF_LOOP_RECURSIVE) {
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
    if (kind == TF_PICTURE_TREE && scene->shows_dropped)
        tf_legend_add(self, TF_KEY_CROSS, theme->faint_ink, _("duplicate"));
    tf_legend_add(self, TF_KEY_LINE, view->status == TF_SOLVED ? theme->solution : theme->current,
                  view->status == TF_SOLVED ? _("solution") : _("current"));
}

static void add_bands(TfLegend *self, const TfScene *scene)
{
    const TfBands bands = tf_bands_gather(scene->map->tally);
    const TfOptions *options = &scene->view->search->options;
    const char letter = tf_options_use_f(options) ? 'f' : tf_options_use_h(options) ? 'h' : 'g';
    for (guint i = 0; i < bands.count; i++) {
        g_autofree char *range =
            bands.low[i] == bands.high[i] && options->weight % 100 == 0
                ? g_strdup_printf("%c = %u", letter, bands.low[i])
                : g_strdup_printf("%u ≤ %c < %u", bands.low[i], letter, bands.high[i] + 1);
        g_autofree char *text = g_strdup_printf(ngettext("%s: %s node", "%s: %s nodes", bands.n_nodes[i]),
                                                range, TF_COUNT(bands.n_nodes[i]));
        tf_legend_add(self, TF_KEY_BOX, tf_colour_of_band(i), scene->hidden & TF_HIDE_COUNTS ? range : text);
    }
}

double tf_draw_scene_legend(const TfCanvas *canvas, const TfScene *scene, TfPictureKind kind)
{
    TfLegend self = tf_legend_begin(canvas);
    if (scene->overlay) {
        const TfSearch *searches[] = {scene->overlay->view->search, scene->view->search};
        for (guint i = 0; i < 2; i++) {
            g_autofree char *name = tf_name_among(searches, 2, i);
            tf_legend_add(&self, TF_KEY_LINE, tf_theme_get_series(canvas->theme, i), name);
        }
    } else if (scene->colouring == TF_COLOUR_BY_F) {
        add_bands(&self, scene);
    } else if (scene->colouring == TF_COLOUR_BY_TIME && kind == TF_PICTURE_MAP) {
        tf_legend_add(&self, TF_KEY_RAMP, canvas->theme->ink, _("expanded early to late"));
    } else if (scene->shows_legend && !(scene->hidden & TF_HIDE_NAME)) {
        add_states(&self, scene, kind);
    }
    if (scene->shows_legend && kind == TF_PICTURE_MAP)
        tf_legend_add(&self, TF_KEY_NONE, canvas->theme->ink, _("rings: depth"));
    if (scene->view->is_sampled)
        tf_legend_add(&self, TF_KEY_NONE, canvas->theme->ink, _("earlier steps are sampled"));
    return self.at.x > 0 ? self.at.y + TF_LEGEND_LINE / 2.0 + 2 : 0;
}
