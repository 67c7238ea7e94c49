#include "lab/exercises.h"

#include "lab/exercise-choice.h"
#include "lab/exercise-maker.h"

/* A stage ends after so many draws in a row that gave no new exercise. */
enum { FIRST_PATIENCE = 3000, LATER_PATIENCE = 300 };
/* So many candidates are found for each exercise, to choose from. */
enum { OFFERS_EACH = 4, SPARE_OFFERS = 40, MOST_OFFERS = 2000 };

static const TfExerciseMaker *const MAKERS[] = {&tf_tile_exercise_maker, &tf_graph_exercise_maker,
                                                &tf_grid_exercise_maker};

static const TfExerciseMaker *find_maker(const TfKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(MAKERS); i++)
        if (MAKERS[i]->kind == kind)
            return MAKERS[i];
    return NULL;
}

bool tf_exercises_need_goal(const TfKind *kind)
{
    return find_maker(kind) && find_maker(kind)->needs_goal;
}

bool tf_exercises_check_plan(const TfExercisePlan *plan, GError **error)
{
    const TfExerciseMaker *maker = find_maker(plan->kind);
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(plan->spec);
    if (!maker)
        return tf_refuse(error, _("There are no worksheets for this kind of problem."));
    if (plan->count > TF_MAX_EXERCISES)
        return tf_refuse(error, _("There can be at most %s exercises."), TF_COUNT(TF_MAX_EXERCISES));
    if (plan->n_expansions == 0 && !maker->make_by_depth)
        return tf_refuse(error, _("Exercises of this kind are chosen by their expansions."));
    if (plan->size && !maker->check_size)
        return tf_refuse(error, _("The size of these exercises follows from their expansions."));
    if (tf_sheet_parts_have(plan->parts, TF_ASK_OPEN) &&
        (algorithm->loop != TF_LOOP_OPEN || (algorithm->traits & TF_TRAIT_TWO_SIDED) ||
         algorithm->pick == TF_PICK_BY_LAYER))
        return tf_refuse(error, _("A sheet cannot ask what is left in OPEN after this search."));
    return !plan->size || maker->check_size(plan->size, error);
}

bool tf_exercise_goes_straight(const TfSpec *spec)
{
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(spec);
    return (algorithm->traits & TF_TRAIT_CLIMBS) ||
           (algorithm->pick == TF_PICK_BY_LAYER && g_strcmp0(spec->given[TF_OPTION_WIDTH], "1") == 0);
}

bool tf_exercise_note_problem(GHashTable *seen, const TfProblem *problem)
{
    g_autofree char *text = problem->kind->format(problem);
    g_autofree char *goals = tf_problem_name_goals(problem);
    return g_hash_table_add(seen, g_strconcat(text, goals, NULL));
}

GHashTable *tf_exercise_note_taken(const TfExercisePlan *plan)
{
    GHashTable *seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; plan->taken && i < plan->taken->len; i++)
        tf_exercise_note_problem(seen, tf_search_get_summary(plan->taken->pdata[i])->problem);
    return seen;
}

/* A straight walk to the goal asks for no decision. Where a search can give nothing else, it must at least
 * pass over some successors. */
static bool needs_decision(const TfSummary *summary, const TfExercisePlan *plan)
{
    const TfPick pick = summary->options.algorithm->pick;
    const TfCounts *counts = &summary->counts;
    const bool dives = pick == TF_PICK_DEEPEST || pick == TF_PICK_BEST_CHILD;
    if (tf_exercise_goes_straight(plan->spec) || (dives && !find_maker(plan->kind)->has_dead_ends))
        return counts->generated - counts->duplicates > summary->path->len;
    return counts->expanded > summary->path->len;
}

static bool is_exercise(TfSearch *search, const TfExercisePlan *plan)
{
    const TfSummary *summary = tf_search_get_summary(search);
    if (tf_search_advance(search, plan->n_expansions + 1) != TF_SOLVED ||
        !tf_exercise_fits(search, plan, NULL) || summary->path->len == 0 || !needs_decision(summary, plan))
        return false;
    g_autofree char *open =
        tf_sheet_parts_have(plan->parts, TF_ASK_OPEN) ? tf_answer_write(search, TF_ASK_OPEN) : NULL;
    return !open || *open;
}

/* Offers exercises until there are plenty, or this stage has no more. */
static bool run_stage(TfExerciseDraw *draw, TfExerciseChoice *choice, GHashTable *seen, guint plenty,
                      GError **error)
{
    const TfExercisePlan *plan = draw->plan;
    const guint patience =
        draw->stage == 0 || !find_maker(plan->kind)->needs_goal ? FIRST_PATIENCE : LATER_PATIENCE;
    g_autoptr(GError) cause = NULL;
    for (guint n_misses = 0; !cause && n_misses < patience; n_misses++) {
        const guint n_offers = tf_exercise_choice_count_offers(choice);
        if (n_offers >= plenty || !tf_progress_report(draw->progress, (double)n_offers / plenty, &cause))
            break;
        g_autoptr(TfSearch) search = find_maker(plan->kind)->draw(draw, &cause);
        if (search && is_exercise(search, plan) &&
            tf_exercise_note_problem(seen, tf_search_get_summary(search)->problem)) {
            tf_exercise_choice_offer(choice, g_steal_pointer(&search));
            n_misses = 0;
        }
    }
    g_clear_pointer(&draw->model, tf_search_free);
    if (!cause)
        return true;
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

static bool is_good_enough(TfExerciseChoice *choice, guint count)
{
    return tf_exercise_choice_count_offers(choice) >= count &&
           tf_exercise_choice_choose(choice, count) == 0 &&
           tf_exercise_choice_get_copied_share(choice) < TF_MOST_COPIED_SHARE * 0.9;
}

static GPtrArray *make_by_expansions(const TfExercisePlan *plan, TfProgress *progress, GError **error)
{
    const guint n_taken = plan->taken ? plan->taken->len : 0;
    const guint plenty = MIN(OFFERS_EACH * (plan->count + n_taken) + SPARE_OFFERS, MOST_OFFERS);
    g_autoptr(TfExerciseChoice) choice = tf_exercise_choice_new(plan->parts, plan->taken);
    g_autoptr(GHashTable) seen = tf_exercise_note_taken(plan);
    g_autoptr(GRand) random = g_rand_new_with_seed(plan->seed);
    guint n_offers = 0;
    for (TfExerciseDraw draw = {plan, random, .progress = progress};
         n_offers < plenty && draw.stage <= find_maker(plan->kind)->get_last_stage(plan, n_taken + n_offers);
         draw.stage++) {
        if (!run_stage(&draw, choice, seen, plenty, error))
            return NULL;
        n_offers = tf_exercise_choice_count_offers(choice);
        if (draw.stage == 0 && is_good_enough(choice, plan->count))
            break;
    }
    if (n_offers < plan->count) {
        tf_refuse(error,
                  plan->problem && !plan->may_vary_goal
                      ? _("Exercises of about %u expansions for this search: only %u found. Ask for another "
                          "number of expansions, or leave the goal open.")
                      : _("Exercises of about %u expansions for this search: only %u found. Ask for another "
                          "number of expansions."),
                  plan->n_expansions, n_offers);
        return NULL;
    }
    tf_exercise_choice_choose(choice, plan->count);
    return tf_exercise_choice_steal(choice);
}

GPtrArray *tf_exercises_make(const TfExercisePlan *plan, TfProgress *progress, GError **error)
{
    return plan->n_expansions > 0 ? make_by_expansions(plan, progress, error)
                                  : find_maker(plan->kind)->make_by_depth(plan, progress, error);
}

char *tf_exercises_spell_settings(const TfExercisePlan *plan)
{
    g_autofree char *goals = plan->problem ? tf_problem_name_goals(plan->problem) : NULL;
    GString *text = g_string_new("");
    g_string_printf(text, "%s=%u", plan->n_expansions ? "expansions" : "depth",
                    plan->n_expansions ? plan->n_expansions : plan->depth);
    if (goals)
        g_string_append_printf(text, ":goal=%s", goals);
    if (plan->size)
        g_string_append_printf(text, ":size=%s", plan->size);
    return g_string_free(text, FALSE);
}

bool tf_exercises_allow(const TfExercisePlan *plan, const TfProblem *problem)
{
    const TfExerciseMaker *maker = find_maker(plan->kind);
    return problem->kind == plan->kind && (!maker->allow || maker->allow(plan, problem));
}

bool tf_exercises_vary_order(const TfExercisePlan *plan)
{
    const TfExerciseMaker *maker = find_maker(plan->kind);
    return maker->vary_order && maker->vary_order(plan);
}

bool tf_exercise_fits(const TfSearch *search, const TfExercisePlan *plan, TfProgress *progress)
{
    const TfSummary *summary = tf_search_get_summary(search);
    const guint64 expanded = summary->counts.expanded;
    if (plan->n_expansions > 0)
        return expanded + 1 >= plan->n_expansions && expanded <= plan->n_expansions + 1;
    return find_maker(plan->kind)->has_depth(summary->problem, plan->depth, progress);
}
