#include "check/judge/judge.h"

static void add_count(GString *list, const char *format, guint64 count)
{
    g_autofree char *item = g_strdup_printf(format, TF_COUNT(count));
    tf_text_add_item(list, item);
}

static char *word_reading(const TfCase *self)
{
    const TfCheck *check = self->check;
    const guint n_counts = self->work->counts->len;
    g_autoptr(GString) list = g_string_new("");
    if (check->n_expansions >= 0 && !(self->log && self->log->may_be_path && check->n_moves >= 0))
        add_count(list, ngettext("%s expansion", "%s expansions", check->n_expansions), check->n_expansions);
    for (TfScoreName name = 0; self->log && name < TF_N_PRINTED; name++)
        if (tf_log_prints(self->log, name))
            tf_text_add_item(list, tf_score_get_letter(name));
    if (check->n_moves >= 0)
        add_count(list, ngettext("a path of %s move", "a path of %s moves", check->n_moves), check->n_moves);
    if (n_counts > 0)
        add_count(list, ngettext("%s count", "%s counts", n_counts), n_counts);
    if (self->work->open)
        tf_text_add_item(list, "OPEN");
    return list->len ? g_strdup_printf(_("Read: %s."), list->str) : NULL;
}

/* The starts are compared by name, since the two problems need not have the same states. */
static void refer_to_other_problem(TfCase *self, const TfProblem *other)
{
    const TfProblem *asked = self->task->problem;
    g_autofree char *asked_start = tf_problem_name_state(asked, &asked->start);
    g_autofree char *start = tf_problem_name_state(other, &other->start);
    g_autofree char *goals = tf_problem_name_goals(other);
    self->check->other_problem = tf_problem_ref(other);
    if (!g_str_equal(start, asked_start)) {
        TF_REMARK(_("This work is about another start: %s."), start);
    } else if (self->task->is_goal_assumed) {
        TF_REMARK(_("This work makes for another goal: %s."), goals);
    } else {
        tf_case_fault(self, &self->check->path, TF_CAUSE_NOT_AT_GOAL, 0);
        TF_SAY_OF_PATH(_("This work makes for another goal: %s."), goals);
    }
}

static bool reaches_goal(const TfWork *work, const TfProblem *problem)
{
    bool reaches = work->logs->len > 0 && tf_log_ends_at_goal(tf_work_get_log(work, 0), problem);
    for (guint i = 0; i < work->routes->len; i++)
        reaches |= tf_route_solves(tf_work_get_route(work, i), problem);
    return reaches;
}

/* The same problem with another of the usual goals, if the work ends there; else NULL. */
static TfProblem *find_other_goal(const TfCase *self)
{
    const TfWork *work = self->work;
    if (reaches_goal(work, self->task->problem))
        return NULL;
    g_autoptr(GPtrArray) problems = tf_list_other_goals(self->task->problem);
    for (guint i = 0; i < problems->len; i++)
        if (reaches_goal(work, problems->pdata[i]))
            return tf_problem_ref(problems->pdata[i]);
    return NULL;
}

/* A correct run may pass through another goal, and be cut short there. */
static void judge_other_goal(TfCase *self)
{
    TfCheck *check = self->check;
    g_autoptr(TfProblem) other = check->is_complete ? NULL : find_other_goal(self);
    if (!other)
        return;
    g_autofree char *goals = tf_problem_name_goals(other);
    if (self->task->is_goal_assumed) {
        tf_check_withdraw(check);
    } else if (check->cause) {
        check->cause = TF_CAUSE_NONE;
        tf_case_fault(self, &check->path, TF_CAUSE_NOT_AT_GOAL, check->first_wrong);
    }
    tf_finding_doubt(&check->path);
    TF_REMARK(_("This work makes for another goal: %s."), goals);
    check->other_problem = g_steal_pointer(&other);
}

static void pass_on_doubt(TfFinding *finding, const GString *doubt)
{
    if (doubt->len == 0)
        return;
    tf_finding_doubt(finding);
    tf_text_add_sentence(finding->text, "%s", doubt->str);
}

static void judge(TfCase *self)
{
    TfCheck *check = self->check;
    pass_on_doubt(&check->search, self->work->search_doubt);
    pass_on_doubt(&check->path, self->work->path_doubt);
    tf_check_order(self);
    tf_check_solution(self);
    tf_check_counts(self);
    tf_find_conventions(self);
    check->is_complete |= !self->log && self->route;
    judge_other_goal(self);
    /* A program that crashed may be right so far, but it is not right. */
    if (self->work->has_crashed && !check->is_complete && !self->route) {
        tf_finding_doubt(&check->search);
        TF_SAY_OF_SEARCH(_("The program ends with an error message."));
    }
}

static void conclude(TfCase *self)
{
    TfCheck *check = self->check;
    const bool has_right_part = check->path.verdict == TF_VERDICT_RIGHT ||
                                check->search.verdict == TF_VERDICT_RIGHT || self->has_right_counts;
    if (check->cause)
        check->verdict = TF_VERDICT_WRONG;
    else if (has_right_part && !check->path.is_in_doubt && !check->search.is_in_doubt)
        check->verdict = TF_VERDICT_RIGHT;
    if (check->path.text->len + check->search.text->len + check->remarks->len == 0)
        TF_REMARK(_("Found no expansions, path or counts for this problem. Begin a line with EXPAND for each "
                    "state that you expand, or label your answers “order:”, “path:” and “cost:”."));
    else if (self->route && check->search.verdict == TF_VERDICT_UNCHECKED && !check->search.is_in_doubt)
        TF_SAY_OF_SEARCH(
            _("A path does not show how it was found. To have the search checked, begin a line with "
              "EXPAND for each state that you expand."));
    check->read = word_reading(self);
}

TfAttempt tf_judge(const TfTask *task, const char *plain, guint listing, TfThoroughness thoroughness)
{
    g_auto(TfCase) self = tf_case_make(task, thoroughness);
    g_auto(TfReader) reader = tf_reader_make(self.space);
    reader.listing = listing;
    self.work = tf_work_read(plain, &reader);
    self.reader = &reader;
    if (self.work->other)
        refer_to_other_problem(&self, self.work->other);
    else
        judge(&self);
    conclude(&self);
    if (self.check->replay && self.check->replay_step != TF_STEP_END)
        tf_lesson_set_text(tf_lesson_add_stop(self.check->replay, self.check->replay_step)->texts, "remark",
                           self.check->search.text->str);
    return (TfAttempt){self.check, listing,
                       self.work->depends_on_listing ? reader.spelling->other_listings : NULL,
                       self.work->begins_at_start, reaches_goal(self.work, task->problem)};
}
