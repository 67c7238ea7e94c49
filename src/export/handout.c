#include "export/handout.h"

#include "draw/legend.h"
#include "draw/plots.h"
#include "draw/timeline.h"
#include "draw/tree-picture.h"
#include "explain/wording.h"
#include "export/trace.h"

enum { MARGIN = 20, CAPTION = 44, LEGEND = 2 * TF_LEGEND_LINE, MAP_SIDE = 560 };

static const TfPoint CHART_SIZE = {720, 460};

const TfHandoutInfo tf_handouts[TF_N_HANDOUTS] = {
    {"tree", N_("Tree"), {".pdf", ".svg", ".png", ".dot"}},
    {"map", N_("Map"), {".pdf", ".svg", ".png"}},
    {"chart", N_("Chart of OPEN and CLOSED"), {".pdf", ".svg", ".png"}},
    {"table", N_("Step table with OPEN and CLOSED in full"), {".txt", ".csv", ".md", ".jsonl"}},
    {"trace", N_("Trace: a short row for each step"), {".jsonl", ".csv", ".md", ".txt"}},
};

static bool ends_in(const char *name, const char *ending)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ending);
}

bool tf_handout_check_name(TfHandoutKind kind, const char *name, GError **error)
{
    g_autoptr(GString) endings = g_string_new("");
    for (const char *const *ending = tf_handouts[kind].endings; *ending; ending++) {
        if (ends_in(name, *ending))
            return true;
        tf_text_add_item(endings, *ending);
    }
    return tf_refuse(error, _("The file’s name must end in one of: %s."), endings->str);
}

TfFormat tf_handout_get_table_format(const char *name)
{
    return ends_in(name, ".csv")     ? TF_FORMAT_CSV
           : ends_in(name, ".md")    ? TF_FORMAT_MARKDOWN
           : ends_in(name, ".jsonl") ? TF_FORMAT_JSON
                                     : TF_FORMAT_TEXT;
}

static TfView *view_at(const TfSearch *search, guint64 step)
{
    TfView *view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    return view;
}

/* Returns the canvas for the picture between the caption and the legend. */
static TfCanvas enter_below_caption(const TfCanvas *canvas, const TfView *view)
{
    g_autofree char *name = tf_word_search(&view->search->options);
    g_autofree char *counts =
        g_strdup_printf(_("%s expanded, %s generated, %s open"), TF_COUNT(view->counts.expanded),
                        TF_COUNT(view->counts.generated), TF_COUNT(view->counts.open));
    tf_draw_paragraph(canvas, name, (TfBox){0, 0, canvas->width, 20},
                      (TfTextStyle){15, canvas->theme->ink, .is_bold = true});
    tf_draw_words(canvas, counts, (TfPoint){0, 30}, (TfTextStyle){12, canvas->theme->faint_ink});
    return tf_canvas_enter(canvas, (TfBox){0, CAPTION, canvas->width, canvas->height - CAPTION - LEGEND});
}

static TfCanvas enter_legend(const TfCanvas *canvas)
{
    return tf_canvas_enter(canvas, (TfBox){0, canvas->height - LEGEND, canvas->width, LEGEND});
}

static GBytes *make_tree(const TfHandout *self, TfImageFormat format, GError **error)
{
    g_autoptr(TfView) view = view_at(self->searches[0], self->step);
    if (!tf_trace_check_tree_size(view, TF_MAX_TREE_NODES, error))
        return NULL;
    g_autoptr(TfTree) tree =
        tf_tree_new(view, view->status == TF_SOLVED ? view->solution[0] : view->current, self->shows_dropped);
    TfFigure figure;
    tf_figure_begin(&figure, format,
                    (TfPoint){fmax(tree->bounds.width, 380) + 2 * MARGIN,
                              tree->bounds.height + CAPTION + LEGEND + 2 * MARGIN},
                    MARGIN);
    TfCanvas part = enter_below_caption(&figure.canvas, view);
    const TfTreeScene scene = tf_tree_scene_make(tree, &part);
    tf_draw_tree(&part, &scene);
    tf_canvas_leave(&part);
    part = enter_legend(&figure.canvas);
    tf_draw_tree_legend(&part, view, self->shows_dropped);
    tf_canvas_leave(&part);
    return tf_figure_finish(&figure, error);
}

static void draw_map(const TfCanvas *canvas, const TfView *view, guint32 depth, TfColouring colouring)
{
    g_autoptr(TfMap) map = tf_map_new(view);
    g_auto(TfMapCache) cache = {0};
    const TfMapScene scene = {map, NULL, depth, colouring, {{0, 0}, 1}, TF_NO_NODE, TF_NO_NODE};
    tf_map_update(map, G_MAXINT64);
    TfCanvas part = enter_below_caption(canvas, view);
    tf_draw_map(&part, &scene, &cache);
    tf_canvas_leave(&part);
    part = enter_legend(canvas);
    tf_draw_map_legend(&part, &scene, &cache);
    tf_canvas_leave(&part);
}

static GBytes *make_maps(const TfHandout *self, TfImageFormat format, GError **error)
{
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func((GDestroyNotify)tf_view_free);
    guint32 depth = 0;
    for (guint i = 0; i < self->n_searches; i++) {
        TfView *view = view_at(self->searches[i], self->step);
        depth = MAX(depth, (guint32)view->counts.max_depth + !tf_view_has_open(view));
        g_ptr_array_add(views, view);
    }
    TfFigure figure;
    tf_figure_begin(&figure, format,
                    (TfPoint){views->len * MAP_SIDE + 2 * MARGIN, MAP_SIDE + CAPTION + LEGEND + 2 * MARGIN},
                    MARGIN);
    for (guint i = 0; i < views->len; i++) {
        const TfCanvas part =
            tf_canvas_enter(&figure.canvas, (TfBox){i * MAP_SIDE, 0, MAP_SIDE, figure.canvas.height});
        draw_map(&part, views->pdata[i], depth, self->colouring);
        tf_canvas_leave(&part);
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

GBytes *tf_handout_make(const TfHandout *self, const char *name, GError **error)
{
    TfImageFormat format = TF_IMAGE_PDF;
    if (!tf_handout_check_name(self->kind, name, error))
        return NULL;
    if (tf_image_format_from_path(name, &format, NULL))
        return (self->kind == TF_HANDOUT_TREE  ? make_tree
                : self->kind == TF_HANDOUT_MAP ? make_maps
                                               : make_chart)(self, format, error);
    GString *text = write_text(self, name, error);
    return text ? g_string_free_to_bytes(text) : NULL;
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
