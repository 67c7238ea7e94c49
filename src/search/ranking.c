#include "search/family.h"

TfRanking *tf_ranking_new(void)
{
    TfRanking *self = g_new(TfRanking, 1);
    *self = (TfRanking){.nodes = g_array_new(FALSE, FALSE, sizeof(TfNodeId))};
    return self;
}

void tf_ranking_free(TfRanking *self)
{
    g_array_unref(self->nodes);
    g_clear_pointer(&self->blocks, g_array_unref);
    g_free(self);
}

bool tf_ranking_update(TfRanking *self, const TfView *view, guint n_wanted, gint64 deadline)
{
    if (self->serial != view->serial || n_wanted > self->n_wanted) {
        *self = (TfRanking){self->nodes, self->blocks, view->serial, MAX(n_wanted, 1)};
        g_array_set_size(self->nodes, 0);
    }
    self->is_done = self->is_done || tf_view_inside(view)->search->family->view->rank(view, self, deadline);
    return self->is_done;
}
