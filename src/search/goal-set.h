/* The goal test where states have numbers, in the same time for one goal as for thousands. */
#pragma once

#include "space/problem.h"

typedef struct {
    guint32 only; /* the number of a single goal; else one that no state has */
    bool *marks;  /* by number, for several goals; else NULL */
} TfGoalSet;

static inline TfGoalSet tf_goal_set_make(const TfProblem *problem)
{
    const guint count = problem->goals->len;
    if (count <= 1)
        return (TfGoalSet){count == 1 ? tf_problem_get_goal(problem, 0)->number : G_MAXUINT32};
    const TfGoalSet self = {G_MAXUINT32, g_new0(bool, problem->n_numbers)};
    for (guint i = 0; i < count; i++)
        self.marks[tf_problem_get_goal(problem, i)->number] = true;
    return self;
}

static inline void tf_goal_set_clear(TfGoalSet *self)
{
    g_clear_pointer(&self->marks, g_free);
}

static inline bool tf_goal_set_holds(const TfGoalSet *self, guint32 number)
{
    return number == self->only || (self->marks && self->marks[number]);
}
