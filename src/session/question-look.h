/* What a question keeps from the class, and which nodes it points at. Practise and the lesson each tell
 * the session theirs, and whatever shows a search obeys the two together. */
#pragma once

#include "explain/hidden.h"
#include "session/session.h"

typedef enum { TF_ASKER_QUIZ, TF_ASKER_LESSON, TF_N_ASKERS } TfAsker;

typedef struct {
    TfHidden hidden;
    guint n_pointed;
    TfNodeRef pointed[TF_MAX_POINTED];
    guint n_places;
    guint32 places[TF_MAX_POINTED]; /* as in a TfScene */
} TfQuestionLook;

/* One that depends on the moment is set in a handler of "preparing", so that it is in force before
 * anything is shown. */
void tf_session_set_question_look(TfSession *session, TfAsker asker, const TfQuestionLook *wanted);

TfHidden tf_session_get_hidden(const TfSession *session);
/* Whether any of `parts` is hidden. */
bool tf_session_hides(const TfSession *session, TfHidden parts);
/* Fills `nodes` with those pointed at that the lane now shows, and returns how many they are. */
guint tf_session_get_pointed(const TfSession *session, guint lane, TfNodeId nodes[TF_MAX_POINTED]);
/* The same for the numbers of the states that are pointed at. */
guint tf_session_get_places(const TfSession *session, guint32 places[TF_MAX_POINTED]);
