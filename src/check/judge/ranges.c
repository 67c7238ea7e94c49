#include "check/judge/ranges.h"

enum { BATCH = 256 };

TfRanges tf_ranges_of_run(const TfCase *self)
{
    const TfCounts *counts = tf_search_get_counts(self->run.search);
    const guint64 n_rows = tf_log_count(self->log);
    const guint64 n_states = self->subspace->states->len;
    const guint64 most_edges = self->space->most_edges;
    /* A program may expand the goal and the copies that it prints, and may stop among the goal's siblings. */
    const guint64 most_generated = counts->generated + 1 + (n_rows + 1 - counts->expanded) * most_edges;
    const bool has_all = self->options.algorithm->pick != TF_PICK_BY_LAYER &&
                         !tf_options_have(&self->options, TF_TRAIT_TWO_SIDED);
    const guint64 fewest_generated = has_all ? n_states - MIN(n_states, 2 * most_edges + 1) : 0;
    /* A state that comes again may have been reopened, or only printed. */
    const guint64 fewest_expanded = MIN(counts->expanded, counts->closed);
    return (TfRanges){{fewest_expanded, n_rows + 1},
                      {MAX(fewest_expanded - MIN(fewest_expanded, 1), fewest_generated), most_generated},
                      {1, most_generated}};
}

bool tf_case_has_layers(TfCase *self)
{
    const TfOptions *options = &self->options;
    return tf_options_keep_open(options) && !tf_options_have(options, TF_TRAIT_TWO_SIDED) &&
           options->weight == TF_PLAIN_WEIGHT && tf_case_promises_optimum(self) &&
           tf_case_get_heuristic(self) && self->heuristic->is_consistent &&
           tf_case_find_optimum(self, NULL).status == TF_SOLVED && self->optimum.cost > 0;
}

/* A search that estimates as ever, but takes no state for the goal. */
static TfSearch *start_endless(const TfCase *self, TfOptions options)
{
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(TfState));
    if (self->checker->find_unreachable_goal)
        g_array_append_vals(goals, (TfState[]){self->checker->find_unreachable_goal(self->task->problem)}, 1);
    g_autoptr(TfProblem) problem = tf_problem_move_ends(self->task->problem, NULL, goals);
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    options.goal_test = TF_TEST_ON_PICK;
    return tf_case_start(self, space, &options, self->heuristic);
}

static TfCounts count_at(const TfSearch *search, guint64 step)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    return view->counts;
}

/* How far below the optimum the node that generates the goal can score. */
static TfAmount find_reach(const TfCase *self)
{
    const TfProblem *problem = self->task->problem;
    TfAmount reach = 0;
    for (guint i = 0; i < problem->goals->len; i++) {
        TfEdges edges;
        tf_space_list_edges(self->space, tf_problem_get_goal(problem, i), TF_BACKWARDS, &edges);
        for (guint k = 0; k < edges.count; k++) {
            const TfState parent = tf_space_follow(self->space, tf_problem_get_goal(problem, i), edges.at[k]);
            const TfAmount cost = tf_case_counts_moves(self) ? TF_ONE : edges.at[k].cost;
            reach = MAX(reach, cost - MIN(cost, tf_heuristic_estimate(self->heuristic, &parent)));
        }
    }
    return reach;
}

/* Every node that scores below the optimum must be expanded, and none above it may be. The search does not
 * end at the goal, so that it runs through the whole of the last layer. */
TfStatus tf_sweep_layers(TfCase *self, const TfOptions *options, guint64 most_steps, TfRanges *ranges)
{
    const TfAmount optimum = self->optimum.cost;
    g_autoptr(TfSearch) search = start_endless(self, *options);
    const TfCounts *counts = tf_search_get_counts(search);
    bool is_past = false;
    while (!is_past && tf_search_get_status(search) == TF_RUNNING && counts->expanded <= most_steps &&
           !tf_progress_is_cancelled(self->task->progress)) {
        tf_search_advance(search, BATCH);
        const guint n_layers = tf_search_count_layers(search);
        is_past = n_layers > 0 && tf_search_get_layer(search, n_layers - 1).level > optimum;
    }
    /* A goal that is tested when it is generated can be found a move earlier. */
    const TfAmount reach = find_reach(self);
    const bool is_early = options->goal_test == TF_TEST_ON_GENERATE || reach == 0;
    guint64 steps[] = {counts->expanded, counts->expanded};
    for (guint i = tf_search_count_layers(search); i-- > 0;) {
        const TfLayer layer = tf_search_get_layer(search, i);
        steps[0] = layer.level + (is_early ? reach : 0) >= optimum ? layer.steps_before : steps[0];
        steps[1] = layer.level > optimum ? layer.steps_before : steps[1];
    }
    const TfCounts low = count_at(search, steps[0]);
    const TfCounts high = count_at(search, steps[1]);
    const bool knows_length = tf_space_has_unit_costs(self->space) || tf_case_counts_moves(self);
    *ranges =
        (TfRanges){{MAX(low.expanded + (is_early ? 1 : 0), knows_length ? tf_amount_to_count(optimum) : 1),
                    high.expanded + high.skipped},
                   {low.generated - low.duplicates, high.generated + 1},
                   {MAX(low.open, 1) - 1, high.generated + 1}};
    return is_past || tf_search_get_status(search) == TF_EXHAUSTED ? TF_SOLVED : tf_search_get_status(search);
}
