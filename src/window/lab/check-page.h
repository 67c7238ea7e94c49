/* The lab’s heuristic check, for the goal and the move cost of the search in focus. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_CHECK_PAGE (tf_check_page_get_type())
G_DECLARE_FINAL_TYPE(TfCheckPage, tf_check_page, TF, CHECK_PAGE, TfPanel)
