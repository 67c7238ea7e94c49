/* The findings of a heuristic's check, in words. */
#include "explain/wording.h"
#include "lab/heuristic-check.h"

static const TfProblem *problem_of(const TfHeuristicCheck *self)
{
    return self->plan.space->problem;
}

static char *describe_scope(const TfHeuristicCheck *self)
{
    if (problem_of(self)->kind->has_short_names)
        return g_strdup_printf(ngettext("Checked the %s state and its edges.",
                                        "Checked all %s states and their edges.", self->n_states),
                               TF_COUNT(self->n_states));
    return g_strdup_printf(self->is_exhaustive ? _("Checked all %s boards that can reach the goal.")
                                               : _("Checked a sample of %s boards, up to 30 moves from the "
                                                   "goal. A sample can refute, but not prove."),
                           TF_COUNT(self->n_states));
}

static char *describe_overestimate(const TfHeuristicCheck *self, const TfExample *example)
{
    g_autofree char *name = tf_problem_name_state(problem_of(self), &example->state);
    return g_strdup_printf(_("At %s it gives %s, and the true cost is %s."), name, TF_AMOUNT(example->h),
                           TF_AMOUNT(example->other));
}

static char *describe_inconsistency(const TfHeuristicCheck *self, const TfExample *example)
{
    const TfState next = tf_space_follow(self->plan.space, &example->state, example->edge);
    g_autofree char *from = tf_problem_name_state(problem_of(self), &example->state);
    g_autofree char *to = tf_problem_name_state(problem_of(self), &next);
    return g_strdup_printf(_("From %s to %s it falls from %s to %s, and that move costs only %s."), from, to,
                           TF_AMOUNT(example->h), TF_AMOUNT(example->other), TF_AMOUNT(example->edge.cost));
}

static char *describe_shortfall(const TfHeuristicCheck *self, const TfExample *example)
{
    g_autofree char *name = tf_problem_name_state(problem_of(self), &example->state);
    return g_strdup_printf(_("At %s it gives %s against %s."), name, TF_AMOUNT(example->h),
                           TF_AMOUNT(example->other));
}

static void say_admissibility(GString *text, const TfHeuristicCheck *self)
{
    const guint64 count = self->overestimates.count;
    if (count == 0)
        tf_text_add_sentence(text, "%s",
                             self->is_exhaustive ? _("Admissible: it never overestimates.")
                                                 : _("No overestimate in the sample."));
    else
        tf_text_add_sentence(text,
                             ngettext("Not admissible: it overestimates at %s state.",
                                      "Not admissible: it overestimates at %s states.", count),
                             TF_COUNT(count));
}

static void say_consistency(GString *text, const TfHeuristicCheck *self)
{
    const guint64 count = self->inconsistent_moves.count;
    if (count == 0)
        tf_text_add_sentence(text, "%s",
                             self->is_exhaustive
                                 ? _("Consistent: no move lowers it by more than the move costs.")
                                 : _("No inconsistent move in the sample."));
    else
        tf_text_add_sentence(text,
                             ngettext("Not consistent: %s move lowers it by more than it costs.",
                                      "Not consistent: %s moves lower it by more than they cost.", count),
                             TF_COUNT(count));
}

/* To be higher is a merit only in a heuristic that never overestimates. */
static void say_dominance(GString *text, const TfHeuristicCheck *self)
{
    const char *rival = tf_word_heuristic(problem_of(self), self->plan.rival);
    const guint64 n_lower = self->below_rival.count;
    const guint64 n_higher = self->above_rival.count;
    if (n_lower > 0) {
        tf_text_add_sentence(text,
                             ngettext("It does not dominate %s: it is lower at %s state, and higher at %s.",
                                      "It does not dominate %s: it is lower at %s states, and higher at %s.",
                                      n_lower),
                             rival, TF_COUNT(n_lower), TF_COUNT(n_higher));
    } else if (n_higher == 0) {
        tf_text_add_sentence(text, _("It equals %s at every state that was checked."), rival);
    } else if (self->overestimates.count > 0) {
        tf_text_add_sentence(
            text, _("It is never lower than %s, but that is no merit, because it overestimates."), rival);
    } else if (self->is_exhaustive) {
        tf_text_add_sentence(text,
                             ngettext("It dominates %s: it is never lower, and is higher at %s state.",
                                      "It dominates %s: it is never lower, and is higher at %s states.",
                                      n_higher),
                             rival, TF_COUNT(n_higher));
    } else {
        tf_text_add_sentence(text,
                             ngettext("In the sample it is never lower than %s, and is higher at %s state.",
                                      "In the sample it is never lower than %s, and is higher at %s states.",
                                      n_higher),
                             rival, TF_COUNT(n_higher));
    }
}

static const TfFinding *get_finding(const TfHeuristicCheck *self, TfClaim claim)
{
    if (claim == TF_CLAIM_DOMINANT)
        return &self->below_rival;
    return claim == TF_CLAIM_ADMISSIBLE ? &self->overestimates : &self->inconsistent_moves;
}

static char *describe_fault(const TfHeuristicCheck *self, TfClaim claim, const TfExample *example)
{
    if (claim == TF_CLAIM_DOMINANT)
        return describe_shortfall(self, example);
    return claim == TF_CLAIM_ADMISSIBLE ? describe_overestimate(self, example)
                                        : describe_inconsistency(self, example);
}

static char *name_fault(const TfHeuristicCheck *self, TfClaim claim, const TfExample *example)
{
    g_autofree char *from = tf_problem_name_state(problem_of(self), &example->state);
    if (claim == TF_CLAIM_ADMISSIBLE)
        return g_steal_pointer(&from);
    const TfState next = tf_space_follow(self->plan.space, &example->state, example->edge);
    g_autofree char *to = tf_problem_name_state(problem_of(self), &next);
    return g_strconcat(from, " -> ", to, NULL);
}

/* One fault is told in full, and several by their names. */
static void say_faults(GString *text, const TfHeuristicCheck *self, TfClaim claim)
{
    enum { MOST_IN_A_SENTENCE = 20 };
    const TfFinding *finding = get_finding(self, claim);
    if (claim == TF_CLAIM_DOMINANT || !finding->named || finding->named->len < 2 ||
        finding->count > MOST_IN_A_SENTENCE) {
        g_autofree char *fault = describe_fault(self, claim, &finding->nearest);
        tf_text_add_sentence(text, "%s", fault);
        return;
    }
    g_auto(GStrv) names = tf_heuristic_check_list_faults(self, claim, false);
    g_autofree char *list = g_strjoinv("; ", names);
    tf_text_add_sentence(text, _("They are: %s."), list);
}

char *tf_heuristic_check_conclude(const TfHeuristicCheck *self, TfClaim claim)
{
    if (claim == TF_CLAIM_SCOPE)
        return describe_scope(self);
    if (claim == TF_CLAIM_DOMINANT && !self->plan.rival)
        return NULL;
    GString *text = g_string_new("");
    if (claim == TF_CLAIM_DOMINANT)
        say_dominance(text, self);
    else if (claim == TF_CLAIM_ADMISSIBLE)
        say_admissibility(text, self);
    else
        say_consistency(text, self);
    return g_string_free(text, FALSE);
}

char *tf_heuristic_check_describe(const TfHeuristicCheck *self, TfClaim claim,
                                  const TfExample **counterexample)
{
    const TfFinding *finding = get_finding(self, claim);
    g_autofree char *conclusion = tf_heuristic_check_conclude(self, claim);
    *counterexample = claim != TF_CLAIM_SCOPE && finding->count > 0 ? &finding->nearest : NULL;
    if (!*counterexample)
        return g_steal_pointer(&conclusion);
    GString *text = g_string_new(conclusion);
    say_faults(text, self, claim);
    return g_string_free(text, FALSE);
}

GStrv tf_heuristic_check_list_faults(const TfHeuristicCheck *self, TfClaim claim, bool is_in_words)
{
    const bool has_faults = claim == TF_CLAIM_ADMISSIBLE || claim == TF_CLAIM_CONSISTENT;
    const GArray *named = has_faults ? get_finding(self, claim)->named : NULL;
    GStrv faults = g_new0(char *, named ? named->len + 1 : 1);
    for (guint i = 0; named && i < named->len; i++) {
        const TfExample *example = &g_array_index(named, TfExample, i);
        faults[i] = is_in_words ? describe_fault(self, claim, example) : name_fault(self, claim, example);
    }
    return faults;
}
