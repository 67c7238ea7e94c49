/* What an export will look like: its picture, its first slide or the first rows of its table. */
#pragma once

#include "export/handout.h"
#include "window/widgets/panel.h"

#define TF_TYPE_PREVIEW (tf_preview_get_type())
G_DECLARE_FINAL_TYPE(TfPreview, tf_preview, TF, PREVIEW, TfPanel)

/* Makes it on a worker thread, and gives up after a few seconds. */
void tf_preview_show(TfPreview *preview, const TfHandout *handout);
