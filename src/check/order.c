/* Is the order of expansions one that the search may take? If not, which slip explains all of it? */
#include "check/follow.h"
#include "check/slips.h"

/* The ways in which correct programs differ that show in the order of expansions. Ties are left to the guide.
 */
static const char *const CONVENTIONS[] = {"",
                                          "duplicates=seen:reopen=yes",
                                          "duplicates=seen:reopen=no",
                                          "duplicates=late",
                                          "duplicates=parent",
                                          "duplicates=none"};
static const char *const GOAL_TESTS[] = {"goal-test=pick", "goal-test=generate"};

/* One of the logs that the work may hold, set against the search that was asked for. */
typedef struct {
    TfCase *check;
    const TfLog *log;
    TfScores scores;
    TfFollowing right;
} Trial;

/* The first convention under which `base` explains all, or else the one that explains most. */
static TfFollowing follow_any(const Trial *self, const TfSpec *base, const char *printed_name)
{
    const bool has_h = tf_options_use_h(&self->check->options);
    g_autoptr(TfHeuristic) printed = has_h ? tf_case_get_heuristic(self->check, printed_name) : NULL;
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(base);
    const bool is_fixed =
        !tf_option_applies(TF_OPTION_DUPLICATES, algorithm) ||
        (base != self->check->task->spec && g_strcmp0(base->given[TF_OPTION_DUPLICATES], "first") == 0);
    TfFollowing best = {0};
    for (gsize i = 0; i < 2 * (is_fixed ? 1 : G_N_ELEMENTS(CONVENTIONS)) && (!best.spec || best.flaw); i++) {
        g_autoptr(TfSpec) ruled = tf_spec_vary(base, CONVENTIONS[i / 2]);
        const bool is_other_test = i % 2 == 1;
        g_autoptr(TfSpec) spec = tf_spec_vary(
            ruled, is_other_test ? GOAL_TESTS[!tf_spec_get_choice(base, TF_OPTION_GOAL_TEST)] : "");
        TfFollowing other = tf_follow(self->check, self->log, &self->scores, spec, printed);
        const bool is_better = !best.spec || !other.flaw || other.row > best.row;
        tf_following_clear(is_better ? &best : &other);
        best = is_better ? other : best;
    }
    return best;
}

/* A column without a label is h if it is some heuristic's value on every board. */
static void name_h_column(Trial *self, const char *name)
{
    g_autoptr(TfHeuristic) heuristic = tf_case_get_heuristic(self->check, name);
    const guint count = tf_log_count(self->log);
    for (guint i = 0;
         heuristic && count > 4 && i < self->scores.count && !tf_scores_find(&self->scores, TF_NAMED_H);
         i++) {
        TfScoreColumn *column = &self->scores.columns[i];
        guint row = 0;
        for (; !column->named && row + 1 < count; row++) {
            const TfBoard board = tf_board_list_get(&self->log->boards, row);
            if (column->values[row] != tf_heuristic_evaluate(heuristic, &board))
                break;
        }
        if (row + 1 == count) {
            column->named = TF_NAMED_H;
            column->values[row] = TF_NOT_PRINTED;
        }
    }
}

static void accept(TfCase *self, TfFollowing *right)
{
    const bool is_whole = right->search->status != TF_RUNNING || self->work->solution == TF_MOVES_SOLVE;
    self->has_checked = true;
    self->has_hit_limit |= right->search->status == TF_MEMORY_LIMIT;
    if (!self->work->is_path || self->work->solution != TF_MOVES_SOLVE)
        TF_SAY("%s", is_whole
                         ? _("Every expansion is one that this search may make.")
                         : _("Every expansion so far is one that this search may make. The search goes on."));
    tf_parting_show_right(self, right);
    self->run = g_steal_pointer(&right->search);
    self->rules = g_steal_pointer(&right->spec);
}

/* A path with its h beside it is no order of expansions, but its h can be wrong all the same. */
static void blame_printed_h(const Trial *trial, const GArray *slips)
{
    TfCase *self = trial->check;
    const guint32 *printed = tf_scores_find(&trial->scores, TF_NAMED_H);
    const guint first = printed && tf_options_use_h(&self->options)
                            ? tf_parting_find_other_h(self, trial->log, printed, self->options.heuristic)
                            : 0;
    for (guint i = 0; first && i < slips->len; i++) {
        const TfSlip *slip = &g_array_index(slips, TfSlip, i);
        if (tf_cause_is_in_h(slip->cause) &&
            !tf_parting_find_other_h(self, trial->log, printed, slip->heuristic) &&
            tf_case_fault(self, slip->cause, first))
            tf_parting_name_slip(self, slip, trial->log, printed);
    }
}

static Trial begin_trial(TfCase *check, const TfLog *log, const GArray *slips)
{
    Trial self = {check, log, tf_scores_read(log, check->work->numbers)};
    name_h_column(&self, check->options.heuristic);
    for (guint i = 0; i < slips->len; i++)
        name_h_column(&self, g_array_index(slips, TfSlip, i).heuristic);
    self.right = follow_any(&self, check->task->spec, check->options.heuristic);
    return self;
}

static void clear_trial(gpointer data)
{
    Trial *trial = data;
    tf_scores_clear(&trial->scores);
    tf_following_clear(&trial->right);
}

static void count_expansions(const Trial *self)
{
    const guint count = tf_log_count(self->log);
    self->check->check->n_expansions =
        (int)count - tf_board_list_holds_at(&self->log->boards, count - 1, &self->check->task->puzzle.goal);
}

/* A few boards picked out of many can fit anything. They count if they are a whole run, or one in several. */
static bool has_weight(const Trial *self, const TfFollowing *following)
{
    enum { MOST_BOARDS_AN_EXPANSION = 6 };
    const guint n_boards = tf_log_count(tf_work_log(self->check->work, 0));
    const guint count = tf_log_count(self->log);
    const bool is_styled = self->log < tf_work_log(self->check->work, self->check->work->n_styled);
    return count == n_boards || following->search->status != TF_RUNNING ||
           (is_styled && count > 2 && MOST_BOARDS_AN_EXPANSION * count >= n_boards && 2 * count <= n_boards);
}

static bool try_as_right(Trial *self)
{
    if (!self->right.search || self->right.flaw || !has_weight(self, &self->right))
        return false;
    count_expansions(self);
    accept(self->check, &self->right);
    return true;
}

static bool try_slips(const Trial *self, const GArray *slips)
{
    TfCase *check = self->check;
    for (guint i = 0; self->right.search && self->right.flaw && i < slips->len; i++) {
        const TfSlip *slip = &g_array_index(slips, TfSlip, i);
        g_autoptr(TfSpec) spec = tf_spec_vary(check->task->spec, slip->changes);
        g_auto(TfFollowing) slipped = follow_any(self, spec, slip->heuristic);
        if (slipped.flaw || !has_weight(self, &slipped))
            continue;
        count_expansions(self);
        tf_case_fault(check, slip->cause, self->right.row + 1);
        tf_parting_name_slip(check, slip, self->log, tf_scores_find(&self->scores, TF_NAMED_H));
        tf_parting_show(check, self->log, &self->right, slipped.spec, true);
        return true;
    }
    return false;
}

/* A walk is a solution, whatever else would have expanded it. Only a detour calls for a slip. */
static void judge_walk(const Trial *trial, const GArray *slips)
{
    TfCase *self = trial->check;
    if (self->work->solution != TF_MOVES_SOLVE)
        return;
    blame_printed_h(trial, slips);
    if (!self->check->cause && tf_case_find_optimum(self, &self->task->puzzle.start) < self->work->moves->len)
        try_slips(trial, slips);
}

/* The log that keeps to the rules for longest is taken for the expansions. */
static void blame_unexplained(const GArray *trials)
{
    const Trial *best = &g_array_index(trials, Trial, 0);
    for (guint i = 1; i < trials->len; i++) {
        const Trial *other = &g_array_index(trials, Trial, i);
        best = other->right.flaw && other->right.row > best->right.row ? other : best;
    }
    TfCase *self = best->check;
    const bool is_unlinked = tf_check_links(self, best->log);
    if (!best->right.search || (is_unlinked && !self->check->cause))
        return;
    count_expansions(best);
    tf_case_fault(self, TF_CAUSE_OTHER, best->right.row + 1);
    tf_parting_show(self, best->log, &best->right, best->right.spec, !is_unlinked);
}

void tf_check_order(TfCase *self)
{
    const TfWork *work = self->work;
    g_autoptr(GArray) slips = tf_list_slips(&self->options);
    g_autoptr(GArray) trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_array_set_clear_func(trials, clear_trial);
    if (tf_log_count(tf_work_log(work, 0)) < 2)
        return;
    for (guint i = 0; i < work->logs->len; i++) {
        g_array_append_vals(trials, (Trial[]){begin_trial(self, tf_work_log(work, i), slips)}, 1);
        if (try_as_right(&g_array_index(trials, Trial, i)))
            return;
    }
    if (work->is_path) {
        judge_walk(&g_array_index(trials, Trial, 0), slips);
        return;
    }
    for (guint i = 0; i < trials->len; i++)
        if (try_slips(&g_array_index(trials, Trial, i), slips))
            return;
    blame_unexplained(trials);
}
