#include "lab/optimum.h"

#include "lab/tile-lab.h"

TfAmount tf_find_optimal_cost(const TfProblem *problem, const TfSpec *rules, guint64 max_steps,
                              const TfResources *resources)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    for (TfOption option = TF_FIRST_RULE; option < tf_count_options(); option++)
        tf_spec_set(spec, problem, option, rules->given[option], NULL);
    tf_spec_set(spec, problem, TF_OPTION_ALGORITHM, "ucs", NULL);
    tf_spec_set(spec, problem, TF_OPTION_MAX_STEPS, TF_COUNT(MIN(max_steps, TF_MAX_STEPS)), NULL);
    if (problem->n_numbers == 0)
        tf_tile_lab_choose_optimal(spec, problem);
    g_autoptr(TfSearch) search = tf_search_new(problem, spec, resources, NULL);
    const bool is_solved =
        search && tf_search_finish(search, resources ? resources->progress : NULL) == TF_SOLVED;
    return is_solved ? tf_search_get_summary(search)->cost : TF_INFINITE;
}
