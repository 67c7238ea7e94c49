/* The verdict on a comparison whose searches have all ended, and its table of results if that is wanted. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_COMPARISON_BAR (tf_comparison_bar_get_type())
G_DECLARE_FINAL_TYPE(TfComparisonBar, tf_comparison_bar, TF, COMPARISON_BAR, TfPanel)
