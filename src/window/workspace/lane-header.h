/* The row over a picture: the selectors and the live counters, and for a single search its menus. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_LANE_HEADER (tf_lane_header_get_type())
G_DECLARE_FINAL_TYPE(TfLaneHeader, tf_lane_header, TF, LANE_HEADER, TfPanel)

TfLaneHeader *tf_lane_header_new(guint lane);
