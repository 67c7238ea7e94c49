/* Marks for what a class has handed in. */
#pragma once

#include "check/check.h"

typedef struct {
    const char *const *paths; /* files, "-", folders, zip files or, with a key, spreadsheets of answers */
    const char *key_path;     /* or NULL; a key takes the place of the task's problem, and of its options */
    bool allows_any_conventions; /* work is judged as without a key, even if that has answers */
} TfMarking;

typedef struct {
    TfTable *table;   /* a row for each file, and for each student of a class who has none */
    GPtrArray *lines; /* the same for reading: who and the verdict, a line break, and why; it ends in NULL */
    TfTable *scores;  /* a row for each student of the key, in the roster's order; NULL without a key */
    guint n_right, n_wrong, n_unchecked;
    GString *missing; /* the names without work, if they have no rows */
} TfMarks;

/* It uses all the processors. Unreadable, unknown and missing work is listed, and stops nothing. */
TfMarks *tf_mark(const TfMarking *marking, const TfTask *task, GError **error);
void tf_marks_free(TfMarks *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfMarks, tf_marks_free)
