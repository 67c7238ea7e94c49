#include "space/kind.h"

TfSpace *tf_space_new(const TfProblem *problem, const TfRules *rules)
{
    return problem->kind->make_space(problem, rules);
}

gpointer tf_space_allocate(const TfProblem *problem, const TfRules *rules, gsize size)
{
    TfSpace *self = g_atomic_rc_box_alloc0(size);
    self->problem = tf_problem_ref(problem);
    self->rules = *rules;
    return self;
}

TfSpace *tf_space_ref(const TfSpace *self)
{
    return g_atomic_rc_box_acquire((TfSpace *)self);
}

static void clear(gpointer data)
{
    TfSpace *self = data;
    if (self->problem->kind->clear_space)
        self->problem->kind->clear_space(self);
    tf_problem_unref(self->problem);
}

void tf_space_unref(TfSpace *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

void tf_space_list_edges(const TfSpace *self, const TfState *state, TfHeading heading, TfEdges *edges)
{
    self->problem->kind->list_edges(self, state, heading, edges);
}

TfState tf_space_follow(const TfSpace *self, const TfState *state, TfEdge edge)
{
    if (self->problem->n_numbers > 0)
        return tf_state_from_number(edge.to);
    TfState next = *state;
    self->problem->kind->follow(self, &next, edge);
    return next;
}

bool tf_space_find_edge(const TfSpace *self, const TfState *from, const TfState *to, TfEdge *edge)
{
    TfEdges edges;
    bool is_found = false;
    tf_space_list_edges(self, from, TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++) {
        const TfState next = tf_space_follow(self, from, edges.at[i]);
        if (tf_state_equal(&next, to) && (!is_found || edges.at[i].cost < edge->cost)) {
            *edge = edges.at[i];
            is_found = true;
        }
    }
    return is_found;
}

const char *tf_space_name_action(const TfSpace *self, TfAction action)
{
    return action == TF_NO_ACTION ? NULL : self->problem->kind->name_action(self, action);
}
