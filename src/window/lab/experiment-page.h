/* The lab’s experiment. It opens on the textbook’s comparison. */
#pragma once

#include "lab/experiment.h"
#include "window/widgets/panel.h"

#define TF_TYPE_EXPERIMENT_PAGE (tf_experiment_page_get_type())
G_DECLARE_FINAL_TYPE(TfExperimentPage, tf_experiment_page, TF, EXPERIMENT_PAGE, TfPanel)

/* The latest result, or NULL. It is kept with the session, which outlives a change of language. */
const TfExperiment *tf_session_get_experiment(TfSession *session);
