#include "lab/exercises.h"

#include "base/text.h"
#include "lab/sampler.h"
#include "search/view.h"
#include "space/tiles/shuffle.h"

enum { N_DRAWS = 2000, MISSES_A_GOAL = 3000, MISSES_A_LATER_GOAL = 300, MOST_GOALS = 100 };

static guint64 count_nodes(const TfSearch *search)
{
    return tf_search_get_counts(search)->generated - tf_search_get_counts(search)->duplicates + 1;
}

static int compare_size(const void *a, const void *b)
{
    return (int)count_nodes(*(const TfSearch *const *)a) - (int)count_nodes(*(const TfSearch *const *)b);
}

static bool draw_candidates(const TfExercisePlan *plan, GPtrArray *found, TfProgress *progress,
                            GError **error)
{
    TfPuzzle puzzle = {plan->goal, plan->goal};
    g_autoptr(TfSearch) model = tf_search_prepare(&puzzle, plan->spec, NULL, progress, error);
    if (model && !tf_options_keep_open(&model->options))
        return tf_refuse(error,
                         _("Exercises for a search that keeps only a path are chosen by their expansions."));
    g_autoptr(TfSampler) sampler = model ? tf_sampler_new(&plan->goal, progress, error) : NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(plan->seed);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; sampler && i < N_DRAWS && found->len < 2 * plan->count; i++) {
        if (!tf_sampler_draw(sampler, plan->depth, random, &puzzle.start, progress, error))
            return false;
        if (!g_hash_table_add(seen, g_strdup(tf_board_format(&puzzle.start).text)))
            continue;
        g_autoptr(TfSearch) search = tf_search_new(&puzzle, &model->options, model->heuristic, NULL);
        if (tf_search_advance(search, TF_MAX_EXERCISE_NODES) == TF_SOLVED &&
            count_nodes(search) <= TF_MAX_EXERCISE_NODES)
            g_ptr_array_add(found, g_steal_pointer(&search));
    }
    return sampler != NULL;
}

/* A straight walk to the goal asks for no decision, but it is all that a search which never goes back can
 * give. */
static bool is_exercise(TfSearch *search, guint n_expansions)
{
    const TfOptions *options = &search->options;
    const bool goes_straight =
        options->algorithm->pick == TF_PICK_DEEPEST || tf_options_have(options, TF_TRAIT_CLIMBS);
    if (tf_search_advance(search, n_expansions + 1) != TF_SOLVED)
        return false;
    const guint64 expanded = tf_search_get_counts(search)->expanded;
    return expanded + 1 >= n_expansions && expanded > 0 && (goes_straight || expanded > search->moves->len);
}

/* A search that does not look at its goal is stopped where it stands after so many steps. */
static TfBoard find_goal_on_the_way(const TfPuzzle *puzzle, const TfSearch *model, guint n_steps)
{
    TfPuzzle endless = *puzzle;
    TfOptions options = model->options;
    options.search_anyway = true;
    endless.goal = endless.start;
    tf_board_flip_parity(&endless.goal);
    g_autoptr(TfSearch) search = tf_search_new(&endless, &options, model->heuristic, NULL);
    tf_search_advance(search, n_steps + 1);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){n_steps + 1, 0});
    return tf_view_get_board(view, view->current);
}

static GPtrArray *draw_by_expansions(const TfExercisePlan *plan, TfProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(plan->seed);
    g_autoptr(TfSearch) model =
        tf_search_prepare(&(TfPuzzle){plan->goal, plan->goal}, plan->spec, NULL, progress, error);
    for (guint n_misses = 0, n_goals = 0; model && found->len < plan->count; n_misses++) {
        if (n_misses == (n_goals ? MISSES_A_LATER_GOAL : MISSES_A_GOAL)) {
            if (!plan->may_vary_goal || ++n_goals > MOST_GOALS + 2 * found->len)
                break;
            const TfBoard goal = tf_shuffle_uniformly(&plan->goal, random);
            TfSearch *other = tf_search_prepare(&(TfPuzzle){goal, goal}, plan->spec, NULL, progress, NULL);
            if (other) {
                tf_search_free(model);
                model = other;
            }
            n_misses = 0;
        }
        if (!tf_progress_report(progress, (double)found->len / plan->count, error))
            return NULL;
        TfPuzzle puzzle = {tf_shuffle_by_moves(&model->puzzle.goal,
                                               g_rand_int_range(random, 1, (int)plan->n_expansions + 2),
                                               random),
                           model->puzzle.goal};
        if (n_goals > 0 && model->options.algorithm->pick == TF_PICK_DEEPEST)
            puzzle.goal = find_goal_on_the_way(&puzzle, model, plan->n_expansions);
        if (!g_hash_table_add(seen, g_strconcat(tf_board_format(&puzzle.start).text, " ",
                                                tf_board_format(&puzzle.goal).text, NULL)))
            continue;
        g_autoptr(TfSearch) search = tf_search_new(&puzzle, &model->options, model->heuristic, NULL);
        if (is_exercise(search, plan->n_expansions)) {
            g_ptr_array_add(found, g_steal_pointer(&search));
            n_misses = 0;
        }
    }
    if (model && found->len < plan->count)
        tf_refuse(error,
                  _("Exercises of about %u expansions for this search: only %u found. Ask for another number "
                    "of expansions, or leave the goal open."),
                  plan->n_expansions, found->len);
    return found->len == plan->count ? g_steal_pointer(&found) : NULL;
}

GPtrArray *tf_exercises_make(const TfExercisePlan *plan, TfProgress *progress, GError **error)
{
    if (plan->count > TF_MAX_EXERCISES &&
        !tf_refuse(error, _("There can be at most %s exercises."), TF_COUNT(TF_MAX_EXERCISES)))
        return NULL;
    if (plan->n_expansions > 0)
        return draw_by_expansions(plan, progress, error);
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
