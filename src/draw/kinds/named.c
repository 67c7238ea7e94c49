#include "draw/kinds/named.h"

#include "explain/wording.h"

enum {
    PAD = 8,
    LEAST_WIDTH = 64,
    LEAST_LOW_WIDTH = 76,
    WIDEST_NAME = 220,
    CARD = 44,
    SMALL_CARD = 34,
    LEAST_SMALL_WIDTH = 30,
    LOW_CARD = 36
};
enum { NAME_SIZE = 14, WORKING_SIZE = TF_SMALLEST_TEXT, LOW_SCORE_SIZE = 16 };

static const TfTextStyle NAME_STYLE = {NAME_SIZE, .is_bold = true, .role = TF_TEXT_NODE};

static TfName word_name(const TfScene *scene, const TfNodeInfo *node)
{
    const TfState state = tf_view_get_state(scene->view, node->id);
    return tf_word_state(scene->view->problem, &state);
}

/* For a card that has no room for the whole sum: the score, or its parts where only the score is hidden. */
static TfShortText word_brief_score(const TfScene *scene, const TfNodeInfo *node)
{
    const TfOptions *options = scene->view->options;
    return tf_card_shows_parts(scene, node) && tf_options_use_f(options) ? tf_card_word_parts(options, node)
                                                                         : tf_card_word_score(scene, node);
}

static double measure_brief_score(const TfCanvas *ruler, const TfScene *scene, const TfNodeInfo *node,
                                  double size)
{
    const TfTextStyle style = {size, .is_bold = true};
    return fmax(tf_measure_words(ruler, word_brief_score(scene, node).text, style),
                tf_measure_words(ruler, tf_word_score(node).text, style));
}

static TfPoint measure_small_card(const TfCanvas *ruler, const TfScene *scene, const TfNodeInfo *node)
{
    const double name = tf_measure_words(ruler, word_name(scene, node).text, (TfTextStyle){TF_SMALLEST_TEXT});
    const double text =
        fmax(fmin(WIDEST_NAME, name), measure_brief_score(ruler, scene, node, TF_SMALLEST_TEXT));
    return (TfPoint){fmax(LEAST_SMALL_WIDTH, text + PAD + 2), SMALL_CARD};
}

static TfPoint measure_card(const TfTheme *theme, const TfScene *scene, const TfNodeInfo *node, TfShape shape)
{
    const TfCanvas ruler = {.theme = theme};
    const TfOptions *options = scene->view->options;
    if (shape == TF_SHAPE_SMALL_CARD)
        return measure_small_card(&ruler, scene, node);
    const double name = fmin(WIDEST_NAME, tf_measure_words(&ruler, word_name(scene, node).text, NAME_STYLE));
    if (shape == TF_SHAPE_LOW_CARD)
        return (TfPoint){
            fmax(LEAST_LOW_WIDTH, name + measure_brief_score(&ruler, scene, node, LOW_SCORE_SIZE) + 4 * PAD),
            LOW_CARD};
    const double sum =
        tf_measure_words(&ruler, tf_word_working(options, node).text, (TfTextStyle){WORKING_SIZE}) +
        tf_measure_words(&ruler, tf_word_score(node).text, (TfTextStyle){WORKING_SIZE, .is_bold = true});
    return (TfPoint){fmax(LEAST_WIDTH, fmax(name, sum) + 1.5 * PAD), CARD};
}

/* The name of a node that is gone is struck through. */
static void draw_name(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfPoint at,
                      TfTextStyle style, double room)
{
    const TfName name = word_name(scene, &mark->node);
    tf_draw_words_within(canvas, name.text, at, style, room);
    if (mark->node.state < TF_NODE_REPLACED)
        return;
    const double width = fmin(room, tf_measure_words(canvas, name.text, style));
    const double left = style.align == TF_ALIGN_CENTRE ? at.x - width / 2 : at.x;
    tf_outline_line(canvas, (TfPoint){left - 4, at.y}, (TfPoint){left + width + 4, at.y});
    tf_stroke(canvas, canvas->theme->discarded, style.size / 10, 0);
}

/* "2 + 3 = 5", with the score in bold. */
static void draw_sum(const TfCanvas *canvas, const TfScene *scene, const TfNodeInfo *node, TfPoint at,
                     TfTextStyle style)
{
    const TfName working = tf_word_working(scene->view->options, node);
    const TfShortText score = tf_card_word_score(scene, node);
    const TfTextStyle bold = {style.size, style.colour, .is_bold = true, .role = TF_TEXT_SCORE};
    at.x -= (tf_measure_words(canvas, working.text, style) + tf_measure_words(canvas, score.text, bold)) / 2;
    at.x += tf_draw_words(canvas, working.text, at, style);
    tf_draw_words(canvas, score.text, at, bold);
}

static void draw_low_card(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark,
                          TfColour colour, double scale)
{
    const TfBox box = mark->box;
    const double y = tf_box_centre(box).y;
    const double pad = 1.25 * PAD * scale;
    const double taken = tf_draw_words(
        canvas, word_brief_score(scene, &mark->node).text, (TfPoint){box.x + box.width - pad, y},
        (TfTextStyle){LOW_SCORE_SIZE * scale, colour, TF_ALIGN_RIGHT, true, .role = TF_TEXT_SCORE});
    draw_name(canvas, scene, mark, (TfPoint){box.x + pad, y},
              (TfTextStyle){NAME_SIZE * scale, canvas->theme->ink, .is_bold = true, .role = TF_TEXT_NODE},
              box.width - taken - 2.5 * pad);
}

static void draw_card(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfColour colour,
                      double scale)
{
    if (mark->shape == TF_SHAPE_LOW_CARD) {
        draw_low_card(canvas, scene, mark, colour, scale);
        return;
    }
    const TfPoint middle = tf_box_centre(mark->box);
    const bool is_small = mark->shape == TF_SHAPE_SMALL_CARD;
    const bool has_score = !(scene->hidden & TF_HIDE_SCORES);
    const double shift = has_score ? (is_small ? 7.5 : 9.5) * scale : 0;
    const TfPoint below = {middle.x, middle.y + shift};
    draw_name(canvas, scene, mark, (TfPoint){middle.x, middle.y - shift},
              (TfTextStyle){(is_small ? TF_SMALLEST_TEXT : NAME_SIZE) * scale, canvas->theme->ink,
                            TF_ALIGN_CENTRE, !is_small, .role = TF_TEXT_NODE},
              mark->box.width - PAD * scale);
    if (has_score && is_small)
        tf_draw_words(
            canvas, word_brief_score(scene, &mark->node).text, below,
            (TfTextStyle){TF_SMALLEST_TEXT * scale, colour, TF_ALIGN_CENTRE, true, .role = TF_TEXT_SCORE});
    else if (has_score)
        draw_sum(canvas, scene, &mark->node, below,
                 (TfTextStyle){WORKING_SIZE * scale, colour, .role = TF_TEXT_WORKING});
}

static TfPoint measure_in_row(const TfProblem *problem, double width)
{
    return (TfPoint){0.28 * width, 18};
}

static void draw_in_row(const TfCanvas *canvas, const TfProblem *problem, const TfState *state, TfBox box,
                        TfHidden hidden)
{
    tf_draw_words_within(canvas, tf_word_state(problem, state).text, (TfPoint){box.x, tf_box_centre(box).y},
                         (TfTextStyle){NAME_SIZE, canvas->theme->ink, .is_bold = true, .role = TF_TEXT_CELL},
                         box.width);
}

const TfStateDrawing tf_named_state_drawing = {measure_card, draw_card, measure_in_row, draw_in_row};

const TfDrawing tf_named_drawing = {.state = &tf_named_state_drawing, .solution = &tf_named_solution_drawing};
