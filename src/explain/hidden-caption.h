/* A step's sentence for a class that is about to be asked something, and must not be told the answer. */
#pragma once

#include "explain/caption.h"
#include "explain/hidden.h"

/* Whether there is more to say than the number of the step. */
bool tf_can_narrate_hiding(TfHidden hidden);
/* As tf_caption_compare(), for one search or several. It never tells which node comes next. */
TfCaption tf_caption_narrate_hiding(const TfView *const *views, guint count, guint focus, TfHidden hidden);
