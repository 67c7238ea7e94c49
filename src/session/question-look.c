#include "session/question-look.h"

#include "session/session-private.h"

static bool point_alike(const TfQuestionLook *a, const TfQuestionLook *b)
{
    if (a->n_pointed != b->n_pointed || a->n_places != b->n_places ||
        memcmp(a->places, b->places, a->n_places * sizeof *a->places) != 0)
        return false;
    for (guint i = 0; i < a->n_pointed; i++)
        if (!tf_node_ref_equal(a->pointed[i], b->pointed[i]))
            return false;
    return true;
}

void tf_session_set_question_look(TfSession *self, TfAsker asker, const TfQuestionLook *wanted)
{
    const TfQuestionLook *old = &self->question_looks[asker];
    const TfChange change = (old->hidden == wanted->hidden ? 0 : TF_CHANGE_LOOK | TF_CHANGE_MOMENT) |
                            (point_alike(old, wanted) ? 0 : TF_CHANGE_POINTING);
    self->question_looks[asker] = *wanted;
    if (change)
        tf_session_notify(self, change);
}

TfHidden tf_session_get_hidden(const TfSession *self)
{
    return self->question_looks[TF_ASKER_QUIZ].hidden | self->question_looks[TF_ASKER_LESSON].hidden;
}

bool tf_session_hides(const TfSession *self, TfHidden parts)
{
    return (tf_session_get_hidden(self) & parts) != 0;
}

guint tf_session_get_pointed(const TfSession *self, guint lane, TfNodeId nodes[TF_MAX_POINTED])
{
    guint count = 0;
    for (TfAsker asker = 0; asker < TF_N_ASKERS; asker++) {
        for (guint i = 0; i < self->question_looks[asker].n_pointed; i++) {
            const TfNodeId id = tf_session_find_node(self, self->question_looks[asker].pointed[i], lane);
            if (id != TF_NO_NODE && count < TF_MAX_POINTED)
                nodes[count++] = id;
        }
    }
    return count;
}

/* Only a lesson names states. */
guint tf_session_get_places(const TfSession *self, guint32 places[TF_MAX_POINTED])
{
    const TfQuestionLook *look = &self->question_looks[TF_ASKER_LESSON];
    memcpy(places, look->places, sizeof look->places);
    return look->n_places;
}
