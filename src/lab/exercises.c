#include "lab/exercises.h"

#include "lab/sampler.h"

enum { N_DRAWS = 2000 };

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
        return tf_refuse(error, _("A worksheet needs a search that keeps OPEN and CLOSED."));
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

GPtrArray *tf_exercises_make(const TfExercisePlan *plan, TfProgress *progress, GError **error)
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
