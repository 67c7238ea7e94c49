#include "search/family.h"

static const TfViewOperations *operations_of(const TfView *self)
{
    return self->search->family->view;
}

static TfView *create(const TfSearch *search, bool is_brief)
{
    TfView *self = g_new(TfView, 1);
    *self = (TfView){
        .search = search, .events = g_array_new(FALSE, FALSE, sizeof(TfEvent)), .is_brief = is_brief};
    self->store = operations_of(self)->create(self);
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
    operations_of(self)->destroy(self->store);
    g_array_unref(self->events);
    g_free(self);
}

void tf_view_add_event(TfView *self, TfEvent event)
{
    g_array_append_val(self->events, event);
}

guint64 tf_view_get_step(const TfView *self)
{
    return self->moment.step + (self->moment.beat > 0);
}

bool tf_view_is_in_last_step(const TfView *self)
{
    return self->search->status != TF_RUNNING &&
           tf_view_get_step(self) == tf_search_get_counts(self->search)->expanded;
}

static void seek(TfView *self, TfMoment moment)
{
    self->moment = moment;
    self->solution[0] = self->solution[1] = TF_NO_NODE;
    g_array_set_size(self->events, 0);
    operations_of(self)->seek(self);
    self->n_beats = self->events->len;
}

void tf_view_seek(TfView *self, TfMoment moment)
{
    const guint64 latest = tf_search_get_counts(self->search)->expanded;
    seek(self, moment.step < latest ? moment : (TfMoment){latest, 0});
    if (self->moment.beat >= self->n_beats)
        seek(self, (TfMoment){self->moment.step + 1, 0});
    if (self->moment.beat > 0)
        g_array_set_size(self->events, self->moment.beat);

    self->serial++;
    self->status =
        self->moment.beat == 0 && tf_view_is_in_last_step(self) ? self->search->status : TF_RUNNING;
    if (self->status == TF_SOLVED) {
        self->solution[0] = tf_view_get_last_event(self)->node;
        self->solution[1] = tf_view_get_last_event(self)->other;
    }
}

TfNodeInfo tf_view_get_node(const TfView *self, TfNodeId id)
{
    return operations_of(self)->get_node(self, id);
}

TfBoard tf_view_get_board(const TfView *self, TfNodeId id)
{
    return operations_of(self)->get_board(self, id);
}

guint tf_view_get_children(const TfView *self, TfNodeId id, TfChild children[TF_MAX_CHILDREN])
{
    return operations_of(self)->get_children(self, id, children);
}

TfNodeId tf_view_get_root(const TfView *self, guint index)
{
    return operations_of(self)->get_root(self, index);
}

TfNodeId tf_view_find_key(const TfView *self, guint64 key)
{
    return operations_of(self)->find_key(self, key);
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
