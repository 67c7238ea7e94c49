/* Expansions that no correct search makes: is the work wrong, or only unclear? */
#include "check/judge/replay.h"
#include "explain/wording.h"

/* The one place, from 1, where a log that ends at a goal does not go along an edge; 0 if there are more or
 * none. */
static guint find_sole_break(const TfCase *self, const TfLog *log)
{
    guint found = 0;
    if (log->source != TF_LOG_FOUND || !tf_log_ends_at_goal(log, self->task->problem) ||
        tf_log_has_scores(log) || self->work->routes->len > 0)
        return 0;
    for (guint row = 1; row < tf_log_count(log); row++) {
        const TfState ends[] = {tf_log_get_state(log, row - 1), tf_log_get_state(log, row)};
        if (tf_space_find_edge(self->space, &ends[0], &ends[1], &(TfEdge){0}))
            continue;
        if (found > 0)
            return 0;
        found = row;
    }
    return found;
}

static bool has_passed_goal(const TfCase *self, const TfLog *log, guint end)
{
    for (guint row = 0; row < end; row++) {
        const TfState state = tf_log_get_state(log, row);
        if (tf_problem_is_goal(self->task->problem, &state))
            return true;
    }
    return false;
}

void tf_judge_wrong_start(TfCase *self, const TfLog *log)
{
    const TfProblem *problem = self->task->problem;
    const TfState first = tf_log_get_state(log, 0);
    bool has_start = false;
    for (guint row = 1; row < tf_log_count(log); row++) {
        const TfState state = tf_log_get_state(log, row);
        has_start |= tf_state_equal(&state, &problem->start);
    }
    TF_SAY_OF_SEARCH(_("Your expansions begin with %s, but the start is %s."),
                     tf_word_state(problem, &first).text, tf_word_state(problem, &problem->start).text);
    tf_finding_doubt(&self->check->search);
    if (!has_start && !tf_space_find_edge(self->space, &problem->start, &first, &(TfEdge){0}))
        self->check->other_problem = tf_problem_move_ends(problem, &first, NULL);
}

/* The row after the candidate's subspace follows from none before it. */
void tf_judge_stray(TfCase *self, const TfCandidate *candidate)
{
    const TfLog *log = candidate->log;
    const guint row = candidate->subspace->numbers->len;
    const bool is_state = row < tf_log_count(log);
    g_autoptr(GString) detail = g_string_new(is_state ? "" : log->refused.reason);
    const bool is_fault = !is_state || !self->checker->explain_stray ||
                          self->checker->explain_stray(self->space, log, row, detail);
    const bool lacks_start = row == 1 && tf_log_get_row(log, 0)->first_line == 0;
    /* Without tags, the goal from which the other side grows may be taken for a heading, and be left out. */
    const bool may_lack_goal = tf_options_have(&self->options, TF_TRAIT_TWO_SIDED);
    if ((self->work->has_gap && detail->len == 0) || lacks_start ||
        (!tf_log_is_stated(log) && (!is_fault || may_lack_goal || has_passed_goal(self, log, row)))) {
        TF_SAY_OF_SEARCH(_("The state in line %u follows from none before it, so the order was not checked."),
                         tf_log_get_row(log, row)->first_line);
        tf_ask_for_tags(self);
        return;
    }
    const TfState state = is_state ? tf_log_get_state(log, row) : (TfState){0};
    TfFinding *finding = find_sole_break(self, log) ? &self->check->path : &self->check->search;
    tf_take_log(self, log);
    tf_case_fault(self, finding, TF_CAUSE_ILLEGAL_MOVE, row + 1);
    tf_text_add_sentence(
        finding->text, _("No legal move leads from your earlier states to number %s, which is %s."),
        TF_COUNT(row + 1), is_state ? tf_word_state(self->task->problem, &state).text : log->refused.text);
    if (detail->len > 0)
        tf_text_add_sentence(finding->text, "%s", detail->str);
    if (candidate->wrong_h.is_found)
        tf_blame_score(self, log, candidate->wrong_h);
    if (candidate->right.search)
        tf_show_divergence(self, candidate, NULL);
}

/* Whether the log goes by families: all the new successors of one state, then those of another. */
static bool may_list_successors(const TfCandidate *candidate)
{
    enum { FEWEST_ROWS = 8 };
    const TfSubspace *subspace = candidate->subspace;
    const guint count = subspace->numbers->len;
    g_autofree guint *rows = g_new0(guint, subspace->states->len); /* from 1 */
    for (guint row = 0; row < count; row++)
        rows[tf_subspace_get_number(subspace, row)] = row + 1;
    g_autofree guint *family_ends = g_new0(guint, count + 1); /* by the row, from 1, that begins it */
    for (guint row = 0; row < count; row++) {
        const TfState state = tf_state_from_number(tf_subspace_get_number(subspace, row));
        TfEdges edges;
        tf_space_list_edges(subspace->space, &state, TF_FORWARDS, &edges);
        guint last = 0;
        bool is_whole = true;
        for (guint i = 0; i < edges.count; i++) {
            is_whole &= rows[edges.at[i].to] > 0;
            last = MAX(last, rows[edges.at[i].to]);
        }
        for (guint first = last, n = 0; is_whole && first > row + 1 && n < edges.count; first--, n++) {
            bool is_child = false;
            for (guint i = 0; i < edges.count; i++)
                is_child |= rows[edges.at[i].to] == first;
            if (!is_child)
                break;
            family_ends[first] = MAX(family_ends[first], last);
        }
    }
    guint next = 2;
    while (next <= count && family_ends[next] > 0)
        next = family_ends[next] + 1;
    return count >= FEWEST_ROWS && next + subspace->space->most_edges > count + 1;
}

/* Whether the log might be something other than the expansions, or only a part of them. */
static bool is_uncertain(const TfCase *self, const TfCandidate *candidate)
{
    const TfLog *log = candidate->log;
    if (tf_log_is_stated(log))
        return self->work->has_gap;
    return self->work->has_gap || log->source != TF_LOG_FOUND || candidate->subspace->has_repeats ||
           has_passed_goal(self, log, candidate->right.row) ||
           (candidate->right.flaw == TF_FLAW_PICK && may_list_successors(candidate));
}

static bool is_right_but_for_repeats(const TfCase *self, const TfCandidate *candidate)
{
    TfTrial trial = candidate->trial;
    trial.ignores_repeats = true;
    if (!candidate->subspace->has_repeats || tf_options_search_tree(&self->options))
        return false;
    g_auto(TfFollowing) following = tf_follow(self, &trial);
    return following.flaw == TF_FLAW_NONE;
}

static bool begins_again(const TfCandidate *candidate)
{
    const guint row = candidate->right.row;
    return row > 0 && row < candidate->subspace->numbers->len && candidate->right.is_complete &&
           tf_subspace_get_number(candidate->subspace, row) ==
               candidate->subspace->space->problem->start.number;
}

static void blame_unexplained(TfCase *self, const TfCandidate *candidate)
{
    const TfFollowing *right = &candidate->right;
    const TfLog *log = candidate->log;
    const guint row = find_sole_break(self, log);
    if (row > 0) {
        const TfState ends[] = {tf_log_get_state(log, row - 1), tf_log_get_state(log, row)};
        tf_case_fault(self, &self->check->path, TF_CAUSE_ILLEGAL_MOVE, row + 1);
        TF_SAY_OF_PATH(_("Your path goes from %s to %s, and no move does that."),
                       tf_word_state(self->task->problem, &ends[0]).text,
                       tf_word_state(self->task->problem, &ends[1]).text);
        TF_SAY_OF_SEARCH(_("If these are your expansions and not a path, they are wrong too."));
    } else if (right->flaw == TF_FLAW_STOPS && log->source != TF_LOG_LISTED && !self->work->denies_solution) {
        tf_finding_doubt(&self->check->search); /* a program may print only its first steps */
        TF_SAY_OF_SEARCH(_("Every expansion so far is one that this search may make."));
    } else if (tf_options_have(&self->options, TF_TRAIT_TWO_SIDED)) {
        tf_finding_doubt(&self->check->search);
        TF_SAY_OF_SEARCH(_("The states that were read do not show two sides that take turns by whole layers, "
                           "so their order was not checked."));
        return;
    } else {
        tf_case_fault(self, &self->check->search, TF_CAUSE_OTHER, right->row + 1);
    }
    tf_tell_flaw(self, candidate, right);
    if (right->flaw == TF_FLAW_PICK && row == 0 && log->source != TF_LOG_LISTED &&
        tf_options_use_h(&self->options) && !tf_log_prints(log, TF_PRINTED_H))
        TF_SAY_OF_SEARCH(
            _("Print g= and h= with each state to learn whether the fault is in them or in the queue."));
    tf_show_divergence(self, candidate, NULL);
}

static void judge_unexplained(TfCase *self, const TfCandidate *candidate)
{
    const TfLog *log = candidate->log;
    if (begins_again(candidate)) {
        tf_finding_doubt(&self->check->search);
        TF_SAY_OF_SEARCH(_("The work holds several runs. Check one at a time."));
    } else if (is_uncertain(self, candidate) && !tf_log_is_stated(log) && !find_sole_break(self, log)) {
        self->check->n_expansions = -1;
        self->log = NULL;
        TF_SAY_OF_SEARCH(
            _("It is not clear which of the states are your expansions. If they are those written as in "
              "line %u, there is a fault."),
            tf_log_get_row(log, 1)->first_line);
        tf_tell_flaw(self, candidate, &candidate->right);
        tf_ask_for_tags(self);
    } else if (is_right_but_for_repeats(self, candidate)) {
        tf_object_to_repeats(self, candidate);
    } else if (self->work->has_gap) {
        tf_finding_doubt(&self->check->search);
        TF_SAY_OF_SEARCH(_("Some expansions were left out, so their order was not checked."));
    } else {
        blame_unexplained(self, candidate);
    }
}

/* The log that keeps to the rules for longest is taken for the expansions. */
static const TfCandidate *choose_best(const GPtrArray *candidates)
{
    const TfCandidate *best = candidates->pdata[0];
    for (guint i = 1; i < candidates->len; i++) {
        const TfCandidate *other = candidates->pdata[i];
        const bool is_cleaner = best->subspace->has_repeats && !other->subspace->has_repeats &&
                                other->right.row >= best->right.row;
        if (other->right.flaw != TF_FLAW_NONE && (other->right.row > best->right.row || is_cleaner))
            best = other;
    }
    return best;
}

bool tf_candidate_has_stray(const TfCandidate *candidate)
{
    return candidate->subspace->numbers->len < tf_log_count(candidate->log) || candidate->log->refused.reason;
}

static bool blame_any_known_bug(TfCase *self, const GPtrArray *candidates)
{
    for (guint i = 0; i < candidates->len; i++) {
        const TfCandidate *candidate = candidates->pdata[i];
        tf_take_log(self, candidate->log);
        if (candidate->right.flaw != TF_FLAW_NONE && !tf_candidate_has_stray(candidate) &&
            !candidate->wrong_h.is_found && tf_blame_known_bug(self, candidate))
            return true;
    }
    return false;
}

/* All nodes with an infinite f tie, even copies of one state, and what follows depends on which was taken. */
static bool expands_hopeless_state(const TfCandidate *candidate)
{
    for (guint row = 0; candidate->heuristic && !candidate->wrong_h.is_found &&
                        row < MIN(candidate->right.row + 1, candidate->subspace->numbers->len);
         row++) {
        const TfState state = tf_log_get_state(candidate->log, row);
        const bool is_sound = row < candidate->right.row || (candidate->right.flaw == TF_FLAW_SCORE &&
                                                             candidate->right.score.name == TF_PRINTED_G);
        if (row > 0 && is_sound && tf_heuristic_estimate(candidate->heuristic, &state) == TF_INFINITE)
            return true;
    }
    return false;
}

void tf_judge_wrong_order(TfCase *self, const GPtrArray *candidates)
{
    const TfCandidate *best = choose_best(candidates);
    if (self->thoroughness == TF_JUDGE_BRIEFLY) {
        tf_finding_doubt(&self->check->search);
        return;
    }
    if (best->right.flaw == TF_FLAW_LIMIT && !best->wrong_h.is_found) {
        tf_take_log(self, best->log);
        tf_case_give_up(self, &self->check->search, tf_search_get_status(best->right.search));
        return;
    }
    if (tf_options_use_f(&self->options) && !tf_candidate_has_stray(best) && expands_hopeless_state(best)) {
        tf_take_log(self, best->log);
        tf_finding_doubt(&self->check->search);
        TF_SAY_OF_SEARCH(_(
            "Your search expands a state whose h is infinite, and its order was not checked from there on."));
        return;
    }
    if (!self->work->has_gap && blame_any_known_bug(self, candidates))
        return;
    self->check->n_expansions = -1;
    self->log = NULL;
    if (tf_candidate_has_stray(best)) {
        tf_judge_stray(self, best);
        return;
    }
    tf_take_log(self, best->log);
    /* Only an answer, or a claim that there is no solution, shows that a search has really stopped. */
    const bool may_be_cut = best->right.flaw == TF_FLAW_STOPS && best->log->source != TF_LOG_LISTED &&
                            !self->work->denies_solution;
    if (best->wrong_h.is_found)
        tf_blame_h(self, best);
    else if (may_be_cut || self->work->has_gap || begins_again(best) || !tf_blame_other_search(self, best))
        judge_unexplained(self, best);
}
