/* Reads a table as a spreadsheet saves it: in UTF-8, with commas, semicolons or tabs between its cells. */
#pragma once

#include "base/base.h"

typedef struct {
    guint line;    /* where it begins, from 1 */
    guint n_cells; /* up to the last that is not empty */
    GStrv cells;
} TfCsvRow;

/* The TfCsvRows that are neither blank nor a Markdown fence. A cell has no space around it, and no apostrophe
 * that only keeps it from being run as a formula. Fails, naming the line, for another encoding or an unclosed
 * quote. */
GPtrArray *tf_csv_read(const char *bytes, gsize length, GError **error);

/* "" for a column that the row does not reach, or for -1. */
const char *tf_csv_get_cell(const TfCsvRow *row, int column);
/* The column of `header` that has the earliest of `names`, or -1. They are as tf_text_to_name() gives
 * them, and end in NULL. */
int tf_csv_find_column(const TfCsvRow *header, const char *const *names);
