/* Edits the start and the goal: by size, by swapping tiles, or as text, which the boards preview. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_PUZZLE_SHEET (tf_puzzle_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfPuzzleSheet, tf_puzzle_sheet, TF, PUZZLE_SHEET, TfPanel)
