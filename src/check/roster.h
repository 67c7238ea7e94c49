/* Who is in a class, and the key that says what each was asked. */
#pragma once

#include "base/table.h"
#include "search/spec.h"

/* The rows of a CSV file, as tf_csv_read() gives them, from its headings on; never none. An error names the
 * file. */
GPtrArray *tf_class_table_load(const char *path, GError **error);
/* The column of names, or -1. */
int tf_class_table_find_names(const GPtrArray *rows);

/* A roster has a `name` column, or a name a line. Each name must be there once. */
GStrv tf_roster_load(const char *path, GError **error);

typedef struct {
    char *name;
    char *folded[2]; /* the name as words, and run together */
    TfPuzzle puzzle;
    TfSpec *spec;
} TfKeyRow;

/* A row for each name and its finished TfSearch, which is `spec`'s. */
TfTable *tf_key_tabulate(const char *const *names, const GPtrArray *searches, const TfSpec *spec);
/* The TfKeyRows. What the key does not say of a search comes from `common`. */
GArray *tf_key_load(const char *path, const TfSpec *common, GError **error);

typedef enum {
    TF_MATCH_WHOLE, /* the text is the name */
    TF_MATCH_WORDS, /* it holds the name's words */
    TF_MATCH_PART,  /* it holds the name run together, perhaps within a longer one */
} TfNameMatch;

/* The row with the longest name that fits, whatever its case, accents and punctuation; or NULL. */
const TfKeyRow *tf_key_find(const GArray *key, const char *text, TfNameMatch match);
