/* What the window calls the set-up that it shows. */
#pragma once

#include "session/session.h"

/* The lesson's title while that is true, or else the name of a built-in problem; or "". */
char *tf_session_make_title(const TfSession *session);
