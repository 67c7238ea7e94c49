#include "draw/grid/key.h"

#include "draw/grid/labels.h"
#include "draw/grid/look.h"
#include "draw/pictures/scene-legend.h"

enum { KEY_WIDTH = 104, KEY_MARGIN = 14 };

static void add_look(TfLegend *legend, TfShading shading, TfCellLook look, const char *text)
{
    tf_legend_add(legend, TF_KEY_BOX, tf_cell_look_get_fill(legend->canvas->theme, shading, look), text);
}

static void add_open_and_closed(TfLegend *legend, const TfScene *scene, TfShading shading)
{
    const TfTheme *theme = legend->canvas->theme;
    const TfView *view = scene->view;
    const char *aged =
        tf_grid_is_dark(theme) ? _("closed, the later the lighter") : _("closed, the later the darker");
    TfCellLook closed = {TF_CELL_CLOSED, .shade = TF_CELL_SHADES / 2};
    add_look(legend, shading, (TfCellLook){TF_CELL_OPEN}, _("open"));
    add_look(legend, shading, closed, shading == TF_SHADE_AGE ? aged : _("closed"));
    closed.is_backward = true;
    if (tf_options_have(view->options, TF_TRAIT_TWO_SIDED))
        add_look(legend, shading, closed, _("closed from the goal"));
    if (tf_options_skip_closed(view->options))
        tf_legend_add(legend, TF_KEY_DOT, theme->open, _("a copy is still open"));
    if (view->counts.discarded > 0)
        add_look(legend, shading, (TfCellLook){TF_CELL_DISCARDED}, _("thrown away"));
    if (tf_scene_shows_path(scene))
        tf_legend_add(legend, TF_KEY_LINE, view->status == TF_SOLVED ? theme->solution : theme->current,
                      view->status == TF_SOLVED ? _("solution") : _("current"));
}

void tf_grid_add_costs(TfLegend *legend, const TfProblem *problem)
{
    const guint dearer = tf_grid_get_cost_set(problem) & ~(1U << TF_GRID_FLOOR);
    if (dearer == 0)
        return;
    const int least = g_bit_nth_lsf(dearer, -1);
    const int greatest = g_bit_nth_msf(dearer, -1);
    g_autofree char *text = least == greatest
                                ? g_strdup_printf(_("marsh, costs %d to enter"), least)
                                : g_strdup_printf(_("marsh, costs %d to %d to enter"), least, greatest);
    add_look(legend, TF_SHADE_NOTHING, (TfCellLook){TF_CELL_FLOOR, (guint)greatest}, text);
}

void tf_grid_add_legend(TfLegend *legend, const TfScene *scene)
{
    const TfShading shading = tf_grid_choose_shading(scene);
    const bool has_plain_colours = shading == TF_SHADE_AGE || shading == TF_SHADE_NOTHING;
    if (shading == TF_SHADE_TIME)
        tf_legend_add(legend, TF_KEY_RAMP, legend->canvas->theme->ink, _("expanded early to late"));
    else if (!has_plain_colours || !tf_view_has_open(scene->view))
        tf_legend_add_colours(legend, scene, TF_KEY_BOX, TF_KEY_BOX);
    else if (scene->shows_legend && !(scene->hidden & TF_HIDE_NAME))
        add_open_and_closed(legend, scene, shading);
    if (shading == TF_SHADE_SEARCHES)
        add_look(legend, shading, (TfCellLook){TF_CELL_CLOSED, .shade = TF_BOTH_SEARCHES},
                 _("expanded by both"));
    if (scene->shows_legend)
        tf_grid_add_costs(legend, scene->view->problem);
}

void tf_draw_grid_key(const TfGridShot *shot)
{
    const TfCanvas *canvas = shot->canvas;
    const TfScene *scene = shot->scene;
    const TfOptions *options = scene->view->options;
    const TfBox box = {KEY_MARGIN, shot->layout.origin.y, KEY_WIDTH, 130};
    const bool has_room = shot->layout.detail == TF_GRID_CARDS && shot->layout.camera.zoom == 1 &&
                          box.y + box.height <= canvas->height &&
                          shot->layout.origin.x - shot->layout.window.x >= KEY_WIDTH + 2 * KEY_MARGIN;
    if (!has_room || scene->shows_order || !tf_pass_offer(&shot->pass, box, 0))
        return;
    double y = box.y;
    if (!(scene->hidden & (TF_HIDE_SCORES | TF_HIDE_NAME))) {
        const char *letter = tf_options_use_f(options) ? "f" : tf_options_use_h(options) ? "h" : "g";
        g_autofree char *sum = options->weight == TF_PLAIN_WEIGHT
                                   ? g_strdup("g + h")
                                   : g_strdup_printf("g + %s×h", TF_HUNDREDTHS(options->weight));
        tf_draw_figures(canvas, letter, (TfPoint){box.x, y + 16},
                        (TfTextStyle){22, canvas->theme->closed, .is_bold = true, .role = TF_TEXT_LEGEND});
        const TfTextStyle small = {14, canvas->theme->closed, .role = TF_TEXT_LEGEND};
        if (tf_options_use_f(options) && tf_grid_shows_working(shot))
            tf_draw_figures(canvas, sum, (TfPoint){box.x, y + 42}, small);
        else
            tf_draw_words(canvas, _("in each cell"), (TfPoint){box.x, y + 42}, small);
        y += 62;
    }
    tf_draw_paragraph(canvas, _("Each arrow points to the parent."),
                      (TfBox){box.x, y, box.width, box.y + box.height - y},
                      (TfTextStyle){TF_SMALLEST_TEXT + 1, canvas->theme->faint_ink, .role = TF_TEXT_LEGEND});
}
