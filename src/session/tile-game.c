#include "session/tile-game.h"

#include "base/text.h"
#include "search/search.h"

struct _TfHand {
    TfSession *session;
    bool is_on;
    TfMoment moment; /* of the session, when the game began */
    TfBoard start, board;
    GByteArray *moves;
    TfJob *job;
    char *comment;
};

typedef struct {
    TfPuzzle puzzle;
    guint n_moves; /* that won the game; 0 for a hint */
} Task;

static const TfBoard *goal_of(const TfHand *self)
{
    return &tf_session_get_lesson(self->session)->puzzle.goal;
}

const TfBoard *tf_hand_get_board(const TfHand *self)
{
    return self->is_on ? &self->board : NULL;
}

guint tf_hand_count_moves(const TfHand *self)
{
    return self->moves->len;
}

bool tf_hand_has_won(const TfHand *self)
{
    return self->is_on && self->moves->len > 0 && tf_board_equal(&self->board, goal_of(self));
}

const char *tf_hand_get_comment(const TfHand *self)
{
    return self->comment;
}

static TfSearch *solve(const TfPuzzle *puzzle, const char *spelling, TfProgress *progress)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    tf_spec_apply_spelling(spec, spelling, NULL);
    TfSearch *search = tf_search_prepare(puzzle, spec, NULL, progress, NULL);
    tf_search_finish(search, progress);
    return search;
}

static char *word_hint(const TfSearch *search, bool is_optimal)
{
    if (search->status == TF_UNSOLVABLE)
        return g_strdup(_("No moves lead from this board to the goal."));
    if (search->moves->len == 0)
        return g_strdup(_("The goal is too far away for a hint."));
    TfBoard board = search->puzzle.start;
    const guint tile = tf_board_move(&board, search->moves->data[0]);
    return g_strdup_printf(
        is_optimal ? _("Slide tile %u. The fewest moves from here: %s.")
                   : _("Slide tile %u. That begins a solution of %s moves, which may not be the shortest."),
        tile, TF_COUNT(search->moves->len));
}

static char *word_win(const TfSearch *search, guint n_moves)
{
    if (search->status != TF_SOLVED)
        return g_strdup_printf(_("Solved! The optimum is too hard to find, but it is at least %s."),
                               TF_COUNT(tf_search_get_lower_bound(search)));
    if (search->moves->len == n_moves)
        return g_strdup(_("Solved! That is the optimum."));
    g_autofree char *moves = tf_search_format_moves(search);
    return g_strdup_printf(_("Solved! The optimum is %u: %s."), search->moves->len,
                           search->moves->len ? moves : "–");
}

static gpointer think(gpointer data, TfProgress *progress, GError **error)
{
    const Task *task = data;
    g_autoptr(TfSearch) search = solve(&task->puzzle, "idastar:linear-conflict:max-steps=20000000", progress);
    if (task->n_moves > 0)
        return word_win(search, task->n_moves);
    if (!tf_status_is_limit(search->status))
        return word_hint(search, true);
    g_autoptr(TfSearch) rough = solve(&task->puzzle, "beam:width=1000:max-steps=2000000", progress);
    return word_hint(rough, false);
}

static void comment(TfHand *self, char *text)
{
    g_free(self->comment);
    self->comment = text;
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static void on_thought(gpointer owner, gpointer text, const GError *error)
{
    comment(owner, text);
}

static void start_thinking(TfHand *self, const TfBoard *board, guint n_moves)
{
    static const TfJobKind job = {think, on_thought, g_free, g_free};
    tf_job_start(&self->job, &job, g_memdup2(&(Task){{*board, *goal_of(self)}, n_moves}, sizeof(Task)), self);
    comment(self, g_strdup(_("Searching…")));
}

static void on_moved(TfHand *self)
{
    tf_job_abandon(&self->job);
    if (tf_hand_has_won(self))
        start_thinking(self, &self->start, self->moves->len);
    else
        comment(self, NULL);
}

void tf_hand_slide(TfHand *self, const TfBoard *before, const TfBoard *after)
{
    if (!self->is_on) {
        self->is_on = true;
        self->moment = tf_session_get_moment(self->session);
        self->start = self->board = *before;
    }
    const guint from = self->board.cell_of[0];
    const guint to = after->cell_of[0];
    const bool is_in_row = from / after->size.cols == to / after->size.cols;
    const guint8 move = is_in_row ? (to < from ? TF_LEFT : TF_RIGHT) : (to < from ? TF_UP : TF_DOWN);
    while (self->board.cell_of[0] != to && tf_board_move(&self->board, move))
        g_byte_array_append(self->moves, &move, 1);
    on_moved(self);
}

bool tf_hand_move(TfHand *self, TfMove move)
{
    TfBoard after = self->board;
    if (self->is_on && tf_board_move(&after, move))
        tf_hand_slide(self, &self->board, &after);
    return self->is_on;
}

void tf_hand_undo(TfHand *self)
{
    if (self->moves->len == 0)
        return;
    tf_board_move(&self->board, tf_move_opposite(self->moves->data[self->moves->len - 1]));
    g_byte_array_set_size(self->moves, self->moves->len - 1);
    on_moved(self);
}

void tf_hand_ask_for_hint(TfHand *self)
{
    if (self->is_on && !tf_board_equal(&self->board, goal_of(self)))
        start_thinking(self, &self->board, 0);
}

void tf_hand_stop(TfHand *self)
{
    self->is_on = false;
    g_byte_array_set_size(self->moves, 0);
    on_moved(self);
}

static void on_directing(TfHand *self, TfChange change)
{
    const TfMoment moment = tf_session_get_moment(self->session);
    if (self->is_on &&
        (change & TF_CHANGE_SETUP || moment.step != self->moment.step || moment.beat != self->moment.beat))
        tf_hand_stop(self);
}

TfHand *tf_hand_new(TfSession *session)
{
    TfHand *self = g_new(TfHand, 1);
    *self = (TfHand){session, .moves = g_byte_array_new()};
    g_signal_connect_swapped(session, "directing", G_CALLBACK(on_directing), self);
    return self;
}

void tf_hand_free(TfHand *self)
{
    g_signal_handlers_disconnect_by_data(self->session, self);
    tf_job_abandon(&self->job);
    g_byte_array_unref(self->moves);
    g_free(self->comment);
    g_free(self);
}
