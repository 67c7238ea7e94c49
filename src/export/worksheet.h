/* Exercises on paper: sheets to fill in, and their answers. */
#pragma once

#include "export/exercise-set.h"

typedef struct {
    TfClassPlan class_plan;
    const char *path;       /* of the sheets; the answers go beside it */
    const char *table_path; /* of the key as CSV, or NULL */
    const char *inputs[2];  /* files that must not be replaced, such as the roster; each may be NULL */
} TfWorksheets;

/* Writes all of the files, or none. No key is lost: an earlier one is continued, or kept under another name.
 * `remarks` is told which, and the seed. */
bool tf_worksheets_save(const TfWorksheets *worksheets, GString *remarks, TfProgress *progress,
                        GError **error);
/* "sheet.pdf" and ".csv" give "sheet-key.csv". */
char *tf_worksheets_name_key(const char *path, const char *ending);
