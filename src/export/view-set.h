/* Searches held still at one step, with all that their pictures are drawn from. */
#pragma once

#include "draw/scene.h"
#include "lesson/lesson.h"

typedef struct {
    guint count;
    TfView *views[TF_MAX_SEARCHES];
    TfViewData *data[TF_MAX_SEARCHES];
} TfViewSet;

/* The searches must outlive them. */
TfViewSet tf_view_set_make(const TfSearch *const *searches, guint count);
void tf_view_set_clear(TfViewSet *view_set);

/* Fills `scenes`, one for each search, at `moment` and otherwise like `model`. Only the first search
 * goes into the middle of a step. Fails only if cancelled. */
bool tf_view_set_seek(TfViewSet *view_set, TfMoment moment, const TfScene *model, TfScene *scenes,
                      TfProgress *progress, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfViewSet, tf_view_set_clear)
