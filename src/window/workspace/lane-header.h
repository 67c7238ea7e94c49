/* What stands over a picture: its counters, the choice of picture, and in Compare its algorithm. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_LANE_HEADER (tf_lane_header_get_type())
G_DECLARE_FINAL_TYPE(TfLaneHeader, tf_lane_header, TF, LANE_HEADER, TfPanel)

TfLaneHeader *tf_lane_header_new(guint lane);
