#include "draw/slide-side.h"

#include "draw/kinds/drawing.h"
#include "explain/pseudocode.h"

enum { MARGIN = TF_SIDE_MARGIN, WIDE_SIDE = 132, INDENT = 9 };

bool tf_slide_shows_code(const TfSlide *slide)
{
    return slide->panels & TF_SHOW_CODE && !(slide->scenes[slide->focus].hidden & TF_HIDE_NAME);
}

double tf_slide_side_get_width(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfSideDrawing *side = tf_drawing_get(slide->problem)->side;
    const bool is_narrow = canvas->width < 900;
    const double least = side ? side->get_least_width(slide->problem) : 0;
    if (tf_slide_shows_code(slide))
        return MARGIN + fmax(least, is_narrow ? 172 : 226);
    return side ? MARGIN + 2 + fmax(least, is_narrow || slide->n_scenes > 1 ? TF_NARROW_SIDE : WIDE_SIDE) : 0;
}

/* If it is too long for the column, it scrolls by whole lines to keep its lit line in view. */
static void draw_code(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfPseudocode code = tf_pseudocode_make(slide->options[slide->focus]);
    const TfView *view = slide->scenes[slide->focus].view;
    const guint lit = view ? tf_pseudocode_find_line(&code, view) : 0;
    const TfTextStyle style = {TF_SMALLEST_TEXT, canvas->theme->ink, .role = TF_TEXT_CODE};
    double tops[TF_MAX_CODE_LINES + 1] = {0};
    for (guint i = 0; i < code.n_lines; i++)
        tops[i + 1] = tops[i] + 2 +
                      tf_measure_paragraph(canvas, code.lines[i].text,
                                           canvas->width - MARGIN - code.lines[i].indent * INDENT, style);
    guint first = 0;
    while (first < lit &&
           tops[first] < fmin(tops[lit] - canvas->height / 2, tops[code.n_lines] - canvas->height))
        first++;
    const double scroll = tops[first];
    tf_outline_box(
        canvas,
        (TfBox){MARGIN - 6, tops[lit] - scroll, canvas->width - MARGIN + 6, tops[lit + 1] - tops[lit]}, 4);
    tf_fill(canvas, tf_colour_fade(canvas->theme->current, 0.2));
    for (guint i = first; i < code.n_lines && tops[i + 1] - scroll <= canvas->height; i++) {
        const double x = MARGIN + code.lines[i].indent * INDENT;
        tf_draw_paragraph(canvas, code.lines[i].text,
                          (TfBox){x, tops[i] + 1 - scroll, canvas->width - x, canvas->height}, style);
    }
}

void tf_draw_slide_side(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfSideDrawing *side = tf_drawing_get(slide->problem)->side;
    const double top = side ? side->draw(canvas, slide) : 4;
    if (!tf_slide_shows_code(slide))
        return;
    const TfCanvas part =
        tf_canvas_enter(canvas, (TfBox){0, top, canvas->width, fmax(0, canvas->height - top)});
    draw_code(&part, slide);
    tf_canvas_leave(&part);
}
