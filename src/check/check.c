/* Judges the work as it was asked for. If it is not right, finds out whether it was meant otherwise: with its
 * numbers in another order, for another goal, or under other rules. */
#include "check/judge/judge.h"
#include "explain/wording.h"

typedef struct {
    const TfTask *task;
    const char *plain;
    TfAttempt attempt; /* the one that stands */
} Inquiry;

static void try_other_listings(Inquiry *self)
{
    const char *const *notes = self->attempt.other_listings;
    for (guint i = 0; notes && notes[i] && self->attempt.check->verdict != TF_VERDICT_RIGHT; i++) {
        const bool is_open = !self->attempt.begins_at_start;
        TfAttempt other =
            tf_judge(self->task, self->plain, i + 1, is_open ? TF_JUDGE_FULLY : TF_JUDGE_BRIEFLY);
        if (is_open && other.begins_at_start) {
            tf_check_free(self->attempt.check);
            self->attempt = other;
            tf_text_add_sentence(other.check->remarks, "%s", _(notes[i]));
            return;
        }
        if (other.check->verdict == TF_VERDICT_RIGHT) {
            GString *remarks = self->attempt.check->remarks;
            g_autofree char *goals = tf_problem_name_goals(self->task->problem);
            tf_check_withdraw(self->attempt.check);
            tf_text_add_sentence(remarks, "%s", _(notes[i]));
            tf_text_add_sentence(remarks,
                                 _("The work is right only when it is read so. To be sure, write states as "
                                   "Tilefront does, with the goal as %s."),
                                 goals);
        }
        tf_check_free(other.check);
    }
}

static TfCheck *judge_briefly(const Inquiry *self, const TfProblem *problem, const TfSpec *spec)
{
    const TfTask task = {problem, spec, self->task->pool, self->task->progress};
    return tf_judge(&task, self->plain, self->attempt.listing, TF_JUDGE_BRIEFLY).check;
}

static void try_other_goals(const Inquiry *self)
{
    TfCheck *check = self->attempt.check;
    g_autoptr(GPtrArray) problems = tf_list_other_goals(self->task->problem);
    for (guint i = 0; i < problems->len && check->verdict == TF_VERDICT_WRONG; i++) {
        if (!tf_spec_resolve(self->task->spec, problems->pdata[i], &(TfOptions){0}, NULL))
            continue;
        g_autoptr(TfCheck) other = judge_briefly(self, problems->pdata[i], self->task->spec);
        if (other->verdict != TF_VERDICT_RIGHT)
            continue;
        g_autofree char *goals = tf_problem_name_goals(problems->pdata[i]);
        tf_check_withdraw(check);
        check->other_problem = tf_problem_ref(problems->pdata[i]);
        tf_text_add_sentence(check->remarks, _("This work is right for another goal: %s."), goals);
    }
}

/* A path alone can suit other costs by chance, but not other moves. */
static void try_rule(const Inquiry *self, TfOption option, const char *value)
{
    TfCheck *check = self->attempt.check;
    const TfProblem *problem = self->task->problem;
    g_autoptr(TfSpec) spec = tf_spec_copy(self->task->spec);
    TfOptions options;
    if (g_str_equal(value, tf_spec_get(spec, problem, option)) ||
        !tf_spec_set(spec, problem, option, value, NULL) || !tf_spec_resolve(spec, problem, &options, NULL) ||
        !tf_options_use(&options, option))
        return;
    g_autoptr(TfCheck) other = judge_briefly(self, problem, spec);
    if (other->verdict != TF_VERDICT_RIGHT ||
        (other->search.verdict != TF_VERDICT_RIGHT && check->cause != TF_CAUSE_ILLEGAL_MOVE))
        return;
    g_autofree char *name = tf_word_search(&options);
    tf_text_add_sentence(check->remarks, _("The work is right for another search: %s."), name);
    check->other_search = g_steal_pointer(&spec);
}

static void try_other_rules(const Inquiry *self)
{
    const TfKind *kind = self->task->problem->kind;
    for (guint i = 0; kind->rules && kind->rules[i].info.name; i++)
        for (const TfChoice *choice = kind->rules[i].info.choices;
             choice && choice->name && choice->help && !self->attempt.check->other_search; choice++)
            try_rule(self, tf_option_from_rule(kind, i), choice->name);
}

static void sum_up(TfCheck *check, const TfProblem *problem)
{
    const bool is_path_first = check->search.verdict == TF_VERDICT_UNCHECKED;
    const GString *const parts[] = {is_path_first ? check->path.text : check->search.text,
                                    is_path_first ? check->search.text : check->path.text, check->remarks};
    g_string_truncate(check->text, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i]->len > 0)
            tf_text_add_sentence(check->text, "%s", parts[i]->str);
    if (check->other_search && check->verdict == TF_VERDICT_WRONG)
        check->right_for = tf_spec_spell(check->other_search, problem);
}

TfCheck *tf_check_work(const TfTask *task, const char *bytes, gsize length, GError **error)
{
    if (!tf_spec_resolve(task->spec, task->problem, &(TfOptions){0}, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autofree char *plain = tf_work_make_plain(bytes, length, &cause);
    if (!plain)
        return tf_check_new(cause->message);
    Inquiry self = {task, plain, tf_judge(task, plain, 0, TF_JUDGE_FULLY)};
    try_other_listings(&self);
    g_autoptr(TfCheck) check = self.attempt.check;
    if (task->is_goal_assumed && !self.attempt.reaches_goal)
        try_other_goals(&self);
    if (check->cause == TF_CAUSE_ILLEGAL_MOVE || check->cause == TF_CAUSE_MISSING_MOVE ||
        check->cause == TF_CAUSE_NOT_OPTIMAL || check->cause == TF_CAUSE_OTHER)
        try_other_rules(&self);
    sum_up(check, task->problem);
    return task->progress && g_cancellable_set_error_if_cancelled(task->progress->cancellable, error)
               ? NULL
               : g_steal_pointer(&check);
}
