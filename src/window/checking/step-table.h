/* The steps of some work around its first fault, beside those of a correct search. */
#pragma once

#include "check/check.h"
#include "window/widgets/panel.h"

#define TF_TYPE_STEP_TABLE (tf_step_table_get_type())
G_DECLARE_FINAL_TYPE(TfStepTable, tf_step_table, TF, STEP_TABLE, TfPanel)

/* It hides itself if `check` is NULL or has no steps. It keeps nothing of the check. */
void tf_step_table_show(TfStepTable *table, const TfCheck *check);
