#include "draw/tiles/parity/picture.h"

#include "base/text.h"
#include "draw/tiles/board.h"
#include "space/tiles/tile-kind.h"

enum { MOST_BOARDS = 4, LABELS = 130, LINE = 40, GAP = 24, WIDEST_BOARD = 130, TITLE_SIZE = 15 };

static char *word_title(const TfNodeInfo *node)
{
    return node->depth ? g_strdup_printf(_("Move %s"), TF_COUNT(node->depth)) : g_strdup(_("Start"));
}

static void draw_column(const TfCanvas *canvas, const TfScene *scene, TfSmallBoard small, const char *title,
                        TfPoint top, double pitch)
{
    const TfTheme *theme = canvas->theme;
    const TfBoard *board = small.board;
    const guint swaps = tf_board_count_swaps(board, small.goal);
    const guint distance = tf_size_distance(board->size, board->cell_of[0], small.goal->cell_of[0]);
    const bool is_odd = (swaps + distance) % 2;
    const double height = pitch * board->size.rows;
    const TfTextStyle figure = {24, theme->ink, TF_ALIGN_CENTRE, true, .role = TF_TEXT_CELL};
    tf_draw_words(canvas, title, (TfPoint){top.x, top.y - 16},
                  (TfTextStyle){TITLE_SIZE, theme->faint_ink, TF_ALIGN_CENTRE});
    tf_draw_small_board(canvas, small, (TfPoint){top.x, top.y + height / 2}, pitch);
    tf_draw_figures(canvas, TF_COUNT(swaps), (TfPoint){top.x, top.y + height + LINE}, figure);
    tf_draw_figures(canvas, TF_COUNT(distance), (TfPoint){top.x, top.y + height + 2 * LINE}, figure);
    tf_draw_words(canvas,
                  scene->hidden & TF_HIDE_SCORES ? "?"
                  : is_odd                       ? _("odd")
                                                 : _("even"),
                  (TfPoint){top.x, top.y + height + 3 * LINE},
                  (TfTextStyle){24,
                                scene->hidden & TF_HIDE_SCORES ? theme->ink
                                : is_odd                       ? theme->discarded
                                                               : theme->solution,
                                TF_ALIGN_CENTRE, true, .role = TF_TEXT_CELL});
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    const TfView *view = scene->view;
    const TfBoard *goal = &tf_tile_space(view->space)->puzzle.goal;
    const double room = canvas->width - LABELS - GAP;
    TfNodeInfo node = tf_view_get_node(view, tf_scene_get_focus(scene));
    g_autofree char *longest = word_title(&node);
    const double least = fmax(goal->size.cols * TF_READABLE_PITCH + GAP,
                              tf_measure_words(canvas, longest, (TfTextStyle){TITLE_SIZE}) + 8);
    const guint slots = (guint)CLAMP(room / least, 2, MOST_BOARDS + 1);
    const double pitch = fmax(4, fmin(fmin(room / slots - GAP, WIDEST_BOARD) / goal->size.cols,
                                      (canvas->height - 4.5 * LINE) / goal->size.rows));
    const double top = (canvas->height - pitch * goal->size.rows - 2.8 * LINE) / 2;
    const char *const labels[] = {_("Swaps that sort it"), _("Blank’s distance"), _("Their sum")};
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++)
        tf_draw_words(canvas, labels[i], (TfPoint){12, top + pitch * goal->size.rows + (i + 1) * LINE},
                      (TfTextStyle){15, canvas->theme->ink});
    for (guint slot = MIN(node.depth + 1, slots - 1); slot-- > 0;
         node = tf_view_get_node(view, node.depth ? node.parent : node.id)) {
        const TfBoard board = tf_view_get_board(view, node.id);
        g_autofree char *title = word_title(&node);
        draw_column(canvas, scene, (TfSmallBoard){&board, goal, tf_find_moved_tile(&board, node.action)},
                    title, (TfPoint){LABELS + (slot + 0.5) * room / slots, top}, pitch);
    }
    draw_column(canvas, scene, (TfSmallBoard){goal, goal}, _("Goal"),
                (TfPoint){LABELS + GAP + (slots - 0.5) * room / slots, top}, pitch);
}

const TfPictureInfo tf_parity_picture = {.draw = draw};
