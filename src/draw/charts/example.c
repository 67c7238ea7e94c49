#include "draw/charts/example.h"

#include "draw/kinds/drawing.h"

enum { LABEL = 24, ARROW = 104, NAME_HEIGHT = 36 };

/* `box` holds the state and the label under it. Without a state it is the nearest of several goals. */
static void draw_state(const TfCanvas *canvas, const TfProblem *problem, const TfState *state, TfBox box,
                       const char *label, TfColour colour)
{
    const TfStateDrawing *drawing = tf_drawing_get(problem)->state;
    const TfPoint middle = {tf_box_centre(box).x, box.y + (box.height - LABEL) / 2};
    TfBox frame = tf_box_around(middle, box.width - 4, NAME_HEIGHT);
    if (state && !problem->kind->has_short_names) {
        const TfPoint size = drawing->measure_in_row(problem, box.width);
        const double scale = fmin((box.width - 12) / size.x, (box.height - LABEL - 12) / size.y);
        frame = tf_box_around(middle, size.x * scale + 8, size.y * scale + 8);
        tf_outline_box(canvas, frame, 7);
        tf_fill(canvas, canvas->theme->paper);
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, middle.x, middle.y);
        cairo_scale(canvas->cr, scale, scale);
        drawing->draw_in_row(&(TfCanvas){canvas->cr, canvas->theme}, problem, state,
                             tf_box_around((TfPoint){0, 0}, size.x, size.y), TF_HIDE_NOTHING);
        cairo_restore(canvas->cr);
    } else {
        const TfName name = state ? tf_word_state(problem, state) : (TfName){""};
        tf_outline_box(canvas, frame, 7);
        tf_fill(canvas, canvas->theme->paper);
        tf_draw_words_within(
            canvas, state ? name.text : _("nearest goal"), middle,
            (TfTextStyle){15, canvas->theme->ink, TF_ALIGN_CENTRE, true, .role = TF_TEXT_NODE},
            frame.width - 8);
    }
    tf_outline_box(canvas, frame, 7);
    tf_stroke(canvas, colour, 1.6, 0);
    tf_draw_words_within(canvas, label, (TfPoint){middle.x, frame.y + frame.height + LABEL / 2.0},
                         (TfTextStyle){14, colour, TF_ALIGN_CENTRE, true, .role = TF_TEXT_SCORE}, box.width);
}

static void draw_arrow(const TfCanvas *canvas, const char *label, bool is_one_edge)
{
    const TfPoint middle = {canvas->width / 2, (canvas->height - LABEL) / 2};
    tf_outline_arrow(canvas, (TfPoint){middle.x - ARROW / 2.0 + 6, middle.y}, ARROW - 12);
    tf_stroke(canvas, canvas->theme->ink, 1.4, is_one_edge ? 0 : 5);
    tf_draw_words_within(canvas, label, (TfPoint){middle.x, middle.y - 15},
                         (TfTextStyle){13, canvas->theme->ink, TF_ALIGN_CENTRE, .role = TF_TEXT_MOVE},
                         ARROW - 4);
}

void tf_draw_example(const TfCanvas *canvas, const TfHeuristicCheck *check, TfClaim claim,
                     const TfExample *example)
{
    const TfTheme *theme = canvas->theme;
    const TfProblem *problem = check->plan.space->problem;
    const TfBox left = {0, 0, (canvas->width - ARROW) / 2, canvas->height};
    const TfBox right = {left.width + ARROW, 0, left.width, left.height};
    g_autofree char *h = g_strdup_printf("h = %s", TF_AMOUNT(example->h));
    g_autofree char *other = NULL;
    g_autofree char *cost = NULL;
    draw_state(canvas, problem, &example->state, left, h, theme->open);
    if (claim == TF_CLAIM_ADMISSIBLE) {
        cost = g_strdup_printf(_("true cost %s"), TF_AMOUNT(example->distance));
        draw_arrow(canvas, cost, false);
        draw_state(canvas, problem, problem->goals->len == 1 ? tf_problem_get_goal(problem, 0) : NULL, right,
                   _("Goal"), theme->solution);
    } else if (claim == TF_CLAIM_CONSISTENT) {
        const TfState next = tf_space_follow(check->plan.space, &example->state, example->edge);
        cost = g_strdup_printf(_("cost %s"), TF_AMOUNT(example->edge.cost));
        other = g_strdup_printf("h = %s", TF_AMOUNT(example->other));
        draw_arrow(canvas, cost, true);
        draw_state(canvas, problem, &next, right, other, theme->closed);
    } else {
        other = g_strdup_printf(_("The other gives %s."), TF_AMOUNT(example->other));
        tf_draw_words_within(canvas, other, (TfPoint){left.width + 12, (canvas->height - LABEL) / 2},
                             (TfTextStyle){14, theme->closed, .is_bold = true, .role = TF_TEXT_SCORE},
                             canvas->width - left.width - 12);
    }
}

bool tf_example_has_place(const TfProblem *problem)
{
    return tf_drawing_get(problem)->ends && tf_picture_is_offered(TF_PICTURE_SPACE, problem, NULL);
}

void tf_draw_place_of_example(const TfCanvas *canvas, const TfHeuristicCheck *check, const TfExample *example)
{
    g_autoptr(TfProblem) problem = tf_problem_move_ends(check->plan.space->problem, &example->state, NULL);
    const TfEndsDrawing *ends = tf_drawing_get(problem)->ends;
    const TfPoint size = ends->measure(canvas->theme, problem);
    const double scale = fmin(1.25, fmin(canvas->width / size.x, (canvas->height - LABEL) / size.y));
    const double top = fmax(0, (canvas->height - LABEL - size.y * scale) / 2);
    tf_draw_words_within(canvas, _("The counterexample, as the start"),
                         (TfPoint){canvas->width / 2, top + LABEL / 2.0},
                         (TfTextStyle){13, canvas->theme->ink, TF_ALIGN_CENTRE, true}, canvas->width);
    if (scale <= 0)
        return;
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round((canvas->width - size.x * scale) / 2), round(top + LABEL));
    cairo_scale(canvas->cr, scale, scale);
    ends->draw(&(TfCanvas){canvas->cr, canvas->theme, size.x, size.y, canvas->density * scale}, problem);
    cairo_restore(canvas->cr);
}
