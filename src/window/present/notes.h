/* The words of a lesson: its text at the start, and later the remark of the latest stop. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_NOTES (tf_notes_get_type())
G_DECLARE_FINAL_TYPE(TfNotes, tf_notes, TF, NOTES, TfPanel)
