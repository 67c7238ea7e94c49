#include "draw/tiles/side.h"

#include "draw/slide-side.h"
#include "draw/tiles/board.h"
#include "explain/wording.h"
#include "space/tiles/tile-kind.h"

enum { LINE = 24, ROW_PITCH = 26, ROW_PITCH_WITH_SHARES = 42 };

static double get_least_width(const TfProblem *problem)
{
    return (tf_problem_get_size(problem).cols + 0.2) * TF_READABLE_PITCH;
}

static TfNodeId choose_node(const TfScene *scene)
{
    if (scene->hovered != TF_NO_NODE || scene->selected != TF_NO_NODE)
        return scene->hovered != TF_NO_NODE ? scene->hovered : scene->selected;
    return scene->n_pointed == 1 ? scene->pointed[0] : tf_scene_get_focus(scene);
}

/* Returns where it ends. */
static double draw_board(const TfCanvas *canvas, const TfSlide *slide, TfBox box)
{
    const TfScene *scene = &slide->scenes[slide->focus];
    const TfPuzzle puzzle = tf_problem_get_puzzle(slide->problem);
    const TfNodeInfo node = scene->view ? tf_view_get_node(scene->view, choose_node(scene))
                                        : (TfNodeInfo){.action = TF_NO_ACTION};
    const TfBoard board = scene->view ? tf_view_get_board(scene->view, node.id) : puzzle.start;
    const bool has_scores = scene->view && !(scene->hidden & (TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES));
    const bool has_shares =
        has_scores && slide->panels & TF_SHOW_SHARES && tf_options_use_h(slide->options[slide->focus]);
    const TfShares shares =
        has_shares ? tf_shares_find(scene->view->summary->heuristic, &board) : (TfShares){0};
    const TfCanvas part = tf_canvas_enter(canvas, box);
    tf_draw_board(&part, &(TfBoardScene){.board = board,
                                         .before = board,
                                         .goal = puzzle.goal,
                                         .is_plain = tf_hides_shading(scene->hidden),
                                         .progress = 1,
                                         .lit_tile = tf_find_moved_tile(&board, node.action),
                                         .shares = has_shares ? &shares : NULL,
                                         .cursor = TF_NO_CELL,
                                         .held = TF_NO_CELL});
    tf_canvas_leave(&part);
    if (has_scores) {
        g_autofree char *scores = tf_word_scores(slide->options[slide->focus], &node);
        TfTextStyle style = {16, canvas->theme->ink, TF_ALIGN_CENTRE, .role = TF_TEXT_SCORE};
        const double room = box.width + 4;
        if (tf_fit_words(canvas, scores, style, room) == TF_SMALLEST_TEXT)
            tf_text_replace(&scores, " ·", "");
        style.size = tf_fit_words(canvas, scores, style, room);
        tf_draw_words(canvas, scores, (TfPoint){tf_box_centre(box).x, box.y + box.height + LINE / 2.0 + 2},
                      style);
    }
    return box.y + box.height + LINE + 4;
}

static double draw_goal(const TfCanvas *canvas, const TfBoard *goal, double x, double top, double pitch)
{
    const double height = pitch * goal->size.rows;
    tf_draw_small_board(canvas, (TfSmallBoard){goal, goal}, (TfPoint){x, top + height / 2}, pitch);
    tf_draw_words(canvas, _("Goal"), (TfPoint){x, top + height + LINE / 2.0},
                  (TfTextStyle){14, canvas->theme->faint_ink, TF_ALIGN_CENTRE});
    return top + height + LINE + 4;
}

static double draw(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(slide->problem);
    const TfBoard *goal = &puzzle.goal;
    const double width = canvas->width - TF_SIDE_MARGIN - 2;
    const double goal_width = goal->size.cols * TF_READABLE_PITCH;
    const bool is_beside = tf_slide_shows_code(slide) && 2 * goal_width + 16 <= width;
    const double room = is_beside ? fmin(TF_NARROW_SIDE, width - goal_width - 10) : width;
    const double pitch = fmax(TF_READABLE_PITCH,
                              fmin(room / (goal->size.cols + 0.2), (tf_slide_shows_code(slide) ? 0.2 : 0.4) *
                                                                       canvas->height / goal->size.rows));
    const TfBox board = {TF_SIDE_MARGIN, 4, is_beside ? pitch * (goal->size.cols + 0.2) : room,
                         pitch * (goal->size.rows + 0.2)};
    const double below = draw_board(canvas, slide, board);
    const double end = is_beside
                           ? draw_goal(canvas, goal, canvas->width - goal_width / 2 - 2, 8, TF_READABLE_PITCH)
                           : draw_goal(canvas, goal, tf_box_centre(board).x, below + 6,
                                       fmax(TF_READABLE_PITCH, 0.52 * pitch));
    return fmax(below, end);
}

static double find_row_pitch(const TfSlide *slide, double width)
{
    return fmin(slide->panels & TF_SHOW_SHARES ? ROW_PITCH_WITH_SHARES : ROW_PITCH,
                width / 2 / (tf_problem_get_size(slide->problem).cols + 0.4));
}

static double measure_row(const TfSlide *slide, double width)
{
    return find_row_pitch(slide, width) * (tf_problem_get_size(slide->problem).rows + 0.2) + LINE + 2;
}

static void draw_row(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfBoard goal = tf_problem_get_puzzle(slide->problem).goal;
    const double pitch = find_row_pitch(slide, canvas->width);
    const double height = pitch * (goal.size.rows + 0.2);
    const double goal_pitch = fmin(pitch, ROW_PITCH - 4);
    draw_board(canvas, slide, (TfBox){0.04 * canvas->width, 0, canvas->width / 2, height});
    draw_goal(canvas, &goal, 0.75 * canvas->width, height + 2 - goal_pitch * goal.size.rows, goal_pitch);
}

static char *describe(const TfSlide *slide)
{
    const TfScene *scene = &slide->scenes[slide->focus];
    const TfState state = tf_view_get_state(scene->view, choose_node(scene));
    g_autofree char *board = tf_problem_name_state(slide->problem, &state);
    g_autofree char *goal = tf_problem_name_state(slide->problem, tf_problem_get_goal(slide->problem, 0));
    return g_strdup_printf(_("The board is %s, and the goal is %s."), board, goal);
}

const TfSideDrawing tf_tile_side_drawing = {get_least_width, draw, measure_row, draw_row, describe};
