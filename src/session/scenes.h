/* The session as the drawings want it. */
#pragma once

#include "draw/slide.h"
#include "session/session.h"

/* What shows the searches once their trees no longer fit. */
TfPictureKind tf_session_get_large_picture(const TfSession *session);
/* Its view is NULL if the lane has no search, or is not shown. */
TfScene tf_session_make_scene(const TfSession *session, guint lane);
/* All but the caption. `lanes` gets the lane of each scene. */
TfSlide tf_session_make_slide(const TfSession *session, guint lanes[TF_MAX_SEARCHES]);
/* What a lane is doing, or has done. */
TfCaption tf_session_narrate(const TfSession *session, guint lane, bool is_by_line);
/* The same for all that are shown. */
TfCaption tf_session_narrate_all(const TfSession *session, bool is_by_line);
/* The name and the description of a lane's picture, for a screen reader. They tell nothing that is hidden. */
char *tf_session_name_picture(const TfSession *session, guint lane);
char *tf_session_describe_picture(const TfSession *session, guint lane);
