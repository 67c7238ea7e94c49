/* The choice of the picture, of its colours and its zoom, and of the panels around it. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_VIEW_MENU (tf_view_menu_get_type())
G_DECLARE_FINAL_TYPE(TfViewMenu, tf_view_menu, TF, VIEW_MENU, TfPanel)
