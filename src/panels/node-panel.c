#include "panels/node-panel.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"
#include "session/setup.h"
#include "window/editors/tiles/board-view.h"
#include "window/widgets/widgets.h"

enum { BOARD_SIDE = 224, GOAL_SIDE = 58, SHOWN_MOVES = 300 };

struct _TfNodePanel {
    TfPanel parent_instance;
    TfBoardView *board;
    GtkWidget *goal, *jumps, *generated, *expanded, *replay, *game, *undo, *hint;
    GtkLabel *title, *scores, *path, *shares;
    TfNodeInfo node;
    const TfSearch *played; /* whose solution the board has */
};

G_DEFINE_FINAL_TYPE(TfNodePanel, tf_node_panel, TF_TYPE_PANEL)

static void draw_goal(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCanvas canvas = tf_panel_make_canvas(data, GTK_WIDGET(area), cr);
    const TfBoard *goal = &tf_session_get_lesson(tf_panel_get_session(data))->puzzle.goal;
    tf_draw_small_board(&canvas, (TfSmallBoard){goal, goal}, (TfPoint){canvas.width / 2, canvas.height / 2},
                        fmin(canvas.width / goal->size.cols, canvas.height / goal->size.rows));
}

static char *word_path(const TfView *view, TfNodeInfo node)
{
    GString *moves = g_string_new("");
    for (; node.depth > 0 && moves->len < SHOWN_MOVES; node = tf_view_get_node(view, node.parent))
        g_string_prepend_c(moves, tf_move_letter(node.move, view->search->options.notation));
    return g_string_free(g_string_prepend(moves, node.depth > 0 ? "…" : ""), FALSE);
}

static void show_jump(GtkWidget *button, const char *format, const char *never, guint64 step)
{
    tf_label_take(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                  step ? g_strdup_printf(format, TF_COUNT(step)) : g_strdup(never));
    gtk_widget_set_sensitive(button, step > 0);
}

static void show_node(TfNodePanel *self, const TfView *view, TfNodeId id)
{
    const TfSession *session = tf_panel_get_session(self);
    const TfNodeInfo *node = &self->node;
    const TfBoard board = tf_view_get_board(view, id);
    self->node = tf_view_get_node(view, id);
    tf_board_view_show(self->board, &board, &view->search->puzzle.goal, node->move);
    tf_label_take(self->title, node->depth == 0 && !node->is_backward ? g_strdup(_("Start"))
                               : !tf_view_has_open(view) || tf_session_hides(session, TF_HIDE_NUMBERS)
                                   ? g_strdup_printf(_("Node at depth %s"), TF_COUNT(node->depth))
                                   : g_strdup_printf(_("Node %s"), TF_NODE(id)));
    tf_label_take(self->scores, tf_session_hides(session, TF_HIDE_SCORES | TF_HIDE_OPEN_SCORES)
                                    ? g_strdup_printf("g %s", TF_COUNT(node->g))
                                    : tf_word_scores(&view->search->options, node));
    tf_label_take(self->path, word_path(view, *node));
    show_jump(self->generated, _("Generated\nstep %s"), _("There from\nthe start"), node->generated_at);
    show_jump(self->expanded, _("Expanded\nstep %s"), _("Not\nexpanded"), node->expanded_at);
}

static void explain_h(TfNodePanel *self, const TfLane *lane)
{
    const TfSession *session = tf_panel_get_session(self);
    const bool is_wanted = tf_session_get_look(session)->shows_shares &&
                           !tf_session_hides(session, TF_HIDE_SCORES) && lane->search &&
                           tf_options_use_h(&lane->options);
    g_autofree char *text =
        is_wanted ? tf_shares_describe(lane->search->heuristic, tf_board_view_get_board(self->board)) : NULL;
    tf_board_view_explain(self->board, is_wanted ? lane->search->heuristic : NULL);
    tf_label_show(self->shares, text);
}

static void on_played(TfNodePanel *self)
{
    tf_label_take(self->scores,
                  g_strdup_printf(_("Move %s of %s"), TF_COUNT(tf_board_view_count_played(self->board)),
                                  TF_COUNT(self->played->moves->len)));
    explain_h(self, tf_panel_get_lane(self));
}

static void on_replay(TfNodePanel *self)
{
    g_autofree char *moves = tf_search_format_moves(self->played);
    tf_board_view_play(self->board, &self->played->puzzle, self->played->moves);
    gtk_label_set_label(self->title, _("Solution"));
    tf_label_take(self->path,
                  g_strdup_printf("%.*s%s", SHOWN_MOVES, moves, strlen(moves) > SHOWN_MOVES ? "…" : ""));
    on_played(self);
}

static void show_start(TfNodePanel *self, const TfPuzzle *puzzle)
{
    tf_board_view_show(self->board, &puzzle->start, &puzzle->goal, TF_NO_MOVE);
    gtk_label_set_label(self->title, _("Start"));
    gtk_label_set_label(self->scores, "");
    gtk_label_set_label(self->path, "");
}

static TfHand *hand_of(TfNodePanel *self)
{
    return tf_panel_get_model(self)->hand;
}

static void show_game(TfNodePanel *self)
{
    const TfHand *hand = hand_of(self);
    self->played = NULL;
    tf_board_view_show(self->board, tf_hand_get_board(hand), &tf_panel_get_lane(self)->puzzle.goal,
                       TF_NO_MOVE);
    gtk_label_set_label(self->title, _("By hand"));
    tf_label_take(self->scores, g_strdup_printf(_("Your moves: %s"), TF_COUNT(tf_hand_count_moves(hand))));
    gtk_label_set_label(self->path, "");
    tf_label_show(self->shares, tf_hand_get_comment(hand));
    tf_label_announce(self->shares);
    gtk_widget_set_sensitive(self->undo, tf_hand_count_moves(hand) > 0);
    gtk_widget_set_sensitive(self->hint, !tf_hand_has_won(hand));
    tf_widget_show(self->jumps, false);
    tf_widget_show(self->replay, false);
}

/* What the user points at goes before what a question does. */
static TfNodeMark choose_mark(const TfSession *session)
{
    TfNodeId pointed[TF_MAX_POINTED];
    if (tf_session_get_hovered(session).is_set)
        return tf_session_get_hovered(session);
    if (tf_session_get_selected(session).is_set ||
        tf_session_get_pointed(session, tf_session_get_focus(session), pointed) != 1)
        return tf_session_get_selected(session);
    return tf_session_make_mark(session, tf_session_get_focus(session), pointed[0]);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfNodePanel *self = TF_NODE_PANEL(panel);
    const TfSession *session = tf_panel_get_session(self);
    tf_widget_show(self->game, tf_hand_get_board(hand_of(self)) != NULL);
    if (tf_hand_get_board(hand_of(self))) {
        show_game(self);
        return;
    }
    const TfNodeMark mark = choose_mark(session);
    const TfNodeId pointed = tf_session_find_mark(session, mark, mark.lane);
    const TfLane *lane =
        tf_session_get_lane(session, pointed == TF_NO_NODE ? tf_session_get_focus(session) : mark.lane);
    const bool plays = pointed == TF_NO_NODE && lane->view && lane->view->status == TF_SOLVED;
    /* At full speed the current node is a blur, and drawing it would only slow the search. */
    const bool shows_node =
        !plays && lane->view && (pointed != TF_NO_NODE || tf_session_get_step_seconds(session) > 0);
    const bool was_playing = self->played == lane->search && !(change & TF_CHANGE_SETUP);
    self->played = plays ? lane->search : NULL;
    if (shows_node)
        show_node(self, lane->view, pointed == TF_NO_NODE ? lane->view->here : pointed);
    else if (!plays)
        show_start(self, &lane->puzzle);
    else if (!was_playing)
        on_replay(self);
    explain_h(self, lane);
    gtk_label_set_ellipsize(self->path, plays ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_START);
    tf_widget_show(self->jumps, !plays);
    gtk_widget_set_sensitive(self->jumps, shows_node);
    tf_widget_show(self->replay, plays);
    if (change & TF_CHANGE_LOOK) {
        tf_panel_request_size(
            self, GTK_WIDGET(self->board), BOARD_SIDE,
            fmin(1, (double)lane->puzzle.goal.size.rows / lane->puzzle.goal.size.cols + 0.04) * BOARD_SIDE);
        tf_panel_request_size(self, self->goal, GOAL_SIDE, GOAL_SIDE);
        gtk_widget_queue_draw(self->goal);
    }
}

static void on_edited(TfNodePanel *self, const TfBoard *board, const TfBoard *before)
{
    tf_player_pause(tf_panel_get_model(self)->player);
    tf_hand_slide(hand_of(self), before, board);
}

static void on_game(TfNodePanel *self, GtkWidget *button)
{
    if (button == self->undo)
        tf_hand_undo(hand_of(self));
    else if (button == self->hint)
        tf_hand_ask_for_hint(hand_of(self));
    else
        tf_hand_stop(hand_of(self));
}

static void on_search_from_here(TfNodePanel *self)
{
    const TfBoard board = *tf_board_view_get_board(self->board);
    tf_setup_set_start(tf_panel_get_session(self), &board);
}

static void on_jump(TfNodePanel *self, GtkWidget *button)
{
    TfSession *session = tf_panel_get_session(self);
    const guint64 step = button == self->generated ? self->node.generated_at : self->node.expanded_at;
    tf_session_select(session, tf_session_get_focus(session),
                      tf_lane_find_node(tf_panel_get_lane(self), self->node.key));
    tf_player_go_to(tf_panel_get_model(self)->player, step);
}

static gboolean on_path_tooltip(TfNodePanel *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(self->path));
    return *gtk_label_get_text(self->path) != '\0';
}

static void tf_node_panel_class_init(TfNodePanelClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_BOARD_VIEW);
    TF_TEMPLATE("node-panel");
    TF_CHILD(TfNodePanel, board);
    TF_CHILD(TfNodePanel, title);
    TF_CHILD(TfNodePanel, scores);
    TF_CHILD(TfNodePanel, path);
    TF_CHILD(TfNodePanel, goal);
    TF_CHILD(TfNodePanel, shares);
    TF_CHILD(TfNodePanel, jumps);
    TF_CHILD(TfNodePanel, generated);
    TF_CHILD(TfNodePanel, expanded);
    TF_CHILD(TfNodePanel, replay);
    TF_CHILD(TfNodePanel, game);
    TF_CHILD(TfNodePanel, undo);
    TF_CHILD(TfNodePanel, hint);
    TF_CALLBACK(on_game);
    TF_CALLBACK(on_edited);
    TF_CALLBACK(on_played);
    TF_CALLBACK(on_path_tooltip);
    TF_CALLBACK(on_jump);
    TF_CALLBACK(on_search_from_here);
    TF_CALLBACK(on_replay);
}

static void tf_node_panel_init(TfNodePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->goal), draw_goal, self, NULL);
}
