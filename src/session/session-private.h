/* The session's fields, for the files that implement it. */
#pragma once

#include "session/document.h"
#include "session/look.h"
#include "session/question-look.h"

enum { TF_MAX_PROPERTIES = 32 };

struct _TfSession {
    GObject parent_instance;
    TfDocument document;
    GQuark waiting_tag;
    TfLesson *waiting; /* to be opened once the unsaved notes are dealt with */
    GPtrArray *lanes;  /* TfLane */
    TfBudget *budget;  /* of all their searches */
    TfPool *pool;      /* of their heuristics */
    guint focus;
    bool edit_keeps_end; /* the searches were at their end when the latest edit began */
    TfMoment moment;
    double step_seconds;
    TfNodeRef selected, hovered;

    TfLook look;
    guint announced[TF_MAX_PROPERTIES]; /* each property's value when it was last notified */
    TfQuestionLook question_looks[TF_N_ASKERS];
    bool is_preparing;
    TfChange prepared; /* what the handlers of "preparing" have changed so far */

    GPtrArray *retired; /* lanes whose memory is still being given back */
    GPtrArray *rivals;  /* TfSpec put aside on leaving Compare */
};

/* As tf_session_restart(), which adds nothing to the change that it notifies. */
void tf_session_replace_lanes(TfSession *session, TfChange added);

void tf_properties_install(GObjectClass *klass);
/* Notifies the properties whose values have changed. */
void tf_properties_announce(TfSession *session);
