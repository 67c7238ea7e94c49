/* The key of a worksheet: what each student was asked, and the answers. */
#pragma once

#include "base/table.h"
#include "check/class/roster.h"
#include "lab/answers.h"

/* A column of answers is headed by this and the name of its part. */
#define TF_ANSWER_PREFIX "answer_"

typedef struct {
    TfProblem *problem;
    TfSpec *spec;
    char *answers[TF_N_SHEET_PARTS]; /* NULL for a part that was not asked */
    gint64 seed;                     /* or -1 */
    char *settings;                  /* of the worksheet that it came from, or "" */
    guint place;                     /* in the roster; those who have left it come last */
} TfKeyRow;

typedef struct {
    TfRoster *roster;
    GArray *rows;       /* a TfKeyRow for each of its students */
    TfSheetParts parts; /* none, if the key has no answers */
} TfKey;

/* What the key does not say of a search comes from `common`. */
TfKey *tf_key_load(const char *path, const TfSpec *common, GError **error);
void tf_key_free(TfKey *key);

static inline const TfKeyRow *tf_key_get_row(const TfKey *key, guint index)
{
    return &g_array_index(key->rows, TfKeyRow, index);
}

/* Whether `spec` agrees with the row in every option that a key states. */
bool tf_key_row_has_options(const TfKeyRow *row, const TfSpec *spec);

/* What a key is written from. It borrows all of it. */
typedef struct {
    const TfRoster *roster; /* with at least one student */
    const GPtrArray
        *searches;        /* a solved TfSearch for each: `spec`'s, but perhaps in another order of moves */
    const GArray *places; /* a guint for each, from 1; 0 for one who has left the class */
    const TfSpec *spec;
    TfSheetParts parts;
    guint32 seed;
    const char *settings;
} TfKeyContents;

TfTable *tf_key_tabulate(const TfKeyContents *contents);
/* Whether `key` asks for the same parts as the file does, and has every cell of it but for the places. */
bool tf_key_includes_file(const TfTable *key, const char *path);
/* Refuses if writing `path`, which may be NULL, would replace a key. */
bool tf_key_check_spared(const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfKey, tf_key_free)
