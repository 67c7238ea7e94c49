/* Is the order of expansions one that the search may take? If not, which slip explains all of it? */
#include "check/follow.h"
#include "check/parting.h"
#include "explain/wording.h"

/* The ways in which correct programs differ that show in the order of expansions. Ties are left to the guide.
 */
static const char *const CONVENTIONS[] = {"",
                                          "duplicates=seen:reopen=yes",
                                          "duplicates=seen:reopen=no",
                                          "duplicates=late",
                                          "duplicates=parent",
                                          "duplicates=none"};
static const char *const GOAL_TESTS[] = {"goal-test=pick", "goal-test=generate"};

typedef struct {
    TfCase *check;
    const TfLog *log;
    TfScores scores;
} Trial;

static TfHeuristic *get_heuristic(const TfCase *self, const char *text)
{
    return tf_heuristic_validate(text, &self->task->puzzle.goal, NULL)
               ? tf_pool_get(self->task->pool, text, &self->task->puzzle.goal, self->options.cost,
                             self->task->progress, NULL)
               : NULL;
}

/* The first convention under which `base` explains all, or else the one that explains most. */
static TfFollowing follow_any(const Trial *self, const TfSpec *base, const char *printed_name)
{
    const bool has_h = tf_options_use_h(&self->check->options);
    g_autoptr(TfHeuristic) printed = has_h ? get_heuristic(self->check, printed_name) : NULL;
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
    g_autoptr(TfHeuristic) heuristic = get_heuristic(self->check, name);
    const guint count = tf_log_count(self->log);
    for (guint i = 0;
         heuristic && count > 4 && i < self->scores.count && !tf_scores_find(&self->scores, TF_NAMED_H);
         i++) {
        TfScoreColumn *column = &self->scores.columns[i];
        guint row = 0;
        for (TfBoard board; !column->named && row + 1 < count; row++)
            if (board = tf_board_list_get(&self->log->boards, row),
                column->values[row] != tf_heuristic_evaluate(heuristic, &board))
                break;
        if (row + 1 == count) {
            column->named = TF_NAMED_H;
            column->values[row] = TF_NOT_PRINTED;
        }
    }
}

static char *name_with_blank(const char *heuristic)
{
    return g_str_equal(heuristic, "misplaced") ? g_strdup("differing-cells")
                                               : g_strconcat(heuristic, "+blank", NULL);
}

static void add_slip(GArray *slips, TfCause cause, const char *changes, const char *heuristic)
{
    g_array_append_vals(slips, &(TfSlip){cause, g_strdup(changes), g_strdup(heuristic)}, 1);
}

static void clear_slip(gpointer slip)
{
    g_free(((TfSlip *)slip)->changes);
    g_free(((TfSlip *)slip)->heuristic);
}

/* The likelier first. */
static GArray *list_slips(const TfOptions *asked)
{
    static const char *const others[] = {"misplaced", "manhattan",       "differing-cells", "manhattan+blank",
                                         "euclidean", "linear-conflict", "gaschnig",        "nilsson"};
    GArray *slips = g_array_new(FALSE, FALSE, sizeof(TfSlip));
    g_autofree char *with_blank = name_with_blank(asked->heuristic);
    g_array_set_clear_func(slips, clear_slip);
    if (asked->algorithm->pick == TF_PICK_LOWEST_F)
        add_slip(slips, TF_CAUSE_CHEAPER_PATH_IGNORED, "duplicates=first", asked->heuristic);
    if (!tf_options_use_h(asked))
        return slips;
    add_slip(slips, TF_CAUSE_BLANK_COUNTED, with_blank, with_blank);
    if (tf_options_use_f(asked)) {
        add_slip(slips, TF_CAUSE_ORDERED_BY_G, "algorithm=ucs", asked->heuristic);
        add_slip(slips, TF_CAUSE_ORDERED_BY_H, "algorithm=greedy", asked->heuristic);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (!g_str_equal(others[i], asked->heuristic) && !g_str_equal(others[i], with_blank))
            add_slip(slips, TF_CAUSE_OTHER_HEURISTIC, others[i], others[i]);
    return slips;
}

/* Returns whether there is a board that no legal move gives. */
static bool blame_illegal_move(TfCase *self, const TfLog *log)
{
    g_autoptr(GHashTable) seen = tf_board_set_new();
    tf_board_set_add(seen, &self->task->puzzle.start);
    for (guint row = 0; row < tf_log_count(log); row++) {
        TfBoard board = tf_board_list_get(&log->boards, row);
        const TfBoardText text = tf_board_format(&board);
        if (tf_board_set_links(seen, &board)) {
            tf_board_set_add(seen, &board);
            continue;
        }
        const guint cell = tf_board_set_find_jump(seen, &board);
        tf_case_fault(self, TF_CAUSE_ILLEGAL_MOVE, row + 1);
        TF_SAY(_("No legal move gives board %s of your work, %s."), TF_COUNT(row + 1), text.text);
        if (cell != TF_NO_CELL) {
            const guint tile = board.tile_at[cell];
            tf_board_swap(&board, cell, board.cell_of[0]);
            TF_SAY(_("It comes from %s by swapping the blank with tile %u, which is not next to it. Check "
                     "that a move cannot wrap round the edge."),
                   tf_board_format(&board).text, tile);
        }
        return true;
    }
    return false;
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
        if (slip->cause <= TF_CAUSE_OTHER_HEURISTIC &&
            !tf_parting_find_other_h(self, trial->log, printed, slip->heuristic) &&
            tf_case_fault(self, slip->cause, first))
            tf_parting_name_slip(self, slip, trial->log, printed);
    }
}

/* Returns whether the log was explained, as right or by a slip. With `must_judge`, it is wrong otherwise. */
static bool judge(TfCase *self, const TfLog *log, bool must_judge)
{
    Trial trial = {self, log, tf_scores_read(log, self->work->numbers)};
    g_autoptr(GArray) slips = list_slips(&self->options);
    const TfBoard last = tf_board_list_get(&log->boards, tf_log_count(log) - 1);
    name_h_column(&trial, self->options.heuristic);
    for (guint i = 0; i < slips->len; i++)
        name_h_column(&trial, g_array_index(slips, TfSlip, i).heuristic);

    g_auto(TfFollowing) right = follow_any(&trial, self->task->spec, self->options.heuristic);
    const guint32 *printed_h = tf_scores_find(&trial.scores, TF_NAMED_H);
    /* A walk that is an optimal solution is just that, whatever else would have expanded it. */
    const bool is_solution = self->work->is_path && self->work->solution == TF_MOVES_SOLVE;
    bool is_explained = right.search && !right.flaw;
    if (is_explained)
        accept(self, &right);
    else if (is_solution)
        blame_printed_h(&trial, slips);
    const bool may_blame =
        right.search && !self->check->cause &&
        !(is_solution && tf_case_find_optimum(self, &self->task->puzzle.start) >= self->work->moves->len);
    for (guint i = 0; i < slips->len && !is_explained && may_blame && (!self->work->is_path || is_solution);
         i++) {
        const TfSlip *slip = &g_array_index(slips, TfSlip, i);
        g_autoptr(TfSpec) spec = tf_spec_vary(self->task->spec, slip->changes);
        g_auto(TfFollowing) slipped = follow_any(&trial, spec, slip->heuristic);
        is_explained = !slipped.flaw && tf_case_fault(self, slip->cause, right.row + 1);
        if (is_explained) {
            tf_parting_name_slip(self, slip, log, printed_h);
            tf_parting_show(self, log, &right, slipped.spec, true);
        }
    }
    if (!is_explained && must_judge && right.search) {
        const bool is_illegal = blame_illegal_move(self, log);
        tf_case_fault(self, TF_CAUSE_OTHER, right.row + 1);
        tf_parting_show(self, log, &right, right.spec, !is_illegal);
    }
    if (is_explained || must_judge)
        self->check->n_expansions = (int)tf_log_count(log) - tf_board_equal(&last, &self->task->puzzle.goal);
    tf_scores_clear(&trial.scores);
    return is_explained;
}

static bool is_mostly_linked(const TfLog *log)
{
    guint n_linked = 0;
    for (guint row = 0; row < tf_log_count(log); row++)
        n_linked += g_array_index(log->places, TfPlace, row).is_linked;
    return 2 * n_linked >= tf_log_count(log);
}

/* Programs print such searches in too many ways to call one wrong for its order. */
static void judge_path_search(TfCase *self)
{
    const TfLog *log = &self->work->log;
    const TfBoard last = tf_board_list_get(&log->boards, tf_log_count(log) - 1);
    if (self->work->is_path && self->work->solution == TF_MOVES_SOLVE)
        return;
    self->check->n_expansions = (int)tf_log_count(log) - tf_board_equal(&last, &self->task->puzzle.goal);
    if (blame_illegal_move(self, log))
        return;
    for (guint i = 0; i < 2 * TF_N_ORDERS && !self->rules; i++) {
        g_autoptr(TfSpec) spec =
            tf_spec_vary(self->task->spec, i < TF_N_ORDERS                             ? ""
                                           : tf_options_keep_move_back(&self->options) ? "move-back=drop"
                                                                                       : "move-back=keep");
        TfOptions options = self->options;
        tf_moves_permute(options.order, i % TF_N_ORDERS);
        if (i % TF_N_ORDERS > 0)
            tf_spec_set(spec, TF_OPTION_ORDER, tf_word_order(&options).text, NULL);
        if (tf_path_matches_log(self, spec))
            self->rules = g_steal_pointer(&spec);
    }
    self->has_checked |= self->rules != NULL;
    TF_SAY("%s", self->rules
                     ? _("Every expansion is one that this search may make.")
                     : _("Your boards follow no fixed order of moves, so their order was not checked."));
}

void tf_check_order(TfCase *self)
{
    const TfWork *work = self->work;
    const guint count = tf_log_count(&work->log);
    const bool may_list_successors =
        tf_log_count(&work->subset) > 1 && 4 * tf_log_count(&work->subset) < 3 * count;
    if (count < 2)
        return;
    if (!is_mostly_linked(&work->log))
        TF_SAY(_("Most of the boards follow from none before them, so their order was not checked."));
    else if (!tf_options_keep_open(&self->options))
        judge_path_search(self);
    else if (!may_list_successors || !(judge(self, &work->subset, false) || judge(self, &work->log, false)))
        judge(self, &work->log, !work->is_path);
}
