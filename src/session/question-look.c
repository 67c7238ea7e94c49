#include "session/question-look.h"

#include "session/session-private.h"

static bool point_alike(const TfCue *a, const TfCue *b)
{
    if (a->n_pointed != b->n_pointed)
        return false;
    for (guint i = 0; i < a->n_pointed; i++)
        if (!tf_node_mark_equal(a->pointed[i], b->pointed[i]))
            return false;
    return true;
}

void tf_session_set_cue(TfSession *self, TfDirector director, const TfCue *cue)
{
    const TfCue *old = &self->cues[director];
    const TfChange change = (old->hidden == cue->hidden ? 0 : TF_CHANGE_LOOK | TF_CHANGE_MOMENT) |
                            (point_alike(old, cue) ? 0 : TF_CHANGE_POINTING);
    self->cues[director] = *cue;
    if (change)
        tf_session_notify(self, change);
}

TfHidden tf_session_get_hidden(const TfSession *self)
{
    return self->cues[TF_DIRECTOR_QUIZ].hidden | self->cues[TF_DIRECTOR_LESSON].hidden;
}

bool tf_session_hides(const TfSession *self, TfHidden parts)
{
    return (tf_session_get_hidden(self) & parts) != 0;
}

guint tf_session_get_pointed(const TfSession *self, guint lane, TfNodeId nodes[TF_MAX_POINTED])
{
    guint count = 0;
    for (TfDirector director = 0; director < TF_N_DIRECTORS; director++) {
        for (guint i = 0; i < self->cues[director].n_pointed; i++) {
            const TfNodeId id = tf_session_find_mark(self, self->cues[director].pointed[i], lane);
            if (id != TF_NO_NODE && count < TF_MAX_POINTED)
                nodes[count++] = id;
        }
    }
    return count;
}
