/* The chart of OPEN and CLOSED over the steps. Dragging it goes to any step. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_TIMELINE_VIEW (tf_timeline_view_get_type())
G_DECLARE_FINAL_TYPE(TfTimelineView, tf_timeline_view, TF, TIMELINE_VIEW, TfPanel)
