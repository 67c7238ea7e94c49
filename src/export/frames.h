/* What each click of exported slides shows: a lesson as Page Down gives it, or a range of steps. */
#pragma once

#include "explain/predict.h"
#include "export/draft.h"
#include "lesson/script.h"

/* Of a range of steps, and of a lesson, which cannot be exported in parts. */
enum { TF_MAX_FRAMES = 300, TF_MAX_LESSON_FRAMES = 999 };

typedef struct {
    guint64 step;
    TfStaging staging;
    TfHidden hidden;
    TfCaption caption;    /* without a text, the step is narrated */
    char *nodes, *answer; /* as in a TfPage */
    guint event;          /* Practise may ask in the middle of the next step, as in a TfMoment */
    GArray *round;        /* the TfQuestions of Practise, if it asks one of them; or NULL */
    guint place;          /* in the round */
} TfSlideFrame;

/* How far the searches must run. */
guint64 tf_frames_find_last_step(const TfHandout *handout);
/* The TfSlideFrames. Fails if they would be too many. */
GArray *tf_frames_make(const TfDraft *draft, GError **error);

static inline TfSlideFrame *tf_frame_at(const GArray *frames, guint index)
{
    return &g_array_index(frames, TfSlideFrame, index);
}

/* NULL unless the frame asks a question of Practise. */
static inline const TfQuestion *tf_frame_get_question(const TfSlideFrame *frame)
{
    return frame->round ? &g_array_index(frame->round, TfQuestion, frame->place) : NULL;
}
