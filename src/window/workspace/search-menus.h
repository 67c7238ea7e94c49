/* The options of the searches, and the way to compare them. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_SEARCH_MENUS (tf_search_menus_get_type())
G_DECLARE_FINAL_TYPE(TfSearchMenus, tf_search_menus, TF, SEARCH_MENUS, TfPanel)
