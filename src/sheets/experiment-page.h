/* The lab’s experiment. It opens on the textbook’s comparison. */
#pragma once

#include "panels/panel.h"

#define TF_TYPE_EXPERIMENT_PAGE (tf_experiment_page_get_type())
G_DECLARE_FINAL_TYPE(TfExperimentPage, tf_experiment_page, TF, EXPERIMENT_PAGE, TfPanel)
