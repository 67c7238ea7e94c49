#include "search/summary.h"

#include <math.h>

GArray *tf_summary_list_states(const TfSummary *self)
{
    GArray *states = tf_states_new(self->problem->n_words);
    TfState state = self->problem->start;
    tf_states_add(states, &state);
    for (guint i = 0; i < self->path->len; i++) {
        state = tf_space_follow(self->space, &state, tf_summary_get_edge(self, i));
        tf_states_add(states, &state);
    }
    return states;
}

char *tf_summary_name_moves(const TfSummary *self)
{
    g_autofree const char **names = g_new0(const char *, self->path->len + 1);
    bool are_letters = true;
    for (guint i = 0; i < self->path->len; i++) {
        names[i] = tf_space_name_action(self->space, tf_summary_get_edge(self, i).action);
        if (!names[i])
            return NULL;
        are_letters &= strlen(names[i]) == 1;
    }
    return g_strjoinv(are_letters ? "" : ", ", (char **)names);
}

double tf_effective_branching(double generated, guint depth)
{
    double low = 1;
    double high = fmax(1, pow(generated, 1.0 / depth));
    for (guint i = 0; i < 50 && depth > 0; i++) {
        const double b = (low + high) / 2;
        if (b * (pow(b, depth) - 1) < generated * (b - 1))
            low = b;
        else
            high = b;
    }
    return depth > 0 ? low : 0;
}
