/* The front of a search's OPEN in picking order, or the end of its path. Its cards can be pointed at like the
 * nodes of the picture. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_OPEN_STRIP (tf_open_strip_get_type())
G_DECLARE_FINAL_TYPE(TfOpenStrip, tf_open_strip, TF, OPEN_STRIP, TfPanel)

TfOpenStrip *tf_open_strip_new(guint lane);
