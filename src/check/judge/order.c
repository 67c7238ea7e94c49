/* Is the order of expansions one that the search may take, with the scores that the work prints? */
#include "check/judge/replay.h"
#include "explain/wording.h"

static void free_candidate(gpointer data)
{
    g_autofree TfCandidate *candidate = data;
    tf_following_clear(&candidate->right);
    g_clear_pointer(&candidate->subspace, tf_subspace_free);
    g_clear_pointer(&candidate->heuristic, tf_heuristic_unref);
}

static bool has_solving_route(const TfCase *self)
{
    for (guint i = 0; i < self->work->routes->len; i++)
        if (tf_route_solves(tf_work_get_route(self->work, i), self->task->problem))
            return true;
    return false;
}

static bool is_right(const TfCandidate *candidate)
{
    return candidate->right.search && candidate->right.flaw == TF_FLAW_NONE && !candidate->wrong_h.is_found;
}

/* It takes `heuristic`, which may be NULL. */
static void follow_candidate(const TfCase *self, TfCandidate *candidate, TfHeuristic *heuristic)
{
    const TfLog *log = candidate->log;
    tf_following_clear(&candidate->right);
    g_clear_pointer(&candidate->heuristic, tf_heuristic_unref);
    candidate->heuristic = heuristic;
    candidate->trial = (TfTrial){log, candidate->subspace, self->options, heuristic,
                                 .must_end = has_solving_route(self) || self->work->denies_solution};
    if (heuristic)
        candidate->wrong_h = tf_find_wrong_h(log, candidate->subspace->numbers->len, heuristic);
    if (tf_options_keep_open(&self->options) && candidate->subspace->numbers->len > 0)
        candidate->right = tf_follow(self, &candidate->trial);
}

static TfCandidate *make_candidate(TfCase *self, const TfLog *log)
{
    const TfHeuristic *asked = tf_options_use_h(&self->options) ? self->heuristic : NULL;
    TfCandidate *candidate = g_new(TfCandidate, 1);
    *candidate = (TfCandidate){
        log, tf_subspace_new(self->space, log, tf_options_have(&self->options, TF_TRAIT_TWO_SIDED))};
    TfHeuristic *unrounded = asked && self->checker->unround ? self->checker->unround(asked) : NULL;
    if (unrounded)
        follow_candidate(self, candidate, unrounded);
    if (!unrounded ||
        (!is_right(candidate) && (candidate->wrong_h.is_found || !tf_log_prints(log, TF_PRINTED_H))))
        follow_candidate(self, candidate, asked ? tf_heuristic_ref(asked) : NULL);
    return candidate;
}

void tf_take_log(TfCase *self, const TfLog *log)
{
    self->log = log;
    self->check->n_expansions =
        (int)tf_log_count_expansions(log, self->task->problem) + (log->refused.reason ? 1 : 0);
    self->check->is_complete = tf_log_ends_at_goal(log, self->task->problem);
}

void tf_ask_for_tags(TfCase *self)
{
    tf_finding_doubt(&self->check->search);
    TF_SAY_OF_SEARCH(
        _("To have the search checked, begin a line with EXPAND for each state that you expand."));
}

/* Where the task leaves an option unsaid, work that differs in it is not wrong. */
static void object_to_option(TfCase *self, TfOption option, TfCause cause, guint first_wrong)
{
    if (self->task->spec->given[option])
        tf_case_fault(self, &self->check->search, cause, first_wrong);
    else
        tf_finding_doubt(&self->check->search);
}

void tf_object_to_repeats(TfCase *self, const TfCandidate *candidate)
{
    const TfSubspace *subspace = candidate->subspace;
    g_autofree guint *times = g_new0(guint, subspace->states->len);
    guint32 most = 0;
    guint first_repeat = 0;
    for (guint row = 0; row < subspace->numbers->len; row++) {
        const guint32 number = tf_subspace_get_number(subspace, row);
        first_repeat = ++times[number] > 1 && first_repeat == 0 ? row + 1 : first_repeat;
        most = times[number] > times[most] ? number : most;
    }
    const TfState state = tf_subspace_get_state(subspace, most);
    object_to_option(self, TF_OPTION_DUPLICATES, TF_CAUSE_OTHER, first_repeat);
    TF_SAY_OF_SEARCH(
        _("Your search expands %s %s times. Unless you were asked for a tree search, keep a CLOSED "
          "list, and pass over the states in it."),
        tf_word_state(self->task->problem, &state).text, TF_COUNT(times[most]));
}

static bool claims_end(const TfCase *self, const TfCandidate *candidate)
{
    return candidate->trial.must_end || tf_log_ends_at_goal(candidate->log, self->task->problem);
}

static bool misses_optimum(TfCase *self, const TfFollowing *run)
{
    const TfSummary *summary = tf_search_get_summary(run->search);
    if (!run->is_complete || summary->status != TF_SOLVED || summary->guarantee == TF_GUARANTEED ||
        tf_case_counts_moves(self) || !tf_case_promises_optimum(self))
        return false;
    const TfOptimum optimum = tf_case_find_optimum(self, NULL);
    return optimum.status == TF_SOLVED && optimum.cost < summary->cost;
}

/* Some conventions do harm. Returns whether the run has one of those, and then says so. */
static bool object_to_conventions(TfCase *self, const TfCandidate *candidate)
{
    const TfFollowing *run = &candidate->right;
    const TfOptions *options = &run->options;
    const bool is_dearer = misses_optimum(self, run);
    const guint last = tf_log_count_expansions(candidate->log, self->task->problem) + 1;
    if (candidate->subspace->has_repeats && tf_options_search_tree(options) &&
        !tf_options_search_tree(&self->options)) {
        tf_object_to_repeats(self, candidate);
    } else if (options->goal_test != self->options.goal_test &&
               (is_dearer || tf_case_risks_goal_test(self, options))) {
        if (is_dearer && claims_end(self, candidate))
            tf_case_fault(self, &self->check->search, TF_CAUSE_OTHER, last);
        else
            object_to_option(self, TF_OPTION_GOAL_TEST, TF_CAUSE_OTHER, last);
        TF_SAY_OF_SEARCH(
            _("Your search ends as soon as it generates the goal, and so can miss a cheaper path. It "
              "must go on until it takes the goal from OPEN."));
    } else if (is_dearer) {
        object_to_option(self,
                         self->task->spec->given[TF_OPTION_REOPEN] ? TF_OPTION_REOPEN : TF_OPTION_DUPLICATES,
                         TF_CAUSE_CHEAPER_PATH_IGNORED, 0);
        self->may_be_dearer = self->check->search.verdict != TF_VERDICT_WRONG;
        TF_SAY_OF_SEARCH(
            _("Your search never reopens a state in CLOSED. This h is not consistent, so it misses the "
              "cheapest path."));
    } else {
        return false;
    }
    tf_offer_search(self, options);
    return true;
}

static void tell_extent(TfCase *self, const TfCandidate *candidate)
{
    const TfLog *log = candidate->log;
    if (log->source == TF_LOG_RUN)
        TF_SAY_OF_SEARCH(_("The work holds several runs. Only that in lines %u to %u was checked."),
                         tf_log_get_row(log, 0)->first_line,
                         tf_log_get_row(log, tf_log_count(log) - 1)->last_line);
    if (candidate->right.is_complete) {
        TF_SAY_OF_SEARCH(_("Every expansion is one that this search may make."));
        return;
    }
    TF_SAY_OF_SEARCH(_("Every expansion so far is one that this search may make."));
    tf_tell_flaw(self, candidate, &candidate->right);
    if (log->source == TF_LOG_LISTED) /* an answer is meant to be whole */
        tf_finding_doubt(&self->check->search);
}

/* A run that misses the optimum by an early goal test is wrong, and a bug in its queue may be why. */
static bool blame_queue_instead(TfCase *self, const TfCandidate *candidate)
{
    if (candidate->right.options.goal_test == self->options.goal_test || !claims_end(self, candidate) ||
        !misses_optimum(self, &candidate->right))
        return false;
    TfCandidate strict = *candidate;
    strict.trial.keeps_goal_test = true;
    strict.trial.must_end = true;
    g_auto(TfFollowing) right = strict.right = tf_follow(self, &strict.trial);
    if (right.flaw == TF_FLAW_NONE || !tf_blame_known_bug(self, &strict))
        return false;
    TF_SAY_OF_SEARCH(
        _("Ending as soon as the goal is generated would give the same order, and is a fault too."));
    return true;
}

static void doubt_scores(TfCase *self, const TfCandidate *candidate)
{
    const TfScoring scoring = {candidate->log, &self->options, candidate->heuristic};
    const TfWrongScore odd = tf_find_doubtful_sum(&scoring, candidate->subspace);
    if (!odd.is_found)
        return;
    const TfLogRow *row = tf_log_get_row(candidate->log, odd.row);
    tf_finding_doubt(&self->check->search);
    TF_SAY_OF_SEARCH(_("The score %s of the state in line %u does not follow from the states before it."),
                     TF_PRINTED(row->scores[odd.name]), row->first_line);
}

static void accept(TfCase *self, TfCandidate *candidate)
{
    tf_take_log(self, candidate->log);
    if (blame_queue_instead(self, candidate))
        return;
    self->check->is_complete = candidate->right.is_complete;
    if (!object_to_conventions(self, candidate)) {
        tf_finding_confirm(&self->check->search);
        tell_extent(self, candidate);
        doubt_scores(self, candidate);
    }
    tf_show_run(self, candidate);
    self->subspace = g_steal_pointer(&candidate->subspace);
    self->run = candidate->right;
    candidate->right = (TfFollowing){0};
}

/* Accepts the one way of reading the expansions under which they are right. Returns whether it has judged. */
static bool accept_sole_right(TfCase *self, GPtrArray *candidates)
{
    TfCandidate *chosen = NULL;
    for (guint i = 0; i < self->work->logs->len; i++) {
        const TfLog *log = tf_work_get_log(self->work, i);
        if (chosen && (chosen->log->source != TF_LOG_ALIKE || log->source != TF_LOG_ALIKE))
            break;
        if (i == candidates->len)
            g_ptr_array_add(candidates, make_candidate(self, log));
        TfCandidate *candidate = candidates->pdata[i];
        if (!is_right(candidate) || !tf_candidate_has_weight(self, candidate, &candidate->right))
            continue;
        if (chosen) {
            TF_SAY_OF_SEARCH(
                _("The states written as in line %u may be your expansions, and so may those written as "
                  "in line %u."),
                tf_log_get_row(chosen->log, 1)->first_line, tf_log_get_row(log, 1)->first_line);
            tf_ask_for_tags(self);
            return true;
        }
        chosen = candidate;
    }
    if (chosen)
        accept(self, chosen);
    return chosen != NULL;
}

/* Returns whether some score is wrong, and then says so. */
static bool blame_scores(TfCase *self, const TfCandidate *candidate)
{
    const TfScoring scoring = {candidate->log, &self->options, candidate->heuristic};
    const TfWrongScore wrong = tf_find_unfounded_sum(&scoring, candidate->subspace);
    if (candidate->wrong_h.is_found || wrong.is_found)
        tf_take_log(self, candidate->log);
    if (candidate->wrong_h.is_found)
        tf_blame_h(self, candidate);
    else if (wrong.is_found && (!candidate->right.search || !tf_blame_known_bug(self, candidate)))
        tf_blame_score(self, candidate->log, wrong);
    else if (!wrong.is_found)
        doubt_scores(self, candidate);
    return candidate->wrong_h.is_found || wrong.is_found;
}

static bool is_detour(TfCase *self, const TfRoute *route)
{
    const TfAmount paid = tf_case_counts_moves(self) ? tf_amount_from_count(route->n_moves) : route->cost;
    return tf_case_promises_optimum(self) && tf_case_find_optimum(self, NULL).status == TF_SOLVED &&
           tf_case_find_optimum(self, NULL).cost < paid;
}

/* A correct run that is also a walk would be a detour if it were meant as the path. */
static void doubt_walk(TfCase *self, const TfRoute *walk)
{
    GPtrArray *routes = self->work->routes;
    for (guint i = routes->len; i-- > 0;)
        if (tf_route_equal(routes->pdata[i], walk))
            g_ptr_array_remove_index(routes, i);
    TF_SAY_OF_SEARCH(_("These states are right as expansions, but as a path they make a detour."));
    tf_ask_for_tags(self);
}

static void judge_detour(TfCase *self, const TfCandidate *candidate, const TfRoute *walk)
{
    if (is_right(candidate)) {
        doubt_walk(self, walk);
        return;
    }
    tf_take_log(self, candidate->log);
    if (!tf_blame_known_bug(self, candidate)) {
        self->check->n_expansions = -1;
        self->log = NULL;
    }
}

/* A walk to a goal is a path, whatever would have expanded it. Only a detour calls for a known bug. */
static void judge_walk_to_goal(TfCase *self, const TfCandidate *candidate)
{
    g_autoptr(TfRoute) route = tf_route_from_states(self->space, candidate->log->states);
    if (blame_scores(self, candidate) || !candidate->right.search)
        return;
    if (is_detour(self, route)) {
        judge_detour(self, candidate, route);
    } else if (is_right(candidate)) {
        tf_take_log(self, candidate->log);
        tf_show_run(self, candidate);
    }
}

/* A walk that stops short and is no correct run. Returns whether it is better read as a path. A search from
 * both ends makes such a walk when the goal among its first states is taken for an echo of the problem. */
static bool judge_short_walk(TfCase *self, const TfCandidate *candidate)
{
    const TfProblem *problem = self->task->problem;
    g_autoptr(GArray) states = g_array_copy(candidate->log->states);
    if (self->work->routes->len > 0 || self->work->denies_solution || problem->goals->len == 0 ||
        candidate->wrong_h.is_found || tf_options_have(&self->options, TF_TRAIT_TWO_SIDED))
        return false;
    tf_states_add(states, tf_problem_get_goal(problem, 0));
    g_autoptr(TfRoute) completed = tf_route_from_states(self->space, states);
    if (!completed->fault && candidate->right.flaw != TF_FLAW_SCORE && !is_detour(self, completed)) {
        tf_finding_doubt(&self->check->path);
        TF_SAY_OF_PATH(
            _("These states may be a path that leaves out the goal. As expansions they are not right."));
        tf_ask_for_tags(self);
        return true;
    }
    if (!completed->fault || tf_log_has_scores(candidate->log))
        return false;
    TfRoute *route = tf_route_from_states(self->space, candidate->log->states);
    tf_reader_name_moves(self->reader, route);
    g_ptr_array_add(self->work->routes, route);
    return true;
}

/* Nodes have numbers only in the one search that was asked for, where they count from 0 or from 1. */
static void read_node_numbers(TfCase *self)
{
    const GArray *numbers = self->work->node_numbers;
    const guint first = g_array_index(numbers, guint, 0);
    g_autoptr(TfLog) log = tf_log_new(self->task->problem, TF_LOG_LISTED);
    g_autoptr(TfSearch) search = tf_case_start(self, self->space, &self->options, self->heuristic);
    tf_search_advance(search, numbers->len);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    for (guint i = 0;
         tf_options_keep_open(&self->options) && first <= 1 && i < numbers->len && i <= view->counts.expanded;
         i++) {
        const TfNodeId id =
            i < view->counts.expanded ? tf_view_find_expanded(view, i + 1) : view->solution[0];
        if (id == TF_NO_NODE || id + first != g_array_index(numbers, guint, i))
            break;
        const TfState state = tf_view_get_state(view, id);
        tf_log_add(log, &state, (TfLogRow){0});
    }
    if (tf_log_count(log) == numbers->len) {
        g_ptr_array_add(self->work->logs, g_steal_pointer(&log));
        return;
    }
    tf_finding_doubt(&self->check->search);
    TF_SAY_OF_SEARCH(
        _("Your order is a list of numbers, and not that of this search under its own conventions. Give "
          "the states themselves to have it checked."));
}

void tf_check_order(TfCase *self)
{
    if (self->work->logs->len == 0 && !self->work->node_numbers)
        return;
    if (!tf_case_get_heuristic(self)) {
        tf_case_give_up(self, &self->check->search, TF_MEMORY_LIMIT);
        return;
    }
    if (self->work->node_numbers)
        read_node_numbers(self);
    if (self->work->logs->len == 0)
        return;
    g_autoptr(GPtrArray) candidates = g_ptr_array_new_with_free_func(free_candidate);
    const TfLog *log = tf_work_get_log(self->work, 0);
    TfCandidate *first = make_candidate(self, log);
    g_ptr_array_add(candidates, first);
    if (first->subspace->numbers->len == 0) {
        tf_judge_wrong_start(self, log);
    } else if (log->may_be_path && tf_log_ends_at_goal(log, self->task->problem)) {
        judge_walk_to_goal(self, first);
    } else if (!tf_options_keep_open(&self->options)) {
        if (tf_candidate_has_stray(first))
            tf_judge_stray(self, first);
        else if (!blame_scores(self, first)) {
            tf_take_log(self, log);
            tf_check_path_order(self, first);
        }
    } else if (!accept_sole_right(self, candidates) && !(log->may_be_path && judge_short_walk(self, first))) {
        tf_judge_wrong_order(self, candidates);
    }
}
