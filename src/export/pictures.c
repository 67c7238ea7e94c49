#include "export/pictures.h"

#include "draw/charts/bars.h"
#include "draw/charts/timeline.h"
#include "draw/kinds/drawing.h"
#include "draw/pictures/rounds.h"
#include "draw/pictures/scene-legend.h"
#include "draw/pictures/tree/picture.h"
#include "draw/viewport.h"
#include "explain/wording.h"
#include "export/dot.h"
#include "export/exam.h"
#include "export/view-set.h"

enum {
    CAPTION = 44,
    LEGEND = 2 * TF_LEGEND_LINE,
    PICTURE_SIDE = 560,
    SPACE_WIDTH = 720,
    NARROWEST_TREE = 460,
};

/* That a search ended without a solution is never hidden. */
static void draw_caption(const TfCanvas *canvas, const TfScene *scene)
{
    const TfView *view = scene->view;
    g_autofree char *name = tf_word_search(view->options);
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
                          (TfTextStyle){15, canvas->theme->ink, .is_bold = true, .role = TF_TEXT_NAME});
    tf_draw_words(canvas, counts->str, (TfPoint){0, 30},
                  (TfTextStyle){12, canvas->theme->faint_ink, .role = TF_TEXT_COUNTER});
}

static GBytes *make_tree(const TfDraft *self, TfImageFormat format, GError **error)
{
    g_auto(TfViewSet) view_set = tf_view_set_make(self->searches, 1);
    const TfScene model = tf_draft_make_scene(self, TF_PICTURE_TREE);
    TfScene scene;
    if (!tf_view_set_seek(&view_set, (TfMoment){self->handout->last_step, 0}, &model, &scene, self->progress,
                          error) ||
        !tf_check_tree_size(scene.view, TF_MAX_TREE_NODES, error))
        return NULL;
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    g_autoptr(TfTree) tree = tf_tree_new_in_full(&theme, &scene);
    const double width = fmax(tree->room.x, NARROWEST_TREE);
    const double bars =
        scene.view->n_rounds > scene.view->n_roots && !(scene.hidden & TF_HIDE_NAME) ? TF_ROUNDS_HEIGHT : 0;
    TfFigure figure;
    tf_draft_begin_figure(self, &figure, format, (TfPoint){width, tree->room.y + bars + CAPTION + LEGEND});
    draw_caption(&figure.canvas, &scene);
    tf_draw_tree(&figure.canvas, &scene, &(TfTreeFrame){tree, 1, {(width - tree->room.x) / 2, CAPTION}},
                 tf_scene_get_bands(&scene));
    TfCanvas part = tf_canvas_enter(&figure.canvas, (TfBox){0, CAPTION + tree->room.y, width, bars});
    if (bars > 0)
        tf_draw_rounds(&part, &scene);
    tf_canvas_leave(&part);
    part = tf_canvas_enter(&figure.canvas, (TfBox){0, figure.canvas.height - LEGEND, width, LEGEND});
    tf_draw_scene_legend(&part, &scene, &tf_tree_picture);
    tf_canvas_leave(&part);
    return tf_figure_finish(&figure, error);
}

static TfPictureKind choose_picture(const TfHandout *handout)
{
    if (handout->kind == TF_HANDOUT_SPACE)
        return handout->staging.picture == TF_PICTURE_BOTH ? TF_PICTURE_BOTH : TF_PICTURE_SPACE;
    return handout->kind == TF_HANDOUT_MAP ? TF_PICTURE_MAP : TF_PICTURE_PLANE;
}

/* One picture for each search, side by side. */
static GBytes *make_pictures(const TfDraft *self, TfImageFormat format, GError **error)
{
    g_auto(TfViewSet) view_set = tf_view_set_make(self->searches, self->n_searches);
    const TfScene model = tf_draft_make_scene(self, choose_picture(self->handout));
    const double width = model.kind == TF_PICTURE_BOTH    ? 2 * SPACE_WIDTH
                         : model.kind == TF_PICTURE_SPACE ? SPACE_WIDTH
                                                          : PICTURE_SIDE;
    TfScene scenes[TF_MAX_SEARCHES];
    if (!tf_view_set_seek(&view_set, (TfMoment){self->handout->last_step, 0}, &model, scenes, self->progress,
                          error))
        return NULL;
    TfFigure figure;
    tf_draft_begin_figure(self, &figure, format,
                          (TfPoint){view_set.count * width, PICTURE_SIDE + CAPTION + LEGEND});
    for (guint i = 0; i < view_set.count; i++) {
        g_auto(TfViewport) viewport = {0};
        const TfCanvas column =
            tf_canvas_enter(&figure.canvas, (TfBox){i * width, 0, width, figure.canvas.height});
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
        tf_draft_begin_figure(self, &figure, format,
                              (TfPoint){TF_CHART_SIZE.x, tf_bars_measure(self->n_searches)});
        const TfSummary *summaries[TF_MAX_SEARCHES];
        for (guint i = 0; i < self->n_searches; i++)
            summaries[i] = tf_search_get_summary(self->searches[i]);
        tf_draw_bars(&figure.canvas, summaries, self->n_searches, self->handout->hidden);
        return tf_figure_finish(&figure, error);
    }
    g_autoptr(TfView) view = tf_view_new_brief(self->searches[0]);
    tf_view_seek(view, (TfMoment){last, 0});
    tf_draft_begin_figure(self, &figure, format, TF_CHART_SIZE);
    draw_caption(&figure.canvas, &(TfScene){view, .hidden = self->handout->hidden});
    const TfCanvas part = tf_canvas_enter(
        &figure.canvas, (TfBox){0, CAPTION, figure.canvas.width, figure.canvas.height - CAPTION});
    tf_draw_size_chart(&part, &(TfTimelineScene){self->searches, 1, last, last}, self->handout->hidden);
    tf_canvas_leave(&part);
    return tf_figure_finish(&figure, error);
}

static GBytes *make_solution(const TfDraft *self, TfImageFormat format, GError **error)
{
    const TfSummary *search = tf_search_get_summary(self->searches[0]);
    const TfSolutionDrawing *solution = tf_drawing_get(search->problem)->solution;
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    if (search->status != TF_SOLVED) {
        tf_refuse(error, _("There is no solution to draw. %s"), self->remarks->str);
        return NULL;
    }
    if (search->path->len > TF_MAX_STRIP_MOVES) {
        tf_refuse(error, _("The solution has %s moves, and a strip holds up to %d."),
                  TF_COUNT(search->path->len), TF_MAX_STRIP_MOVES);
        return NULL;
    }
    TfFigure figure;
    tf_draft_begin_figure(self, &figure, format, solution->measure(&theme, search));
    solution->draw(&figure.canvas, search);
    return tf_figure_finish(&figure, error);
}

GBytes *tf_draft_draw(const TfDraft *self, TfImageFormat format, GError **error)
{
    switch (self->handout->kind) {
    case TF_HANDOUT_TREE: return make_tree(self, format, error);
    case TF_HANDOUT_CHART: return make_chart(self, format, error);
    case TF_HANDOUT_EXAM:
    case TF_HANDOUT_ANSWER: return tf_exam_draw(self, format, error);
    case TF_HANDOUT_SOLUTION: return make_solution(self, format, error);
    default: return make_pictures(self, format, error);
    }
}
