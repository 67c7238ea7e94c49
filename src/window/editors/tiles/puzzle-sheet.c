#include "window/editors/tiles/puzzle-sheet.h"

#include "session/setup.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/reader.h"
#include "window/editors/tiles/board-view.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

struct _TfPuzzleSheet {
    TfPanel parent_instance;
    GtkSpinButton *rows, *cols;
    GtkDropDown *named_goal;
    TfBoardView *start, *goal;
    GtkTextView *text;
    GtkLabel *message;
    GtkWidget *apply;
    TfPuzzle puzzle;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(TfPuzzleSheet, tf_puzzle_sheet, TF_TYPE_PANEL)

static void show_puzzle(TfPuzzleSheet *self)
{
    const TfPuzzle *puzzle = &self->puzzle;
    const bool is_solvable = tf_board_reaches(&puzzle->start, &puzzle->goal);
    self->is_updating = true;
    gtk_spin_button_set_value(self->rows, puzzle->start.size.rows);
    gtk_spin_button_set_value(self->cols, puzzle->start.size.cols);
    gtk_drop_down_set_selected(self->named_goal, tf_goal_from_board(&puzzle->goal));
    self->is_updating = false;
    tf_board_view_show(self->start, &puzzle->start, &puzzle->goal, TF_NO_MOVE);
    tf_board_view_show(self->goal, &puzzle->goal, &puzzle->goal, TF_NO_MOVE);
    tf_label_report(
        self->message,
        is_solvable ? _("This start can reach this goal.")
                    : _("This start cannot reach this goal. Swapping any two numbered tiles changes that."),
        NULL);
    gtk_widget_set_sensitive(self->apply, TRUE);
}

static void show_with_text(TfPuzzleSheet *self)
{
    g_autofree char *rows = g_strdelimit(g_strdup(tf_board_format(&self->puzzle.start).text), "/", '\n');
    self->is_updating = true;
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), rows, -1);
    show_puzzle(self);
}

static TfSize get_size(TfPuzzleSheet *self)
{
    return (TfSize){(guint8)gtk_spin_button_get_value_as_int(self->rows),
                    (guint8)gtk_spin_button_get_value_as_int(self->cols)};
}

static void on_typed(TfPuzzleSheet *self)
{
    if (self->is_updating)
        return;
    g_autofree char *text = tf_text_view_get_text(self->text);
    g_autoptr(GError) error = NULL;
    TfReading reading;
    /* The size that is set settles a flat list. */
    if (!tf_read_puzzle(text, strlen(text), TF_NO_HINTS, &reading, &error) &&
        !tf_read_puzzle(text, strlen(text), (TfBoardHints){get_size(self)}, &reading, NULL)) {
        tf_label_report(self->message, NULL, error);
        gtk_widget_set_sensitive(self->apply, FALSE);
        return;
    }
    self->puzzle =
        (TfPuzzle){reading.puzzle.start, reading.has_goal
                                             ? reading.puzzle.goal
                                             : tf_goal_resize(&self->puzzle.goal, reading.puzzle.start.size)};
    show_puzzle(self);
}

static void on_size(TfPuzzleSheet *self)
{
    if (self->is_updating || !tf_panel_get_session(self))
        return;
    self->puzzle.start = self->puzzle.goal = tf_goal_resize(&self->puzzle.goal, get_size(self));
    show_with_text(self);
}

static void on_named_goal(TfPuzzleSheet *self)
{
    const TfGoal goal = gtk_drop_down_get_selected(self->named_goal);
    if (self->is_updating || !tf_panel_get_session(self) || goal == TF_GOAL_CUSTOM)
        return;
    self->puzzle.goal = tf_goal_make_board(goal, self->puzzle.goal.size);
    show_with_text(self);
}

static void on_edited(TfPuzzleSheet *self, const TfBoard *board, const TfBoard *before, TfBoardView *view)
{
    *(view == self->start ? &self->puzzle.start : &self->puzzle.goal) = *board;
    show_with_text(self);
}

static void on_apply(TfPuzzleSheet *self)
{
    g_autoptr(TfProblem) problem = tf_tile_problem_new(&self->puzzle);
    tf_setup_set_problem(tf_panel_get_session(self), problem, TF_PROBLEM_NEW);
    tf_sheet_close(self);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfPuzzleSheet *self = TF_PUZZLE_SHEET(panel);
    if (!(change & TF_CHANGE_SETUP) || !tf_problem_has_tiles(tf_panel_get_problem(self)))
        return;
    self->puzzle = tf_problem_get_puzzle(tf_panel_get_problem(self));
    show_with_text(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
    g_signal_emit_by_name(self->text, "select-all", TRUE);
}

static void tf_puzzle_sheet_class_init(TfPuzzleSheetClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_BOARD_VIEW);
    TF_TEMPLATE("puzzle-sheet");
    TF_CHILD(TfPuzzleSheet, rows);
    TF_CHILD(TfPuzzleSheet, cols);
    TF_CHILD(TfPuzzleSheet, start);
    TF_CHILD(TfPuzzleSheet, named_goal);
    TF_CHILD(TfPuzzleSheet, goal);
    TF_CHILD(TfPuzzleSheet, text);
    TF_CHILD(TfPuzzleSheet, message);
    TF_CHILD(TfPuzzleSheet, apply);
    TF_CALLBACK(on_size);
    TF_CALLBACK(on_edited);
    TF_CALLBACK(on_named_goal);
    TF_CALLBACK(on_typed);
    TF_CALLBACK(on_apply);
}

static void tf_puzzle_sheet_init(TfPuzzleSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tf_board_view_allow_swaps(self->start);
    tf_board_view_allow_swaps(self->goal);
    for (TfGoal goal = 0; goal <= TF_GOAL_CUSTOM; goal++)
        tf_drop_down_add(self->named_goal, tf_goal_get_label(goal));
}
