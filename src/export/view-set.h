/* Searches held still at one step, with all that their pictures are drawn from. */
#pragma once

#include "draw/scene.h"
#include "lesson/lesson.h"

typedef struct {
    guint count;
    TfView *views[TF_MAX_SEARCHES];
    TfRanking *rankings[TF_MAX_SEARCHES];
    TfMap *maps[TF_MAX_SEARCHES];
    TfPlane *planes[TF_MAX_SEARCHES];
} TfStills;

/* The searches must outlive them. */
TfStills tf_stills_make(const TfSearch *const *searches, guint count);
void tf_stills_clear(TfStills *stills);

/* Fills `scenes`, one for each search, at `step` and otherwise like `model`. Fails only if cancelled. */
bool tf_stills_take(TfStills *stills, guint64 step, const TfScene *model, TfScene *scenes,
                    TfProgress *progress, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfStills, tf_stills_clear)
