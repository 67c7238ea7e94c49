/* A table with a row for each student: a roster, a key, or a spreadsheet of answers. */
#pragma once

#include "base/csv.h"

/* What a column says of a student. */
typedef enum {
    TF_COLUMN_OTHER,
    TF_COLUMN_NAME,
    TF_COLUMN_GIVEN_NAME,
    TF_COLUMN_SURNAME,
    TF_COLUMN_IDENTIFIER, /* a student number, a user name or an e-mail address */
    TF_COLUMN_SECTION,    /* which a gradebook may want back */
} TfColumnRole;

typedef struct {
    TfCsvRow *header;    /* or NULL, if no row has a heading for names or identifiers */
    GPtrArray *rows;     /* the TfCsvRows below it */
    GHashTable *columns; /* the column + 1 for each heading, as tf_text_to_name() gives it */
    GArray *roles;       /* a TfColumnRole for each heading */
    /* The columns that make up a name, or -1. */
    int name, given_name, surname;
    GPtrArray *all_rows; /* owns the rows */
} TfClassTable;

/* Rows above the headings are passed over. An error names the file. */
TfClassTable *tf_class_table_load(const char *path, GError **error);
TfClassTable *tf_class_table_read(const char *bytes, gsize length, GError **error);
void tf_class_table_free(TfClassTable *table);
/* Puts the file's name before an error in one of its rows. */
void tf_class_table_prefix_error(const char *path, GError **error);

TfColumnRole tf_class_table_get_role(const TfClassTable *table, guint column);
bool tf_class_table_has_names(const TfClassTable *table);
/* On one line; "" if the row has none. */
char *tf_class_table_get_name(const TfClassTable *table, const TfCsvRow *row);
/* The first column with this heading, whatever its case; or -1. */
int tf_class_table_find(const TfClassTable *table, const char *heading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfClassTable, tf_class_table_free)
