/* Reads a file or a pasted text into the session. That happens on a thread, as a problem may be very large.
 * It asks where a text could be more than one kind of problem, and says what it has read. */
#pragma once

#include "app/actions.h"

/* A file becomes the lesson. `on_opened` is told of it before the session is. */
void tf_read_file(TfContext *context, const char *path,
                  void (*on_opened)(TfContext *context, const char *path));
/* A lesson, or a problem for the present searches. */
void tf_read_text(TfContext *context, const char *text);
/* Says what the problem is, and the `notes` on what was assumed in reading it. */
void tf_tell_what_was_read(TfSession *session, const TfProblem *problem, const char *notes);
