/* The question of Predict, what was wrong with the last answer, and the score. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_QUIZ_BAR (tf_quiz_bar_get_type())
G_DECLARE_FINAL_TYPE(TfQuizBar, tf_quiz_bar, TF, QUIZ_BAR, TfPanel)
