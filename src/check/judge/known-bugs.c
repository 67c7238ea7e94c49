#include "check/judge/known-bugs.h"

static void add_other_algorithm(const TfCase *self, GArray *bugs, TfCause cause, const TfAlgorithm *algorithm,
                                const char *sentence)
{
    g_array_append_vals(
        bugs, &(TfQueueBug){cause, tf_case_vary(self, algorithm, self->heuristic), sentence, true}, 1);
}

GArray *tf_list_queue_bugs(const TfCase *self)
{
    const TfOptions *asked = &self->options;
    GArray *bugs = g_array_new(FALSE, FALSE, sizeof(TfQueueBug));
    if (asked->algorithm->pick == TF_PICK_LOWEST_F) {
        TfQueueBug bug = {
            TF_CAUSE_CHEAPER_PATH_IGNORED, *asked,
            _("You drop every state that you have seen, even when the new path to it is cheaper. "
              "Keep it then, with its new g.")};
        bug.options.duplicates = TF_DROP_ALL_BUT_FIRST;
        g_array_append_val(bugs, bug);
    }
    if (tf_options_use_f(asked)) {
        add_other_algorithm(self, bugs, TF_CAUSE_ORDERED_BY_G,
                            tf_find_algorithm(TF_PICK_LOWEST_F, TF_SCORE_G),
                            _("Your queue is ordered by g alone. Its key must add h."));
        add_other_algorithm(self, bugs, TF_CAUSE_ORDERED_BY_H,
                            tf_find_algorithm(TF_PICK_LOWEST_H, TF_SCORE_H),
                            _("Your queue is ordered by h alone, as in greedy search. Its key must add g."));
    }
    if (asked->algorithm->pick == TF_PICK_OLDEST && !tf_options_have(asked, TF_TRAIT_TWO_SIDED))
        add_other_algorithm(
            self, bugs, TF_CAUSE_OTHER, tf_find_algorithm(TF_PICK_DEEPEST, TF_SCORE_G),
            _("Your OPEN gives up its newest node, as a stack does. It must give up its oldest."));
    return bugs;
}

static void clear_heuristic_bug(gpointer bug)
{
    tf_heuristic_unref(((TfHeuristicBug *)bug)->heuristic);
}

/* It takes `heuristic`, which may be NULL. */
static void add_heuristic(GArray *bugs, TfCause cause, TfHeuristic *heuristic, bool has_other_goal)
{
    if (heuristic)
        g_array_append_vals(bugs, &(TfHeuristicBug){cause, heuristic, has_other_goal}, 1);
}

static void add_usual_heuristic(const TfCase *self, GArray *bugs, const char *name)
{
    for (guint i = 0; i < bugs->len; i++)
        if (g_str_equal(g_array_index(bugs, TfHeuristicBug, i).heuristic->text, name))
            return;
    if (g_str_equal(name, self->options.heuristic) || g_str_equal(name, "zero") ||
        g_str_equal(name, "perfect"))
        return;
    TfHeuristic *heuristic = tf_case_make_heuristic(self, self->space, name);
    TfHeuristic *unrounded = heuristic && self->checker->unround ? self->checker->unround(heuristic) : NULL;
    add_heuristic(bugs, TF_CAUSE_OTHER_HEURISTIC, heuristic, false);
    add_heuristic(bugs, TF_CAUSE_OTHER_HEURISTIC, unrounded, false);
}

/* Building tables for another goal would take longer than the guess is worth. */
static void add_other_goals(const TfCase *self, GArray *bugs)
{
    const TfProblem *problem = self->task->problem;
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func((GDestroyNotify)tf_problem_unref);
    if (self->checker->add_usual_goals && !tf_heuristic_takes_long(problem, self->options.heuristic))
        self->checker->add_usual_goals(problem, others);
    for (guint i = 0; i < others->len; i++) {
        g_autoptr(TfSpace) space = tf_space_new(others->pdata[i], &self->options.rules);
        if (!tf_problem_equal(space->problem, problem))
            add_heuristic(bugs, TF_CAUSE_OTHER, tf_case_make_heuristic(self, space, self->options.heuristic),
                          true);
    }
}

GArray *tf_list_heuristic_bugs(const TfCase *self)
{
    const TfChecker *checker = self->checker;
    GArray *bugs = g_array_new(FALSE, FALSE, sizeof(TfHeuristicBug));
    g_array_set_clear_func(bugs, clear_heuristic_bug);
    if (!tf_options_use_h(&self->options))
        return bugs;
    if (checker->count_blank_in) {
        g_autofree char *with_blank = checker->count_blank_in(self->options.heuristic);
        add_heuristic(bugs, TF_CAUSE_BLANK_COUNTED, tf_case_make_heuristic(self, self->space, with_blank),
                      false);
    }
    for (const char *const *name = checker->usual_heuristics; name && *name; name++)
        add_usual_heuristic(self, bugs, *name);
    for (const TfChoice *choice = self->task->problem->heuristics; !checker->usual_heuristics && choice->name;
         choice++)
        add_usual_heuristic(self, bugs, choice->name);
    add_other_goals(self, bugs);
    return bugs;
}
