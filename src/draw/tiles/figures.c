#include "draw/tiles/figures.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"
#include "space/tiles/tile-kind.h"

enum { LARGE_PITCH = 40, PITCH = 22, GAP = 44, LABEL = 30, WIDEST_STRIP = 720 };

static void draw_arrow(const TfCanvas *canvas, TfPoint centre, const char *label)
{
    tf_outline_arrow(canvas, (TfPoint){centre.x - GAP / 2.0 + 9, centre.y}, GAP - 18);
    tf_stroke(canvas, canvas->theme->ink, 1.3, 0);
    tf_draw_figures(canvas, label, (TfPoint){centre.x, centre.y - 13},
                    (TfTextStyle){14, canvas->theme->ink, TF_ALIGN_CENTRE, true, .role = TF_TEXT_MOVE});
}

/* `box` is that of the board alone. */
static void draw_labelled(const TfCanvas *canvas, TfSmallBoard small, TfBox box, const char *label)
{
    tf_draw_small_board(canvas, small, tf_box_centre(box), box.width / small.board->size.cols);
    tf_outline_box(canvas, tf_box_grow(box, 2), 4);
    tf_stroke(canvas, canvas->theme->faint_ink, 1, 0);
    tf_draw_words(canvas, label, (TfPoint){tf_box_centre(box).x, box.y + box.height + LABEL / 2.0},
                  (TfTextStyle){14, canvas->theme->ink, TF_ALIGN_CENTRE});
}

static TfPoint measure_ends(const TfTheme *theme, const TfProblem *problem)
{
    const TfSize size = tf_problem_get_size(problem);
    return (TfPoint){2 * size.cols * LARGE_PITCH + GAP, size.rows * LARGE_PITCH + LABEL};
}

static void draw_ends(const TfCanvas *canvas, const TfProblem *problem)
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(problem);
    const double width = (canvas->width - GAP) / 2;
    const double height = canvas->height - LABEL;
    draw_labelled(canvas, (TfSmallBoard){&puzzle.start}, (TfBox){0, 0, width, height}, _("Start"));
    draw_arrow(canvas, (TfPoint){canvas->width / 2, height / 2}, "");
    draw_labelled(canvas, (TfSmallBoard){&puzzle.goal}, (TfBox){width + GAP, 0, width, height}, _("Goal"));
}

/* A board with the arrow after it and the label under it. */
static TfPoint measure_cell(const TfSummary *search)
{
    const TfSize size = tf_problem_get_size(search->problem);
    return (TfPoint){size.cols * PITCH + GAP, size.rows * PITCH + LABEL + 12};
}

static guint count_columns(const TfSummary *search)
{
    return MIN(search->path->len + 1, (guint)(WIDEST_STRIP / measure_cell(search).x));
}

static TfPoint measure_solution(const TfTheme *theme, const TfSummary *search)
{
    const TfPoint cell = measure_cell(search);
    const guint n_rows = search->path->len / count_columns(search) + 1;
    return (TfPoint){count_columns(search) * cell.x - (n_rows == 1 ? GAP : 0), n_rows * cell.y - 12};
}

static void draw_solution(const TfCanvas *canvas, const TfSummary *search)
{
    const TfPoint cell = measure_cell(search);

    TfBoard board = tf_problem_get_puzzle(search->problem).start;
    for (guint i = 0; i <= search->path->len; i++) {
        const guint row = i / count_columns(search);
        const TfBox box = {i % count_columns(search) * cell.x, row * cell.y, board.size.cols * PITCH,
                           board.size.rows * PITCH};
        draw_labelled(
            canvas,
            (TfSmallBoard){&board, NULL,
                           i > 0 ? tf_find_moved_tile(&board, tf_summary_get_edge(search, i - 1).action) : 0},
            box, i > 0 ? TF_COUNT(i) : _("Start"));
        if (i == search->path->len)
            break;
        draw_arrow(canvas, (TfPoint){box.x + box.width + GAP / 2.0, tf_box_centre(box).y},
                   tf_word_move(search->space, tf_summary_get_edge(search, i)).text);
        tf_board_move(&board, (TfMove)tf_summary_get_edge(search, i).action);
    }
}

const TfEndsDrawing tf_tile_ends_drawing = {measure_ends, draw_ends};
const TfSolutionDrawing tf_tile_solution_drawing = {N_("The solution, as a strip of boards"),
                                                    measure_solution, draw_solution};
