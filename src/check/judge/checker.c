#include "check/judge/checker.h"

static const TfChecker *const CHECKERS[] = {&tf_tile_checker, &tf_grid_checker};

const TfChecker *tf_checker_find(const TfKind *kind)
{
    static const TfChecker plain = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(CHECKERS); i++)
        if (CHECKERS[i]->kind == kind)
            return CHECKERS[i];
    return &plain;
}

GPtrArray *tf_list_other_goals(const TfProblem *problem)
{
    const TfChecker *checker = tf_checker_find(problem->kind);
    GPtrArray *problems = g_ptr_array_new_with_free_func((GDestroyNotify)tf_problem_unref);
    if (checker->add_usual_goals)
        checker->add_usual_goals(problem, problems);
    for (guint i = problems->len; i-- > 0;)
        if (tf_problem_is_unsolvable(problems->pdata[i]) || tf_problem_equal(problems->pdata[i], problem))
            g_ptr_array_remove_index(problems, i);
    return problems;
}
