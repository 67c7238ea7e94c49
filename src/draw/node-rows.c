#include "draw/node-rows.h"

#include "draw/kinds/drawing.h"
#include "explain/wording.h"

typedef enum { COLUMN_NODE, COLUMN_G, COLUMN_H, COLUMN_F, COLUMN_PARENT, N_COLUMNS } Column;

typedef struct {
    double rights[N_COLUMNS]; /* 0 for one that is left out */
    double state_x, state_width, parent_width, node_size, figure_width;
} Columns;

double tf_node_row_get_height(const TfProblem *problem)
{
    return ceil(tf_drawing_get(problem)->state->measure_in_row(problem, 0).y) + 10;
}

/* Type shrinks as the numbers grow. A node that goes by the name of its state has no number. */
static Columns make_columns(const TfCanvas *canvas, const TfView *view)
{
    const TfOptions *options = view->options;
    const bool has_names = view->problem->kind->has_short_names;
    const bool has_number = !has_names || !tf_view_has_open(view);
    const bool shown[] = {
        [COLUMN_G] = true, [COLUMN_H] = tf_options_use_h(options), [COLUMN_F] = tf_options_use_f(options)};
    const double digits =
        !tf_view_has_open(view) || has_names ? 3 : (double)strlen(TF_NODE(view, view->n_nodes));
    const double node_size = CLAMP(78 / digits, 9.5, 14);
    const double node_width = has_number ? fmax(36, 0.6 * node_size * digits) : 0;
    const double state_width =
        tf_drawing_get(view->problem)->state->measure_in_row(view->problem, canvas->width).x;
    Columns self = {{[COLUMN_NODE] = has_number ? 6 + node_width : 0, [COLUMN_PARENT] = canvas->width - 8},
                    14 + node_width,
                    state_width,
                    has_names ? 0.8 * state_width : node_width,
                    node_size};
    double x = node_width + state_width + 18;
    const double width =
        (canvas->width - 14 - self.parent_width - x) / (1 + shown[COLUMN_H] + shown[COLUMN_F]);
    for (Column column = COLUMN_G; column <= COLUMN_F; column++) {
        x += shown[column] ? width : 0;
        self.rights[column] = shown[column] ? x - fmax(0, width / 2 - 16) : 0;
    }
    self.figure_width = width;
    return self;
}

/* Otherwise the last column has the move. */
static bool names_parents(const TfView *view, TfHidden hidden)
{
    return view->problem->kind->has_short_names || (tf_view_has_open(view) && !(hidden & TF_HIDE_NUMBERS));
}

void tf_draw_node_header(const TfCanvas *canvas, const TfView *view, TfHidden hidden)
{
    const Columns columns = make_columns(canvas, view);
    const char *const labels[] = {!tf_view_has_open(view) ? _("Depth") : _("Node"), "g", "h", "f",
                                  names_parents(view, hidden) ? _("Parent") : _("Move")};
    tf_outline_box(canvas, (TfBox){0, 0, canvas->width, TF_NODE_HEADER_HEIGHT}, 0);
    tf_fill(canvas, canvas->theme->paper);
    for (Column column = 0; column < N_COLUMNS; column++)
        if (columns.rights[column] > 0)
            tf_draw_words(canvas, labels[column],
                          (TfPoint){columns.rights[column], TF_NODE_HEADER_HEIGHT / 2.0},
                          (TfTextStyle){11.5, canvas->theme->faint_ink, TF_ALIGN_RIGHT, true});
}

static TfName widen(TfShortText text)
{
    TfName name;
    g_strlcpy(name.text, text.text, sizeof name.text);
    return name;
}

static TfName word_cell(const TfView *view, const TfNodeRow *row, const TfNodeInfo *node, Column column)
{
    static const TfName unknown = {"?"};
    switch (column) {
    case COLUMN_NODE:
        if (row->hidden & TF_HIDE_NUMBERS)
            return (TfName){""};
        return !tf_view_has_open(view) ? widen(tf_format_count(node->depth)) : tf_word_node(view, node->id);
    case COLUMN_G: return row->hidden & TF_HIDE_SCORES ? unknown : widen(tf_format_amount(node->g));
    case COLUMN_H: return row->hidden & TF_HIDE_SCORES ? unknown : widen(tf_format_amount(node->h));
    case COLUMN_F:
        return row->hidden & (TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES) ? unknown : widen(tf_word_score(node));
    default:
        if (node->parent == TF_NO_NODE)
            return (TfName){"–"};
        return names_parents(view, row->hidden) ? tf_word_node(view, node->parent)
                                                : tf_word_move(view->space, (TfEdge){node->action});
    }
}

void tf_draw_node_row(const TfCanvas *canvas, const TfView *view, const TfNodeRow *row, double top)
{
    const TfTheme *theme = canvas->theme;
    const Columns columns = make_columns(canvas, view);
    const TfNodeInfo node = tf_view_get_node(view, row->id);
    const TfState state = tf_view_get_state(view, row->id);
    const TfBox box = {0, top, canvas->width, tf_node_row_get_height(view->problem)};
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
    tf_drawing_get(view->problem)
        ->state->draw_in_row(canvas, view->problem, &state,
                             (TfBox){columns.state_x, top, columns.state_width, box.height}, row->hidden);
    for (Column column = 0; column < N_COLUMNS; column++) {
        const TfName text = word_cell(view, row, &node, column);
        const double size = column == COLUMN_NODE || column == COLUMN_PARENT
                                ? columns.node_size
                                : CLAMP(1.6 * columns.figure_width / (double)strlen(text.text), 7, 14);
        const TfTextStyle style = {size, theme->ink, TF_ALIGN_RIGHT, column == deciding,
                                   .role = TF_TEXT_CELL};
        const TfPoint at = {columns.rights[column], middle};
        if (column == COLUMN_PARENT && view->problem->kind->has_short_names)
            tf_draw_words_within(canvas, text.text, at, style, columns.parent_width);
        else if (at.x > 0)
            tf_draw_figures(canvas, text.text, at, style);
    }
    if (node.state == TF_NODE_REPLACED) { /* reopened: it has left CLOSED again */
        tf_outline_line(canvas, (TfPoint){6, middle}, (TfPoint){canvas->width - 6, middle});
        tf_stroke(canvas, theme->discarded, 1.5, 0);
    }
}
