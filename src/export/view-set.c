#include "export/view-set.h"

#include "draw/strip.h"

enum { BETWEEN_LOOKS = 50000 }; /* microseconds, at whether the work is still wanted */

TfViewSet tf_view_set_make(const TfSearch *const *searches, guint count)
{
    TfViewSet self = {count};
    for (guint i = 0; i < count; i++) {
        self.views[i] = tf_view_new(searches[i]);
        self.data[i] = tf_view_data_new(self.views[i]);
    }
    return self;
}

void tf_view_set_clear(TfViewSet *self)
{
    for (guint i = 0; i < self->count; i++) {
        tf_view_data_free(self->data[i]);
        tf_view_free(self->views[i]);
    }
}

bool tf_view_set_seek(TfViewSet *self, TfMoment moment, const TfScene *model, TfScene *scenes,
                      TfProgress *progress, GError **error)
{
    for (guint i = 0; i < self->count; i++)
        tf_view_seek(self->views[i], (TfMoment){moment.step, i == 0 ? moment.event : 0});
    const TfPictureKind large =
        tf_choose_large_picture(model->kind, (const TfView *const *)self->views, self->count);
    for (guint i = 0; i < self->count; i++) {
        do {
            if (progress && g_cancellable_set_error_if_cancelled(progress->cancellable, error))
                return false;
        } while (!tf_view_data_update(self->data[i], large, model->colouring,
                                      g_get_monotonic_time() + BETWEEN_LOOKS));
        tf_view_data_rank(self->data[i], TF_MAX_STRIP_CARDS, G_MAXINT64);
        scenes[i] = *model;
        scenes[i].view = self->views[i];
        scenes[i].data = self->data[i];
        scenes[i].large = large;
    }
    tf_scenes_share_scale(scenes, self->count);
    return true;
}
