/* Writes exercises of any kind for the search in focus, and their answer key. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_WORKSHEET_SHEET (tf_worksheet_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfWorksheetSheet, tf_worksheet_sheet, TF, WORKSHEET_SHEET, TfPanel)

/* As choosing these files does. */
void tf_worksheet_sheet_take_roster(TfWorksheetSheet *sheet, const char *path);
void tf_worksheet_sheet_save(TfWorksheetSheet *sheet, const char *path);
