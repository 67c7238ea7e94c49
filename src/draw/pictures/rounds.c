#include "draw/pictures/rounds.h"

#include "explain/wording.h"

enum { LABEL = 16, WIDEST = 110 };

TfRound tf_round_get(const TfView *view, guint index)
{
    const TfLayer layer = tf_view_get_layer(view, index);
    const guint64 end =
        index + 1 < view->n_rounds ? tf_view_get_layer(view, index + 1).steps_before : view->counts.expanded;
    return (TfRound){layer.level, end - layer.steps_before};
}

void tf_draw_rounds(const TfCanvas *canvas, const TfScene *scene)
{
    const TfView *view = scene->view;
    const TfTheme *theme = canvas->theme;
    const TfTextStyle count_style = {TF_SMALLEST_TEXT, theme->ink, TF_ALIGN_CENTRE, .role = TF_TEXT_COUNTER};
    const TfTextStyle bound_style = {TF_SMALLEST_TEXT, theme->discarded, TF_ALIGN_CENTRE, true,
                                     .role = TF_TEXT_BOUND};
    g_autofree char *last = tf_word_bound(view->options, view->bound);
    guint64 most = 1;
    for (guint i = 0; i < view->n_rounds; i++)
        most = MAX(most, tf_round_get(view, i).expanded);
    const double least = fmax(tf_measure_figures(canvas, TF_COUNT(most), count_style),
                              tf_measure_words(canvas, last, bound_style)) +
                         8;
    const guint count = (guint)fmax(1, fmin(view->n_rounds, floor((canvas->width - 16) / least)));
    const double pitch = fmin(WIDEST, (canvas->width - 16) / count);
    for (guint i = 0; i < count; i++) {
        const TfRound round = tf_round_get(view, view->n_rounds - count + i);
        const double x = canvas->width / 2 + (i + 0.5 - count / 2.0) * pitch;
        const double height = 1.5 + (canvas->height - 2 * LABEL - 4) * (double)round.expanded / (double)most;
        const double top = canvas->height - LABEL - height;
        g_autofree char *bound = tf_word_bound(view->options, round.bound);
        tf_draw_words(canvas, bound, (TfPoint){x, canvas->height - LABEL / 2.0}, bound_style);
        if (scene->hidden & TF_HIDE_COUNTS)
            continue;
        tf_outline_box(canvas, (TfBox){x - 0.3 * pitch, top, 0.6 * pitch, height}, 0);
        tf_fill(canvas, i + 1 < count               ? theme->closed
                        : view->status == TF_SOLVED ? theme->solution
                                                    : theme->current);
        tf_draw_figures(canvas, TF_COUNT(round.expanded), (TfPoint){x, top - LABEL / 2.0}, count_style);
    }
}
