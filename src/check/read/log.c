#include "check/read/log.h"

TfLog *tf_log_new(const TfProblem *problem, TfLogSource source)
{
    TfLog *self = g_new(TfLog, 1);
    *self = (TfLog){source, tf_states_new(problem->n_words), g_array_new(FALSE, FALSE, sizeof(TfLogRow))};
    return self;
}

void tf_log_free(TfLog *self)
{
    g_array_unref(self->states);
    g_array_unref(self->rows);
    tf_misreading_clear(&self->refused);
    g_free(self);
}

void tf_log_add(TfLog *self, const TfState *state, TfLogRow row)
{
    tf_states_add(self->states, state);
    g_array_append_val(self->rows, row);
}

bool tf_log_ends_at_goal(const TfLog *self, const TfProblem *problem)
{
    if (tf_log_count(self) == 0)
        return false;
    const TfState last = tf_log_get_state(self, tf_log_count(self) - 1);
    return tf_problem_is_goal(problem, &last);
}

guint tf_log_count_expansions(const TfLog *self, const TfProblem *problem)
{
    return tf_log_count(self) - (tf_log_ends_at_goal(self, problem) ? 1 : 0);
}

bool tf_log_prints(const TfLog *self, TfScoreName name)
{
    for (guint row = 0; row < tf_log_count(self); row++)
        if (tf_log_get_row(self, row)->scores[name].is_given)
            return true;
    return false;
}

bool tf_log_has_scores(const TfLog *self)
{
    return tf_log_prints(self, TF_PRINTED_G) || tf_log_prints(self, TF_PRINTED_H) ||
           tf_log_prints(self, TF_PRINTED_F);
}

bool tf_logs_agree(const TfLog *a, const TfLog *b)
{
    const gsize shorter = MIN(tf_log_count(a), tf_log_count(b));
    return MAX(tf_log_count(a), tf_log_count(b)) <= shorter + 1 &&
           (shorter == 0 ||
            memcmp(a->states->data, b->states->data, shorter * g_array_get_element_size(a->states)) == 0);
}
