#include "check/judge/case.h"

enum { BATCH = 64, MOST_ENDINGS = 8 };

/* The ways in which programs handle duplicates that show in the order of expansions. Ties are left to the
 * guide.
 */
static const struct {
    TfDuplicates duplicates;
    bool reopen;
} RULES[] = {{TF_DROP_SEEN, true},   {TF_DROP_SEEN, false},   {TF_DROP_LATE, true},
             {TF_DROP_PARENT, true}, {TF_DROP_ON_PATH, true}, {TF_DROP_NONE, true}};

/* A state that comes again is expanded again if the rules allow that. Otherwise it is a copy that was
 * skipped. */
static GArray *list_picks(const TfTrial *trial, const TfOptions *options)
{
    const TfSubspace *subspace = trial->subspace;
    const bool may_reopen = tf_options_keep_cheaper(options) && options->reopen;
    GArray *picks = g_array_sized_new(FALSE, FALSE, sizeof(guint), subspace->numbers->len);
    g_autofree TfAmount *best_g = g_new(TfAmount, subspace->states->len);
    g_autofree bool *is_closed = g_new0(bool, subspace->states->len);
    for (guint number = 0; number < subspace->states->len; number++)
        best_g[number] = number == subspace->space->problem->start.number ? 0 : TF_INFINITE;
    for (guint row = 0; row < subspace->numbers->len; row++) {
        const guint32 number = tf_subspace_get_number(subspace, row);
        if (is_closed[number] && !tf_options_search_tree(options))
            continue;
        is_closed[number] = true;
        g_array_append_val(picks, row);
        if (!may_reopen || !subspace->has_repeats)
            continue;
        const TfState state = tf_state_from_number(number);
        TfEdges edges;
        tf_space_list_edges(trial->space ? trial->space : subspace->space, &state, TF_FORWARDS, &edges);
        for (const TfEdge *edge = edges.at; edge < edges.at + edges.count; edge++) {
            const TfAmount g = tf_amount_add(best_g[number], edge->cost);
            is_closed[edge->to] &= g >= best_g[edge->to];
            best_g[edge->to] = MIN(best_g[edge->to], g);
        }
    }
    return picks;
}

static guint get_pick(const TfFollowing *self, guint index)
{
    return g_array_index(self->picks, guint, index);
}

/* `ending` is a goal to pick after the log, or NULL. */
static TfSearch *run(const TfCase *check, const TfTrial *trial, const TfFollowing *self,
                     const TfState *ending)
{
    const guint count = self->picks->len;
    g_autoptr(GArray) guide = tf_states_new(1);
    for (guint i = 0; i < count; i++) {
        const TfState state =
            tf_state_from_number(tf_subspace_get_number(trial->subspace, get_pick(self, i)));
        tf_states_add(guide, &state);
    }
    if (ending)
        tf_states_add(guide, ending);
    const bool uses_h = tf_options_use_h(&self->options);
    g_autoptr(TfHeuristic) heuristic =
        tf_subspace_adapt(trial->subspace, uses_h ? trial->heuristic : NULL, uses_h ? trial->given_h : NULL);
    TfOptions options = self->options;
    options.kind = trial->subspace->space->problem->kind;
    options.guide = (TfGuide){guide};
    TfSearch *search =
        tf_case_start(check, trial->space ? trial->space : trial->subspace->space, &options, heuristic);
    const TfSummary *summary = tf_search_get_summary(search);
    while (summary->status == TF_RUNNING && summary->counts.expanded < count && !summary->first_stray &&
           !tf_progress_is_cancelled(check->task->progress))
        tf_search_advance(search, MIN(BATCH, count - summary->counts.expanded));
    return search;
}

static bool has_ended(const TfSearch *search)
{
    const TfSummary *summary = tf_search_get_summary(search);
    return !summary->first_stray && summary->status != TF_RUNNING && !tf_status_is_limit(summary->status);
}

/* A log may leave out the goal, and then it is complete if some way of breaking ties picks one next. */
static TfSearch *run_to_end(const TfCase *check, const TfTrial *trial, const TfFollowing *self)
{
    const TfProblem *problem = trial->subspace->space->problem;
    const bool needs_ending = !tf_log_ends_at_goal(trial->log, check->task->problem);
    for (guint i = 0; needs_ending && i < MIN(problem->goals->len, MOST_ENDINGS); i++) {
        g_autoptr(TfSearch) search = run(check, trial, self, tf_problem_get_goal(problem, i));
        if (has_ended(search) || tf_search_get_counts(search)->expanded < self->picks->len)
            return g_steal_pointer(&search);
    }
    return run(check, trial, self, NULL);
}

TfView *tf_following_view(const TfFollowing *self, guint n_picks)
{
    TfView *view = tf_view_new(self->search);
    tf_view_seek(view, (TfMoment){n_picks, 0});
    return view;
}

TfNodeId tf_find_next_pick(const TfView *view)
{
    g_autofree bool *is_closed = g_new0(bool, view->problem->n_numbers);
    for (TfNodeId id = 0; tf_options_skip_closed(view->options) && id < view->n_nodes; id++)
        is_closed[tf_view_get_state(view, id).number] |= tf_view_get_node(view, id).expanded_at > 0;
    TfNodeId best = TF_NO_NODE;
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        if (tf_view_get_node(view, id).state == TF_NODE_OPEN &&
            !is_closed[tf_view_get_state(view, id).number] &&
            (best == TF_NO_NODE || tf_view_precedes(view, id, best)))
            best = id;
    return best;
}

/* The node of a sound pick, counted from 0. TF_NO_NODE for one that ends a search without a solution. */
static TfNodeId find_picked(const TfView *view, guint index)
{
    return index < view->counts.expanded ? tf_view_find_expanded(view, index + 1) : view->solution[0];
}

/* Whether `copy` comes out of OPEN no later than `next`, under some way of breaking ties. */
static bool is_due(const TfOptions *options, const TfNodeInfo *copy, const TfNodeInfo *next)
{
    switch (options->algorithm->pick) {
    case TF_PICK_OLDEST: return copy->depth <= next->depth;
    case TF_PICK_DEEPEST:
    case TF_PICK_BEST_CHILD: return copy->generated_at >= next->generated_at;
    default: return copy->score <= tf_amount_add(next->score, TF_GUIDE_TOLERANCE);
    }
}

/* Each row that is no pick needs a copy of its own that is due. Returns the first without one, or G_MAXUINT.
 */
static guint find_false_copy(const TfFollowing *self, const TfSubspace *subspace, const TfView *view)
{
    g_autofree TfNodeId *firsts = g_new(TfNodeId, subspace->states->len);
    g_autofree TfNodeId *nexts = g_new(TfNodeId, view->n_nodes);
    memset(firsts, 0xff, subspace->states->len * sizeof *firsts);
    for (TfNodeId id = view->n_nodes; id-- > 0;) {
        const guint32 number = tf_view_get_state(view, id).number;
        nexts[id] = firsts[number];
        firsts[number] = tf_view_get_node(view, id).expanded_at == 0 ? id : firsts[number];
    }
    for (guint row = 0, n_picks = 0; row < subspace->numbers->len && n_picks <= self->n_sound; row++) {
        if (n_picks < self->picks->len && get_pick(self, n_picks) == row) {
            n_picks++;
            continue;
        }
        const TfNodeId next_id = n_picks < self->n_sound ? find_picked(view, n_picks) : TF_NO_NODE;
        const TfNodeInfo next = next_id == TF_NO_NODE ? (TfNodeInfo){0} : tf_view_get_node(view, next_id);
        TfNodeId *link = &firsts[tf_subspace_get_number(subspace, row)];
        for (; *link != TF_NO_NODE; link = &nexts[*link]) {
            const TfNodeInfo copy = tf_view_get_node(view, *link);
            if (copy.generated_at <= n_picks &&
                (next_id == TF_NO_NODE || is_due(&self->options, &copy, &next)))
                break;
        }
        if (*link == TF_NO_NODE)
            return row;
        *link = nexts[*link];
    }
    return G_MAXUINT;
}

/* Only a search that goes by g has one true g for each pick. */
static TfWrongScore find_wrong_sum(const TfFollowing *self, const TfTrial *trial, const TfView *view)
{
    const TfScoring scoring = {trial->log, &self->options, trial->given_h ? NULL : trial->heuristic,
                               trial->ignores_f};
    if (self->options.algorithm->pick != TF_PICK_LOWEST_F)
        return tf_find_unfounded_sum(&scoring, trial->subspace);
    TfWrongScore wrong = {0};
    for (guint i = 0; i < self->n_sound && !wrong.is_found; i++)
        if (find_picked(view, i) != TF_NO_NODE)
            wrong = tf_find_wrong_sum(&scoring, get_pick(self, i),
                                      tf_view_get_node(view, find_picked(view, i)).g);
    const bool has_copies = self->picks->len < trial->subspace->numbers->len;
    return !wrong.is_found && has_copies ? tf_find_unfounded_sum(&scoring, trial->subspace) : wrong;
}

static void note_flaw(TfFollowing *self, TfFlaw flaw, guint row)
{
    if (self->flaw == TF_FLAW_NONE || row < self->row) {
        self->flaw = flaw;
        self->row = row;
    }
}

/* A search that has ended may be followed by the state that ended it, and by nothing else. */
static guint count_sound(const TfFollowing *self, const TfTrial *trial)
{
    const TfSummary *summary = tf_search_get_summary(self->search);
    const guint n_expanded = (guint)summary->counts.expanded;
    if (summary->first_stray || n_expanded >= self->picks->len)
        return (guint)MIN(summary->first_stray ? summary->first_stray - 1 : n_expanded, self->picks->len);
    const TfState next =
        tf_state_from_number(tf_subspace_get_number(trial->subspace, get_pick(self, n_expanded)));
    const bool is_goal =
        tf_problem_is_goal(summary->problem, &next) || tf_state_equal(&next, &summary->ending.meeting);
    return n_expanded + (summary->status == TF_STUCK || (summary->status == TF_SOLVED && is_goal) ? 1 : 0);
}

static TfFollowing follow_once(const TfCase *check, const TfTrial *trial, const TfOptions *options)
{
    TfFollowing self = {*options, .picks = list_picks(trial, options)};
    const guint n_linked = trial->subspace->numbers->len;
    self.search = run_to_end(check, trial, &self);
    self.n_sound = count_sound(&self, trial);
    self.is_complete = has_ended(self.search);
    const TfSummary *summary = tf_search_get_summary(self.search);
    if (self.n_sound < self.picks->len)
        note_flaw(&self, summary->first_stray || self.is_complete ? TF_FLAW_PICK : TF_FLAW_LIMIT,
                  get_pick(&self, self.n_sound));
    if (n_linked < tf_log_count(trial->log) || trial->log->refused.reason)
        note_flaw(&self, TF_FLAW_PICK, n_linked);
    if (trial->must_end && !self.is_complete)
        note_flaw(&self, tf_status_is_limit(summary->status) ? TF_FLAW_LIMIT : TF_FLAW_STOPS, n_linked);

    g_autoptr(TfView) view = tf_following_view(&self, G_MAXUINT);
    const guint false_copy = self.picks->len < n_linked && !trial->ignores_repeats
                                 ? find_false_copy(&self, trial->subspace, view)
                                 : G_MAXUINT;
    if (false_copy != G_MAXUINT)
        note_flaw(&self, TF_FLAW_PICK, false_copy);
    if (tf_log_has_scores(trial->log))
        self.score = find_wrong_sum(&self, trial, view);
    if (self.score.is_found)
        note_flaw(&self, TF_FLAW_SCORE, self.score.row);
    return self;
}

static bool is_better(const TfFollowing *self, const TfFollowing *other)
{
    if (self->flaw == TF_FLAW_NONE)
        return other->flaw != TF_FLAW_NONE || (self->is_complete && !other->is_complete);
    return other->flaw != TF_FLAW_NONE && self->row > other->row;
}

/* Other rules can complete a log only if it has come to a goal, or has left nothing to expand. */
static bool is_settled(const TfFollowing *self, const TfSubspace *subspace)
{
    const bool may_end =
        subspace->space->problem->goals->len > 0 || self->picks->len >= subspace->states->len;
    return self->flaw == TF_FLAW_NONE && (self->is_complete || !may_end);
}

static void try_options(const TfCase *check, const TfTrial *trial, const TfOptions *options,
                        TfFollowing *best)
{
    if (is_settled(best, trial->subspace))
        return;
    TfFollowing other = follow_once(check, trial, options);
    const bool wins = is_better(&other, best);
    tf_following_clear(wins ? best : &other);
    *best = wins ? other : *best;
}

/* The goal test shows only once a goal has been generated. */
static void try_other_goal_test(const TfCase *check, const TfTrial *trial, TfOptions options,
                                TfFollowing *best)
{
    options.goal_test = options.goal_test == TF_TEST_ON_PICK ? TF_TEST_ON_GENERATE : TF_TEST_ON_PICK;
    if (!trial->keeps_goal_test && tf_options_use(&options, TF_OPTION_GOAL_TEST) &&
        trial->subspace->space->problem->goals->len > 0)
        try_options(check, trial, &options, best);
}

TfFollowing tf_follow(const TfCase *check, const TfTrial *trial)
{
    const TfOptions *given = &trial->options;
    const bool is_fixed =
        !tf_options_use(given, TF_OPTION_DUPLICATES) ||
        (given->duplicates == TF_DROP_ALL_BUT_FIRST && check->options.duplicates != given->duplicates);
    /* Unless it dives, a tree search that repeats no state is a graph search as well. */
    const bool dives =
        given->algorithm->pick == TF_PICK_DEEPEST || given->algorithm->pick == TF_PICK_BEST_CHILD;
    const bool may_be_tree = (dives || trial->subspace->has_repeats) && !trial->ignores_repeats;
    TfFollowing best = follow_once(check, trial, given);
    try_other_goal_test(check, trial, *given, &best);
    for (gsize i = 0; !is_fixed && i < G_N_ELEMENTS(RULES); i++) {
        TfOptions options = *given;
        options.duplicates = RULES[i].duplicates;
        options.reopen = RULES[i].reopen;
        if ((options.duplicates == given->duplicates && options.reopen == given->reopen) ||
            (!options.reopen && !tf_options_use(given, TF_OPTION_REOPEN)) ||
            (tf_options_search_tree(&options) && !may_be_tree))
            continue;
        try_options(check, trial, &options, &best);
        try_other_goal_test(check, trial, options, &best);
    }
    return best;
}

void tf_following_clear(TfFollowing *self)
{
    g_clear_pointer(&self->search, tf_search_free);
    g_clear_pointer(&self->picks, g_array_unref);
}
