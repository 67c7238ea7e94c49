#include "window/editors/tiles/board-panel.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"
#include "session/setup.h"
#include "session/tile-game.h"
#include "window/editors/tiles/board-view.h"
#include "window/widgets/widgets.h"

enum { BOARD_SIDE = 194, GOAL_SIDE = 66, SHOWN_MOVES = 60 };

typedef enum { ROW_G, ROW_H, ROW_F, N_ROWS } Row;

struct _TfBoardPanel {
    TfPanel parent_instance;
    TfBoardView *board;
    GtkWidget *goal, *replay, *game, *undo, *hint;
    GtkLabel *title, *remark, *shares;
    GtkGrid *scores;
    const TfSummary *played; /* whose solution the board has */
};

G_DEFINE_FINAL_TYPE(TfBoardPanel, tf_board_panel, TF_TYPE_PANEL)

static TfPuzzle get_puzzle(gpointer self)
{
    return tf_problem_get_puzzle(tf_panel_get_problem(self));
}

static void draw_goal(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const TfCanvas canvas = tf_panel_make_canvas(data, GTK_WIDGET(area), cr);
    const TfBoard goal = get_puzzle(data).goal;
    tf_draw_small_board(&canvas, (TfSmallBoard){&goal, &goal}, (TfPoint){canvas.width / 2, canvas.height / 2},
                        fmin(canvas.width / goal.size.cols, canvas.height / goal.size.rows));
}

static char *word_path(const TfView *view, TfNodeInfo node)
{
    GString *moves = g_string_new("");
    for (; node.depth > 0 && moves->len < SHOWN_MOVES; node = tf_view_get_node(view, node.parent))
        g_string_prepend(moves, tf_space_name_action(view->space, node.action));
    return g_string_free(g_string_prepend(moves, node.depth > 0 ? "…" : ""), FALSE);
}

/* A NULL `value` leaves the row empty. It keeps its room, so that nothing under it moves. */
static void show_score(TfBoardPanel *self, Row row, const char *name, const char *value, const char *meaning)
{
    tf_label_take(GTK_LABEL(gtk_grid_get_child_at(self->scores, 0, (int)row)),
                  value ? g_strdup_printf("%s = %s", name, value) : g_strdup(""));
    gtk_label_set_label(GTK_LABEL(gtk_grid_get_child_at(self->scores, 1, (int)row)), value ? meaning : "");
}

static const char *explain_f(const TfOptions *options, const TfNodeInfo *node)
{
    if (node->score != tf_options_get_f(options, node->g, node->h))
        return _("raised above their sum");
    return options->weight == TF_PLAIN_WEIGHT ? _("their sum") : _("g plus the weighted h");
}

static void show_scores(TfBoardPanel *self, const TfView *view, const TfNodeInfo *node)
{
    const TfSession *session = tf_panel_get_session(self);
    const bool hides_all = tf_session_hides(session, TF_HIDE_SCORES);
    const bool hides_f =
        hides_all || (tf_session_hides(session, TF_HIDE_OPEN_SCORES) && node->state != TF_NODE_CLOSED);
    const TfShortText h = hides_all ? (TfShortText){"?"} : tf_format_amount(node->h);
    const TfShortText f = hides_f ? (TfShortText){"?"} : tf_word_score(node);
    show_score(self, ROW_G, "g", hides_all ? "?" : TF_AMOUNT(node->g),
               tf_space_has_unit_costs(view->space) ? _("moves so far") : _("cost so far"));
    show_score(self, ROW_H, "h", tf_options_use_h(view->options) ? h.text : NULL, _("estimate of the rest"));
    show_score(self, ROW_F, "f", tf_options_use_f(view->options) ? f.text : NULL,
               explain_f(view->options, node));
}

static char *name_node(TfBoardPanel *self, const TfView *view, const TfNodeInfo *node)
{
    if (node->depth == 0 && !node->is_backward)
        return g_strdup(_("The start"));
    g_autofree char *path = word_path(view, *node);
    if (!tf_view_has_open(view) || tf_session_hides(tf_panel_get_session(self), TF_HIDE_NUMBERS))
        return g_strdup_printf(_("At depth %s, by %s"), TF_COUNT(node->depth), path);
    if (node->depth == 0)
        return g_strdup_printf(_("%s, the goal"), TF_NODE(view, node->id));
    return g_strdup_printf(node->expanded_at > 0 && node->expanded_at == tf_view_get_step(view)
                               ? _("%s, just expanded, reached by %s")
                               : _("%s, reached by %s"),
                           TF_NODE(view, node->id), path);
}

static void show_node(TfBoardPanel *self, const TfView *view, TfNodeId id)
{
    const TfNodeInfo node = tf_view_get_node(view, id);
    const TfState state = tf_view_get_state(view, id);
    const TfBoard board = tf_board_from_state(view->problem, &state);
    const TfBoard goal = get_puzzle(self).goal;
    tf_board_view_show(self->board, &board, &goal,
                       node.action == TF_NO_ACTION ? TF_NO_MOVE : (TfMove)node.action);
    tf_label_take(self->title, name_node(self, view, &node));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), gtk_label_get_text(self->title));
    show_scores(self, view, &node);
}

static void explain_h(TfBoardPanel *self, const TfLane *lane)
{
    const TfSession *session = tf_panel_get_session(self);
    const bool is_wanted = tf_session_get_look(session)->shows_shares &&
                           !tf_session_hides(session, TF_HIDE_SCORES) && lane->view &&
                           tf_options_use_h(&lane->options);
    g_autofree char *text =
        is_wanted ? tf_shares_describe(lane->view->summary->heuristic, tf_board_view_get_board(self->board))
                  : NULL;
    tf_board_view_explain(self->board, is_wanted ? lane->view->summary->heuristic : NULL);
    tf_label_show(self->shares, text);
}

static void on_played(TfBoardPanel *self)
{
    tf_label_take(self->title, g_strdup_printf(_("The solution, move %s of %s"),
                                               TF_COUNT(tf_board_view_count_played(self->board)),
                                               TF_COUNT(self->played->path->len)));
    explain_h(self, tf_panel_get_lane(self));
}

static void on_replay(TfBoardPanel *self)
{
    g_autofree char *moves = tf_summary_name_moves(self->played);
    tf_board_view_play(self->board, self->played);
    tf_label_take(self->remark,
                  g_strdup_printf("%.*s%s", SHOWN_MOVES, moves, strlen(moves) > SHOWN_MOVES ? "…" : ""));
    on_played(self);
}

static void show_start(TfBoardPanel *self)
{
    const TfPuzzle puzzle = get_puzzle(self);
    tf_board_view_show(self->board, &puzzle.start, &puzzle.goal, TF_NO_MOVE);
    gtk_label_set_label(self->title, _("The start"));
    for (Row row = 0; row < N_ROWS; row++)
        show_score(self, row, NULL, NULL, NULL);
}

static TfTileGame *game_of(TfBoardPanel *self)
{
    return tf_tile_game_get(tf_panel_get_session(self));
}

static void show_game(TfBoardPanel *self)
{
    const TfTileGame *game = game_of(self);
    const TfBoard goal = get_puzzle(self).goal;
    self->played = NULL;
    tf_board_view_show(self->board, tf_tile_game_get_board(game), &goal, TF_NO_MOVE);
    gtk_label_set_label(self->title, _("By hand"));
    tf_label_take(self->remark,
                  g_strdup_printf(_("Your moves: %s"), TF_COUNT(tf_tile_game_count_moves(game))));
    tf_widget_show(self->remark, true);
    tf_label_show(self->shares, tf_tile_game_get_comment(game));
    tf_label_announce(self->shares);
    gtk_widget_set_sensitive(self->undo, tf_tile_game_count_moves(game) > 0);
    gtk_widget_set_sensitive(self->hint, !tf_tile_game_has_won(game));
    tf_widget_show(self->scores, false);
    tf_widget_show(self->replay, false);
}

/* What the user points at goes before what a question does. */
static TfNodeRef choose_node(const TfSession *session)
{
    TfNodeId pointed[TF_MAX_POINTED];
    if (tf_session_get_hovered(session).is_set)
        return tf_session_get_hovered(session);
    if (tf_session_get_selected(session).is_set ||
        tf_session_get_pointed(session, tf_session_get_focus(session), pointed) != 1)
        return tf_session_get_selected(session);
    return tf_session_refer_to(session, tf_session_get_focus(session), pointed[0]);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfBoardPanel *self = TF_BOARD_PANEL(panel);
    const TfSession *session = tf_panel_get_session(self);
    tf_widget_show(self->game, tf_tile_game_get_board(game_of(self)) != NULL);
    if (tf_tile_game_get_board(game_of(self))) {
        show_game(self);
        return;
    }
    const TfNodeRef ref = choose_node(session);
    const TfNodeId pointed = tf_session_find_node(session, ref, ref.lane);
    const TfLane *lane =
        tf_session_get_lane(session, pointed == TF_NO_NODE ? tf_session_get_focus(session) : ref.lane);
    const bool plays = pointed == TF_NO_NODE && lane->view && lane->view->status == TF_SOLVED;
    /* At full speed the current node is a blur, and drawing it would only slow the search. */
    const bool shows_node =
        !plays && lane->view && (pointed != TF_NO_NODE || tf_session_get_step_seconds(session) > 0);
    const bool was_playing = plays && self->played == lane->view->summary && !(change & TF_CHANGE_SETUP);
    self->played = plays ? lane->view->summary : NULL;
    if (shows_node)
        show_node(self, lane->view, pointed == TF_NO_NODE ? lane->view->here : pointed);
    else if (!plays)
        show_start(self);
    else if (!was_playing)
        on_replay(self);
    explain_h(self, lane);
    tf_widget_show(self->scores, !plays);
    tf_widget_show(self->remark, plays);
    tf_widget_show(self->replay, plays);
    if (change & TF_CHANGE_LOOK) {
        const TfSize size = tf_problem_get_size(lane->problem);
        tf_panel_request_size(self, GTK_WIDGET(self->board), BOARD_SIDE,
                              fmin(1, (double)size.rows / size.cols + 0.04) * BOARD_SIDE);
        tf_panel_request_size(self, self->goal, GOAL_SIDE, GOAL_SIDE);
        gtk_widget_queue_draw(self->goal);
    }
}

static void on_edited(TfBoardPanel *self, const TfBoard *board, const TfBoard *before)
{
    tf_player_pause(tf_panel_get_model(self)->player);
    tf_tile_game_slide(game_of(self), before, board);
}

static void on_game(TfBoardPanel *self, GtkWidget *button)
{
    if (button == self->undo)
        tf_tile_game_undo(game_of(self));
    else if (button == self->hint)
        tf_tile_game_ask_for_hint(game_of(self));
    else
        tf_tile_game_stop(game_of(self));
}

static void on_search_from_here(TfBoardPanel *self)
{
    const TfState start = tf_board_to_state(tf_board_view_get_board(self->board));
    tf_setup_set_start(tf_panel_get_session(self), &start);
}

static void tf_board_panel_class_init(TfBoardPanelClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_BOARD_VIEW);
    TF_TEMPLATE("board-panel");
    TF_CHILD(TfBoardPanel, board);
    TF_CHILD(TfBoardPanel, title);
    TF_CHILD(TfBoardPanel, scores);
    TF_CHILD(TfBoardPanel, remark);
    TF_CHILD(TfBoardPanel, goal);
    TF_CHILD(TfBoardPanel, shares);
    TF_CHILD(TfBoardPanel, replay);
    TF_CHILD(TfBoardPanel, game);
    TF_CHILD(TfBoardPanel, undo);
    TF_CHILD(TfBoardPanel, hint);
    TF_CALLBACK(on_game);
    TF_CALLBACK(on_edited);
    TF_CALLBACK(on_played);
    TF_CALLBACK(on_search_from_here);
    TF_CALLBACK(on_replay);
}

static void tf_board_panel_init(TfBoardPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->goal), draw_goal, self, NULL);
    for (int row = 0; row < N_ROWS; row++) {
        gtk_grid_attach(self->scores,
                        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 5, "css-classes",
                                     (const char *[]){"heading", "numeric", NULL}, NULL),
                        0, row, 1, 1);
        gtk_grid_attach(self->scores,
                        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "css-classes", (const char *[]){"dim-label", NULL}, NULL),
                        1, row, 1, 1);
    }
}
