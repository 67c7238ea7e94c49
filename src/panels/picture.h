/* A lane as a tree or a map, to point at, drag and zoom. */
#pragma once

#include "panels/panel.h"
#include "session/viewport.h"

#define TF_ZOOM_STEP 1.4

#define TF_TYPE_PICTURE (tf_picture_get_type())
G_DECLARE_FINAL_TYPE(TfPicture, tf_picture, TF, PICTURE, TfPanel)

TfPicture *tf_picture_new(guint lane);
/* As the buttons on it do. */
void tf_picture_zoom(TfPicture *picture, double factor);
void tf_picture_frame(TfPicture *picture, TfFraming framing);
/* Puts what it shows on the clipboard, in the look for print. */
void tf_picture_copy(TfPicture *picture);
