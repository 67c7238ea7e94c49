/* The tools of Compare, and once all searches have ended, its verdict and closing table. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_SUMMARY (tf_summary_get_type())
G_DECLARE_FINAL_TYPE(TfSummary, tf_summary, TF, SUMMARY, TfPanel)
