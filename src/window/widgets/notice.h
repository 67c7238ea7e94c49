/* A message that floats over the window for as long as it takes to read.
 * It stands in for AdwToast, which in libadwaita 1.2 crashes if it is dismissed while it slides in. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_NOTICE (tf_notice_get_type())
G_DECLARE_FINAL_TYPE(TfNotice, tf_notice, TF, NOTICE, TfPanel)

/* Takes the place of any earlier message. NULL only takes that away. */
void tf_notice_show(TfNotice *notice, const char *message);
