#include "window/editors/tiles/board-view.h"

#include "draw/tiles/board.h"
#include "session/question-look.h"
#include "window/widgets/input.h"
#include "window/widgets/widgets.h"

/* In milliseconds. */
enum { SLOWEST_MOVE = 450, FASTEST_MOVE = 60, LONGEST_PLAY = 10000 };

struct _TfBoardView {
    TfPanel parent_instance;
    GtkWidget *area;
    AdwAnimation *glide;
    TfBoardScene scene;
    TfHeuristic *heuristic;
    bool swaps;
    guint cursor;
    TfPoint grip; /* where the drag began */
    GByteArray *moves;
    guint n_played, timer;
};

G_DEFINE_FINAL_TYPE(TfBoardView, tf_board_view, TF_TYPE_PANEL)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfBoardView *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    TfBoardScene scene = self->scene;
    const TfShares shares = self->heuristic ? tf_shares_find(self->heuristic, &scene.board) : (TfShares){0};
    scene.shares = self->heuristic ? &shares : NULL;
    scene.is_plain = tf_hides_shading(tf_session_get_hidden(tf_panel_get_session(self)));
    scene.progress = adw_animation_get_value(self->glide);
    if (gtk_widget_has_visible_focus(self->area))
        scene.cursor = self->swaps ? self->cursor : scene.board.cell_of[0];
    tf_draw_board(&canvas, &scene);
}

static void glide_to(TfBoardView *self, const TfBoard *board, TfMove move, double seconds)
{
    TfBoardScene *scene = &self->scene;
    scene->board = scene->before = *board;
    scene->lit_tile = move == TF_NO_MOVE ? 0 : tf_board_move(&scene->before, tf_move_opposite(move));
    scene->held = TF_NO_CELL;
    self->cursor = MIN(self->cursor, tf_size_cells(board->size) - 1);
    tf_glide_start(self->glide, move == TF_NO_MOVE ? 0 : seconds);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   tf_board_format(board).text, -1);
    gtk_widget_queue_draw(self->area);
}

void tf_board_view_show(TfBoardView *self, const TfBoard *board, const TfBoard *goal, TfMove move)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->scene.goal = *goal;
    if (!tf_board_equal(board, &self->scene.board))
        glide_to(self, board, move, tf_session_get_glide_seconds(tf_panel_get_session(self)));
    gtk_widget_queue_draw(self->area);
}

void tf_board_view_explain(TfBoardView *self, TfHeuristic *heuristic)
{
    g_clear_pointer(&self->heuristic, tf_heuristic_unref);
    self->heuristic = heuristic ? tf_heuristic_ref(heuristic) : NULL;
    gtk_widget_queue_draw(self->area);
}

static guint get_move_time(const TfBoardView *self)
{
    return CLAMP(LONGEST_PLAY / self->moves->len, FASTEST_MOVE, SLOWEST_MOVE);
}

static gboolean play_on(gpointer data)
{
    TfBoardView *self = data;
    const guint end =
        MIN(self->moves->len, self->n_played + 1 + self->moves->len / (LONGEST_PLAY / FASTEST_MOVE));
    TfBoard board = self->scene.board;
    while (self->n_played < end)
        tf_board_move(&board, self->moves->data[self->n_played++]);
    glide_to(self, &board, self->moves->data[end - 1], 0.0007 * get_move_time(self));
    self->timer = end < self->moves->len ? self->timer : 0;
    g_signal_emit_by_name(self, "played");
    return self->timer != 0;
}

void tf_board_view_play(TfBoardView *self, const TfSummary *solved)
{
    const TfPuzzle puzzle = tf_problem_get_puzzle(solved->problem);
    tf_board_view_show(self, &puzzle.start, &puzzle.goal, TF_NO_MOVE);
    g_byte_array_set_size(self->moves, solved->path->len);
    for (guint i = 0; i < solved->path->len; i++)
        self->moves->data[i] = (guint8)tf_summary_get_edge(solved, i).action;
    self->n_played = 0;
    if (self->moves->len > 0)
        self->timer = g_timeout_add(get_move_time(self), play_on, self);
}

guint tf_board_view_count_played(TfBoardView *self)
{
    return self->n_played;
}

const TfBoard *tf_board_view_get_board(TfBoardView *self)
{
    return &self->scene.board;
}

void tf_board_view_allow_swaps(TfBoardView *self)
{
    self->swaps = true;
}

static void edit(TfBoardView *self, const TfBoard *board)
{
    const TfBoard before = self->scene.board;
    tf_board_view_show(self, board, &self->scene.goal, TF_NO_MOVE);
    self->scene.before = before;
    tf_glide_start(self->glide, 0.15);
    g_signal_emit_by_name(self, "edited", board, &before);
}

/* Slides every tile between the blank and `cell`, if they are in one line. */
static void slide(TfBoardView *self, guint cell)
{
    TfBoard board = self->scene.board;
    const guint blank = board.cell_of[0];
    const bool is_in_row = cell / board.size.cols == blank / board.size.cols;
    if (cell == TF_NO_CELL || cell == blank ||
        (!is_in_row && cell % board.size.cols != blank % board.size.cols))
        return;
    while (board.cell_of[0] != cell)
        tf_board_move(&board,
                      is_in_row ? (cell < blank ? TF_LEFT : TF_RIGHT) : (cell < blank ? TF_UP : TF_DOWN));
    edit(self, &board);
}

/* The first touch picks a tile up, and the second swaps it. */
static void touch(TfBoardView *self, guint cell)
{
    const guint held = self->scene.held;
    self->scene.held = held == TF_NO_CELL ? cell : TF_NO_CELL;
    self->scene.pull = (TfPoint){0, 0};
    if (held != TF_NO_CELL && cell != TF_NO_CELL && held != cell) {
        TfBoard board = self->scene.board;
        tf_board_swap(&board, held, cell);
        edit(self, &board);
    }
    gtk_widget_queue_draw(self->area);
}

static guint find_cell(TfBoardView *self, double dx, double dy)
{
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, NULL);
    return tf_find_cell(&canvas, self->scene.board.size,
                        tf_panel_scale_point(self, self->grip.x + dx, self->grip.y + dy));
}

static void on_drag_begin(TfBoardView *self, double x, double y)
{
    self->grip = (TfPoint){x, y};
    gtk_widget_grab_focus(self->area);
    (self->swaps ? touch : slide)(self, find_cell(self, 0, 0));
}

static void on_drag_update(TfBoardView *self, double dx, double dy)
{
    self->scene.pull = tf_panel_scale_point(self, dx, dy);
    gtk_widget_queue_draw(self->area);
}

static void on_drag_end(TfBoardView *self, double dx, double dy)
{
    on_drag_update(self, 0, 0);
    if (self->scene.held != TF_NO_CELL && find_cell(self, dx, dy) != self->scene.held)
        touch(self, find_cell(self, dx, dy));
}

TfMove tf_key_get_tile_move(guint key)
{
    static const TfMove moves[] = {[TF_ARROW_UP] = TF_UP,
                                   [TF_ARROW_DOWN] = TF_DOWN,
                                   [TF_ARROW_LEFT] = TF_LEFT,
                                   [TF_ARROW_RIGHT] = TF_RIGHT,
                                   [TF_NO_ARROW] = TF_NO_MOVE};
    return moves[tf_key_get_arrow(key)];
}

static gboolean on_key(TfBoardView *self, guint key)
{
    const TfBoard *board = &self->scene.board;
    const TfMove move = tf_key_get_tile_move(key);
    if (self->swaps && (key == GDK_KEY_space || tf_key_is_enter(key)))
        touch(self, self->cursor);
    else if (move == TF_NO_MOVE)
        return GDK_EVENT_PROPAGATE;
    else if (!self->swaps)
        slide(self, tf_size_neighbour(board->size, board->cell_of[0], move));
    else if (tf_size_neighbour(board->size, self->cursor, move) != TF_NO_CELL)
        self->cursor = tf_size_neighbour(board->size, self->cursor, move);
    gtk_widget_queue_draw(self->area);
    return GDK_EVENT_STOP;
}

static void refresh(TfPanel *panel, TfChange change)
{
    if (change & TF_CHANGE_LOOK)
        gtk_widget_queue_draw(TF_BOARD_VIEW(panel)->area);
}

static void dispose(GObject *object)
{
    TfBoardView *self = TF_BOARD_VIEW(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->glide);
    g_clear_pointer(&self->heuristic, tf_heuristic_unref);
    g_clear_pointer(&self->moves, g_byte_array_unref);
    G_OBJECT_CLASS(tf_board_view_parent_class)->dispose(object);
}

static void tf_board_view_class_init(TfBoardViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_signal_new("edited", TF_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_POINTER);
    g_signal_new("played", TF_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    TF_TEMPLATE("board-view");
    TF_CHILD(TfBoardView, area);
    TF_CALLBACK(on_drag_begin);
    TF_CALLBACK(on_drag_update);
    TF_CALLBACK(on_drag_end);
    TF_CALLBACK(on_key);
}

static void tf_board_view_init(TfBoardView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect(self->area, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
    self->glide = tf_glide_new(self->area);
    self->scene.cursor = self->scene.held = TF_NO_CELL;
    self->moves = g_byte_array_new();
}
