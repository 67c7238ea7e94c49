/* What each click of exported slides shows: a lesson as Page Down gives it, or a range of steps. */
#pragma once

#include "export/draft.h"
#include "lesson/script.h"

enum { TF_MAX_FRAMES = 300 };

typedef struct {
    guint64 step;
    TfStaging staging;
    TfHidden hidden;
    TfCaption caption;    /* without a text, the step is narrated */
    char *nodes, *answer; /* as in a TfPage */
} TfSlideFrame;

/* How far the searches must run. */
guint64 tf_frames_find_last_step(const TfHandout *handout);
/* The TfSlideFrames. Fails if they would be too many. */
GArray *tf_frames_make(const TfDraft *draft, GError **error);

static inline TfSlideFrame *tf_frame_at(const GArray *frames, guint index)
{
    return &g_array_index(frames, TfSlideFrame, index);
}
