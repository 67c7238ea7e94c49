/* Could a correct search give the work's counts, all together? */
#include "check/judge/ranges.h"
#include "explain/wording.h"

/* How far a search is run to find what its count can be. */
enum { MOST_STEPS = 3000000 };

static const TfRange ANY = {0, G_MAXUINT64};

static guint64 get_value(const TfCount *count)
{
    return tf_printed_is_whole(count->number) ? tf_amount_to_count(count->number.value) : G_MAXUINT64;
}

static const TfCount *get_count(const GArray *counts, guint index)
{
    return &g_array_index(counts, TfCount, index);
}

/* What is known of the solution. */
typedef struct {
    TfRange moves;
    TfAmount cost, highest_cost; /* TF_INFINITE if they are not */
} Solution;

static bool fits_solution(const TfCount *count, const Solution *solution)
{
    const guint64 value = get_value(count);
    const TfAmount cost = CLAMP(count->number.value, solution->cost, solution->highest_cost);
    return (count->counted & TF_COUNTED_MOVES && tf_range_holds(solution->moves, value)) ||
           (count->counted & TF_COUNTED_STATES && value > 0 && tf_range_holds(solution->moves, value - 1)) ||
           (count->counted & TF_COUNTED_COST &&
            (cost == TF_INFINITE || tf_printed_fits(count->number, cost)));
}

static bool is_known(const TfCount *count, const Solution *solution)
{
    const bool knows_moves = solution->moves.low == solution->moves.high;
    return count->counted & TF_COUNTED_COST && tf_printed_fits(count->number, solution->cost)
               ? true
               : (knows_moves || !(count->counted & (TF_COUNTED_MOVES | TF_COUNTED_STATES))) &&
                     (solution->cost != TF_INFINITE || count->counted != TF_COUNTED_COST);
}

static Solution get_solution_of(const TfSummary *summary)
{
    return (Solution){{summary->path->len, summary->path->len}, summary->cost, summary->cost};
}

bool tf_summary_gives_count(const TfSummary *summary, const TfCount *count)
{
    const TfCounts *counts = &summary->counts;
    const guint64 kept = counts->generated - counts->duplicates;
    const guint64 popped = counts->expanded + counts->skipped;
    const guint64 value = get_value(count);
    const Solution solution = get_solution_of(summary);
    return (count->counted & TF_COUNTED_EXPANDED &&
            (value == counts->expanded || value == counts->expanded + 1 || value == popped + 1)) ||
           (count->counted & TF_COUNTED_GENERATED &&
            (tf_range_holds((TfRange){kept, kept + 1}, value) ||
             tf_range_holds((TfRange){counts->generated, counts->generated + 1}, value))) ||
           (count->counted & TF_COUNTED_MAX_OPEN && value == counts->max_open) ||
           (count->counted & TF_COUNTED_OPEN && (value == counts->open || value + 1 == counts->open)) ||
           (summary->status == TF_SOLVED && fits_solution(count, &solution));
}

/* From the work's own path; or else from the search, as far as all correct runs agree. */
static Solution find_solution(TfCase *self)
{
    const TfRoute *route = self->route;
    const TfSummary *run = tf_case_get_solved_run(self);
    const TfSpace *space = self->space;
    if (route) {
        const bool is_cheapest = self->options.algorithm->pick == TF_PICK_LOWEST_F;
        return (Solution){
            {route->n_moves, route->n_moves}, route->cost, is_cheapest ? route->cost : route->highest_cost};
    }
    Solution solution = {ANY, TF_INFINITE, TF_INFINITE};
    const bool is_optimal =
        tf_case_promises_optimum(self) && tf_case_find_optimum(self, NULL).status == TF_SOLVED;
    if (is_optimal && tf_case_counts_moves(self)) {
        solution.moves.low = solution.moves.high = tf_amount_to_count(self->optimum.cost);
        if (space->has_equal_costs)
            solution.cost = solution.highest_cost = solution.moves.low * space->least_cost;
    } else if (is_optimal || (run && self->options.algorithm->pick == TF_PICK_LOWEST_F)) {
        solution.cost = solution.highest_cost = is_optimal ? self->optimum.cost : run->cost;
        if (space->least_cost > 0)
            solution.moves =
                (TfRange){solution.cost / space->greatest_cost, solution.cost / space->least_cost};
    }
    return solution;
}

static void blame_length(TfCase *self, const TfCount *count, const Solution *solution, bool is_certain)
{
    const bool is_cost = count->counted == TF_COUNTED_COST || solution->moves.low != solution->moves.high;
    const TfAmount truth = is_cost ? solution->cost : tf_amount_from_count(solution->moves.low);
    const bool is_dearer = !self->route && count->number.value > truth + (is_cost ? 0 : TF_ONE);
    self->check->is_path_miscounted |= is_certain && self->check->path.verdict == TF_VERDICT_RIGHT;
    if (is_certain)
        tf_case_fault(self, &self->check->path, is_dearer ? TF_CAUSE_NOT_OPTIMAL : TF_CAUSE_OTHER, 0);
    else
        tf_finding_doubt(&self->check->path);
    TF_SAY_OF_PATH(is_cost ? _("Line %u gives the cost as %s. It should be %s.")
                           : _("Line %u gives the length as %s. It should be %s."),
                   count->line, TF_PRINTED(count->number), TF_AMOUNT(truth));
}

/* Judges the counts that are of the solution, and adds the others to `rest`. */
static void check_lengths(TfCase *self, GArray *rest)
{
    const GArray *counts = self->work->counts;
    guint all = 0;
    for (guint i = 0; i < counts->len; i++)
        all |= get_count(counts, i)->counted;
    /* A path that is at fault has no one length. */
    const bool has_lengths = all & TF_COUNTED_PATH && (self->route || self->work->routes->len == 0);
    const Solution solution = has_lengths ? find_solution(self) : (Solution){ANY, TF_INFINITE, TF_INFINITE};
    const TfSummary *run = self->route ? NULL : tf_case_get_solved_run(self);
    guint fitting = 0; /* what the counts that fit are of */
    for (guint i = 0; i < counts->len; i++)
        fitting |= fits_solution(get_count(counts, i), &solution) ? get_count(counts, i)->counted : 0;
    for (guint i = 0; i < counts->len; i++) {
        const TfCount *count = get_count(counts, i);
        const bool is_of_nodes = (count->counted & TF_COUNTED_NODES) != 0;
        const bool fits = fits_solution(count, &solution);
        const bool is_sure = (fits && is_known(count, &solution)) ||
                             (run && !is_of_nodes && tf_summary_gives_count(run, count));
        if (is_of_nodes && !is_sure) {
            g_array_append_vals(rest, count, 1);
        } else if (is_sure && !is_of_nodes && !self->route) {
            self->has_right_counts = true;
            TF_SAY_OF_PATH(_("The %s in line %u is right for the solution."), TF_PRINTED(count->number),
                           count->line);
        } else if (!is_sure && fits && has_lengths) {
            self->untested = count;
        } else if (!is_sure && !fits) {
            /* Beside a count that fits, a vaguer one may mean something else. */
            const bool is_exact = count->counted == TF_COUNTED_COST || count->counted == TF_COUNTED_MOVES;
            blame_length(self, count, &solution, is_exact || !(fitting & TF_COUNTED_PATH));
        }
    }
}

static bool fits_ranges(const TfCount *count, const TfRanges *ranges)
{
    const guint64 value = get_value(count);
    return (count->counted & TF_COUNTED_EXPANDED && tf_range_holds(ranges->expanded, value)) ||
           (count->counted & TF_COUNTED_GENERATED && tf_range_holds(ranges->generated, value)) ||
           (count->counted & TF_COUNTED_MAX_OPEN && tf_range_holds(ranges->max_open, value)) ||
           (count->counted & TF_COUNTED_OPEN && value <= ranges->max_open.high);
}

/* NULL if all fit. A stated number of expansions narrows what the other counts can be. */
static const TfCount *find_misfit(const TfCase *self, const GArray *counts, TfRanges *ranges)
{
    for (guint i = 0; i < counts->len; i++) {
        const guint64 value = get_value(get_count(counts, i));
        if (get_count(counts, i)->counted != TF_COUNTED_EXPANDED || !tf_range_holds(ranges->expanded, value))
            continue;
        ranges->generated.high = MIN(ranges->generated.high, self->space->most_edges * (value + 1) + 1);
        ranges->max_open.high = MIN(ranges->max_open.high, self->space->most_edges * (value + 1) + 1);
    }
    for (guint i = 0; i < counts->len; i++)
        if (!fits_ranges(get_count(counts, i), ranges))
            return get_count(counts, i);
    return NULL;
}

static void tell_misfit(TfCase *self, const TfCount *count, const TfRanges *ranges)
{
    const TfRange range = count->counted & TF_COUNTED_EXPANDED    ? ranges->expanded
                          : count->counted & TF_COUNTED_GENERATED ? ranges->generated
                                                                  : ranges->max_open;
    if (range.high == G_MAXUINT64)
        TF_SAY_OF_SEARCH(_("Line %u counts %s, but your path alone takes %s."), count->line,
                         TF_PRINTED(count->number), TF_COUNT(range.low));
    else
        TF_SAY_OF_SEARCH(_("Line %u counts %s, where %s to %s would be expected."), count->line,
                         TF_PRINTED(count->number), TF_COUNT(range.low), TF_COUNT(range.high));
}

static void blame_misfit(TfCase *self, const TfCount *count, const TfRanges *ranges)
{
    tf_case_fault(self, &self->check->search, TF_CAUSE_OTHER, 0);
    tell_misfit(self, count, ranges);
}

static void judge_by_run(TfCase *self, const GArray *counts)
{
    TfRanges ranges = tf_ranges_of_run(self);
    const TfCount *misfit = find_misfit(self, counts, &ranges);
    if (!misfit)
        return;
    /* Copies may have been taken from OPEN and counted, though not printed: one at most for each duplicate.
     */
    const TfCounts *run = tf_search_get_counts(self->run.search);
    TfRanges wider = tf_ranges_of_run(self);
    wider.expanded.high += run->generated - MIN(run->generated, self->subspace->states->len - 1);
    if (!self->run.is_complete)
        wider.expanded.high = wider.generated.high = wider.max_open.high = G_MAXUINT64;
    if (find_misfit(self, counts, &wider)) {
        blame_misfit(self, misfit, &ranges);
        if (misfit->counted == TF_COUNTED_GENERATED && get_value(misfit) > ranges.generated.high)
            TF_SAY_OF_SEARCH(_("That is more than the legal moves give."));
    } else {
        self->untested = misfit;
    }
}

static guint64 find_largest(const GArray *counts)
{
    guint64 largest = 0;
    for (guint i = 0; i < counts->len; i++)
        largest = MAX(largest, MIN(get_value(get_count(counts, i)), MOST_STEPS));
    return largest;
}

/* The task's own rules first, and then those under which states are expanded more than once. */
static void judge_by_layers(TfCase *self, const GArray *counts)
{
    static const TfDuplicates rules[] = {TF_DROP_SEEN, TF_DROP_LATE, TF_DROP_PARENT, TF_DROP_NONE};
    TfOptions options = self->options;
    options.goal_test = TF_TEST_ON_GENERATE;
    options.goal_test = tf_case_risks_goal_test(self, &options) ? TF_TEST_ON_PICK : TF_TEST_ON_GENERATE;
    TfRanges usual = {0};
    TfStatus status = tf_sweep_layers(self, &options, MOST_STEPS, &usual);
    if (status != TF_SOLVED) {
        self->untested = get_count(counts, 0);
        return;
    }
    usual.expanded.low = MAX(usual.expanded.low, self->route ? self->route->n_moves : 0);
    const TfCount *misfit = find_misfit(self, counts, &usual);
    TF_SAY_OF_SEARCH(
        _("A correct search expands between %s and %s nodes here, depending on ties and on whether the "
          "goal is counted."),
        TF_COUNT(usual.expanded.low), TF_COUNT(usual.expanded.high));
    self->has_right_counts |= !misfit;
    const guint64 most_steps = MIN(MOST_STEPS, 4 * find_largest(counts));
    options.goal_test = TF_TEST_ON_GENERATE;
    for (gsize i = 0; misfit && i < G_N_ELEMENTS(rules); i++) {
        TfRanges other = {0};
        options.duplicates = rules[i];
        status = tf_sweep_layers(self, &options, most_steps, &other);
        if (!find_misfit(self, counts, &other) || tf_status_is_limit(status) ||
            (status == TF_RUNNING && most_steps == MOST_STEPS)) {
            tf_finding_doubt(&self->check->search);
            tell_misfit(self, misfit, &usual);
            TF_SAY_OF_SEARCH(
                _("Other rules for duplicates or for the goal test may give that, and so may a bug. Begin "
                  "a line with EXPAND for each state that you expand to find out."));
            return;
        }
    }
    if (misfit)
        blame_misfit(self, misfit, &usual);
}

/* Whatever the search, it has expanded and generated the states of its path. */
static void judge_by_route(TfCase *self, const GArray *counts)
{
    const guint64 n_moves = self->route ? self->route->n_moves : 0;
    TfRanges ranges = {
        {n_moves - MIN(n_moves, 1), G_MAXUINT64}, {n_moves - MIN(n_moves, 1), G_MAXUINT64}, ANY};
    const TfCount *misfit = find_misfit(self, counts, &ranges);
    if (misfit)
        blame_misfit(self, misfit, &ranges);
    else
        self->untested = get_count(counts, 0);
}

/* Copies of closed states and the goal may be listed or not. */
static void check_open(TfCase *self)
{
    const TfSubspace *subspace = self->subspace;
    const GArray *listed = self->work->open;
    g_autoptr(TfView) view = tf_following_view(&self->run, G_MAXUINT);
    g_autoptr(GHashTable) missing = g_hash_table_new_full(tf_state_hash, tf_state_key_equal, g_free, NULL);
    g_autoptr(GHashTable) allowed = g_hash_table_new_full(tf_state_hash, tf_state_key_equal, g_free, NULL);
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfState state = tf_subspace_get_state(subspace, tf_view_get_state(view, id).number);
        const bool is_open = tf_view_get_node(view, id).state == TF_NODE_OPEN;
        if (is_open && !tf_problem_is_goal(self->task->problem, &state))
            g_hash_table_add(missing, g_memdup2(&state, sizeof state));
        if (is_open || tf_view_get_node(view, id).state != TF_NODE_CLOSED ||
            !self->task->spec->given[TF_OPTION_DUPLICATES])
            g_hash_table_add(allowed, g_memdup2(&state, sizeof state));
    }
    for (guint row = 0; row < tf_log_count(self->log); row++) {
        const TfState state = tf_log_get_state(self->log, row);
        g_hash_table_remove(missing, &state);
    }
    const TfState *fault = NULL;
    TfState extra;
    for (guint i = 0; i < listed->len; i++) {
        const TfState state = tf_states_get(listed, i);
        g_hash_table_remove(missing, &state);
        if (!fault && !g_hash_table_contains(allowed, &state)) {
            extra = state;
            fault = &extra;
        }
    }
    for (guint number = 0; !fault && number < subspace->states->len; number++) {
        const TfState state = tf_subspace_get_state(subspace, number);
        fault = g_hash_table_lookup(missing, &state);
    }
    if (!fault)
        return;
    if (self->run.options.goal_test ==
        TF_TEST_ON_PICK) /* else it depends on where the goal stands among its siblings */
        tf_case_fault(self, &self->check->search, TF_CAUSE_OTHER, 0);
    else
        tf_finding_doubt(&self->check->search);
    TF_SAY_OF_SEARCH(fault == &extra ? _("Line %u lists %s, which is not in OPEN at the end.")
                                     : _("Line %u leaves out %s, which is in OPEN at the end."),
                     self->work->open_line, tf_word_state(self->task->problem, fault).text);
}

static bool are_all_vague(const GArray *counts)
{
    for (guint i = 0; i < counts->len; i++)
        if (!(get_count(counts, i)->counted & TF_COUNTED_PATH))
            return false;
    return true;
}

void tf_check_counts(TfCase *self)
{
    TfFinding *search = &self->check->search;
    GArray *rest = self->node_counts = g_array_new(FALSE, FALSE, sizeof(TfCount));
    if (self->work->counts->len > 0)
        check_lengths(self, rest);
    if (search->verdict == TF_VERDICT_WRONG || search->is_in_doubt || self->check->cause)
        return;
    if (self->work->open && self->run.search) {
        check_open(self);
    } else if (self->work->open) {
        tf_finding_doubt(search);
        TF_SAY_OF_SEARCH(_("What is left in OPEN can be checked only beside the order of expansions."));
    }
    if (rest->len == 0)
        return;
    if (self->run.search) {
        judge_by_run(self, rest);
    } else if (are_all_vague(rest)) {
        tf_finding_doubt(search);
        TF_SAY_OF_SEARCH(
            _("The %s in line %u is not the length of the solution, and nothing says what else it counts."),
            TF_PRINTED(get_count(rest, 0)->number), get_count(rest, 0)->line);
    } else if (tf_case_has_layers(self)) {
        judge_by_layers(self, rest);
    } else {
        judge_by_route(self, rest);
    }
}
