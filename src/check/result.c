/* A TfCheck as a value, and as a row of a table. */
#include "check/check.h"

static const char *const VERDICTS[] = {
    [TF_VERDICT_UNCHECKED] = "unchecked", [TF_VERDICT_RIGHT] = "right", [TF_VERDICT_WRONG] = "wrong"};

static const char *const CAUSES[] = {
    [TF_CAUSE_BLANK_COUNTED] = "blank-counted",
    [TF_CAUSE_OTHER_HEURISTIC] = "other-heuristic",
    [TF_CAUSE_ORDERED_BY_H] = "ordered-by-h",
    [TF_CAUSE_ORDERED_BY_G] = "ordered-by-g",
    [TF_CAUSE_CHEAPER_PATH_IGNORED] = "cheaper-path-ignored",
    [TF_CAUSE_ILLEGAL_MOVE] = "illegal-move",
    [TF_CAUSE_MISSING_MOVE] = "missing-move",
    [TF_CAUSE_NOT_AT_GOAL] = "not-at-goal",
    [TF_CAUSE_NOT_OPTIMAL] = "not-optimal",
    [TF_CAUSE_OTHER] = "other",
};

TfCheck *tf_check_new(const char *reason)
{
    TfCheck *self = g_new(TfCheck, 1);
    *self = (TfCheck){.path.text = g_string_new(""),
                      .search.text = g_string_new(""),
                      .n_expansions = -1,
                      .n_moves = -1,
                      .remarks = g_string_new(reason),
                      .text = g_string_new(reason)};
    return self;
}

void tf_check_free(TfCheck *self)
{
    g_string_free(self->path.text, TRUE);
    g_string_free(self->search.text, TRUE);
    g_free(self->moves);
    g_free(self->matches);
    g_free(self->right_for);
    g_free(self->read);
    g_string_free(self->remarks, TRUE);
    g_string_free(self->text, TRUE);
    g_clear_pointer(&self->other_problem, tf_problem_unref);
    g_clear_pointer(&self->other_search, tf_spec_free);
    g_clear_pointer(&self->steps, g_array_unref);
    g_clear_pointer(&self->replay, tf_lesson_free);
    g_free(self);
}

static void withdraw(TfFinding *finding)
{
    *finding = (TfFinding){.text = g_string_truncate(finding->text, 0)};
}

void tf_check_withdraw(TfCheck *check)
{
    withdraw(&check->path);
    withdraw(&check->search);
    check->verdict = TF_VERDICT_UNCHECKED;
    check->cause = TF_CAUSE_NONE;
    check->first_wrong = 0;
    g_clear_pointer(&check->matches, g_free);
    g_clear_pointer(&check->other_search, tf_spec_free);
    g_clear_pointer(&check->steps, g_array_unref);
    g_clear_pointer(&check->replay, tf_lesson_free);
}

const char *tf_verdict_get_label(TfVerdict verdict)
{
    return verdict == TF_VERDICT_RIGHT   ? _("Right.")
           : verdict == TF_VERDICT_WRONG ? _("Wrong.")
                                         : _("Not checked.");
}

TfTable *tf_check_table_new(void)
{
    static const TfTableColumn columns[] = {{"file", N_("File")},
                                            {"name", N_("Name")},
                                            {"verdict", N_("Verdict")},
                                            {"cause", N_("Cause")},
                                            {"first_wrong", N_("First wrong"), true},
                                            {"expansions", N_("Expansions"), true},
                                            {"length", N_("Length"), true},
                                            {"moves", N_("Move sequence")},
                                            {"matches", N_("Matches")},
                                            {"comment", N_("Comment")},
                                            {"path_verdict", N_("Verdict on the path")},
                                            {"search_verdict", N_("Verdict on the search")},
                                            {"complete", N_("Complete"), true},
                                            {"right_for", N_("Right for")}};
    return tf_table_new(columns, G_N_ELEMENTS(columns));
}

void tf_check_table_add(TfTable *table, const char *file, const char *name, const TfCheck *check)
{
    const char *complete = check->is_complete ? "true" : "false";
    tf_table_add(table, file);
    tf_table_add(table, name);
    tf_table_add(table, VERDICTS[check->verdict]);
    tf_table_add(table, CAUSES[check->cause]);
    tf_table_add_count_if(table, check->first_wrong > 0, check->first_wrong);
    tf_table_add_count_if(table, check->n_expansions >= 0, check->n_expansions);
    tf_table_add_count_if(table, check->n_moves >= 0, check->n_moves);
    tf_table_add(table, check->moves);
    tf_table_add(table, check->matches);
    tf_table_add(table, check->text->str);
    tf_table_add(table, VERDICTS[check->path.verdict]);
    tf_table_add(table, VERDICTS[check->search.verdict]);
    tf_table_add(table, check->n_expansions >= 0 || check->n_moves >= 0 ? complete : NULL);
    tf_table_add(table, check->right_for);
}
