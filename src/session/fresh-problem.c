#include "session/fresh-problem.h"

#include "lab/exercises.h"

/* Sets of exercises to choose from, in turn. A search that solves too few problems in so many steps, or
 * solves them just as its rival does, is practised on those of the default search. Tiny spaces have few. */
static const struct {
    bool is_for_own_search;
    guint n_expansions, count;
} ATTEMPTS[] = {{true, 8, 24}, {false, 9, 24}, {false, 12, 48}, {false, 16, 48}, {false, 4, 2}};

typedef struct {
    TfProblem *problem; /* or NULL */
    guint rating;
    bool is_telling;
} Candidate;

/* The heuristic may be one that only the present problem has, or one that takes long to make. */
static TfSpec *copy_without_heuristic(const TfSpec *spec)
{
    TfSpec *copy = tf_spec_copy(spec);
    tf_spec_set_guide(copy, (TfGuide){0});
    tf_spec_set(copy, NULL, TF_OPTION_HEURISTIC, NULL, NULL);
    return copy;
}

static Candidate rate(const TfProblem *problem, const TfSpec *spec)
{
    const bool is_slow = spec->given[TF_OPTION_HEURISTIC] &&
                         tf_heuristic_takes_long(problem, spec->given[TF_OPTION_HEURISTIC]);
    g_autoptr(TfSpec) fitted = is_slow ? copy_without_heuristic(spec) : tf_spec_copy(spec);
    tf_spec_set_guide(fitted, (TfGuide){0});
    tf_spec_fit(fitted, problem);
    g_autoptr(TfSearch) search = tf_search_new(problem, fitted, NULL, NULL);
    if (!search)
        return (Candidate){NULL};
    tf_search_advance(search, TF_ROUND_STEPS + 2);
    g_autoptr(GArray) questions = tf_predict_plan(search, 0, TF_LEVEL_CHOOSE, TF_ROUND_QUESTIONS);
    return (Candidate){tf_problem_ref(problem), tf_predict_rate(questions),
                       tf_predict_tells_apart(questions, &tf_search_get_summary(search)->options)};
}

static void keep_better(Candidate *best, Candidate other)
{
    const bool is_better =
        other.is_telling != best->is_telling ? other.is_telling : other.rating > best->rating;
    TfProblem *loser = is_better ? best->problem : other.problem;
    *best = is_better ? other : *best;
    g_clear_pointer(&loser, tf_problem_unref);
}

TfProblem *tf_fresh_problem_find(const TfProblem *like, const TfSpec *spec, guint32 seed,
                                 TfProgress *progress, GError **error)
{
    g_autoptr(TfSpec) own = copy_without_heuristic(spec);
    g_autoptr(TfSpec) usual = tf_spec_new();
    Candidate best = {NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(ATTEMPTS) && !best.is_telling; i++) {
        const TfExercisePlan plan = {like->kind,
                                     tf_exercises_need_goal(like->kind) ? like : NULL,
                                     .spec = ATTEMPTS[i].is_for_own_search ? own : usual,
                                     .parts = TF_USUAL_PARTS,
                                     .count = ATTEMPTS[i].count,
                                     .n_expansions = ATTEMPTS[i].n_expansions,
                                     .seed = seed};
        g_autoptr(GPtrArray) searches = tf_exercises_make(&plan, progress, NULL);
        for (guint k = 0; searches && k < searches->len; k++) {
            const TfProblem *problem = tf_search_get_summary(searches->pdata[k])->problem;
            if (!tf_problem_equal(problem, like))
                keep_better(&best, rate(problem, spec));
        }
    }
    if (!best.problem)
        tf_refuse(error, _("No other problem like this one gives enough to practise on."));
    return best.problem;
}
