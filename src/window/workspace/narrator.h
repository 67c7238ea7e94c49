/* The sentence under a picture: what the step did, or how the search ended and what to try next. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_NARRATOR (tf_narrator_get_type())
G_DECLARE_FINAL_TYPE(TfNarrator, tf_narrator, TF, NARRATOR, TfPanel)

TfNarrator *tf_narrator_new(guint lane);
