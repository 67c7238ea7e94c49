/* Exercises on paper: sheets to fill in, and their answers. */
#pragma once

#include "lab/exercises.h"

typedef struct {
    TfExercisePlan plan;
    const char *const *names; /* one for each exercise, or NULL */
    const char *path;         /* of the sheets; the answers go beside it */
    const char *table_path;   /* of the key as CSV, or NULL */
} TfWorksheets;

/* Writes all of the files, or none. */
bool tf_worksheets_save(const TfWorksheets *worksheets, TfProgress *progress, GError **error);
/* "sheet.pdf" and ".csv" give "sheet-key.csv". */
char *tf_worksheets_name_key(const char *path, const char *ending);
