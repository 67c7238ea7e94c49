/* Is the work's path legal, does it arrive, and is it as good as the algorithm promises? */
#include "check/judge/replay.h"
#include "explain/wording.h"

enum { MOST_STEPS = 3000000 };

/* What the first `count` moves are worth against the optimum. */
static TfAmount measure(const TfCase *self, const TfRoute *route, guint count)
{
    TfAmount sum = 0;
    for (guint i = 0; i < count; i++)
        sum = tf_amount_add(sum, tf_case_counts_moves(self) ? TF_ONE
                                                            : g_array_index(route->edges, TfEdge, i).cost);
    return sum;
}

/* The first move after which the optimum can no longer be had; 0 if a limit hides it. */
static guint find_detour(TfCase *self, const TfRoute *route, TfAmount optimum)
{
    guint low = 1;
    for (guint high = route->edges->len; low < high;) {
        const guint middle = (low + high) / 2;
        const TfAmount paid = measure(self, route, middle);
        const TfState state = tf_states_get(route->states, middle);
        const TfOptimum rest =
            paid <= optimum ? tf_case_find_optimum(self, &state) : (TfOptimum){TF_EXHAUSTED};
        if (tf_status_is_limit(rest.status))
            return 0;
        if (rest.status == TF_SOLVED && rest.cost == optimum - paid)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* With an inconsistent h, a search that never reopens can return a dearer path, and many courses teach that
 * one. */
static bool may_come_of_not_reopening(TfCase *self, const TfRoute *route)
{
    const TfSpec *spec = self->task->spec;
    if (self->log || !tf_options_keep_cheaper(&self->options) || !tf_options_use_h(&self->options) ||
        self->heuristic->is_consistent || spec->given[TF_OPTION_REOPEN] || spec->given[TF_OPTION_DUPLICATES])
        return false;
    TfOptions options = self->options;
    options.reopen = false;
    g_autoptr(TfSearch) search = tf_case_start(self, self->space, &options, self->heuristic);
    if (tf_case_finish(self, search, MOST_STEPS) != TF_SOLVED ||
        tf_search_get_summary(search)->cost != route->cost)
        return false;
    self->check->other_search = tf_case_make_spec(self, &options);
    return true;
}

static void blame_detour(TfCase *self, const TfRoute *route, TfAmount paid, TfAmount optimum)
{
    if (tf_case_counts_moves(self))
        TF_SAY_OF_PATH(_("Your solution has %s moves, and the fewest are %s."), TF_AMOUNT(paid),
                       TF_AMOUNT(optimum));
    else
        TF_SAY_OF_PATH(_("Your solution costs %s, and the optimum is %s."), TF_AMOUNT(paid),
                       TF_AMOUNT(optimum));
    if (may_come_of_not_reopening(self, route)) {
        tf_finding_doubt(&self->check->path);
        TF_SAY_OF_PATH(_("That is right only for a search that never reopens a state in CLOSED."));
        return;
    }
    const guint detour = self->thoroughness == TF_JUDGE_FULLY ? find_detour(self, route, optimum) : 0;
    tf_case_fault(self, &self->check->path, TF_CAUSE_NOT_OPTIMAL, detour);
    if (detour > 0) {
        TF_SAY_OF_PATH(_("It strays at move %u of %u."), detour, route->n_moves);
        tf_show_wrong_route(self, route, detour);
    }
}

/* A search by f that promises nothing still does not return just any path. Returns whether it may be this
 * one. */
static bool check_against_own_run(TfCase *self, const TfRoute *route)
{
    if (self->log || self->options.algorithm->pick != TF_PICK_LOWEST_F || tf_case_promises_optimum(self) ||
        !self->heuristic)
        return true;
    g_autoptr(TfSearch) search = tf_case_start(self, self->space, &self->options, self->heuristic);
    if (tf_case_finish(self, search, MOST_STEPS) != TF_SOLVED ||
        route->cost <= tf_search_get_summary(search)->cost)
        return true;
    tf_finding_doubt(&self->check->path);
    TF_SAY_OF_PATH(_("Your solution costs %s, but this search finds one for %s under its own conventions."),
                   TF_AMOUNT(route->cost), TF_AMOUNT(tf_search_get_summary(search)->cost));
    return false;
}

/* A search can only return a path through the states that it has expanded. Returns whether this one is such.
 */
static bool check_against_run(TfCase *self, const TfRoute *route)
{
    const TfSummary *run = tf_case_get_solved_run(self);
    if (!run || tf_options_have(&self->options, TF_TRAIT_TWO_SIDED))
        return run || check_against_own_run(self, route);
    g_autoptr(GHashTable) unexpanded = g_hash_table_new_full(tf_state_hash, tf_state_key_equal, g_free, NULL);
    for (guint i = 0; i < route->edges->len; i++) {
        const TfState state = tf_states_get(route->states, i);
        g_hash_table_add(unexpanded, g_memdup2(&state, sizeof state));
    }
    for (guint row = 0; row < tf_log_count(self->log); row++) {
        const TfState state = tf_log_get_state(self->log, row);
        g_hash_table_remove(unexpanded, &state);
    }
    for (guint i = 0; i < route->edges->len; i++) {
        const TfState state = tf_states_get(route->states, i);
        if (!g_hash_table_contains(unexpanded, &state))
            continue;
        tf_case_fault(self, &self->check->path, TF_CAUSE_OTHER, i);
        TF_SAY_OF_PATH(_("Your path goes through %s, which your search never expands."),
                       tf_word_state(self->task->problem, &state).text);
        return false;
    }
    if (self->options.algorithm->pick != TF_PICK_LOWEST_F || route->cost <= run->cost)
        return true;
    tf_finding_doubt(&self->check->path);
    TF_SAY_OF_PATH(_("Your path costs %s, but your expansions reach the goal for %s."),
                   TF_AMOUNT(route->cost), TF_AMOUNT(run->cost));
    return false;
}

static void check_worth(TfCase *self, const TfRoute *route, bool is_first)
{
    const TfAmount paid = measure(self, route, route->edges->len);
    const bool is_promised = tf_case_promises_optimum(self);
    const TfOptimum optimum = is_promised ? tf_case_find_optimum(self, NULL) : (TfOptimum){TF_SOLVED, paid};
    const bool is_too_deep =
        tf_options_use(&self->options, TF_OPTION_DEPTH_LIMIT) && route->n_moves > self->options.depth_limit;
    if (optimum.status != TF_SOLVED) {
        TF_SAY_OF_PATH(_("Your solution reaches the goal, but it may not be optimal."));
        tf_case_give_up(self, &self->check->path, optimum.status);
    } else if ((optimum.cost < paid || is_too_deep) && route->is_guessed) {
        tf_finding_doubt(&self->check->path);
        TF_SAY_OF_PATH(
            _("Some of the words may be directions. Write your moves as U, D, L and R after “path:”."));
    } else if (optimum.cost < paid) {
        blame_detour(self, route, paid, optimum.cost);
    } else if (is_too_deep) {
        tf_case_fault(self, &self->check->path, TF_CAUSE_OTHER, self->options.depth_limit + 1);
        TF_SAY_OF_PATH(_("Your solution goes deeper than the limit of %u."), self->options.depth_limit);
    } else if (check_against_run(self, route) && is_first) {
        tf_finding_confirm(&self->check->path);
        TF_SAY_OF_PATH("%s", !is_promised ? _("Your solution reaches the goal.")
                             : tf_case_counts_moves(self) && !self->space->has_equal_costs
                                 ? _("Your solution reaches the goal in the fewest moves.")
                                 : _("Your solution reaches the goal, and is optimal."));
    }
}

static void check_route(TfCase *self, const TfRoute *route, bool is_first)
{
    const TfProblem *problem = self->task->problem;
    const TfState end = tf_route_get_end(route);
    if (route->note && !route->is_elsewhere)
        TF_SAY_OF_PATH("%s", route->note);
    if (route->is_elsewhere) {
        tf_finding_doubt(&self->check->path);
        TF_SAY_OF_PATH(_("Your path begins with %s, but the start is %s."), route->stray_name,
                       tf_word_state(problem, &problem->start).text);
    } else if (route->fault) {
        tf_case_fault(self, &self->check->path, TF_CAUSE_ILLEGAL_MOVE, route->edges->len + 1);
        TF_SAY_OF_PATH("%s", route->fault);
        tf_show_wrong_route(self, route, route->edges->len + 1);
    } else if (!tf_problem_is_goal(problem, &end)) {
        tf_case_fault(self, &self->check->path, TF_CAUSE_NOT_AT_GOAL, route->edges->len);
        TF_SAY_OF_PATH(_("All moves are legal, but they end on %s, which is not the goal."),
                       tf_word_state(problem, &end).text);
        tf_show_wrong_route(self, route, route->edges->len + 1);
    } else {
        self->route = route;
        check_worth(self, route, is_first);
    }
}

static bool must_find_solution(const TfCase *self)
{
    const TfOptions *options = &self->options;
    return options->algorithm->promise != TF_PROMISE_NOTHING ||
           (tf_options_keep_open(options) && options->algorithm->pick != TF_PICK_BY_LAYER);
}

static void check_denial(TfCase *self)
{
    TfFinding *path = &self->check->path;
    if (self->run.search && self->run.is_complete && !tf_case_get_solved_run(self)) {
        tf_finding_confirm(path);
        TF_SAY_OF_PATH(_("It is true that this search finds no solution."));
        return;
    }
    const TfStatus status = tf_case_find_optimum(self, NULL).status;
    if (status == TF_UNSOLVABLE || status == TF_EXHAUSTED) {
        tf_finding_confirm(path);
        self->check->is_complete = true;
        TF_SAY_OF_PATH(_("It is true that this problem has no solution."));
    } else if (status != TF_SOLVED) {
        tf_case_give_up(self, path, status);
    } else if (must_find_solution(self)) {
        tf_case_fault(self, path, TF_CAUSE_OTHER, 0);
        TF_SAY_OF_PATH(_("The work says that it found no solution, but this search must find one."));
    } else {
        tf_finding_doubt(path);
        TF_SAY_OF_PATH(
            _("The work says that it found no solution. There is one, but this search may miss it."));
    }
}

void tf_check_solution(TfCase *self)
{
    const TfWork *work = self->work;
    TfCheck *check = self->check;
    for (guint i = 0; i < work->routes->len && check->path.verdict != TF_VERDICT_WRONG; i++) {
        const TfRoute *route = tf_work_get_route(work, i);
        if (i > 0 && tf_route_equal(route, tf_work_get_route(work, 0)))
            continue;
        if (i > 0)
            TF_SAY_OF_PATH(_("The work gives another path as well."));
        check_route(self, route, i == 0);
        if (i == 0 || check->path.verdict == TF_VERDICT_WRONG) {
            g_free(check->moves);
            check->moves = g_strdup(route->moves);
            check->n_moves = (int)route->n_moves;
        }
    }
    const bool has_found =
        tf_case_get_solved_run(self) || (self->log && tf_log_ends_at_goal(self->log, self->task->problem));
    if (work->routes->len == 0 && work->denies_solution && !work->has_crashed &&
        !(has_found && !tf_log_is_stated(self->log)))
        check_denial(self);
}
