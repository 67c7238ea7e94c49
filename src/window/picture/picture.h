/* A lane's picture, to point at, drag and zoom. */
#pragma once

#include "window/editors/tools.h"

#define TF_TYPE_PICTURE (tf_picture_get_type())
G_DECLARE_FINAL_TYPE(TfPicture, tf_picture, TF, PICTURE, TfPanel)

#define TF_ZOOM_STEP 1.4

TfPicture *tf_picture_new(guint lane);
/* The tools that edit the problem on it, or NULL. It lets go of them if they are destroyed. */
void tf_picture_set_tools(TfPicture *picture, TfTools *tools);
/* Shows the space, if there are tools, and makes them ready. */
void tf_picture_begin_editing(TfPicture *picture);
void tf_picture_zoom(TfPicture *picture, double factor);
void tf_picture_show_whole(TfPicture *picture);
/* Zooms in on where the search stands, and stays with it. */
void tf_picture_follow(TfPicture *picture);
/* Puts what it shows on the clipboard, in the look for print. */
void tf_picture_copy(TfPicture *picture);
