#include "session/tile-game.h"

#include "base/text.h"
#include "search/search.h"

struct _TfTileGame {
    TfSession *session;
    bool is_on;
    TfMoment moment; /* of the session, when the game began */
    TfBoard start, board, goal;
    GByteArray *moves;
    TfJob *job;
    char *comment;
};

typedef struct {
    TfPuzzle puzzle;
    guint n_moves; /* that won the game; 0 for a hint */
} Task;

const TfBoard *tf_tile_game_get_board(const TfTileGame *self)
{
    return self->is_on ? &self->board : NULL;
}

guint tf_tile_game_count_moves(const TfTileGame *self)
{
    return self->moves->len;
}

bool tf_tile_game_has_won(const TfTileGame *self)
{
    return self->is_on && self->moves->len > 0 && tf_board_equal(&self->board, &self->goal);
}

const char *tf_tile_game_get_comment(const TfTileGame *self)
{
    return self->comment;
}

static TfSearch *solve(const TfPuzzle *puzzle, const char *spelling, TfProgress *progress)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    g_autoptr(TfProblem) problem = tf_tile_problem_new(puzzle);
    tf_spec_apply_spelling(spec, problem, spelling, NULL);
    TfSearch *search = tf_search_new(problem, spec, NULL, NULL);
    tf_search_finish(search, progress);
    return search;
}

static char *word_hint(const TfSummary *search, bool is_optimal)
{
    if (search->status == TF_UNSOLVABLE)
        return g_strdup(_("No moves lead from this board to the goal."));
    if (search->path->len == 0)
        return g_strdup(_("The goal is too far away for a hint."));
    TfBoard board = tf_problem_get_puzzle(search->problem).start;
    const guint tile = tf_board_move(&board, tf_summary_get_edge(search, 0).action);
    return g_strdup_printf(
        is_optimal ? _("Slide tile %u. The fewest moves from here: %s.")
                   : _("Slide tile %u. That begins a solution of %s moves, which may not be the shortest."),
        tile, TF_COUNT(search->path->len));
}

static char *word_win(const TfSummary *search, guint n_moves)
{
    if (search->status != TF_SOLVED)
        return g_strdup_printf(_("Solved! The optimum is too hard to find, but it is at least %s."),
                               TF_AMOUNT(search->lower_bound));
    if (search->path->len == n_moves)
        return g_strdup(_("Solved! That is the optimum."));
    g_autofree char *moves = tf_summary_name_moves(search);
    return g_strdup_printf(_("Solved! The optimum is %u: %s."), search->path->len,
                           search->path->len ? moves : "–");
}

static gpointer think(gpointer data, TfProgress *progress, GError **error)
{
    const Task *task = data;
    g_autoptr(TfSearch) search = solve(&task->puzzle, "idastar:linear-conflict:max-steps=20000000", progress);
    if (task->n_moves > 0)
        return word_win(tf_search_get_summary(search), task->n_moves);
    if (!tf_status_is_limit(tf_search_get_status(search)))
        return word_hint(tf_search_get_summary(search), true);
    g_autoptr(TfSearch) rough = solve(&task->puzzle, "beam:width=1000:max-steps=2000000", progress);
    return word_hint(tf_search_get_summary(rough), false);
}

static void comment(TfTileGame *self, char *text)
{
    g_free(self->comment);
    self->comment = text;
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static void on_thought(gpointer owner, gpointer text, const GError *error)
{
    comment(owner, text);
}

static void start_thinking(TfTileGame *self, const TfBoard *board, guint n_moves)
{
    static const TfJobKind job = {think, on_thought, g_free, g_free};
    tf_job_start(&self->job, &job, g_memdup2(&(Task){{*board, self->goal}, n_moves}, sizeof(Task)), self);
    comment(self, g_strdup(_("Searching…")));
}

static void on_moved(TfTileGame *self)
{
    tf_job_abandon(&self->job);
    if (tf_tile_game_has_won(self))
        start_thinking(self, &self->start, self->moves->len);
    else
        comment(self, NULL);
}

void tf_tile_game_slide(TfTileGame *self, const TfBoard *before, const TfBoard *after)
{
    if (!self->is_on) {
        self->is_on = true;
        self->moment = tf_session_get_moment(self->session);
        self->start = self->board = *before;
        self->goal = tf_problem_get_puzzle(tf_session_get_problem(self->session)).goal;
    }
    const guint from = self->board.cell_of[0];
    const guint to = after->cell_of[0];
    const bool is_in_row = from / after->size.cols == to / after->size.cols;
    const guint8 move = is_in_row ? (to < from ? TF_LEFT : TF_RIGHT) : (to < from ? TF_UP : TF_DOWN);
    while (self->board.cell_of[0] != to && tf_board_move(&self->board, move))
        g_byte_array_append(self->moves, &move, 1);
    on_moved(self);
}

bool tf_tile_game_move(TfTileGame *self, TfMove move)
{
    TfBoard after = self->board;
    if (self->is_on && tf_board_move(&after, move))
        tf_tile_game_slide(self, &self->board, &after);
    return self->is_on;
}

void tf_tile_game_undo(TfTileGame *self)
{
    if (self->moves->len == 0)
        return;
    tf_board_move(&self->board, tf_move_opposite(self->moves->data[self->moves->len - 1]));
    g_byte_array_set_size(self->moves, self->moves->len - 1);
    on_moved(self);
}

void tf_tile_game_ask_for_hint(TfTileGame *self)
{
    if (self->is_on && !tf_board_equal(&self->board, &self->goal))
        start_thinking(self, &self->board, 0);
}

void tf_tile_game_stop(TfTileGame *self)
{
    self->is_on = false;
    g_byte_array_set_size(self->moves, 0);
    on_moved(self);
}

static void on_preparing(TfTileGame *self, TfChange change)
{
    const TfMoment moment = tf_session_get_moment(self->session);
    if (self->is_on &&
        (change & TF_CHANGE_SETUP || moment.step != self->moment.step || moment.event != self->moment.event))
        tf_tile_game_stop(self);
}

static void free_game(gpointer data)
{
    g_autofree TfTileGame *self = data;
    tf_job_abandon(&self->job);
    g_byte_array_unref(self->moves);
    g_free(self->comment);
}

TfTileGame *tf_tile_game_get(TfSession *session)
{
    TfTileGame *self = g_object_get_data(G_OBJECT(session), "tile-game");
    if (self)
        return self;
    self = g_new(TfTileGame, 1);
    *self = (TfTileGame){session, .moves = g_byte_array_new()};
    g_object_set_data_full(G_OBJECT(session), "tile-game", self, free_game);
    g_signal_connect_swapped(session, "preparing", G_CALLBACK(on_preparing), self);
    return self;
}
