#include "export/pictures.h"

#include "draw/charts/bars.h"
#include "draw/charts/timeline.h"
#include "draw/legend.h"
#include "draw/pictures/rounds.h"
#include "draw/pictures/scene-legend.h"
#include "draw/tiles/figures.h"
#include "draw/viewport.h"
#include "explain/wording.h"
#include "export/dot.h"
#include "export/view-set.h"

enum {
    CAPTION = 44,
    LEGEND = 2 * TF_LEGEND_LINE,
    PICTURE_SIDE = 560,
    NARROWEST_TREE = 460,
    MOST_STRIP_MOVES = 500
};

/* Below this many pixels to a unit, digits run together. */
static const double READABLE_DENSITY = 0.75;

/* `size` is without the margins. */
static void begin(const TfDraft *self, TfFigure *figure, TfImageFormat format, TfPoint size)
{
    g_autofree char *title = tf_draft_make_title(self);
    tf_figure_begin(figure, format, (TfPoint){size.x + 2 * TF_FIGURE_MARGIN, size.y + 2 * TF_FIGURE_MARGIN},
                    TF_FIGURE_MARGIN);
    tf_figure_set_title(figure, title);
    if (format == TF_IMAGE_PNG && figure->scale < READABLE_DENSITY)
        tf_text_add_sentence(self->remarks, "%s",
                             _("The picture is too large for a PNG, and was shrunk until its digits are hard "
                               "to read. Choose .pdf or .svg, or an earlier step."));
}

/* That a search ended without a solution is never hidden. */
static void draw_caption(const TfCanvas *canvas, const TfScene *scene)
{
    const TfView *view = scene->view;
    g_autofree char *name = tf_word_search(&view->search->options);
    g_autoptr(GString) counts = g_string_new("");
    if (!(scene->hidden & TF_HIDE_COUNTS))
        g_string_printf(counts, _("%s expanded, %s generated, %s open"), TF_COUNT(view->counts.expanded),
                        TF_COUNT(view->counts.generated), TF_COUNT(view->counts.open));
    if (view->status != TF_RUNNING && view->status != TF_SOLVED) {
        g_string_append(counts, counts->len ? " · " : "");
        g_string_append_printf(counts, _("no solution found: %s"), tf_word_status(view->status));
    }
    if (!(scene->hidden & TF_HIDE_NAME))
        tf_draw_paragraph(canvas, name, (TfBox){0, 0, canvas->width, 20},
                          (TfTextStyle){15, canvas->theme->ink, .is_bold = true});
    tf_draw_words(canvas, counts->str, (TfPoint){0, 30}, (TfTextStyle){12, canvas->theme->faint_ink});
}

static TfScene make_model(const TfHandout *handout, TfPictureKind kind)
{
    TfScene model = tf_scene_make(NULL);
    model.kind = kind;
    model.colouring = handout->staging.colouring;
    model.hidden = handout->hidden;
    model.shows_dropped = (handout->staging.panels & TF_SHOW_DUPLICATES) != 0;
    model.shows_legend = model.shows_order = true;
    return model;
}

static GBytes *make_tree(const TfDraft *self, TfImageFormat format, GError **error)
{
    g_auto(TfStills) stills = tf_stills_make(self->searches, 1);
    const TfScene model = make_model(self->handout, TF_PICTURE_TREE);
    TfScene scene;
    if (!tf_stills_take(&stills, self->handout->last_step, &model, &scene, self->progress, error) ||
        !tf_check_tree_size(scene.view, TF_MAX_TREE_NODES, error))
        return NULL;
    g_autoptr(TfTree) tree = tf_tree_new_in_full(&scene);
    const double width = fmax(tree->room.x, NARROWEST_TREE);
    const TfBands bands =
        scene.colouring == TF_COLOUR_BY_F ? tf_bands_gather(scene.map->tally) : (TfBands){0};
    const double bars =
        scene.view->n_rounds > scene.view->n_roots && !(scene.hidden & TF_HIDE_NAME) ? TF_ROUNDS_HEIGHT : 0;
    TfFigure figure;
    begin(self, &figure, format, (TfPoint){width, tree->room.y + bars + CAPTION + LEGEND});
    draw_caption(&figure.canvas, &scene);
    tf_draw_tree(&figure.canvas, &scene, &(TfTreeFrame){tree, 1, {(width - tree->room.x) / 2, CAPTION}},
                 bands.count ? &bands : NULL);
    TfCanvas part = tf_canvas_enter(&figure.canvas, (TfBox){0, CAPTION + tree->room.y, width, bars});
    if (bars > 0)
        tf_draw_rounds(&part, &scene);
    tf_canvas_leave(&part);
    part = tf_canvas_enter(&figure.canvas, (TfBox){0, figure.canvas.height - LEGEND, width, LEGEND});
    tf_draw_scene_legend(&part, &scene, TF_PICTURE_TREE);
    tf_canvas_leave(&part);
    return tf_figure_finish(&figure, error);
}

/* The maps, or the planes, side by side. */
static GBytes *make_pictures(const TfDraft *self, TfImageFormat format, GError **error)
{
    g_auto(TfStills) stills = tf_stills_make(self->searches, self->n_searches);
    const TfScene model =
        make_model(self->handout, self->handout->kind == TF_HANDOUT_MAP ? TF_PICTURE_MAP : TF_PICTURE_PLANE);
    TfScene scenes[TF_MAX_SEARCHES];
    if (!tf_stills_take(&stills, self->handout->last_step, &model, scenes, self->progress, error))
        return NULL;
    TfFigure figure;
    begin(self, &figure, format, (TfPoint){stills.count * PICTURE_SIDE, PICTURE_SIDE + CAPTION + LEGEND});
    for (guint i = 0; i < stills.count; i++) {
        g_auto(TfViewport) viewport = {0};
        const TfCanvas column =
            tf_canvas_enter(&figure.canvas, (TfBox){i * PICTURE_SIDE, 0, PICTURE_SIDE, figure.canvas.height});
        draw_caption(&column, &scenes[i]);
        const TfCanvas part =
            tf_canvas_enter(&column, (TfBox){0, CAPTION, column.width, column.height - CAPTION});
        tf_viewport_reset(&viewport);
        tf_viewport_draw(&viewport, &part, &scenes[i]);
        tf_canvas_leave(&part);
        tf_canvas_leave(&column);
    }
    return tf_figure_finish(&figure, error);
}

/* One search is drawn step by step, and several as bars. */
static GBytes *make_chart(const TfDraft *self, TfImageFormat format, GError **error)
{
    const guint64 last = tf_search_get_counts(self->searches[0])->expanded;
    TfFigure figure;
    if (self->n_searches > 1) {
        begin(self, &figure, format, (TfPoint){TF_CHART_SIZE.x, tf_bars_measure(self->n_searches)});
        tf_draw_bars(&figure.canvas, self->searches, self->n_searches, self->handout->hidden);
        return tf_figure_finish(&figure, error);
    }
    g_autoptr(TfView) view = tf_view_new_brief(self->searches[0]);
    tf_view_seek(view, (TfMoment){last, 0});
    begin(self, &figure, format, TF_CHART_SIZE);
    draw_caption(&figure.canvas, &(TfScene){view, .hidden = self->handout->hidden});
    const TfCanvas part = tf_canvas_enter(
        &figure.canvas, (TfBox){0, CAPTION, figure.canvas.width, figure.canvas.height - CAPTION});
    tf_draw_size_chart(&part, &(TfTimelineScene){self->searches, 1, last, last});
    tf_canvas_leave(&part);
    return tf_figure_finish(&figure, error);
}

static GBytes *make_puzzle(const TfDraft *self, TfImageFormat format, GError **error)
{
    const TfPuzzle *puzzle = &self->handout->lesson->puzzle;
    TfFigure figure;
    begin(self, &figure, format, tf_puzzle_figure_measure(puzzle));
    tf_draw_puzzle_figure(&figure.canvas, puzzle);
    return tf_figure_finish(&figure, error);
}

static GBytes *make_solution(const TfDraft *self, TfImageFormat format, GError **error)
{
    const TfSearch *search = self->searches[0];
    if (search->status != TF_SOLVED) {
        tf_refuse(error, _("There is no solution to draw. %s"), self->remarks->str);
        return NULL;
    }
    if (search->moves->len > MOST_STRIP_MOVES) {
        tf_refuse(error, _("The solution has %s moves, and a strip holds up to %d."),
                  TF_COUNT(search->moves->len), MOST_STRIP_MOVES);
        return NULL;
    }
    TfFigure figure;
    begin(self, &figure, format, tf_solution_strip_measure(search));
    tf_draw_solution_strip(&figure.canvas, search);
    return tf_figure_finish(&figure, error);
}

GBytes *tf_draft_draw(const TfDraft *self, TfImageFormat format, GError **error)
{
    switch (self->handout->kind) {
    case TF_HANDOUT_TREE: return make_tree(self, format, error);
    case TF_HANDOUT_CHART: return make_chart(self, format, error);
    case TF_HANDOUT_PUZZLE: return make_puzzle(self, format, error);
    case TF_HANDOUT_SOLUTION: return make_solution(self, format, error);
    default: return make_pictures(self, format, error);
    }
}
