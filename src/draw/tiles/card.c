#include "draw/tiles/card.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"
#include "space/tiles/tile-kind.h"

enum { PAD = 4, LEAST_CARD = 58, LOW_CARD = 50, SCORE_SIZE = 20 };

static const double LOW_PITCH = 14.8;

/* A low card has room for the 8-puzzle's board only. */
static double get_pitch(TfSize size, TfShape shape)
{
    if (shape == TF_SHAPE_CARD)
        return TF_READABLE_PITCH;
    return size.rows <= 3 && tf_size_cells(size) <= 10 ? LOW_PITCH : 0;
}

static TfPoint measure_card(const TfTheme *theme, const TfScene *scene, const TfNodeInfo *node, TfShape shape)
{
    const TfView *view = scene->view;
    const TfSize size = tf_problem_get_size(view->problem);
    double text = tf_card_guess_width(tf_word_score(node).text, SCORE_SIZE);
    if (tf_view_has_open(view))
        text = fmax(text, tf_card_guess_width(TF_NODE(view, node->id), TF_SMALLEST_TEXT));
    if (shape == TF_SHAPE_CARD || scene->hidden & TF_HIDE_OPEN_SCORES)
        text =
            fmax(text, tf_card_guess_width(tf_card_word_parts(view->options, node).text, TF_SMALLEST_TEXT));
    return (TfPoint){size.cols * get_pitch(size, shape) + fmax(text, 29) + 3 * PAD,
                     shape == TF_SHAPE_LOW_CARD ? LOW_CARD
                                                : MAX(LEAST_CARD, size.rows * TF_READABLE_PITCH + 7)};
}

/* `left` is where the board ends. */
static void draw_texts(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfColour colour,
                       double scale, double left)
{
    const TfNodeInfo *node = &mark->node;
    const bool is_card = mark->shape == TF_SHAPE_CARD;
    const bool has_parts = !is_card && tf_card_shows_parts(scene, node);
    const TfShortText parts = tf_card_word_parts(scene->view->options, node);
    const TfPoint at = {(left + mark->box.x + mark->box.width) / 2,
                        tf_box_centre(mark->box).y + (is_card ? 0 : 7 * scale)};
    const TfTextStyle small = {TF_SMALLEST_TEXT * scale, canvas->theme->faint_ink, TF_ALIGN_CENTRE,
                               .role = TF_TEXT_NODE};
    tf_draw_figures(canvas, tf_card_word_title(scene, node).text, (TfPoint){at.x, at.y - 18.5 * scale},
                    small);
    const TfShortText score = has_parts ? parts : tf_card_word_score(scene, node);
    tf_draw_figures(canvas, score.text, at,
                    (TfTextStyle){(has_parts ? TF_SMALLEST_TEXT + 1 : SCORE_SIZE) * scale, colour,
                                  TF_ALIGN_CENTRE, true, .role = TF_TEXT_SCORE});
    if (is_card && !(scene->hidden & TF_HIDE_SCORES))
        tf_draw_figures(canvas, parts.text, (TfPoint){at.x, at.y + 18 * scale},
                        (TfTextStyle){small.size, colour, TF_ALIGN_CENTRE, .role = TF_TEXT_WORKING});
}

static void draw_card(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfColour colour,
                      double scale)
{
    const TfBoard board = tf_view_get_board(scene->view, mark->node.id);
    const TfBoard goal = tf_problem_get_puzzle(scene->view->problem).goal;
    const double pitch = get_pitch(board.size, mark->shape) * scale;
    const double width = board.size.cols * pitch;
    const double left = mark->box.x + PAD * scale;
    const bool is_lit = mark->role == TF_ROLE_HERE || tf_scene_is_new(scene, &mark->node);
    const TfSmallBoard small = {&board, tf_hides_shading(scene->hidden) ? NULL : &goal,
                                is_lit ? tf_find_moved_tile(&board, mark->node.action) : 0};
    if (pitch > 0)
        tf_draw_small_board(canvas, small, (TfPoint){left + width / 2, tf_box_centre(mark->box).y}, pitch);
    draw_texts(canvas, scene, mark, colour, scale, left + width);
    tf_card_strike_out(canvas, mark, width + PAD, scale);
}

static double get_pitch_in_row(TfSize size)
{
    return fmin(14, 72.0 / MAX(size.rows, size.cols));
}

static TfPoint measure_in_row(const TfProblem *problem, double width)
{
    const TfSize size = tf_problem_get_size(problem);
    return (TfPoint){size.cols * get_pitch_in_row(size), size.rows * get_pitch_in_row(size)};
}

static void draw_in_row(const TfCanvas *canvas, const TfProblem *problem, const TfState *state, TfBox box,
                        TfHidden hidden)
{
    const TfBoard board = tf_board_from_state(problem, state);
    const TfBoard goal = tf_problem_get_puzzle(problem).goal;
    tf_draw_small_board(canvas, (TfSmallBoard){&board, tf_hides_shading(hidden) ? NULL : &goal},
                        tf_box_centre(box), get_pitch_in_row(board.size));
}

static TfPoint measure_alone(const TfProblem *problem)
{
    const TfSize size = tf_problem_get_size(problem);
    return (TfPoint){size.cols * TF_READABLE_PITCH + 2, size.rows * TF_READABLE_PITCH + 2};
}

static void draw_alone(const TfCanvas *canvas, const TfProblem *problem, const TfState *state,
                       TfHidden hidden)
{
    const TfBoard board = tf_board_from_state(problem, state);
    const TfBoard goal = tf_problem_get_puzzle(problem).goal;
    tf_draw_small_board(canvas, (TfSmallBoard){&board, tf_hides_shading(hidden) ? NULL : &goal},
                        (TfPoint){canvas->width / 2, canvas->height / 2}, TF_READABLE_PITCH);
}

const TfStateDrawing tf_tile_state_drawing = {measure_card, draw_card,     measure_in_row,
                                              draw_in_row,  measure_alone, draw_alone};
