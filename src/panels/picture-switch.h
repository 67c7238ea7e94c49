/* The choice of the picture, and a menu for how it looks. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_PICTURE_SWITCH (tf_picture_switch_get_type())
G_DECLARE_FINAL_TYPE(TfPictureSwitch, tf_picture_switch, TF, PICTURE_SWITCH, TfPanel)
