/* A field for each option that applies, but for the algorithm and the heuristic, which stand over the
 * picture. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_OPTION_LIST (tf_option_list_get_type())
G_DECLARE_FINAL_TYPE(TfOptionList, tf_option_list, TF, OPTION_LIST, TfPanel)
