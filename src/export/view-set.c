#include "export/view-set.h"

#include "draw/strip.h"

enum { BETWEEN_LOOKS = 50000 }; /* microseconds, at whether the work is still wanted */

TfStills tf_stills_make(const TfSearch *const *searches, guint count)
{
    TfStills self = {count};
    for (guint i = 0; i < count; i++) {
        self.views[i] = tf_view_new(searches[i]);
        self.rankings[i] = tf_ranking_new();
        self.maps[i] = tf_map_new(self.views[i]);
        self.planes[i] = tf_plane_new(self.views[i]);
    }
    return self;
}

void tf_stills_clear(TfStills *self)
{
    for (guint i = 0; i < self->count; i++) {
        tf_plane_free(self->planes[i]);
        tf_map_free(self->maps[i]);
        tf_ranking_free(self->rankings[i]);
        tf_view_free(self->views[i]);
    }
}

bool tf_stills_take(TfStills *self, guint64 step, const TfScene *model, TfScene *scenes, TfProgress *progress,
                    GError **error)
{
    for (guint i = 0; i < self->count; i++)
        tf_view_seek(self->views[i], (TfMoment){step, 0});
    const TfPictureKind large =
        tf_choose_large_picture(model->kind, (const TfView *const *)self->views, self->count);
    for (guint i = 0; i < self->count; i++) {
        do {
            if (progress && g_cancellable_set_error_if_cancelled(progress->cancellable, error))
                return false;
        } while (!tf_update_large_picture(large, model->colouring, self->maps[i], self->planes[i],
                                          g_get_monotonic_time() + BETWEEN_LOOKS));
        tf_ranking_update(self->rankings[i], self->views[i], TF_MAX_TICKETS, G_MAXINT64);
        scenes[i] = *model;
        scenes[i].view = self->views[i];
        scenes[i].ranking = self->rankings[i];
        scenes[i].map = self->maps[i];
        scenes[i].plane = self->planes[i];
        scenes[i].large = large;
    }
    tf_scenes_share_scale(scenes, self->count);
    return true;
}
