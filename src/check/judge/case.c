#include "check/judge/case.h"

enum { STEPS_TO_PROVE_OPTIMUM = 50000000, BATCH = 1024 };

TfCase tf_case_make(const TfTask *task, TfThoroughness thoroughness)
{
    TfCase self = {task, thoroughness, tf_checker_find(task->problem->kind), .began = g_get_monotonic_time(),
                   .check = tf_check_new("")};
    tf_spec_resolve(task->spec, task->problem, &self.options, NULL);
    self.options.guide = (TfGuide){0};
    self.space = tf_space_new(task->problem, &self.options.rules);
    return self;
}

void tf_case_clear(TfCase *self)
{
    tf_following_clear(&self->run);
    g_clear_pointer(&self->subspace, tf_subspace_free);
    g_clear_pointer(&self->node_counts, g_array_unref);
    g_clear_pointer(&self->work, tf_work_free);
    g_clear_pointer(&self->heuristic, tf_heuristic_unref);
    g_clear_pointer(&self->space, tf_space_unref);
}

void tf_finding_confirm(TfFinding *finding)
{
    if (finding->verdict == TF_VERDICT_UNCHECKED && !finding->is_in_doubt)
        finding->verdict = TF_VERDICT_RIGHT;
}

void tf_finding_doubt(TfFinding *finding)
{
    finding->is_in_doubt = true;
    if (finding->verdict == TF_VERDICT_RIGHT)
        finding->verdict = TF_VERDICT_UNCHECKED;
}

void tf_case_fault(TfCase *self, TfFinding *finding, TfCause cause, guint first_wrong)
{
    TfCheck *check = self->check;
    /* A wrong score explains a wrong path better than the path explains itself. */
    const bool gives_way = check->cause == TF_CAUSE_OTHER && cause != TF_CAUSE_OTHER &&
                           !(self->log && tf_log_has_scores(self->log) && check->first_wrong > 0);
    finding->verdict = TF_VERDICT_WRONG;
    if (check->cause == TF_CAUSE_NONE || gives_way) {
        check->cause = cause;
        check->first_wrong = first_wrong;
    }
}

void tf_case_give_up(const TfCase *self, TfFinding *finding, TfStatus status)
{
    const char *sentence = _("The check stopped at a limit of its own before it could judge this.");
    if (status == TF_STEP_LIMIT)
        sentence = _("The check hit the search’s step limit before it could judge this.");
    else if (status == TF_TIME_LIMIT)
        sentence = _("The check hit the search’s time limit before it could judge this.");
    else if (status == TF_MEMORY_LIMIT)
        sentence = _("The check hit the search’s memory limit before it could judge this.");
    if (!strstr(finding->text->str, sentence))
        tf_text_add_sentence(finding->text, "%s", sentence);
    tf_finding_doubt(finding);
}

TfSearch *tf_case_start(const TfCase *self, const TfSpace *space, const TfOptions *given,
                        const TfHeuristic *heuristic)
{
    TfOptions options = *given;
    options.search_anyway = true;
    options.max_steps = self->options.max_steps;
    options.max_memory = self->options.max_memory;
    options.max_seconds =
        self->options.max_seconds - (double)(g_get_monotonic_time() - self->began) / G_USEC_PER_SEC;
    return tf_search_new_resolved(space, &options, heuristic, NULL);
}

TfStatus tf_case_finish(const TfCase *self, TfSearch *search, guint64 most_steps)
{
    while (tf_search_get_status(search) == TF_RUNNING &&
           tf_search_get_counts(search)->expanded <= most_steps &&
           !tf_progress_is_cancelled(self->task->progress))
        tf_search_advance(search, MIN(BATCH, most_steps - tf_search_get_counts(search)->expanded + 1));
    return tf_search_get_status(search);
}

TfHeuristic *tf_case_make_heuristic(const TfCase *self, const TfSpace *space, const char *text)
{
    return tf_heuristic_validate(space->problem, text, NULL)
               ? tf_pool_get(self->task->pool, space, text, self->task->progress, NULL)
               : NULL;
}

const TfHeuristic *tf_case_get_heuristic(TfCase *self)
{
    if (!self->heuristic)
        self->heuristic = tf_case_make_heuristic(self, self->space, self->options.heuristic);
    return self->heuristic;
}

const TfAlgorithm *tf_find_algorithm(TfPick pick, TfScore score)
{
    const TfAlgorithm *algorithm = tf_algorithms;
    while (algorithm->pick != pick || algorithm->score != score)
        algorithm++;
    return algorithm;
}

TfOptions tf_case_vary(const TfCase *self, const TfAlgorithm *algorithm, const TfHeuristic *heuristic)
{
    TfOptions options = self->options;
    if (algorithm != options.algorithm) {
        /* Each algorithm has its own defaults and its own neutral values, which only resolving knows. */
        g_autoptr(TfSpec) spec = tf_spec_copy(self->task->spec);
        tf_spec_set(spec, self->task->problem, TF_OPTION_ALGORITHM, algorithm->name, NULL);
        tf_spec_resolve(spec, self->task->problem, &options, NULL);
        options.rules = self->options.rules;
        options.guide = (TfGuide){0};
    }
    if (heuristic && tf_options_use_h(&options)) {
        const TfChoice *named = tf_heuristic_find(self->task->problem, heuristic->text);
        g_strlcpy(options.heuristic, heuristic->text, sizeof options.heuristic);
        g_strlcpy(options.heuristic_label, named ? named->label : heuristic->text,
                  sizeof options.heuristic_label);
    }
    return options;
}

/* NULL for an option that a check never varies. The choices stand in the order of their enums. */
static const char *spell_value(const TfOptions *options, TfOption option)
{
    const TfChoice *choices = tf_option_get_info(option)->choices;
    switch (option) {
    case TF_OPTION_ALGORITHM: return options->algorithm->name;
    case TF_OPTION_HEURISTIC: return options->heuristic;
    case TF_OPTION_ORDER: return options->rules.order;
    case TF_OPTION_TIES: return choices[options->ties].name;
    case TF_OPTION_GOAL_TEST: return choices[options->goal_test].name;
    case TF_OPTION_DUPLICATES: return choices[options->duplicates].name;
    case TF_OPTION_MOVE_BACK: return tf_options_keep_move_back(options) ? "keep" : "drop";
    case TF_OPTION_REOPEN: return options->reopen ? "yes" : "no";
    default: return NULL;
    }
}

TfSpec *tf_case_make_spec(const TfCase *self, const TfOptions *options)
{
    const TfProblem *problem = self->task->problem;
    TfSpec *spec = tf_spec_copy(self->task->spec);
    tf_spec_set_guide(spec, (TfGuide){0});
    for (TfOption option = 0; option < TF_FIRST_RULE; option++) {
        const char *value = spell_value(options, option);
        if (value && tf_option_applies(option, options->algorithm, problem->kind) &&
            !g_str_equal(value, tf_spec_get(spec, problem, option)))
            tf_spec_set(spec, problem, option, value, NULL);
    }
    return spec;
}

static void add_order(GArray *orders, const char *order)
{
    for (guint i = 0; i < orders->len; i++)
        if (g_str_equal(g_array_index(orders, TfRules, i).order, order))
            return;
    TfRules rules = g_array_index(orders, TfRules, 0);
    memset(rules.order, 0, sizeof rules.order);
    g_strlcpy(rules.order, order, sizeof rules.order);
    g_array_append_val(orders, rules);
}

GArray *tf_case_list_orders(const TfCase *self)
{
    static const char letters[] = "UDLR";
    const TfKind *kind = self->options.kind;
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(TfRules));
    g_array_append_val(orders, self->options.rules);
    for (guint i = 0; kind->has_directions && i < 4 * 4 * 4 * 4; i++) {
        const char order[] = {letters[i / 64], letters[i / 16 % 4], letters[i / 4 % 4], letters[i % 4], '\0'};
        if (strspn(letters, order) == strlen(letters))
            add_order(orders, order);
    }
    for (const TfChoice *choice = kind->orders; choice->name; choice++)
        add_order(orders, choice->name);
    return orders;
}

const TfSummary *tf_case_get_solved_run(const TfCase *self)
{
    return self->run.search && self->run.is_complete && tf_search_get_status(self->run.search) == TF_SOLVED
               ? tf_search_get_summary(self->run.search)
               : NULL;
}

bool tf_case_promises_optimum(TfCase *self)
{
    if (self->options.algorithm->promise != TF_PROMISE_LOWEST_COST || self->may_be_dearer)
        return tf_case_counts_moves(self);
    const TfHeuristic *heuristic = tf_case_get_heuristic(self);
    if (!heuristic)
        tf_case_give_up(self, &self->check->path, TF_MEMORY_LIMIT);
    return heuristic && tf_options_get_guarantee(&self->options, heuristic) == TF_GUARANTEED;
}

static TfAmount measure(const TfCase *self, const TfSummary *summary)
{
    return tf_case_counts_moves(self) ? tf_amount_from_count(summary->path->len) : summary->cost;
}

static TfOptimum search_for_optimum(const TfCase *self, const TfProblem *problem)
{
    if (tf_problem_is_unsolvable(problem))
        return (TfOptimum){TF_UNSOLVABLE};
    const TfPick pick = tf_case_counts_moves(self) ? TF_PICK_OLDEST : TF_PICK_LOWEST_F;
    g_autoptr(TfSpec) spec = tf_spec_new();
    tf_spec_set(spec, problem, TF_OPTION_ALGORITHM, tf_find_algorithm(pick, TF_SCORE_G)->name, NULL);
    for (TfOption option = TF_FIRST_RULE; option < tf_count_options(); option++)
        tf_spec_set(spec, problem, option, self->task->spec->given[option], NULL);
    if (self->checker->choose_optimal)
        self->checker->choose_optimal(spec, problem, tf_case_counts_moves(self));
    TfOptions options;
    tf_spec_resolve(spec, problem, &options, NULL);
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    g_autoptr(TfHeuristic) heuristic = tf_case_make_heuristic(self, space, options.heuristic);
    if (!heuristic)
        return (TfOptimum){TF_MEMORY_LIMIT};
    g_autoptr(TfSearch) search = tf_case_start(self, space, &options, heuristic);
    const TfStatus status = tf_case_finish(self, search, STEPS_TO_PROVE_OPTIMUM);
    return (TfOptimum){status == TF_RUNNING ? TF_INTERRUPTED : status,
                       measure(self, tf_search_get_summary(search))};
}

TfOptimum tf_case_find_optimum(TfCase *self, const TfState *start)
{
    const TfSummary *run = tf_case_get_solved_run(self);
    if (start) {
        g_autoptr(TfProblem) problem = tf_problem_move_ends(self->task->problem, start, NULL);
        return search_for_optimum(self, problem);
    }
    if (self->optimum.status == TF_RUNNING)
        self->optimum = run && run->guarantee == TF_GUARANTEED
                            ? (TfOptimum){TF_SOLVED, measure(self, run)}
                            : search_for_optimum(self, self->task->problem);
    return self->optimum;
}

bool tf_case_risks_goal_test(const TfCase *self, const TfOptions *options)
{
    return options->algorithm->pick == TF_PICK_LOWEST_F && options->goal_test == TF_TEST_ON_GENERATE &&
           self->options.goal_test == TF_TEST_ON_PICK && !self->space->has_equal_costs;
}
