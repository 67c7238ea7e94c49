/* Which conventions give exactly the work, if any do? A path alone is no evidence of any. */
#include "check/judge/case.h"

/* For all the conventions together, and for one beyond the largest count. */
enum { MOST_STEPS = 12000000, SLACK = 8, FIRST_BATCH = 4, LARGEST_BATCH = 1024, SHORT_RUN = 200 };

typedef struct {
    TfCase *check;
    TfOptions base;
    GArray *orders; /* TfRules */
    guint64 reach, n_spent, most_spent;
    TfStatus limit; /* that some search hit, or TF_RUNNING */
} Hunt;

/* Whether the search, unguided, expands what the work's run does. */
static bool repeats_run(const TfCase *self, TfSearch *search)
{
    const guint64 n_steps = MIN(tf_search_get_counts(self->run.search)->expanded, self->run.picks->len);
    g_autoptr(TfView) view = tf_view_new(search);
    for (guint64 step = 1, batch = FIRST_BATCH; step <= n_steps; step++) {
        if (step > tf_search_get_counts(search)->expanded) {
            tf_search_advance(search, MIN(batch, n_steps + 1 - step));
            tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
            batch = MIN(2 * batch, LARGEST_BATCH);
        }
        if (step > tf_search_get_counts(search)->expanded)
            return false;
        const TfState own = tf_view_get_state(view, tf_view_find_expanded(view, step));
        const TfState theirs = tf_log_get_state(self->log, g_array_index(self->run.picks, guint, step - 1));
        if (!tf_state_equal(&own, &theirs))
            return false;
    }
    return !self->run.is_complete || tf_search_get_status(search) == tf_search_get_status(self->run.search);
}

static bool gives_route(const TfSummary *summary, const TfRoute *route)
{
    if (summary->status != TF_SOLVED || summary->path->len != route->edges->len)
        return false;
    bool is_same = true;
    for (guint i = 0; is_same && i < route->edges->len; i++)
        is_same = g_array_index(route->edges, TfEdge, i).to == tf_summary_get_edge(summary, i).to;
    return is_same;
}

static bool gives_totals(Hunt *self, TfSearch *search)
{
    const TfCase *check = self->check;
    const GArray *counts = check->work->counts;
    const TfSummary *summary = tf_search_get_summary(search);
    if (counts->len == 0 && !check->route)
        return true;
    /* The counts of a run that was cut short are those of the moment when it was. */
    const bool is_cut = check->run.search && !check->run.is_complete;
    const TfStatus status = is_cut ? summary->status : tf_case_finish(check, search, self->reach);
    self->limit = tf_status_is_limit(status) ? status : self->limit;
    bool gives_all = is_cut || (status != TF_RUNNING && !tf_status_is_limit(status));
    gives_all &= !check->route || gives_route(summary, check->route);
    for (guint i = 0; i < counts->len; i++)
        gives_all &= tf_summary_gives_count(summary, &g_array_index(counts, TfCount, i));
    return gives_all;
}

/* How far a search need run before it is known not to give the counts. */
static guint64 find_reach(const TfCase *self)
{
    guint64 reach = MOST_STEPS / 100;
    for (guint i = 0; i < self->work->counts->len; i++) {
        const TfCount *count = &g_array_index(self->work->counts, TfCount, i);
        const guint64 value = MIN(tf_amount_to_count(count->number.value), MOST_STEPS);
        if (!(count->counted & ~(TF_COUNTED_EXPANDED | TF_COUNTED_GENERATED)))
            return value + 1;
        if (count->counted & TF_COUNTED_MAX_OPEN)
            reach = MAX(1000, SLACK * value);
    }
    return MAX(reach, self->run.search ? tf_search_get_counts(self->run.search)->expanded : 0);
}

static bool try_options(Hunt *self, const TfSpace *space, const TfOptions *options)
{
    const TfCase *check = self->check;
    if (self->n_spent >= self->most_spent || tf_progress_is_cancelled(check->task->progress) ||
        (tf_case_risks_goal_test(check, options) && !tf_case_risks_goal_test(check, &self->base)))
        return false;
    g_autoptr(TfSearch) search = tf_case_start(check, space, options, check->heuristic);
    const bool gives_work = (!check->run.search || repeats_run(check, search)) && gives_totals(self, search);
    self->n_spent += tf_search_get_counts(search)->expanded;
    return gives_work;
}

/* Varies the ties and the goal test, and leaves `options` at those that give the work. */
static bool try_ties(Hunt *self, TfOptions *options)
{
    const TfCase *check = self->check;
    const bool has_names = check->options.kind->has_short_names;
    const TfTies ties[] = {self->base.ties,
                           TF_TIES_LOW_H,
                           TF_TIES_OLDEST,
                           TF_TIES_NEWEST,
                           has_names ? TF_TIES_NAME : TF_TIES_BOARD,
                           TF_TIES_PATH};
    const gsize n_ties =
        tf_options_use(options, TF_OPTION_TIES) ? G_N_ELEMENTS(ties) - (has_names ? 0 : 1) : 1;
    /* A run shows its goal test, unless the goal is picked just after it is generated. */
    const bool knows_test =
        check->run.search && check->work->counts->len == 0 && check->run.picks->len > SHORT_RUN;
    const guint n_tests = tf_options_use(options, TF_OPTION_GOAL_TEST) && !knows_test ? 2 : 1;
    const TfGoalTest other_test =
        self->base.goal_test == TF_TEST_ON_PICK ? TF_TEST_ON_GENERATE : TF_TEST_ON_PICK;
    g_autoptr(TfSpace) space = tf_space_new(check->task->problem, &options->rules);
    for (gsize i = 0; i < n_tests * n_ties; i++) {
        options->ties = ties[i % n_ties];
        options->goal_test = i < n_ties ? self->base.goal_test : other_test;
        if ((i % n_ties == 0 || options->ties != self->base.ties) && try_options(self, space, options))
            return true;
    }
    return false;
}

/* Returns how many. Those that expand a state twice are left out, unless the task or the run has such a rule.
 */
static guint list_rules(const Hunt *self, TfDuplicates rules[])
{
    const TfCase *check = self->check;
    const TfDuplicates base = rules[0] = self->base.duplicates;
    guint count = 1;
    if (!tf_options_keep_open(&self->base)) {
        const TfDuplicates dropping = check->task->problem->n_numbers > 0 ? TF_DROP_ON_PATH : TF_DROP_PARENT;
        rules[1] = base == TF_DROP_NONE ? dropping : TF_DROP_NONE;
        return check->has_path_run ? 1 : 2;
    }
    /* A long run has settled the rule, unless it is only in the counts that it shows. */
    if (!tf_options_use(&self->base, TF_OPTION_DUPLICATES) ||
        (check->run.search && (check->subspace->has_repeats ||
                               (check->work->counts->len == 0 && check->run.picks->len > SHORT_RUN))))
        return 1;
    for (TfDuplicates rule = TF_DROP_SEEN; rule <= TF_DROP_ON_PATH; rule++) {
        TfOptions options = self->base;
        options.duplicates = rule;
        const bool is_harmless =
            rule != TF_DROP_ALL_BUT_FIRST && (!tf_options_search_tree(&options) || check->run.search);
        if (rule != base && is_harmless)
            rules[count++] = rule;
    }
    return count;
}

static bool hunt(Hunt *self, TfOptions *found)
{
    TfDuplicates rules[TF_DROP_ON_PATH + 1];
    const guint n_rules = list_rules(self, rules);
    const guint n_orders = self->check->has_path_run ? 1 : self->orders->len;
    for (guint i = 0; i < n_rules * n_orders; i++) {
        *found = self->base;
        found->duplicates = rules[i / n_orders];
        if (i % n_orders > 0)
            found->rules = g_array_index(self->orders, TfRules, i % n_orders);
        if (try_ties(self, found))
            return true;
    }
    return false;
}

static void report(TfCase *self, const TfOptions *found, bool has_log)
{
    const TfOptions *asked = &self->options;
    const guint n_changes = (found->ties != asked->ties) + (found->goal_test != asked->goal_test) +
                            (found->duplicates != asked->duplicates);
    /* One count is matched by some order of moves or other as often as not. */
    const bool may_be_chance = !has_log && self->work->counts->len < 3 && !self->route &&
                               (n_changes > 2 || !g_str_equal(found->rules.order, asked->rules.order));
    self->has_right_counts = true;
    if (!has_log && self->node_counts->len == 0) {
        TF_SAY_OF_PATH(_("The %s in line %u is right for the solution."), TF_PRINTED(self->untested->number),
                       self->untested->line);
    } else if (may_be_chance) {
        TF_SAY_OF_SEARCH(_("So few counts cannot tell which conventions you use."));
    } else {
        g_autoptr(TfSpec) spec = tf_case_make_spec(self, found);
        self->check->matches = tf_spec_spell(spec, self->task->problem);
        TF_SAY_OF_SEARCH(has_log
                             ? _("The search “%s” gives exactly your work.")
                             : _("The search “%s” gives your counts, though counts do not prove it right."),
                         self->check->matches);
    }
}

static void doubt_untested(TfCase *self, const Hunt *hunt)
{
    const TfCount *count = self->untested;
    TfFinding *finding = count->counted & TF_COUNTED_NODES ? &self->check->search : &self->check->path;
    tf_finding_doubt(finding);
    if (hunt->limit != TF_RUNNING || hunt->n_spent >= hunt->most_spent)
        tf_case_give_up(self, finding, hunt->limit);
    else
        tf_text_add_sentence(finding->text,
                             _("No convention gives the %s in line %u, but it cannot be ruled out."),
                             TF_PRINTED(count->number), count->line);
}

void tf_find_conventions(TfCase *self)
{
    const bool has_log = self->run.search || self->has_path_run;
    if (self->check->cause || (!has_log && self->check->search.is_in_doubt) ||
        (!self->untested &&
         (self->thoroughness == TF_JUDGE_BRIEFLY || (!has_log && self->node_counts->len == 0))))
        return;
    if (!tf_case_get_heuristic(self)) {
        tf_case_give_up(self, &self->check->search, TF_MEMORY_LIMIT);
        return;
    }
    g_autoptr(GArray) orders = tf_case_list_orders(self);
    Hunt state = {self, has_log ? self->run.options : self->options, orders, .reach = find_reach(self),
                  .most_spent = self->untested ? MOST_STEPS : MOST_STEPS / 4};
    TfOptions found = state.base;
    if ((self->has_path_run && !self->untested) || hunt(&state, &found))
        report(self, &found, has_log);
    else if (self->untested)
        doubt_untested(self, &state);
    else if (self->check->search.verdict == TF_VERDICT_RIGHT)
        TF_SAY_OF_SEARCH(
            _("No fixed convention gives exactly this run, which is no fault: ties may be broken in any "
              "way."));
}
