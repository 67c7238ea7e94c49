/* What a question keeps from the class, and which nodes it points at. Predict and the lesson each give
 * the session a cue, and whatever shows a search obeys the two together. */
#pragma once

#include "explain/hidden.h"
#include "session/session.h"

typedef enum { TF_DIRECTOR_QUIZ, TF_DIRECTOR_LESSON, TF_N_DIRECTORS } TfDirector;

typedef struct {
    TfHidden hidden;
    guint n_pointed;
    TfNodeMark pointed[TF_MAX_POINTED];
} TfCue;

/* A cue that depends on the moment is set in a handler of "directing", so that it is in force before
 * anything is shown. */
void tf_session_set_cue(TfSession *session, TfDirector director, const TfCue *cue);

TfHidden tf_session_get_hidden(const TfSession *session);
/* Whether any of `parts` is hidden. */
bool tf_session_hides(const TfSession *session, TfHidden parts);
/* Fills `nodes` with those pointed at that the lane now shows, and returns how many they are. */
guint tf_session_get_pointed(const TfSession *session, guint lane, TfNodeId nodes[TF_MAX_POINTED]);
