/* The pseudo-code of the search in focus, with the line that ran last lit. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_CODE_VIEW (tf_code_view_get_type())
G_DECLARE_FINAL_TYPE(TfCodeView, tf_code_view, TF, CODE_VIEW, TfPanel)
