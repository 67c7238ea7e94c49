/* Writing the lesson beside its picture. The stop that is being written is the one at the step that is shown,
 * and need not exist until it is given words or directions. Every change can be undone. */
#pragma once

#include "session/session.h"

/* Whether "edit-notes" is on, and neither Present nor Practise stands in its way. */
bool tf_writing_is_on(const TfSession *session);
/* The step of that stop, which is TF_STEP_END where the searches end. */
guint64 tf_writing_get_step(const TfSession *session);
/* NULL if there is none yet. */
const TfStop *tf_writing_get_stop(const TfSession *session);
/* The stop's choice, flags or count; or what holds there without it. */
guint tf_writing_get_direction(const TfSession *session, TfDirection direction);
/* The nodes that the picture marks: those of the stop's answer while "mark-answer" is on, and else those that
 * it points at. */
TfDirection tf_writing_get_marked(const TfSession *session);
/* Whether the stop names a node there that no search has at this step. */
bool tf_writing_misses_node(const TfSession *session, TfDirection direction);

/* `key` is one of the lesson's or of the stop's texts. With `goes_on`, Undo takes the change back together
 * with the one before. */
void tf_writing_set_text(TfSession *session, const char *key, const char *text, bool goes_on);
/* A NULL `value` takes the direction back. */
void tf_writing_direct(TfSession *session, TfDirection direction, const char *value);
/* Adds the selected node to the marked ones, or takes it from them. */
void tf_writing_toggle_selected(TfSession *session);
/* The same for the state of this number. */
void tf_writing_toggle_place(TfSession *session, guint32 place);
void tf_writing_remove_stop(TfSession *session);
