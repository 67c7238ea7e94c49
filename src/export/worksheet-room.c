#include "export/worksheet-room.h"

#include "base/text.h"

enum { FIELDS = 66, GAP = 9, BOX_LABEL = 10, HEADINGS = 14, ROW = 22 };

static const TfStateOutline *const OUTLINES[] = {&tf_tile_outline};

static const TfStateOutline *find_outline(const TfProblem *problem)
{
    for (gsize i = 0; i < G_N_ELEMENTS(OUTLINES); i++)
        if (OUTLINES[i]->kind == problem->kind)
            return OUTLINES[i];
    return NULL;
}

bool tf_worksheet_has_boxes(const TfProblem *problem)
{
    return find_outline(problem) != NULL;
}

static TfTextStyle get_small_style(const TfCanvas *canvas)
{
    return (TfTextStyle){7.5, canvas->theme->faint_ink};
}

static void draw_rule(const TfCanvas *canvas, TfPoint from, TfPoint to)
{
    tf_outline_line(canvas, from, to);
    tf_stroke(canvas, canvas->theme->faint_ink, 0.5, 0);
}

static const char *name_score(const TfOptions *options)
{
    return tf_options_use_f(options) ? "g + h" : tf_options_use_h(options) ? "h" : "g";
}

static void draw_box(const TfCanvas *canvas, const TfSummary *summary, TfPoint corner, guint number)
{
    const TfStateOutline *outline = find_outline(summary->problem);
    const char *const fields[] = {_("parent"), name_score(&summary->options), _("step")};
    g_autofree char *label = g_strdup_printf("#%u", number);
    outline->draw(canvas, summary->problem, (TfPoint){corner.x, corner.y + BOX_LABEL});
    tf_draw_words(canvas, label, (TfPoint){corner.x, corner.y + 4}, get_small_style(canvas));
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        const TfPoint at = {corner.x + outline->measure(summary->problem).x + 4,
                            corner.y + BOX_LABEL + (i + 1) * TF_WRITING_HEIGHT};
        draw_rule(canvas, at, (TfPoint){at.x + FIELDS - 4, at.y});
        tf_draw_words(canvas, fields[i], (TfPoint){at.x, at.y - 5}, get_small_style(canvas));
    }
}

static guint draw_boxes(const TfCanvas *canvas, const TfSummary *summary, TfBox area, guint number)
{
    const TfPoint outline = find_outline(summary->problem)->measure(summary->problem);
    const TfPoint box = {outline.x + FIELDS + GAP, fmax(outline.y, 3 * TF_WRITING_HEIGHT) + BOX_LABEL + GAP};
    const guint n_columns = (guint)((area.width + GAP) / box.x);
    for (guint row = 0; (row + 1) * box.y - GAP <= area.height; row++)
        for (guint column = 0; column < n_columns; column++)
            draw_box(canvas, summary,
                     (TfPoint){area.x + column * (area.width + GAP) / n_columns, area.y + row * box.y},
                     number++);
    return number;
}

static guint draw_table(const TfCanvas *canvas, const TfSummary *summary, TfBox area, guint number)
{
    static const double lefts[] = {0, 28, 92};
    g_autofree char *waiting = g_strdup_printf(
        tf_options_keep_open(&summary->options) ? _("OPEN afterwards, with %s") : _("successors, with %s"),
        name_score(&summary->options));
    const char *const headings[] = {_("step"), _("node"), waiting};
    const guint n_rows = (guint)fmax(0, (area.height - HEADINGS) / ROW);
    const double top = area.y + HEADINGS;
    for (guint i = 0; n_rows > 0 && i < G_N_ELEMENTS(lefts); i++) {
        const double x = area.x + lefts[i];
        tf_draw_words(canvas, headings[i], (TfPoint){x + 4, area.y + HEADINGS / 2.0},
                      get_small_style(canvas));
        if (i > 0)
            draw_rule(canvas, (TfPoint){x, area.y}, (TfPoint){x, top + n_rows * ROW});
    }
    for (guint row = 0; n_rows > 0 && row <= n_rows; row++) {
        draw_rule(canvas, (TfPoint){area.x, top + row * ROW},
                  (TfPoint){area.x + area.width, top + row * ROW});
        if (row < n_rows)
            tf_draw_words(canvas, TF_COUNT(++number), (TfPoint){area.x + 4, top + (row + 0.5) * ROW},
                          get_small_style(canvas));
    }
    return number;
}

guint tf_worksheet_draw_room(const TfCanvas *canvas, const TfSummary *summary, TfBox area, guint first)
{
    return tf_worksheet_has_boxes(summary->problem) ? draw_boxes(canvas, summary, area, first)
                                                    : draw_table(canvas, summary, area, first);
}
