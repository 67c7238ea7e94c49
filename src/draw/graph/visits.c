#include "draw/graph/visits.h"

typedef struct {
    GArray *nodes; /* TfNodeId, the oldest first */
    guint32 counts[TF_NODE_ABSENT];
} Place;

struct _TfVisits {
    const TfView *view;
    TfFollower follower;
    guint n_places;
    Place *places;
};

static void forget(gpointer data)
{
    TfVisits *self = data;
    for (guint i = 0; i < self->n_places; i++)
        self->places[i] = (Place){g_array_set_size(self->places[i].nodes, 0)};
}

static void take_change(gpointer data, const TfNodeChange *change)
{
    TfVisits *self = data;
    Place *place = &self->places[change->place];
    if (change->before == TF_NODE_ABSENT)
        g_array_append_val(place->nodes, change->id);
    else
        place->counts[change->before]--;
    if (change->after == TF_NODE_ABSENT)
        g_array_set_size(place->nodes, place->nodes->len - 1);
    else
        place->counts[change->after]++;
}

TfVisits *tf_visits_new(const TfView *view)
{
    TfVisits *self = g_new(TfVisits, 1);
    *self = (TfVisits){
        view, {forget, take_change, self}, view->problem->n_numbers, g_new0(Place, view->problem->n_numbers)};
    for (guint i = 0; i < self->n_places; i++)
        self->places[i].nodes = g_array_new(FALSE, FALSE, sizeof(TfNodeId));
    return self;
}

void tf_visits_free(TfVisits *self)
{
    for (guint i = 0; i < self->n_places; i++)
        g_array_unref(self->places[i].nodes);
    g_free(self->places);
    g_free(self);
}

bool tf_visits_update(TfVisits *self, gint64 deadline)
{
    return tf_view_tell_changes(self->view, &self->follower, deadline);
}

static guint rank_state(const TfView *view, TfNodeState state)
{
    static const guint WITH_OPEN[] = {[TF_NODE_CLOSED] = 3, [TF_NODE_OPEN] = 2, [TF_NODE_ABSENT] = 0};
    static const guint WITH_PATH[] = {
        [TF_NODE_OPEN] = 3, [TF_NODE_WAITING] = 2, [TF_NODE_CLOSED] = 1, [TF_NODE_ABSENT] = 0};
    return tf_view_has_open(view) ? WITH_OPEN[state] : WITH_PATH[state];
}

static bool speaks_better(const TfView *view, const TfNodeInfo *node, const TfNodeInfo *older)
{
    if (rank_state(view, node->state) != rank_state(view, older->state))
        return rank_state(view, node->state) > rank_state(view, older->state);
    if (tf_view_has_open(view) && node->state == TF_NODE_OPEN)
        return tf_view_precedes(view, node->id, older->id);
    return !tf_view_has_open(view) || node->state != TF_NODE_CLOSED || node->expanded_at < older->expanded_at;
}

TfVisit tf_visits_get(const TfVisits *self, guint number)
{
    /* A tree search can reach one place millions of times, so only its oldest and newest nodes are asked. */
    enum { AT_EACH_END = 32 };
    const Place *place = &self->places[number];
    const bool has_open = tf_view_has_open(self->view);
    TfNodeInfo best = {TF_NO_NODE};
    for (guint i = 0; i < place->nodes->len; i++) {
        if (i == AT_EACH_END)
            i = MAX(i, place->nodes->len - AT_EACH_END);
        const TfNodeId id = g_array_index(place->nodes, TfNodeId, i);
        if (id >= self->view->n_nodes) /* it has not yet caught up with a step back */
            break;
        const TfNodeInfo node = tf_view_get_node(self->view, id);
        if (best.id == TF_NO_NODE || speaks_better(self->view, &node, &best))
            best = node;
    }
    return (TfVisit){place->counts[has_open ? TF_NODE_OPEN : TF_NODE_WAITING] > 0,
                     !has_open && place->counts[TF_NODE_OPEN] > 0, place->counts[TF_NODE_CLOSED] > 0,
                     best.id};
}
