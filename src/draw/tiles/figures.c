#include "draw/tiles/figures.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"

enum { LARGE_PITCH = 40, PITCH = 22, GAP = 44, LABEL = 30, WIDEST_STRIP = 720 };

static void draw_arrow(const TfCanvas *canvas, TfPoint centre, const char *label)
{
    const TfPoint tip = {centre.x + GAP / 2.0 - 9, centre.y};
    tf_outline_line(canvas, (TfPoint){centre.x - GAP / 2.0 + 9, centre.y}, tip);
    tf_outline_line(canvas, (TfPoint){tip.x - 6, tip.y - 4}, tip);
    tf_outline_line(canvas, (TfPoint){tip.x - 6, tip.y + 4}, tip);
    tf_stroke(canvas, canvas->theme->ink, 1.3, 0);
    tf_draw_figures(canvas, label, (TfPoint){centre.x, centre.y - 13},
                    (TfTextStyle){14, canvas->theme->ink, TF_ALIGN_CENTRE, true});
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

TfPoint tf_puzzle_figure_measure(const TfPuzzle *puzzle)
{
    return (TfPoint){2 * puzzle->start.size.cols * LARGE_PITCH + GAP,
                     puzzle->start.size.rows * LARGE_PITCH + LABEL};
}

void tf_draw_puzzle_figure(const TfCanvas *canvas, const TfPuzzle *puzzle)
{
    const double width = (canvas->width - GAP) / 2;
    const double height = canvas->height - LABEL;
    draw_labelled(canvas, (TfSmallBoard){&puzzle->start}, (TfBox){0, 0, width, height}, _("Start"));
    draw_arrow(canvas, (TfPoint){canvas->width / 2, height / 2}, "");
    draw_labelled(canvas, (TfSmallBoard){&puzzle->goal}, (TfBox){width + GAP, 0, width, height}, _("Goal"));
}

/* A board with the arrow after it and the label under it. */
static TfPoint measure_cell(const TfSearch *search)
{
    const TfSize size = search->puzzle.start.size;
    return (TfPoint){size.cols * PITCH + GAP, size.rows * PITCH + LABEL + 12};
}

static guint count_columns(const TfSearch *search)
{
    return MIN(search->moves->len + 1, (guint)(WIDEST_STRIP / measure_cell(search).x));
}

TfPoint tf_solution_strip_measure(const TfSearch *search)
{
    const TfPoint cell = measure_cell(search);
    const guint n_rows = search->moves->len / count_columns(search) + 1;
    return (TfPoint){count_columns(search) * cell.x - (n_rows == 1 ? GAP : 0), n_rows * cell.y - 12};
}

void tf_draw_solution_strip(const TfCanvas *canvas, const TfSearch *search)
{
    const TfPoint cell = measure_cell(search);
    const guint8 *moves = search->moves->data;
    TfBoard board = search->puzzle.start;
    for (guint i = 0; i <= search->moves->len; i++) {
        const guint row = i / count_columns(search);
        const TfBox box = {i % count_columns(search) * cell.x, row * cell.y, board.size.cols * PITCH,
                           board.size.rows * PITCH};
        draw_labelled(canvas,
                      (TfSmallBoard){&board, NULL, i > 0 ? tf_find_moved_tile(&board, moves[i - 1]) : 0}, box,
                      i > 0 ? TF_COUNT(i) : _("Start"));
        if (i == search->moves->len)
            break;
        draw_arrow(canvas, (TfPoint){box.x + box.width + GAP / 2.0, tf_box_centre(box).y},
                   tf_word_move(moves[i], &search->options).text);
        tf_board_move(&board, moves[i]);
    }
}
