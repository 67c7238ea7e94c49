/* Gives the lesson: it keeps to the page of the step that is shown, obeys its directions, and knows where a
 * clicker goes from there. */
#pragma once

#include "lesson/script.h"
#include "session/quiz.h"

typedef struct _TfConductor TfConductor;

TfConductor *tf_conductor_new(TfPlayer *player, TfQuiz *quiz);
void tf_conductor_free(TfConductor *conductor);

/* The page of this very step, or NULL between stops. */
const TfPage *tf_conductor_get_page(const TfConductor *conductor);
/* The last one that has been reached, and the one after it; or NULL. */
const TfPage *tf_conductor_get_latest(const TfConductor *conductor);
const TfPage *tf_conductor_get_next(const TfConductor *conductor);

/* One click: a page, a step, a short play to the next stop, or the next lesson of the course. */
void tf_conductor_go_on(TfConductor *conductor);
void tf_conductor_go_back(TfConductor *conductor);
/* To the next page, without the steps between. */
void tf_conductor_skip_on(TfConductor *conductor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfConductor, tf_conductor_free)
