/* Marks for what a class has handed in. */
#pragma once

#include "check/check.h"

typedef struct {
    TfTable *table;   /* as tf_check_table_new() makes it */
    GPtrArray *lines; /* the same for reading: who and the verdict, a line break, and why; it ends in NULL */
    guint n_right, n_wrong, n_unchecked;
    GString *missing; /* the names without work, if they have no rows */
} TfMarks;

/* Each of `paths` is a file, "-", a folder of files or, with a key, a spreadsheet of answers. The key, which
 * may be NULL, takes the place of the task's puzzle, and says what it does of the search. Unreadable, unknown
 * and missing work is listed, and stops nothing. */
TfMarks *tf_mark(const char *const *paths, const char *key_path, const TfTask *task, GError **error);
void tf_marks_free(TfMarks *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfMarks, tf_marks_free)
