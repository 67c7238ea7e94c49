#include "draw/slide-side.h"

#include "base/text.h"
#include "draw/tiles/board.h"
#include "explain/pseudocode.h"
#include "explain/wording.h"

enum { MARGIN = 14, BOARD = 132, SMALL_BOARD = 96, LINE = 24, INDENT = 9 };

static bool shows_code(const TfSlide *slide)
{
    return slide->panels & TF_SHOW_CODE && !(slide->scenes[slide->focus].hidden & TF_HIDE_NAME);
}

double tf_slide_side_get_width(const TfCanvas *canvas, const TfSlide *slide)
{
    const bool is_narrow = canvas->width < 900;
    const double readable = (slide->puzzle->goal.size.cols + 0.2) * TF_READABLE_PITCH;
    if (shows_code(slide))
        return MARGIN + fmax(readable, is_narrow ? 172 : 226);
    return MARGIN + 2 + fmax(readable, is_narrow || slide->n_scenes > 1 ? SMALL_BOARD : BOARD);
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
    const TfNodeInfo node =
        scene->view ? tf_view_get_node(scene->view, choose_node(scene)) : (TfNodeInfo){.move = TF_NO_MOVE};
    const TfBoard board = scene->view ? tf_view_get_board(scene->view, node.id) : slide->puzzle->start;
    const bool has_scores = scene->view && !(scene->hidden & (TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES));
    const bool has_shares =
        has_scores && slide->panels & TF_SHOW_SHARES && tf_options_use_h(slide->options[slide->focus]);
    const TfShares shares =
        has_shares ? tf_shares_find(scene->view->search->heuristic, &board) : (TfShares){0};
    const TfCanvas part = tf_canvas_enter(canvas, box);
    tf_draw_board(&part, &(TfBoardScene){.board = board,
                                         .before = board,
                                         .goal = slide->puzzle->goal,
                                         .is_plain = scene->hidden & TF_HIDE_SHADING,
                                         .progress = 1,
                                         .lit_tile = tf_find_moved_tile(&board, node.move),
                                         .shares = has_shares ? &shares : NULL,
                                         .cursor = TF_NO_CELL,
                                         .held = TF_NO_CELL});
    tf_canvas_leave(&part);
    if (has_scores) {
        g_autofree char *scores = tf_word_scores(slide->options[slide->focus], &node);
        TfTextStyle style = {16, canvas->theme->ink, TF_ALIGN_CENTRE};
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

/* If it is too long for the column, it scrolls to keep its lit line in view. */
static void draw_code(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfPseudocode code = tf_pseudocode_make(slide->options[slide->focus]);
    const TfView *view = slide->scenes[slide->focus].view;
    const guint lit = view ? tf_pseudocode_find_line(&code, view) : 0;
    const TfTextStyle style = {TF_SMALLEST_TEXT, canvas->theme->ink};
    double tops[TF_MAX_CODE_LINES + 1] = {0};
    for (guint i = 0; i < code.n_lines; i++)
        tops[i + 1] = tops[i] + 2 +
                      tf_measure_paragraph(canvas, code.lines[i].text,
                                           canvas->width - MARGIN - code.lines[i].indent * INDENT, style);
    const double scroll =
        CLAMP(tops[lit] - canvas->height / 2, 0, fmax(0, tops[code.n_lines] - canvas->height));
    tf_outline_box(
        canvas,
        (TfBox){MARGIN - 6, tops[lit] - scroll, canvas->width - MARGIN + 6, tops[lit + 1] - tops[lit]}, 4);
    tf_fill(canvas, tf_colour_fade(canvas->theme->current, 0.2));
    for (guint i = 0; i < code.n_lines; i++) {
        const double x = MARGIN + code.lines[i].indent * INDENT;
        tf_draw_paragraph(canvas, code.lines[i].text,
                          (TfBox){x, tops[i] + 1 - scroll, canvas->width - x, canvas->height}, style);
    }
}

void tf_draw_slide_side(const TfCanvas *canvas, const TfSlide *slide)
{
    const TfBoard *goal = &slide->puzzle->goal;
    const double width = canvas->width - MARGIN - 2;
    const double goal_width = goal->size.cols * TF_READABLE_PITCH;
    const bool is_beside = shows_code(slide) && 2 * goal_width + 16 <= width;
    const double room = is_beside ? fmin(SMALL_BOARD, width - goal_width - 10) : width;
    const double pitch =
        fmax(TF_READABLE_PITCH, fmin(room / (goal->size.cols + 0.2),
                                     (shows_code(slide) ? 0.2 : 0.4) * canvas->height / goal->size.rows));
    const TfBox board = {MARGIN, 4, is_beside ? pitch * (goal->size.cols + 0.2) : room,
                         pitch * (goal->size.rows + 0.2)};
    const double below = draw_board(canvas, slide, board);
    const double end = is_beside
                           ? draw_goal(canvas, goal, canvas->width - goal_width / 2 - 2, 8, TF_READABLE_PITCH)
                           : draw_goal(canvas, goal, tf_box_centre(board).x, below + 6,
                                       fmax(TF_READABLE_PITCH, 0.52 * pitch));
    if (!shows_code(slide))
        return;
    const double top = fmax(below, end);
    const TfCanvas part =
        tf_canvas_enter(canvas, (TfBox){0, top, canvas->width, fmax(0, canvas->height - top)});
    draw_code(&part, slide);
    tf_canvas_leave(&part);
}
