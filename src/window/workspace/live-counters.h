/* The two most telling counts of a search, in large figures: for most searches, the sizes of OPEN and CLOSED.
 */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_LIVE_COUNTERS (tf_live_counters_get_type())
G_DECLARE_FINAL_TYPE(TfLiveCounters, tf_live_counters, TF, LIVE_COUNTERS, TfPanel)

void tf_live_counters_set_lane(TfLiveCounters *counters, guint lane);
