/* The keyboard shortcuts, as a list to read. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_KEY_LIST (tf_key_list_get_type())
G_DECLARE_FINAL_TYPE(TfKeyList, tf_key_list, TF, KEY_LIST, TfPanel)
