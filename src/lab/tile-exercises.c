/* Exercises on the sliding puzzle. */
#include "lab/exercise-maker.h"
#include "lab/optimum.h"
#include "lab/sampler.h"
#include "search/view.h"
#include "space/tiles/shuffle.h"
#include "space/tiles/tile-kind.h"

enum { N_DRAWS = 2000, MOST_GOALS = 100, MOST_STEPS = 1000000 };

static guint64 count_nodes(const TfSearch *search)
{
    return tf_search_get_counts(search)->generated - tf_search_get_counts(search)->duplicates + 1;
}

static int compare_size(const void *a, const void *b)
{
    return (int)count_nodes(*(const TfSearch *const *)a) - (int)count_nodes(*(const TfSearch *const *)b);
}

static TfPuzzle get_puzzle(const TfSearch *search)
{
    return tf_problem_get_puzzle(tf_search_get_summary(search)->problem);
}

static TfSearch *start_search(const TfPuzzle *puzzle, const TfSpec *spec, TfProgress *progress,
                              GError **error)
{
    g_autoptr(TfProblem) problem = tf_tile_problem_new(puzzle);
    return tf_search_new(problem, spec, &(TfResources){.progress = progress}, error);
}

static bool draw_candidates(const TfExercisePlan *plan, GPtrArray *found, TfProgress *progress,
                            GError **error)
{
    const TfBoard goal = tf_problem_get_puzzle(plan->problem).goal;
    const TfPuzzle puzzle = {goal, goal};
    g_autoptr(TfSearch) model = start_search(&puzzle, plan->spec, progress, error);
    if (model && !tf_options_keep_open(&tf_search_get_summary(model)->options))
        return tf_refuse(error,
                         _("Exercises for a search that keeps only a path are chosen by their expansions."));
    g_autoptr(TfSpace) space = tf_tile_space_new(&puzzle, TF_COST_UNIT);
    g_autoptr(TfSampler) sampler = model ? tf_sampler_new(space, progress, error) : NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(plan->seed);
    g_autoptr(GHashTable) seen = tf_exercise_note_taken(plan);
    for (guint i = 0; sampler && i < N_DRAWS && found->len < 2 * plan->count; i++) {
        TfState start;
        if (!tf_sampler_draw(sampler, plan->depth, random, &start, progress, error))
            return false;
        g_autoptr(TfSearch) search = tf_search_new_from(model, &start);
        if (tf_exercise_note_problem(seen, tf_search_get_summary(search)->problem) &&
            tf_search_advance(search, TF_MAX_EXERCISE_NODES) == TF_SOLVED &&
            count_nodes(search) <= TF_MAX_EXERCISE_NODES)
            g_ptr_array_add(found, g_steal_pointer(&search));
    }
    return sampler != NULL;
}

/* Where a search that does not look at its goal stands after so many steps. */
static TfBoard find_goal_on_the_way(const TfBoard *start, const TfSpec *spec, guint n_steps)
{
    TfPuzzle endless = {*start, *start};
    g_autoptr(TfSpec) anyway = tf_spec_copy(spec);
    tf_spec_set(anyway, NULL, TF_OPTION_SEARCH_ANYWAY, "yes", NULL);
    tf_board_flip_parity(&endless.goal);
    g_autoptr(TfSearch) search = start_search(&endless, anyway, NULL, NULL);
    tf_search_advance(search, n_steps + 1);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){n_steps + 1, 0});
    const TfState state = tf_view_get_state(view, view->current);
    return tf_board_from_state(view->problem, &state);
}

/* A blind dive is decided by the blank's first cell and the order of moves alone. */
static bool dives_blindly(const TfSpec *spec)
{
    return tf_spec_get_algorithm(spec)->pick == TF_PICK_DEEPEST;
}

static bool vary_order(const TfExercisePlan *plan)
{
    const char *conventions = plan->spec->given[TF_OPTION_CONVENTIONS];
    return plan->n_expansions > 0 && !plan->spec->given[TF_OPTION_ORDER] &&
           (!conventions || g_str_equal(conventions, "default")) && dives_blindly(plan->spec);
}

static void shuffle_order(TfSpec *spec, GRand *random)
{
    char order[] = "UDLR";
    for (int i = (int)strlen(order) - 1; i > 0; i--) {
        const int k = g_rand_int_range(random, 0, i + 1);
        const char letter = order[i];
        order[i] = order[k];
        order[k] = letter;
    }
    tf_spec_set(spec, NULL, TF_OPTION_ORDER, order, NULL);
}

/* The first stage has the plan's goal, and each later one a random goal, which not every heuristic takes. */
static TfSearch *make_model(const TfExerciseDraw *self, GError **error)
{
    const TfBoard first = tf_problem_get_puzzle(self->plan->problem).goal;
    const TfBoard goal = self->stage == 0 ? first : tf_shuffle_uniformly(&first, self->random);
    return start_search(&(TfPuzzle){goal, goal}, self->plan->spec, self->progress,
                        self->stage == 0 ? error : NULL);
}

/* A search from a few random moves away from the stage's goal. */
static TfSearch *draw(TfExerciseDraw *self, GError **error)
{
    const TfExercisePlan *plan = self->plan;
    if (!self->model && !(self->model = make_model(self, error)))
        return NULL;
    TfPuzzle puzzle = get_puzzle(self->model);
    const guint n_moves = (guint)g_rand_int_range(self->random, 1, (int)plan->n_expansions + 2);
    puzzle.start = tf_shuffle_by_moves(&puzzle.goal, n_moves, self->random);
    const TfState start = tf_board_to_state(&puzzle.start);
    if (!dives_blindly(plan->spec))
        return tf_search_new_from(self->model, &start);
    g_autoptr(TfSpec) spec = tf_spec_copy(plan->spec);
    if (vary_order(plan))
        shuffle_order(spec, self->random);
    /* Depth-first search seldom comes upon a given goal, so the goal is put in its way. */
    if (self->stage > 0)
        puzzle.goal = find_goal_on_the_way(&puzzle.start, spec, plan->n_expansions - 1 + n_moves % 3);
    return start_search(&puzzle, spec, NULL, error);
}

static guint get_last_stage(const TfExercisePlan *plan, guint n_found)
{
    return plan->may_vary_goal ? MOST_GOALS + 2 * n_found : 0;
}

static GPtrArray *make_by_depth(const TfExercisePlan *plan, TfProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    if (!draw_candidates(plan, found, progress, error))
        return NULL;
    if (found->len < plan->count) {
        tf_refuse(error,
                  _("Boards at depth %u that this search solves within %d nodes: only %u found. Ask for "
                    "fewer exercises, or for another depth."),
                  plan->depth, TF_MAX_EXERCISE_NODES, found->len);
        return NULL;
    }
    g_ptr_array_sort(found, compare_size);
    guint best = 0;
    for (guint first = 1; first + plan->count <= found->len; first++)
        if (compare_size(&found->pdata[first + plan->count - 1], &found->pdata[first]) <
            compare_size(&found->pdata[best + plan->count - 1], &found->pdata[best]))
            best = first;
    g_ptr_array_set_size(found, (int)(best + plan->count));
    g_ptr_array_remove_range(found, 0, best);
    return g_steal_pointer(&found);
}

static bool allow(const TfExercisePlan *plan, const TfProblem *problem)
{
    return tf_size_equal(tf_problem_get_size(problem), tf_problem_get_size(plan->problem)) &&
           (plan->may_vary_goal || tf_problem_is_goal(problem, tf_problem_get_goal(plan->problem, 0)));
}

static bool has_depth(const TfProblem *problem, guint depth, TfProgress *progress)
{
    g_autoptr(TfSpec) unit_costs = tf_spec_new();
    return tf_find_optimal_cost(problem, unit_costs, MOST_STEPS, &(TfResources){.progress = progress}) ==
           tf_amount_from_count(depth);
}

const TfExerciseMaker tf_tile_exercise_maker = {
    .kind = &tf_tile_kind,
    .needs_goal = true,
    .draw = draw,
    .get_last_stage = get_last_stage,
    .allow = allow,
    .vary_order = vary_order,
    .make_by_depth = make_by_depth,
    .has_depth = has_depth,
};
