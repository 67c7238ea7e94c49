/* Is the work's solution legal, does it arrive, and is it as good as the algorithm promises? */
#include "check/case.h"

static guint64 play(TfBoard *board, const GByteArray *moves, guint count, TfCost cost, guint *n_legal)
{
    guint64 paid = 0;
    for (*n_legal = 0; *n_legal < count && moves->data[*n_legal] != TF_NO_MOVE; ++*n_legal) {
        const guint tile = tf_board_move(board, moves->data[*n_legal]);
        if (!tile)
            break;
        paid += tf_cost_of(cost, tile);
    }
    return paid;
}

/* The first move after which the optimum can no longer be had. */
static guint find_detour(TfCase *self, TfCost cost, guint64 optimum)
{
    guint low = 1;
    for (guint high = self->work->moves->len; low < high;) {
        TfBoard board = self->task->puzzle.start;
        guint count = (low + high) / 2;
        const guint64 paid = play(&board, self->work->moves, count, cost, &count);
        if (paid <= optimum && tf_case_find_optimum(self, &board) == optimum - paid)
            low = count + 1;
        else
            high = count;
    }
    return low;
}

static void check_cost(TfCase *self, TfCost cost, guint64 paid)
{
    const guint length = self->work->moves->len;
    const bool is_promised = tf_options_get_guarantee(&self->options) == TF_GUARANTEED ||
                             self->options.algorithm->promise == TF_PROMISE_FEWEST_MOVES;
    const guint64 optimum = is_promised ? tf_case_find_optimum(self, &self->task->puzzle.start) : G_MAXUINT64;
    if (optimum == G_MAXUINT64) {
        TF_SAY(_("Your solution reaches the goal."));
    } else if (optimum == paid) {
        TF_SAY(_("Your solution reaches the goal, and is optimal."));
    } else {
        const guint detour = find_detour(self, cost, optimum);
        tf_case_fault(self, TF_CAUSE_NOT_OPTIMAL, detour);
        TF_SAY(_("Your solution costs %s, and the optimum is %s. It strays at move %u of %u."),
               TF_COUNT(paid), TF_COUNT(optimum), detour, length);
    }
}

void tf_check_solution(TfCase *self)
{
    const TfWork *work = self->work;
    const TfCost cost =
        self->options.algorithm->promise == TF_PROMISE_FEWEST_MOVES ? TF_COST_UNIT : self->options.cost;
    /* A walk that is no run of the search was meant as a solution. */
    if (work->solution == TF_MOVES_NONE && !(work->is_path && self->check->n_expansions < 0))
        return;
    TfBoard board = self->task->puzzle.start;
    guint n_legal = 0;
    const guint64 paid = play(&board, work->moves, work->moves->len, cost, &n_legal);
    self->check->moves = g_byte_array_ref(work->moves);
    self->has_checked = true;
    if (n_legal < work->moves->len) {
        tf_case_fault(self, TF_CAUSE_ILLEGAL_MOVE, n_legal + 1);
        TF_SAY(_("Move %s cannot be made on %s."), TF_COUNT(n_legal + 1), tf_board_format(&board).text);
    } else if (!tf_board_equal(&board, &self->task->puzzle.goal)) {
        tf_case_fault(self, TF_CAUSE_NOT_AT_GOAL, n_legal);
        TF_SAY(_("All moves are legal, but they end on %s, which is not the goal."),
               tf_board_format(&board).text);
    } else {
        check_cost(self, cost, paid);
    }
}
