/* The session's fields, for the files that implement it. */
#pragma once

#include "session/look.h"
#include "session/question-look.h"

enum { TF_MAX_PROPERTIES = 32 };

/* A set-up that Undo goes back to. */
typedef struct {
    TfLesson *lesson;
    bool is_altered, is_unsaved;
} TfEarlier;

struct _TfSession {
    GObject parent_instance;
    TfLesson *lesson;
    bool is_altered, is_unsaved;
    TfLesson *waiting; /* to be opened once the unsaved notes are dealt with */
    GPtrArray *lanes;  /* TfLane */
    TfBudget *budget;  /* of all their searches */
    TfPool *pool;      /* of their heuristics */
    guint focus;
    TfMoment moment;
    double step_seconds;
    TfNodeMark selected, hovered;

    TfLook look;
    guint announced[TF_MAX_PROPERTIES]; /* each property's value when it was last notified */
    TfCue cues[TF_N_DIRECTORS];
    bool is_directing;
    TfChange directed; /* what the cues have changed meanwhile */

    GPtrArray *retired; /* lanes whose memory is still being given back */
    GArray *earlier;    /* TfEarlier */
    GArray *undone;     /* likewise, for Redo */
    GPtrArray *rivals;  /* TfSpec put aside on leaving Compare */
};

void tf_properties_install(GObjectClass *klass);
/* Notifies the properties whose values have changed. */
void tf_properties_announce(TfSession *session);
