/* Writes a handout of the searches as they stand. They are held still meanwhile. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_EXPORT_SHEET (tf_export_sheet_get_type())
G_DECLARE_FINAL_TYPE(TfExportSheet, tf_export_sheet, TF, EXPORT_SHEET, TfPanel)

/* Writes what is chosen, in the format that the ending of `path` names, and closes the sheet. */
void tf_export_sheet_save(TfExportSheet *sheet, const char *path);
/* The folder of the lessons that a course is made of, or NULL for the built-in ones. */
void tf_export_sheet_set_lessons(TfExportSheet *sheet, const char *folder);
