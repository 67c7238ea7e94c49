/* Tree or map, and the menu of how they look. It holds for all searches. */
#pragma once

#include "panels/panel.h"

#define TF_TYPE_PICTURE_SWITCH (tf_picture_switch_get_type())
G_DECLARE_FINAL_TYPE(TfPictureSwitch, tf_picture_switch, TF, PICTURE_SWITCH, TfPanel)
