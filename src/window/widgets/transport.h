/* The step controls, the timeline and the speed. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_TRANSPORT (tf_transport_get_type())
G_DECLARE_FINAL_TYPE(TfTransport, tf_transport, TF, TRANSPORT, TfPanel)

/* By so many places in the list of speeds. */
void tf_transport_change_speed(TfPlayer *player, int marks);
