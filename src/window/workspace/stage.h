/* The searches side by side. They share the rows of a grid, so that their pictures are of one size. */
#pragma once

#include "window/picture/picture.h"
#include "window/widgets/panel.h"

#define TF_TYPE_STAGE (tf_stage_get_type())
G_DECLARE_FINAL_TYPE(TfStage, tf_stage, TF, STAGE, TfPanel)

TfPicture *tf_stage_get_picture(TfStage *stage, guint lane);
