#include "draw/view-data.h"

#include "draw/pictures/picture.h"

struct _TfViewData {
    const TfView *view;
    TfRanking *ranking;
    bool is_ranked;
    guint ranked_serial; /* of the view */
    TfTally *tally;
    const TfPictureInfo *pictures[TF_N_PICTURES]; /* those that count something */
    gpointer counts[TF_N_PICTURES];
};

TfViewData *tf_view_data_new(const TfView *view)
{
    TfViewData *self = g_new(TfViewData, 1);
    *self = (TfViewData){view, tf_ranking_new(), .tally = tf_tally_new(view)};
    for (TfPictureKind kind = 0; kind < TF_N_PICTURES; kind++) {
        const TfPictureInfo *picture = tf_picture_get_info(kind, view->problem);
        if (picture && picture->create && tf_picture_is_offered(kind, view->problem, view->options)) {
            self->pictures[kind] = picture;
            self->counts[kind] = picture->create(view);
        }
    }
    return self;
}

void tf_view_data_free(TfViewData *self)
{
    for (TfPictureKind kind = 0; kind < TF_N_PICTURES; kind++)
        if (self->pictures[kind])
            self->pictures[kind]->destroy(self->counts[kind]);
    tf_tally_free(self->tally);
    tf_ranking_free(self->ranking);
    g_free(self);
}

bool tf_view_data_release_some(TfViewData *self)
{
    for (TfPictureKind kind = 0; kind < TF_N_PICTURES; kind++) {
        const TfPictureInfo *picture = self->pictures[kind];
        if (picture && picture->release_some && picture->release_some(self->counts[kind]))
            return true;
    }
    return false;
}

bool tf_view_data_rank(TfViewData *self, guint n_wanted, gint64 deadline)
{
    self->is_ranked = tf_ranking_update(self->ranking, self->view, n_wanted, deadline);
    self->ranked_serial = self->view->serial;
    return self->is_ranked;
}

bool tf_view_data_update(TfViewData *self, TfPictureKind large, TfColouring colouring, gint64 deadline)
{
    const TfPictureInfo *picture = self->pictures[large];
    return (!picture || !picture->update || picture->update(self->counts[large], deadline)) &&
           (colouring != TF_COLOUR_BY_F || tf_tally_update(self->tally, deadline));
}

const TfView *tf_view_data_get_view(const TfViewData *self)
{
    return self->view;
}

const TfRanking *tf_view_data_get_ranking(const TfViewData *self)
{
    return self->is_ranked && self->ranked_serial == self->view->serial ? self->ranking : NULL;
}

const TfBands *tf_view_data_get_bands(const TfViewData *self)
{
    return tf_tally_get_bands(self->tally);
}

gconstpointer tf_view_data_get(const TfViewData *self, TfPictureKind picture)
{
    return self->counts[picture];
}
