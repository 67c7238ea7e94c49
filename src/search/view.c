#include "search/view-private.h"

TfView *tf_view_new(const TfSearch *search)
{
    TfView *self = g_new(TfView, 1);
    *self = (TfView){.search = search,
                     .events = g_array_new(FALSE, FALSE, sizeof(TfEvent)),
                     .excerpt = search->path ? tf_excerpt_new(search) : NULL};
    tf_view_seek(self, (TfMoment){0, 0});
    return self;
}

void tf_view_free(TfView *self)
{
    g_clear_pointer(&self->excerpt, tf_excerpt_free);
    g_array_unref(self->events);
    g_free(self);
}

void tf_view_add_event(TfView *self, TfEventKind kind, TfNodeId node, TfNodeId other, TfMove move,
                       guint32 amount)
{
    const TfEvent event = {kind, node, other, move, amount};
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
    if (self->excerpt)
        tf_path_view_seek(self);
    else
        tf_graph_view_seek(self);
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
    return self->excerpt ? tf_excerpt_get_node(self->excerpt, id) : tf_graph_view_get_node(self, id);
}

TfBoard tf_view_get_board(const TfView *self, TfNodeId id)
{
    return self->excerpt ? tf_excerpt_get_board(self->excerpt, id)
                         : tf_history_get_board(&self->search->graph->history, id);
}

guint tf_view_get_children(const TfView *self, TfNodeId id, TfChild *children)
{
    return self->excerpt ? tf_excerpt_get_children(self->excerpt, id, children)
                         : tf_graph_view_get_children(self, id, children);
}
