/* Who is in a class, as a list or a gradebook's export gives them. */
#pragma once

#include "check/class/class-table.h"

typedef struct {
    const char *heading; /* as the roster has it; interned, so that a table may borrow it */
    TfColumnRole role;
} TfRosterColumn;

typedef struct {
    char *name;  /* no other student's; namesakes have an identifier after theirs */
    GStrv cells; /* one for each of the roster's columns */
    guint row;   /* among those of the table that it was read from */
} TfStudent;

typedef struct {
    GArray *columns;  /* TfRosterColumn: those that tell who a student is, but for one headed "name" */
    GArray *students; /* TfStudent */
} TfRoster;

TfRoster *tf_roster_new(void);
/* Students whose names are 1, 2, 3 and so on. */
TfRoster *tf_roster_new_numbered(guint count);
/* A table with headings, or a name a line. `notes`, which may be NULL, is told which rows are no students. */
TfRoster *tf_roster_read(const TfClassTable *table, GString *notes, GError **error);
/* An error names the file. */
TfRoster *tf_roster_load(const char *path, GString *notes, GError **error);
TfRoster *tf_roster_copy(const TfRoster *roster);
void tf_roster_free(TfRoster *roster);

static inline const TfStudent *tf_roster_get(const TfRoster *roster, guint index)
{
    return &g_array_index(roster->students, TfStudent, index);
}

static inline const TfRosterColumn *tf_roster_get_column(const TfRoster *roster, guint index)
{
    return &g_array_index(roster->columns, TfRosterColumn, index);
}

/* These add only what `roster` lacks, and the first returns whether it did. There must be no students yet. */
bool tf_roster_add_column(TfRoster *roster, const char *heading, TfColumnRole role);
void tf_roster_add_columns(TfRoster *roster, const TfRoster *other);
/* Copies a student of `other`. Cells go by their headings. */
void tf_roster_add(TfRoster *roster, const TfRoster *other, guint index);
/* For each student of `roster`, their index in `earlier`, or -1: by an identifier, or else by the name. */
int *tf_roster_find_in(const TfRoster *roster, const TfRoster *earlier);

/* Its letters and digits, in lower case and without leading zeros. */
char *tf_identifier_fold(const char *identifier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfRoster, tf_roster_free)
