/* Why is a log wrong? A bug is named only if it explains the whole of it. */
#include "check/judge/known-bugs.h"
#include "check/judge/missing-move.h"
#include "check/judge/replay.h"
#include "explain/wording.h"

enum { MOST_MISSING_MOVES = 6, FEWEST_TO_RECOGNISE = 8 /* expansions of a run that does not end */ };

static TfName name_row(const TfCase *self, const TfLog *log, guint row)
{
    const TfState state = tf_log_get_state(log, row);
    return tf_word_state(self->task->problem, &state);
}

static TfName name_node(const TfCase *self, const TfCandidate *candidate, const TfView *view, TfNodeId id)
{
    const TfState state = tf_subspace_get_state(candidate->subspace, tf_view_get_state(view, id).number);
    return tf_word_state(self->task->problem, &state);
}

static char *word_scores(const TfView *view, TfNodeId id)
{
    const TfNodeInfo node = tf_view_get_node(view, id);
    const TfPick pick = view->options->algorithm->pick;
    return pick == TF_PICK_OLDEST || pick == TF_PICK_DEEPEST ? g_strdup_printf(_("depth %u"), node.depth)
                                                             : tf_word_scores(view->options, &node);
}

static void tell_score(TfCase *self, const TfLog *log, TfWrongScore wrong)
{
    TF_SAY_OF_SEARCH(_("At expansion %s, on %s, you print %s = %s. It should be %s."),
                     TF_COUNT(wrong.row + 1), name_row(self, log, wrong.row).text,
                     tf_score_get_letter(wrong.name),
                     TF_PRINTED(tf_log_get_row(log, wrong.row)->scores[wrong.name]), TF_AMOUNT(wrong.truth));
}

static guint count_picks_before(const TfFollowing *following, guint row)
{
    guint count = 0;
    while (count < following->picks->len && g_array_index(following->picks, guint, count) < row)
        count++;
    return count;
}

static void tell_pick(TfCase *self, const TfCandidate *candidate, const TfFollowing *following)
{
    const guint row = following->row;
    const guint n_before = count_picks_before(following, row);
    const TfShortText number = tf_format_count(row + 1);
    const TfName name = name_row(self, candidate->log, row);
    const TfState state = tf_state_from_number(tf_subspace_get_number(candidate->subspace, row));
    g_autoptr(TfView) view = tf_following_view(following, n_before);
    const TfNodeId taken = tf_view_find_state(view, &state);
    const TfNodeId best = tf_find_next_pick(view);
    const bool is_pick =
        n_before < following->picks->len && g_array_index(following->picks, guint, n_before) == row;
    if (following->is_complete && n_before >= tf_search_get_counts(following->search)->expanded) {
        TF_SAY_OF_SEARCH(_("The search should end before expansion %s, but yours goes on."), number.text);
    } else if (!is_pick) {
        TF_SAY_OF_SEARCH(_("Expansion %s takes %s again, though no cheaper path to it was found."),
                         number.text, name.text);
    } else if (taken == TF_NO_NODE || best == TF_NO_NODE ||
               tf_view_get_node(view, taken).state != TF_NODE_OPEN) {
        TF_SAY_OF_SEARCH(_("Expansion %s takes %s, which is not in OPEN then."), number.text, name.text);
    } else {
        g_autofree char *own = word_scores(view, taken);
        g_autofree char *other = word_scores(view, best);
        TF_SAY_OF_SEARCH(_("Expansion %s takes %s (%s), while %s (%s) should go first."), number.text,
                         name.text, own, name_node(self, candidate, view, best).text, other);
    }
}

static void tell_stop(TfCase *self, const TfCandidate *candidate, const TfFollowing *following)
{
    g_autoptr(TfView) view = tf_following_view(following, following->picks->len);
    const TfNodeId next = tf_find_next_pick(view);
    if (next != TF_NO_NODE)
        TF_SAY_OF_SEARCH(
            _("Your expansions stop before the search ends: %s is still in OPEN, and comes next."),
            name_node(self, candidate, view, next).text);
}

void tf_tell_flaw(TfCase *self, const TfCandidate *candidate, const TfFollowing *following)
{
    if (following->flaw == TF_FLAW_SCORE)
        tell_score(self, candidate->log, following->score);
    else if (following->flaw == TF_FLAW_PICK && following->row < candidate->subspace->numbers->len)
        tell_pick(self, candidate, following);
    else if (following->flaw == TF_FLAW_STOPS || following->flaw == TF_FLAW_NONE)
        tell_stop(self, candidate, following);
}

void tf_blame_score(TfCase *self, const TfLog *log, TfWrongScore wrong)
{
    tf_case_fault(self, &self->check->search, TF_CAUSE_OTHER, wrong.row + 1);
    tell_score(self, log, wrong);
    tf_show_wrong_score(self, log, wrong);
}

void tf_offer_search(TfCase *self, const TfOptions *options)
{
    g_autofree char *name = tf_word_search_in_full(options, (const TfOptions *const[]){&self->options}, 1);
    g_clear_pointer(&self->check->other_search, tf_spec_free);
    self->check->other_search = tf_case_make_spec(self, options);
    TF_SAY_OF_SEARCH(_("It is a correct run of another search: %s."), name);
}

static void give_example_of_h(TfCase *self, const TfCandidate *candidate, const TfHeuristic *used)
{
    const TfLog *log = candidate->log;
    for (guint row = 0; row < tf_log_count(log); row++) {
        const TfState state = tf_log_get_state(log, row);
        const TfAmount right_h = tf_heuristic_estimate(candidate->heuristic, &state);
        const TfAmount their_h = tf_heuristic_estimate(used, &state);
        if (right_h == their_h)
            continue;
        TF_SAY_OF_SEARCH(_("For %s that gives %s, and the right h (%s) is %s."),
                         name_row(self, log, row).text, TF_AMOUNT(their_h),
                         tf_word_heuristic(self->task->problem, self->options.heuristic), TF_AMOUNT(right_h));
        return;
    }
}

static void name_heuristic_bug(TfCase *self, const TfHeuristicBug *bug)
{
    g_autofree char *goals = tf_problem_name_goals(bug->heuristic->space->problem);
    if (bug->has_other_goal)
        TF_SAY_OF_SEARCH(_("Your h measures the way to another goal: %s."), goals);
    else if (bug->cause == TF_CAUSE_BLANK_COUNTED)
        TF_SAY_OF_SEARCH(_("Your h counts the blank. Skip tile 0 when you add it up."));
    else
        TF_SAY_OF_SEARCH(_("Your h is another heuristic: %s."),
                         tf_word_heuristic(self->task->problem, bug->heuristic->text));
}

/* Either may be NULL. */
static TfFollowing follow_with(const TfCase *self, const TfTrial *base, const TfQueueBug *queue,
                               const TfHeuristicBug *h)
{
    TfTrial trial = *base;
    trial.heuristic = h ? h->heuristic : trial.heuristic;
    if (queue) {
        trial.options = tf_case_vary(self, queue->options.algorithm, trial.heuristic);
        trial.options.duplicates = queue->options.duplicates;
    } else {
        trial.options = tf_case_vary(self, self->options.algorithm, trial.heuristic);
    }
    return tf_follow(self, &trial);
}

/* A few states picked out of many can fit anything. They count if they are a whole run, or one in several. */
bool tf_candidate_has_weight(const TfCase *self, const TfCandidate *candidate, const TfFollowing *following)
{
    enum { MOST_STATES_AN_EXPANSION = 6 };
    const guint n_states = tf_log_count(tf_work_get_log(self->work, 0));
    const guint count = tf_log_count(candidate->log);
    const TfLogSource source = candidate->log->source;
    /* The start may come again within one run, so only the goal shows that a run is over. */
    if (source == TF_LOG_RUN && !tf_log_ends_at_goal(candidate->log, self->task->problem))
        return false;
    return (source != TF_LOG_ALIKE && source != TF_LOG_RUN) || following->is_complete ||
           (source == TF_LOG_ALIKE && count > 2 && MOST_STATES_AN_EXPANSION * count >= n_states &&
            2 * count <= n_states);
}

static bool try_bugs(TfCase *self, const TfCandidate *candidate, const TfQueueBug *queue,
                     const TfHeuristicBug *h)
{
    g_assert(queue || h);
    g_auto(TfFollowing) buggy = follow_with(self, &candidate->trial, queue, h);
    if (buggy.flaw != TF_FLAW_NONE || !tf_candidate_has_weight(self, candidate, &buggy))
        return false;
    tf_case_fault(self, &self->check->search, h ? h->cause : queue->cause, candidate->right.row + 1);
    self->check->is_complete |= buggy.is_complete;
    if (h) {
        name_heuristic_bug(self, h);
        give_example_of_h(self, candidate, h->heuristic);
    }
    if (queue)
        TF_SAY_OF_SEARCH("%s", queue->sentence);
    tf_tell_flaw(self, candidate, &candidate->right);
    if ((!queue || queue->is_search) && (!h || h->cause == TF_CAUSE_OTHER_HEURISTIC))
        tf_offer_search(self, &buggy.options);
    tf_show_divergence(self, candidate, &buggy);
    return true;
}

bool tf_blame_known_bug(TfCase *self, const TfCandidate *candidate)
{
    const bool knows_h = tf_log_prints(candidate->log, TF_PRINTED_H);
    g_autoptr(GArray) queue_bugs = tf_list_queue_bugs(self);
    const TfQueueBug *queues = (const TfQueueBug *)queue_bugs->data;
    for (guint i = 0; i < queue_bugs->len; i++)
        if (try_bugs(self, candidate, &queues[i], NULL))
            return true;
    if (knows_h)
        return false;
    g_autoptr(GArray) h_bugs = tf_list_heuristic_bugs(self);
    for (guint k = 0; k < h_bugs->len; k++)
        if (try_bugs(self, candidate, NULL, &g_array_index(h_bugs, TfHeuristicBug, k)))
            return true;
    /* Some pair of bugs explains nearly any short order. */
    for (guint i = 0; tf_log_count(candidate->log) >= 2 * FEWEST_TO_RECOGNISE && i < queue_bugs->len; i++)
        for (guint k = 0; tf_options_use_h(&queues[i].options) && k < h_bugs->len; k++)
            if (try_bugs(self, candidate, &queues[i], &g_array_index(h_bugs, TfHeuristicBug, k)))
                return true;
    return false;
}

static bool try_algorithm(TfCase *self, const TfCandidate *candidate, const TfAlgorithm *algorithm)
{
    /* A search that goes by no score owes no f, and so would seem to explain any wrong one. */
    if (algorithm->score == TF_SCORE_G && algorithm->pick != TF_PICK_LOWEST_F &&
        candidate->right.flaw == TF_FLAW_SCORE)
        return false;
    TfTrial trial = candidate->trial;
    trial.options = tf_case_vary(self, algorithm, candidate->heuristic);
    g_autoptr(TfHeuristic) heuristic =
        tf_options_use_h(&trial.options) && candidate->heuristic
            ? tf_heuristic_ref(candidate->heuristic)
            : tf_case_make_heuristic(self, self->space, trial.options.heuristic);
    if (!heuristic || (tf_options_use_h(&trial.options) &&
                       tf_find_wrong_h(trial.log, tf_log_count(trial.log), heuristic).is_found))
        return false;
    /* A search that goes by no score takes any f, but a program that prints a wrong f has another fault. */
    const bool is_blind = !tf_options_use_h(&trial.options) && algorithm->pick != TF_PICK_LOWEST_F;
    const TfScoring scoring = {trial.log, &self->options, candidate->heuristic};
    if (is_blind && tf_options_use_f(&self->options) && tf_log_prints(trial.log, TF_PRINTED_F) &&
        tf_find_unfounded_sum(&scoring, candidate->subspace).is_found)
        return false;
    trial.heuristic = tf_options_use_h(&trial.options) ? heuristic : candidate->heuristic;
    g_auto(TfFollowing) other = {trial.options};
    if (tf_options_keep_open(&trial.options))
        other = tf_follow(self, &trial);
    else if (!candidate->subspace->has_repeats ||
             !tf_match_path_search(self, trial.log, heuristic, &other.options, &other.is_complete))
        return false;
    if (other.flaw != TF_FLAW_NONE || !tf_candidate_has_weight(self, candidate, &other) ||
        (!other.is_complete && tf_log_count(trial.log) < FEWEST_TO_RECOGNISE))
        return false;
    tf_case_fault(self, &self->check->search, TF_CAUSE_OTHER, candidate->right.row + 1);
    self->check->is_complete |= other.is_complete;
    tf_tell_flaw(self, candidate, &candidate->right);
    tf_offer_search(self, &other.options);
    tf_show_divergence(self, candidate, other.search ? &other : NULL);
    return true;
}

/* One that needs a limit, a width or two sides is not written by accident. */
static bool is_likely(const TfAlgorithm *algorithm, const TfKind *kind)
{
    return !tf_option_applies(TF_OPTION_DEPTH_LIMIT, algorithm, kind) &&
           !tf_option_applies(TF_OPTION_WIDTH, algorithm, kind) && !(algorithm->traits & TF_TRAIT_TWO_SIDED);
}

static bool try_algorithms(TfCase *self, const TfCandidate *candidate, bool dives)
{
    for (const TfAlgorithm *algorithm = tf_algorithms; algorithm < tf_algorithms + tf_n_algorithms;
         algorithm++)
        if (algorithm != self->options.algorithm && is_likely(algorithm, self->options.kind) &&
            dives == (algorithm->pick == TF_PICK_DEEPEST) && try_algorithm(self, candidate, algorithm))
            return true;
    return false;
}

/* What fits the fewest orders by chance comes first. A depth-first search may try its children in any order.
 */
bool tf_blame_other_search(TfCase *self, const TfCandidate *candidate)
{
    return try_algorithms(self, candidate, false) || tf_blame_missing_moves(self, candidate, 1) ||
           try_algorithms(self, candidate, true) ||
           tf_blame_missing_moves(self, candidate, MOST_MISSING_MOVES);
}

static bool prints_only_zero(const TfLog *log)
{
    for (guint row = 0; row < tf_log_count(log); row++)
        if (tf_log_get_row(log, row)->scores[TF_PRINTED_H].value != 0)
            return false;
    return true;
}

/* By number. A state whose h is not printed has one so high that it is never due. NULL if some h has been
 * rounded, since the order then does not follow from what is printed. */
static TfAmount *list_printed_h(const TfCandidate *candidate)
{
    const TfSubspace *subspace = candidate->subspace;
    g_autofree TfAmount *values = g_new(TfAmount, subspace->states->len);
    for (guint number = 0; number < subspace->states->len; number++)
        values[number] = TF_MAX_GIVEN_AMOUNT;
    for (guint row = 0; row < subspace->numbers->len; row++) {
        const TfPrinted h = tf_log_get_row(candidate->log, row)->scores[TF_PRINTED_H];
        if (!tf_printed_is_whole(h) || h.value > TF_MAX_GIVEN_AMOUNT ||
            (!h.is_given && row > 0 && row + 1 < subspace->numbers->len))
            return NULL;
        values[tf_subspace_get_number(subspace, row)] = h.value;
    }
    return g_steal_pointer(&values);
}

/* With its h granted, is the rest of the run right? `bug` is NULL if nothing but the printed values explains
 * h. */
static void judge_rest(TfCase *self, const TfCandidate *candidate, const TfHeuristicBug *bug)
{
    TfTrial trial = candidate->trial;
    trial.ignores_f = true;
    trial.must_end = false;
    g_autofree TfAmount *given = bug ? NULL : list_printed_h(candidate);
    g_auto(TfFollowing) by_true_h = bug ? (TfFollowing){0} : tf_follow(self, &trial);
    if (!bug && (!given || by_true_h.flaw == TF_FLAW_NONE)) {
        tf_show_divergence(self, candidate, NULL);
        return;
    }
    trial.given_h = given;
    g_auto(TfFollowing) theirs = follow_with(self, &trial, NULL, bug);
    g_autoptr(GArray) queue_bugs = tf_list_queue_bugs(self);
    const TfQueueBug *queue = NULL;
    for (guint i = 0; theirs.flaw != TF_FLAW_NONE && !trial.log->may_be_path && i < queue_bugs->len; i++) {
        TfFollowing buggy = follow_with(self, &trial, &g_array_index(queue_bugs, TfQueueBug, i), bug);
        tf_following_clear(buggy.flaw == TF_FLAW_NONE ? &theirs : &buggy);
        theirs = buggy.flaw == TF_FLAW_NONE ? buggy : theirs;
        queue = &g_array_index(queue_bugs, TfQueueBug, i);
    }
    if (theirs.flaw == TF_FLAW_SCORE || (theirs.flaw == TF_FLAW_PICK && !candidate->log->may_be_path)) {
        TF_SAY_OF_SEARCH(_("Even by your own h, there is another fault."));
        tf_tell_flaw(self, candidate, &theirs);
    } else if (theirs.flaw == TF_FLAW_NONE && queue) {
        TF_SAY_OF_SEARCH("%s", queue->sentence);
    } else if (theirs.flaw == TF_FLAW_NONE && !bug) {
        TF_SAY_OF_SEARCH(
            _("Your order follows from your own h, so look for the fault in h, and not in the queue."));
    }
    const bool is_explained = bug && theirs.flaw == TF_FLAW_NONE;
    if (is_explained && bug->cause == TF_CAUSE_OTHER_HEURISTIC && (!queue || queue->is_search))
        tf_offer_search(self, &theirs.options);
    tf_show_divergence(self, candidate, is_explained && !bug->has_other_goal ? &theirs : NULL);
}

/* A program that leaves h at 0 runs the blind search. */
static bool blame_zero_h(TfCase *self, const TfCandidate *candidate)
{
    if (!candidate->right.search || !tf_options_use_f(&self->options) || !prints_only_zero(candidate->log))
        return false;
    TfTrial trial = candidate->trial;
    trial.heuristic = NULL;
    trial.options = tf_case_vary(self, tf_find_algorithm(TF_PICK_LOWEST_F, TF_SCORE_G), NULL);
    g_auto(TfFollowing) blind = tf_follow(self, &trial);
    if (blind.flaw != TF_FLAW_NONE)
        return false;
    tf_case_fault(self, &self->check->search, TF_CAUSE_ORDERED_BY_G, candidate->wrong_h.row + 1);
    TF_SAY_OF_SEARCH(_("Your h is always 0, so your queue is ordered by g alone."));
    tell_score(self, candidate->log, candidate->wrong_h);
    tf_offer_search(self, &blind.options);
    tf_show_divergence(self, candidate, &blind);
    return true;
}

void tf_blame_h(TfCase *self, const TfCandidate *candidate)
{
    if (blame_zero_h(self, candidate))
        return;
    g_autoptr(GArray) bugs = tf_list_heuristic_bugs(self);
    const TfHeuristicBug *bug = NULL;
    for (guint i = 0; !bug && i < bugs->len; i++)
        if (!tf_find_wrong_h(candidate->log, candidate->subspace->numbers->len,
                             g_array_index(bugs, TfHeuristicBug, i).heuristic)
                 .is_found)
            bug = &g_array_index(bugs, TfHeuristicBug, i);
    tf_case_fault(self, &self->check->search, bug ? bug->cause : TF_CAUSE_OTHER, candidate->wrong_h.row + 1);
    if (bug)
        name_heuristic_bug(self, bug);
    tell_score(self, candidate->log, candidate->wrong_h);
    /* The order of a path says nothing of the queue. */
    const bool is_path =
        candidate->log->may_be_path && tf_log_ends_at_goal(candidate->log, self->task->problem);
    if (candidate->right.search && !is_path)
        judge_rest(self, candidate, bug);
    else
        tf_show_wrong_score(self, candidate->log, candidate->wrong_h);
}
