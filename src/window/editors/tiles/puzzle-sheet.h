/* Edits the start and the goal: by size, by swapping tiles, or as text, which the boards preview. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_EDITOR (tf_editor_get_type())
G_DECLARE_FINAL_TYPE(TfEditor, tf_editor, TF, EDITOR, TfPanel)
