/* What can be changed of a grid as a whole: its size, its neighbours, and all its cells at once. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_GRID_SETTINGS (tf_grid_settings_get_type())
G_DECLARE_FINAL_TYPE(TfGridSettings, tf_grid_settings, TF, GRID_SETTINGS, TfPanel)
