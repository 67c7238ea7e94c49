#include "draw/node-rows.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"

typedef enum { COLUMN_NODE, COLUMN_G, COLUMN_H, COLUMN_F, COLUMN_PARENT, N_COLUMNS } Column;

typedef struct {
    double rights[N_COLUMNS]; /* 0 for one that is left out */
    double board_x, node_size, figure_width;
} Columns;

static double get_pitch(TfSize size)
{
    return fmin(14, 72.0 / MAX(size.rows, size.cols));
}

double tf_node_row_get_height(TfSize size)
{
    return ceil(size.rows * get_pitch(size)) + 10;
}

/* Type shrinks as the numbers grow. */
static Columns make_columns(const TfCanvas *canvas, const TfView *view)
{
    const TfOptions *options = &view->search->options;
    const TfSize size = view->search->puzzle.start.size;
    const bool shown[] = {
        [COLUMN_G] = true, [COLUMN_H] = tf_options_use_h(options), [COLUMN_F] = tf_options_use_f(options)};
    const double digits = !tf_view_has_open(view) ? 3 : (double)strlen(TF_NODE(view->n_nodes));
    const double node_size = CLAMP(78 / digits, 9.5, 14);
    const double node_width = fmax(36, 0.6 * node_size * digits);
    const double board_width = size.cols * get_pitch(size) + 12;
    Columns self = {{[COLUMN_NODE] = 6 + node_width, [COLUMN_PARENT] = canvas->width - 8},
                    8 + node_width + board_width / 2,
                    node_size};
    double x = self.rights[COLUMN_NODE] + board_width;
    const double width = (canvas->width - 14 - node_width - x) / (1 + shown[COLUMN_H] + shown[COLUMN_F]);
    for (Column column = COLUMN_G; column <= COLUMN_F; column++) {
        x += shown[column] ? width : 0;
        self.rights[column] = shown[column] ? x - fmax(0, width / 2 - 16) : 0;
    }
    self.figure_width = width;
    return self;
}

void tf_draw_node_header(const TfCanvas *canvas, const TfView *view, TfHidden hidden)
{
    const Columns columns = make_columns(canvas, view);
    const char *const labels[] = {!tf_view_has_open(view) ? _("Depth") : _("Node"), "g", "h", "f",
                                  !tf_view_has_open(view) || hidden & TF_HIDE_NUMBERS ? _("Move")
                                                                                      : _("Parent")};
    tf_outline_box(canvas, (TfBox){0, 0, canvas->width, TF_NODE_HEADER_HEIGHT}, 0);
    tf_fill(canvas, canvas->theme->paper);
    for (Column column = 0; column < N_COLUMNS; column++)
        if (columns.rights[column] > 0)
            tf_draw_words(canvas, labels[column],
                          (TfPoint){columns.rights[column], TF_NODE_HEADER_HEIGHT / 2.0},
                          (TfTextStyle){11.5, canvas->theme->faint_ink, TF_ALIGN_RIGHT, true});
}

static TfShortText word_cell(const TfView *view, const TfNodeRow *row, const TfNodeInfo *node, Column column)
{
    const TfOptions *options = &view->search->options;
    switch (column) {
    case COLUMN_NODE:
        if (row->hidden & TF_HIDE_NUMBERS)
            return (TfShortText){""};
        return !tf_view_has_open(view) ? tf_format_count(node->depth) : tf_word_node(node->id);
    case COLUMN_G: return tf_format_count(node->g);
    case COLUMN_H: return row->hidden & TF_HIDE_SCORES ? (TfShortText){"?"} : tf_format_count(node->h);
    case COLUMN_F:
        return row->hidden & (TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES) ? (TfShortText){"?"}
                                                                    : tf_word_score(node);
    default:
        return node->parent == TF_NO_NODE                                 ? (TfShortText){"–"}
               : !tf_view_has_open(view) || row->hidden & TF_HIDE_NUMBERS ? tf_word_move(node->move, options)
                                                                          : tf_word_node(node->parent);
    }
}

void tf_draw_node_row(const TfCanvas *canvas, const TfView *view, const TfNodeRow *row, double top)
{
    const TfTheme *theme = canvas->theme;
    const Columns columns = make_columns(canvas, view);
    const TfNodeInfo node = tf_view_get_node(view, row->id);
    const TfBoard board = tf_view_get_board(view, row->id);
    const TfBox box = {0, top, canvas->width, tf_node_row_get_height(board.size)};
    const double middle = tf_box_centre(box).y;
    const Column deciding = columns.rights[COLUMN_F] > 0   ? COLUMN_F
                            : columns.rights[COLUMN_H] > 0 ? COLUMN_H
                                                           : COLUMN_G;
    if (row->is_new) {
        tf_outline_box(canvas, box, 0);
        tf_fill(canvas, tf_colour_fade(theme->open, 0.14));
    }
    if (row->is_next) {
        tf_outline_box(canvas, (TfBox){0, top, 4, box.height}, 0);
        tf_fill(canvas, theme->open);
    }
    if (row->is_selected || row->is_hovered) {
        tf_outline_box(canvas, box, 0);
        tf_fill(canvas, tf_colour_fade(theme->current, row->is_selected ? 0.25 : 0.11));
    }
    tf_outline_box(canvas, (TfBox){0, top, canvas->width, 1}, 0);
    tf_fill(canvas, tf_colour_fade(theme->line, 0.35));
    tf_draw_small_board(
        canvas, (TfSmallBoard){&board, row->hidden & TF_HIDE_SHADING ? NULL : &view->search->puzzle.goal},
        (TfPoint){columns.board_x, middle}, get_pitch(board.size));
    for (Column column = 0; column < N_COLUMNS; column++) {
        const TfShortText text = word_cell(view, row, &node, column);
        const double size = column == COLUMN_NODE || column == COLUMN_PARENT
                                ? columns.node_size
                                : CLAMP(1.6 * columns.figure_width / (double)strlen(text.text), 7, 14);
        if (columns.rights[column] > 0)
            tf_draw_figures(canvas, text.text, (TfPoint){columns.rights[column], middle},
                            (TfTextStyle){size, theme->ink, TF_ALIGN_RIGHT, column == deciding});
    }
    if (node.state == TF_NODE_REPLACED) { /* reopened: it has left CLOSED again */
        tf_outline_line(canvas, (TfPoint){6, middle}, (TfPoint){canvas->width - 6, middle});
        tf_stroke(canvas, theme->discarded, 1.5, 0);
    }
}
