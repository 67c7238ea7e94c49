/* Exercises on paper: a page each, and the same pages filled in. */
#pragma once

#include "lab/exercises.h"

/* Writes a PDF to `path`, and its answer key beside it. */
bool tf_worksheet_save(const TfExercisePlan *plan, const char *path, TfProgress *progress, GError **error);

/* "sheet.pdf" gives "sheet-key.pdf". */
char *tf_worksheet_name_key(const char *path);
