/* Mark a Class: a key and the work go in, and a table of marks comes out. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_MARKS_SHEET (tf_marks_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfMarksSheet, tf_marks_sheet, TF, MARKS_SHEET, TfPanel)

/* As choosing these files does. The work is a folder, a zip file or a spreadsheet. */
void tf_marks_sheet_take_key(TfMarksSheet *sheet, const char *path);
void tf_marks_sheet_take_work(TfMarksSheet *sheet, const char *path);
