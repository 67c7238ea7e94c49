/* Where a lecturer writes a lesson, beside the picture: its title, its stops, and the stop at the step that
 * is shown. What is typed or clicked goes into the session's lesson at once. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_LESSON_PANE (tf_lesson_pane_get_type())
G_DECLARE_FINAL_TYPE(TfLessonPane, tf_lesson_pane, TF, LESSON_PANE, TfPanel)
