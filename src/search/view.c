#include "search/family.h"

static const TfViewOperations *operations_of(const TfView *self)
{
    return tf_view_inside(self)->search->family->view;
}

static TfView *create(const TfSearch *search, bool is_brief)
{
    const TfSummary *summary = &search->summary;
    TfViewInside *inside = g_new(TfViewInside, 1);
    TfView *self = &inside->view;
    *inside = (TfViewInside){{summary->problem, summary->space, &summary->options, summary,
                              .events = g_array_new(FALSE, FALSE, sizeof(TfEvent))},
                             search,
                             .is_brief = is_brief};
    inside->store = operations_of(self)->create(self);
    tf_view_seek(self, (TfMoment){0, 0});
    return self;
}

TfView *tf_view_new(const TfSearch *search)
{
    return create(search, false);
}

TfView *tf_view_new_brief(const TfSearch *search)
{
    return create(search, true);
}

void tf_view_free(TfView *self)
{
    operations_of(self)->destroy(tf_view_inside(self)->store);
    g_array_unref(self->events);
    g_free(self);
}

void tf_view_add_event(TfView *self, TfEvent event)
{
    g_array_append_val(self->events, event);
}

guint64 tf_view_get_step(const TfView *self)
{
    return MIN(self->moment.step + (self->moment.event > 0), self->summary->counts.expanded);
}

bool tf_view_is_in_last_step(const TfView *self)
{
    return self->summary->status != TF_RUNNING &&
           self->moment.step + (self->moment.event > 0) == tf_summary_get_last_moment(self->summary);
}

static void seek(TfView *self, TfMoment moment)
{
    self->moment = moment;
    self->is_taking_goal = tf_summary_takes_goal(self->summary) && tf_view_is_in_last_step(self);
    self->solution[0] = self->solution[1] = TF_NO_NODE;
    g_array_set_size(self->events, 0);
    operations_of(self)->seek(self);
    self->n_events = self->events->len;
}

void tf_view_seek(TfView *self, TfMoment moment)
{
    const guint64 latest = tf_summary_get_last_moment(self->summary);
    seek(self, moment.step < latest ? moment : (TfMoment){latest, 0});
    if (self->moment.event >= self->n_events)
        seek(self, (TfMoment){self->moment.step + 1, 0});
    if (self->moment.event > 0)
        g_array_set_size(self->events, self->moment.event);

    self->serial++;
    self->status =
        self->moment.event == 0 && tf_view_is_in_last_step(self) ? self->summary->status : TF_RUNNING;
    if (self->status == TF_SOLVED) {
        self->solution[0] = tf_view_get_last_event(self)->node;
        self->solution[1] = tf_view_get_last_event(self)->other;
    }
}

/* A pick of someone's work has the numbers that the work gives it. */
static TfNodeInfo take_given_scores(const TfView *self, TfNodeInfo node)
{
    const GArray *scores = self->options->guide.scores;
    const guint64 step =
        node.expanded_at == 0 && node.id == self->solution[0] ? self->counts.expanded + 1 : node.expanded_at;
    if (step == 0 || step > scores->len)
        return node;
    const TfGuideScores *given = &g_array_index(scores, TfGuideScores, step - 1);
    node.g = given->g == TF_NOT_GIVEN ? node.g : given->g;
    node.h = given->h == TF_NOT_GIVEN || !tf_options_use_h(self->options) ? node.h : given->h;
    node.score = given->f == TF_NOT_GIVEN || !tf_options_use_f(self->options)
                     ? tf_options_get_f(self->options, node.g, node.h)
                     : given->f;
    return node;
}

TfNodeInfo tf_view_get_node(const TfView *self, TfNodeId id)
{
    const TfNodeInfo node = operations_of(self)->get_node(self, id);
    return self->options->guide.scores ? take_given_scores(self, node) : node;
}

TfState tf_view_get_state(const TfView *self, TfNodeId id)
{
    return operations_of(self)->get_state(self, id);
}

GArray *tf_view_list_children(const TfView *self, TfNodeId id)
{
    GArray *children = g_array_new(FALSE, FALSE, sizeof(TfChild));
    operations_of(self)->list_children(self, id, children);
    return children;
}

TfNodeId tf_view_get_root(const TfView *self, guint index)
{
    return operations_of(self)->get_root(self, index);
}

TfNodeId tf_view_find_key(const TfView *self, guint64 key)
{
    return operations_of(self)->find_key(self, key);
}

TfNodeId tf_view_find_state(const TfView *self, const TfState *state)
{
    TfNodeId newest = TF_NO_NODE;
    TfNodeId waiting = TF_NO_NODE;
    for (TfNodeId id = 0; id < self->n_nodes; id++) {
        const TfState own = tf_view_get_state(self, id);
        if (!tf_state_equal(&own, state))
            continue;
        newest = id;
        if (tf_view_get_node(self, id).state == TF_NODE_OPEN &&
            (waiting == TF_NO_NODE || tf_view_precedes(self, id, waiting)))
            waiting = id;
    }
    return waiting != TF_NO_NODE ? waiting : newest;
}

TfNodeId tf_view_find_expanded(const TfView *self, guint64 step)
{
    return step > 0 && step <= self->counts.expanded ? operations_of(self)->find_expanded(self, step)
                                                     : TF_NO_NODE;
}

bool tf_view_precedes(const TfView *self, TfNodeId a, TfNodeId b)
{
    return operations_of(self)->precedes(self, a, b);
}

bool tf_view_tell_changes(const TfView *self, TfFollower *follower, gint64 deadline)
{
    if (follower->serial != self->serial && operations_of(self)->tell_changes(self, follower, deadline))
        follower->serial = self->serial;
    return follower->serial == self->serial;
}

TfSample tf_view_sample(const TfView *self, guint64 step)
{
    return tf_search_sample(tf_view_inside(self)->search, step);
}

TfLayer tf_view_get_layer(const TfView *self, guint index)
{
    return tf_search_get_layer(tf_view_inside(self)->search, index);
}

guint tf_view_count_layers_by(const TfView *self, guint64 step)
{
    return tf_search_count_layers_by(tf_view_inside(self)->search, step);
}
