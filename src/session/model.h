/* All that the window shows and controls. It needs no display, and outlives the windows. */
#pragma once

#include "session/lesson-runner.h"
#include "session/look.h"
#include "session/question-look.h"

typedef struct {
    TfSession *session;
    TfPlayer *player;
    TfQuiz *quiz;
    TfLessonRunner *runner;
} TfModel;

/* Takes over `session`. */
TfModel tf_model_make(TfSession *session);
/* Ends all that moves the session, which can still be read. */
void tf_model_stop(TfModel *model);
void tf_model_clear(TfModel *model);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfModel, tf_model_clear)
