#include "draw/charts/bars.h"

#include "explain/comparison.h"
#include "explain/wording.h"

enum { HEAD = 34, ROW = 24, BAR = 16, FIGURES = 130 };

typedef enum { MEASURE_EXPANDED, MEASURE_GENERATED, MEASURE_MAX_OPEN, MEASURE_COST, N_MEASURES } Measure;

static guint64 read_measure(const TfSummary *search, Measure measure)
{
    const TfCounts *counts = &search->counts;
    const guint64 values[N_MEASURES] = {counts->expanded, counts->generated, counts->max_open,
                                        search->status == TF_SOLVED ? search->cost : 0};
    return values[measure];
}

double tf_bars_measure(guint n_searches)
{
    return N_MEASURES * (HEAD + n_searches * ROW);
}

static void draw_bar(const TfCanvas *canvas, const TfSummary *search, Measure measure, TfBox box,
                     TfColour colour, bool shows_count)
{
    const bool is_unsolved = measure == MEASURE_COST && search->status != TF_SOLVED;
    const TfShortText value = measure == MEASURE_COST ? tf_format_amount(search->cost)
                                                      : tf_format_count(read_measure(search, measure));
    const TfTextStyle style = {13, canvas->theme->ink, .role = TF_TEXT_COUNTER};
    if (!is_unsolved) {
        tf_outline_box(canvas, box, 0);
        tf_fill(canvas, colour);
    }
    if (is_unsolved || shows_count)
        tf_draw_words(canvas, is_unsolved ? tf_word_status(search->status) : value.text,
                      (TfPoint){box.x + box.width + 6, tf_box_centre(box).y}, style);
}

void tf_draw_bars(const TfCanvas *canvas, const TfSummary *const *searches, guint n_searches, TfHidden hidden)
{
    static const char *const titles[N_MEASURES] = {N_("Expanded"), N_("Generated"), N_("Largest OPEN"),
                                                   N_("Cost of the solution")};
    const double left = 0.34 * canvas->width;
    for (Measure measure = 0; measure < N_MEASURES; measure++) {
        const double top = (double)measure * tf_bars_measure(n_searches) / N_MEASURES;
        double most = 1;
        for (guint i = 0; i < n_searches; i++)
            most = fmax(most, (double)read_measure(searches[i], measure));
        tf_draw_words(canvas, _(titles[measure]), (TfPoint){0, top + HEAD / 2.0},
                      (TfTextStyle){15, canvas->theme->ink, .is_bold = true});
        for (guint i = 0; i < n_searches; i++) {
            g_autofree char *name =
                hidden & TF_HIDE_NAME ? g_strdup(TF_COUNT(i + 1)) : tf_name_among(searches, n_searches, i);
            const double length =
                (canvas->width - left - FIGURES) * (double)read_measure(searches[i], measure) / most;
            const TfBox box = {left, top + HEAD + i * ROW, fmax(1, length), BAR};
            tf_draw_paragraph(canvas, name, (TfBox){0, box.y - 1, left - 10, 1},
                              (TfTextStyle){13, canvas->theme->ink, TF_ALIGN_RIGHT, .role = TF_TEXT_NAME});
            draw_bar(canvas, searches[i], measure, box, tf_theme_get_series(canvas->theme, i),
                     !(hidden & TF_HIDE_COUNTS));
        }
    }
}
