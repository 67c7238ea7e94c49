#include "check/read/route.h"

static TfRoute *create(const TfProblem *problem, guint n_moves)
{
    TfRoute *self = g_new(TfRoute, 1);
    *self = (TfRoute){.states = tf_states_new(problem->n_words),
                      .edges = g_array_new(FALSE, FALSE, sizeof(TfEdge)),
                      .n_moves = n_moves};
    tf_states_add(self->states, &problem->start);
    return self;
}

static void add_move(TfRoute *self, const TfState *to, TfEdge edge, TfAmount highest_cost)
{
    tf_states_add(self->states, to);
    g_array_append_val(self->edges, edge);
    self->cost = tf_amount_add(self->cost, edge.cost);
    self->highest_cost = tf_amount_add(self->highest_cost, highest_cost);
}

static bool move_to(TfRoute *self, const TfSpace *space, const TfState *to)
{
    const TfState from = tf_route_get_end(self);
    const TfEdge *cheapest = NULL;
    TfAmount highest_cost = 0;
    TfEdges edges;
    tf_space_list_edges(space, &from, TF_FORWARDS, &edges);
    for (const TfEdge *edge = edges.at; edge < edges.at + edges.count; edge++) {
        const TfState next = tf_space_follow(space, &from, *edge);
        if (!tf_state_equal(&next, to))
            continue;
        cheapest = !cheapest || edge->cost < cheapest->cost ? edge : cheapest;
        highest_cost = MAX(highest_cost, edge->cost);
    }
    if (cheapest)
        add_move(self, to, *cheapest, highest_cost);
    return cheapest != NULL;
}

static void refuse_state(TfRoute *self, const TfProblem *problem, const TfState *to)
{
    const TfState from = tf_route_get_end(self);
    g_autofree char *name = tf_problem_name_state(problem, &from);
    self->stray = *to;
    self->has_stray = true;
    self->stray_name = tf_problem_name_state(problem, to);
    self->fault =
        g_strdup_printf(_("Your path goes from %s to %s, and no move does that."), name, self->stray_name);
}

TfRoute *tf_route_from_states(const TfSpace *space, const GArray *states)
{
    const TfProblem *problem = space->problem;
    const TfState head = tf_states_get(states, 0);
    const TfState tail = tf_states_get(states, states->len - 1);
    const bool is_reversed = !tf_state_equal(&head, &problem->start) && states->len > 1 &&
                             (tf_state_equal(&tail, &problem->start) || tf_problem_is_goal(problem, &head));
    const bool has_start = tf_state_equal(is_reversed ? &tail : &head, &problem->start);
    TfRoute *self = create(problem, has_start ? states->len - 1 : states->len);
    for (guint i = has_start ? 1 : 0; i < states->len && !self->fault; i++) {
        const TfState next = tf_states_get(states, is_reversed ? states->len - 1 - i : i);
        if (!move_to(self, space, &next))
            refuse_state(self, problem, &next);
    }
    self->is_elsewhere = !has_start && self->edges->len == 0 && !is_reversed;
    self->note = is_reversed  ? _("Your path was read from its end back.")
                 : !has_start ? _("Your path was read with the start before it.")
                              : NULL;
    return self;
}

static bool take_action(TfRoute *self, const TfSpace *space, const char *name)
{
    const TfState from = tf_route_get_end(self);
    TfEdges edges;
    tf_space_list_edges(space, &from, TF_FORWARDS, &edges);
    for (const TfEdge *edge = edges.at; edge < edges.at + edges.count; edge++) {
        const char *own = tf_space_name_action(space, edge->action);
        if (own && g_ascii_strcasecmp(own, name) == 0) {
            const TfState next = tf_space_follow(space, &from, *edge);
            add_move(self, &next, *edge, edge->cost);
            return true;
        }
    }
    g_autofree char *here = tf_problem_name_state(space->problem, &from);
    self->fault = g_strdup_printf(_("Move %s cannot be made on %s."), TF_COUNT(self->edges->len + 1), here);
    return false;
}

TfRoute *tf_route_from_actions(const TfSpace *space, const char *const *names)
{
    TfRoute *self = create(space->problem, g_strv_length((char **)names));
    while (*names && take_action(self, space, *names))
        names++;
    return self;
}

void tf_route_free(TfRoute *self)
{
    g_array_unref(self->states);
    g_array_unref(self->edges);
    g_free(self->moves);
    g_free(self->fault);
    g_free(self->stray_name);
    g_free(self);
}

bool tf_route_solves(const TfRoute *self, const TfProblem *problem)
{
    const TfState end = tf_route_get_end(self);
    return !self->fault && tf_problem_is_goal(problem, &end);
}

bool tf_route_equal(const TfRoute *a, const TfRoute *b)
{
    return !a->fault && !b->fault && a->states->len == b->states->len &&
           memcmp(a->states->data, b->states->data,
                  (gsize)a->states->len * g_array_get_element_size(a->states)) == 0;
}
