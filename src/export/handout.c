#include "export/handout.h"

#include "base/file.h"
#include "draw/legend.h"
#include "draw/plots.h"
#include "draw/rounds.h"
#include "draw/scene-legend.h"
#include "draw/timeline.h"
#include "draw/tree-picture.h"
#include "draw/viewport.h"
#include "explain/wording.h"
#include "export/stills.h"
#include "export/trace.h"

enum { MARGIN = 20, CAPTION = 44, LEGEND = 2 * TF_LEGEND_LINE, PICTURE_SIDE = 560, NARROWEST_TREE = 380 };

static const TfPoint CHART_SIZE = {720, 460};

const TfHandoutInfo tf_handouts[TF_N_HANDOUTS] = {
    {"tree", N_("Tree"), {".pdf", ".svg", ".png", ".dot"}},
    {"map", N_("Map"), {".pdf", ".svg", ".png"}},
    {"plane", N_("g–h plane"), {".pdf", ".svg", ".png"}},
    {"chart", N_("Chart of OPEN and CLOSED"), {".pdf", ".svg", ".png"}},
    {"table", N_("Step table with OPEN and CLOSED in full"), {".txt", ".csv", ".md", ".jsonl"}},
    {"trace", N_("Trace: a short row for each step"), {".jsonl", ".csv", ".md", ".txt"}},
};

bool tf_handout_check_name(TfHandoutKind kind, const char *name, GError **error)
{
    g_autoptr(GString) endings = g_string_new("");
    for (const char *const *ending = tf_handouts[kind].endings; *ending; ending++) {
        if (tf_file_has_ending(name, *ending))
            return true;
        tf_text_add_item(endings, *ending);
    }
    return tf_refuse(error, _("The file’s name must end in one of: %s."), endings->str);
}

TfFormat tf_handout_get_table_format(const char *name)
{
    return tf_file_has_ending(name, ".csv")     ? TF_FORMAT_CSV
           : tf_file_has_ending(name, ".md")    ? TF_FORMAT_MARKDOWN
           : tf_file_has_ending(name, ".jsonl") ? TF_FORMAT_JSON
                                                : TF_FORMAT_TEXT;
}

static TfView *view_at(const TfSearch *search, guint64 step)
{
    TfView *view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    return view;
}

static void draw_caption(const TfCanvas *canvas, const TfScene *scene)
{
    const TfView *view = scene->view;
    g_autofree char *name = tf_word_search(&view->search->options);
    g_autofree char *counts =
        g_strdup_printf(_("%s expanded, %s generated, %s open"), TF_COUNT(view->counts.expanded),
                        TF_COUNT(view->counts.generated), TF_COUNT(view->counts.open));
    if (!(scene->hidden & TF_HIDE_NAME))
        tf_draw_paragraph(canvas, name, (TfBox){0, 0, canvas->width, 20},
                          (TfTextStyle){15, canvas->theme->ink, .is_bold = true});
    if (!(scene->hidden & TF_HIDE_COUNTS))
        tf_draw_words(canvas, counts, (TfPoint){0, 30}, (TfTextStyle){12, canvas->theme->faint_ink});
}

static TfScene make_model(const TfHandout *self, TfPictureKind kind)
{
    TfScene model = tf_scene_make(NULL);
    model.kind = kind;
    model.colouring = self->colouring;
    model.hidden = self->hidden;
    model.shows_dropped = self->shows_dropped;
    model.shows_legend = model.shows_order = true;
    return model;
}

static GBytes *make_tree(const TfHandout *self, TfImageFormat format, TfProgress *progress, GError **error)
{
    g_auto(TfStills) stills = tf_stills_make(self->searches, 1);
    const TfScene model = make_model(self, TF_PICTURE_TREE);
    TfScene scene;
    if (!tf_stills_take(&stills, self->step, &model, &scene, progress, error) ||
        !tf_trace_check_tree_size(scene.view, TF_MAX_TREE_NODES, error))
        return NULL;
    g_autoptr(TfTree) tree = tf_tree_new_in_full(&scene);
    const double width = fmax(tree->room.x, NARROWEST_TREE);
    const TfBands bands =
        scene.colouring == TF_COLOUR_BY_F ? tf_bands_gather(scene.map->tally) : (TfBands){0};
    const double bars =
        scene.view->n_rounds > scene.view->n_roots && !(scene.hidden & TF_HIDE_NAME) ? TF_ROUNDS_HEIGHT : 0;
    TfFigure figure;
    tf_figure_begin(&figure, format,
                    (TfPoint){width + 2 * MARGIN, tree->room.y + bars + CAPTION + LEGEND + 2 * MARGIN},
                    MARGIN);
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
static GBytes *make_pictures(const TfHandout *self, TfImageFormat format, TfProgress *progress,
                             GError **error)
{
    g_auto(TfStills) stills = tf_stills_make(self->searches, self->n_searches);
    const TfScene model = make_model(self, self->kind == TF_HANDOUT_MAP ? TF_PICTURE_MAP : TF_PICTURE_PLANE);
    TfScene scenes[TF_MAX_SEARCHES];
    if (!tf_stills_take(&stills, self->step, &model, scenes, progress, error))
        return NULL;
    TfFigure figure;
    tf_figure_begin(
        &figure, format,
        (TfPoint){stills.count * PICTURE_SIDE + 2 * MARGIN, PICTURE_SIDE + CAPTION + LEGEND + 2 * MARGIN},
        MARGIN);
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

static GBytes *make_chart(const TfHandout *self, TfImageFormat format, GError **error)
{
    guint64 last = 0;
    for (guint i = 0; i < self->n_searches; i++)
        last = MAX(last, MIN(self->step, tf_search_get_counts(self->searches[i])->expanded));
    TfFigure figure;
    tf_figure_begin(&figure, format, CHART_SIZE, MARGIN);
    tf_draw_size_chart(&figure.canvas, &(TfTimelineScene){self->searches, self->n_searches, last, last});
    return tf_figure_finish(&figure, error);
}

static GString *write_text(const TfHandout *self, const char *name, GError **error)
{
    if (self->kind == TF_HANDOUT_TREE) {
        g_autoptr(TfView) view = view_at(self->searches[0], self->step);
        return tf_trace_write_dot(view, error);
    }
    g_autoptr(TfTable) table = tf_trace_tabulate(
        self->searches[0], (TfTraceRange){self->first_step, self->step, self->kind == TF_HANDOUT_TABLE},
        error);
    return table ? tf_table_write(table, tf_handout_get_table_format(name)) : NULL;
}

GBytes *tf_handout_make(const TfHandout *self, const char *name, TfProgress *progress, GError **error)
{
    TfImageFormat format = TF_IMAGE_PDF;
    if (!tf_handout_check_name(self->kind, name, error))
        return NULL;
    if (!tf_image_format_from_path(name, &format, NULL)) {
        GString *text = write_text(self, name, error);
        return text ? g_string_free_to_bytes(text) : NULL;
    }
    switch (self->kind) {
    case TF_HANDOUT_TREE: return make_tree(self, format, progress, error);
    case TF_HANDOUT_CHART: return make_chart(self, format, error);
    default: return make_pictures(self, format, progress, error);
    }
}

static bool begin_chart(TfFigure *figure, const char *name, GError **error)
{
    TfImageFormat format = TF_IMAGE_PDF;
    if (!tf_image_format_from_path(name, &format, error))
        return false;
    tf_figure_begin(figure, format, CHART_SIZE, MARGIN);
    return true;
}

GBytes *tf_handout_plot_experiment(const TfExperiment *experiment, const char *name, GError **error)
{
    TfFigure figure;
    if (!begin_chart(&figure, name, error))
        return NULL;
    tf_draw_experiment(&figure.canvas, experiment);
    return tf_figure_finish(&figure, error);
}

GBytes *tf_handout_plot_check(const TfHeuristicCheck *check, const char *name, GError **error)
{
    TfFigure figure;
    if (!begin_chart(&figure, name, error))
        return NULL;
    tf_draw_check(&figure.canvas, check);
    return tf_figure_finish(&figure, error);
}
