#include "draw/legend.h"

#include "explain/comparison.h"
#include "explain/wording.h"

TfLegend tf_legend_begin(const TfCanvas *canvas)
{
    return (TfLegend){canvas, {0, TF_LEGEND_LINE / 2.0}};
}

static void draw_key(const TfLegend *self, TfKey key, TfColour colour, double width)
{
    const TfCanvas *canvas = self->canvas;
    const TfPoint at = self->at;
    if (key == TF_KEY_DOT) {
        tf_outline_disc(canvas, (TfPoint){at.x + width / 2, at.y}, 3.5);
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

void tf_legend_add(TfLegend *self, TfKey key, TfColour colour, const char *text)
{
    static const double widths[] = {[TF_KEY_NONE] = -5,   [TF_KEY_DOT] = 8,   [TF_KEY_LINE] = 18,
                                    [TF_KEY_DASHES] = 17, [TF_KEY_CROSS] = 8, [TF_KEY_RAMP] = 48};
    const TfTextStyle style = {12, self->canvas->theme->faint_ink};
    const double width = widths[key] + 5 + tf_measure_words(self->canvas, text, style);
    if (self->at.x > 0 && self->at.x + width > self->canvas->width)
        self->at = (TfPoint){0, self->at.y + TF_LEGEND_LINE};
    draw_key(self, key, colour, widths[key]);
    tf_draw_words(self->canvas, text, (TfPoint){self->at.x + widths[key] + 5, self->at.y}, style);
    self->at.x += width + 14;
}

static void add_states(TfLegend *self, const TfView *view, TfKey open_key)
{
    const TfTheme *theme = self->canvas->theme;
    tf_legend_add(self, open_key, theme->open, !tf_view_has_open(view) ? _("on the path") : _("open"));
    tf_legend_add(self, TF_KEY_LINE, theme->closed, !tf_view_has_open(view) ? _("left behind") : _("closed"));
    if (!tf_view_has_open(view))
        tf_legend_add(self, TF_KEY_LINE, theme->discarded, _("turned back"));
    else if (view->n_nodes > view->counts.open + view->counts.closed)
        tf_legend_add(self, TF_KEY_LINE, theme->discarded,
                      view->counts.discarded ? _("thrown away") : _("replaced"));
}

static double finish(TfLegend *self, const TfView *view)
{
    const TfTheme *theme = self->canvas->theme;
    const bool is_solved = view->status == TF_SOLVED;
    tf_legend_add(self, TF_KEY_LINE, is_solved ? theme->solution : theme->current,
                  is_solved ? _("solution") : _("current"));
    if (view->is_sampled)
        tf_legend_add(self, TF_KEY_NONE, theme->ink, _("earlier steps are sampled"));
    return self->at.y + TF_LEGEND_LINE / 2.0;
}

double tf_draw_tree_legend(const TfCanvas *canvas, const TfView *view, bool shows_dropped)
{
    TfLegend self = tf_legend_begin(canvas);
    add_states(&self, view, TF_KEY_DASHES);
    if (shows_dropped)
        tf_legend_add(&self, TF_KEY_CROSS, canvas->theme->faint_ink, _("duplicate"));
    return finish(&self, view);
}

double tf_draw_map_legend(const TfCanvas *canvas, const TfMapScene *scene, const TfMapCache *cache)
{
    TfLegend self = tf_legend_begin(canvas);
    const TfView *view = scene->map->view;
    if (scene->overlay) {
        const TfSearch *searches[] = {scene->overlay->view->search, view->search};
        for (guint i = 0; i < 2; i++) {
            g_autofree char *name = tf_name_among(searches, 2, i);
            tf_legend_add(&self, TF_KEY_LINE, tf_theme_get_series(canvas->theme, i), name);
        }
    } else if (scene->colouring == TF_COLOUR_BY_STATE) {
        add_states(&self, view, TF_KEY_DOT);
    } else {
        g_autofree char *range =
            scene->colouring == TF_COLOUR_BY_F
                ? g_strdup_printf(_("f from %s to %s"), TF_HUNDREDTHS((guint64)llround(100 * cache->low)),
                                  TF_HUNDREDTHS((guint64)llround(100 * cache->high)))
                : g_strdup(_("expanded early to late"));
        tf_legend_add(&self, TF_KEY_RAMP, canvas->theme->ink, range);
    }
    tf_legend_add(&self, TF_KEY_NONE, canvas->theme->ink,
                  scene->map->n_sides > 1 ? _("rings: depth from the start, and from the goal")
                                          : _("rings: depth"));
    return finish(&self, view);
}
