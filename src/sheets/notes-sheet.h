/* Edits the words of the lesson: its title, its text, and the remark at the step shown. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_NOTES_SHEET (tf_notes_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfNotesSheet, tf_notes_sheet, TF, NOTES_SHEET, TfPanel)
