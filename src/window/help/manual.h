/* The pages of docs/, which are built into the program. It shows as much of Markdown as they use. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_MANUAL (tf_manual_get_type())
G_DECLARE_FINAL_TYPE(TfManual, tf_manual, TF, MANUAL, TfPanel)
