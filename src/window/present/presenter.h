/* Present: a slide that fills the screen, with the searches' own pictures laid over it. */
#pragma once

#include "window/picture/picture.h"
#include "window/widgets/panel.h"

#define TF_TYPE_PRESENTER (tf_presenter_get_type())
G_DECLARE_FINAL_TYPE(TfPresenter, tf_presenter, TF, PRESENTER, TfPanel)

TfPicture *tf_presenter_get_picture(TfPresenter *presenter, guint lane);
