/* A table of text cells, written for reading, for a document or for a program. */
#pragma once

#include "base/base.h"

typedef enum {
    TF_FORMAT_TEXT,
    TF_FORMAT_JSON,
    TF_FORMAT_CSV,
    TF_FORMAT_MARKDOWN,
    TF_FORMAT_LATEX,
    TF_FORMAT_HTML,
    TF_FORMAT_TSV
} TfFormat;

/* Such output has no labels, and is the same in every language. */
static inline bool tf_format_is_for_programs(TfFormat format)
{
    return format == TF_FORMAT_JSON || format == TF_FORMAT_CSV;
}

typedef struct {
    const char *name;  /* for programs */
    const char *label; /* for people; translated when written */
    bool is_number;    /* its cells are written as 1234.5, and shown as 1,234.5 */
} TfTableColumn;

typedef struct {
    GArray *columns;    /* TfTableColumn */
    GPtrArray *cells;   /* row by row */
    bool is_continued;  /* from a table already written, so it needs no header */
    bool is_unfinished; /* more rows will follow, and then tf_format_get_footer() */
} TfTable;

TfTable *tf_table_new(const TfTableColumn *columns, gsize n_columns);
TfTable *tf_table_copy(const TfTable *table);
void tf_table_free(TfTable *table);

/* These fill the next cell. JSON leaves out a NULL one. */
void tf_table_add(TfTable *table, const char *text);
void tf_table_add_count(TfTable *table, guint64 count);
void tf_table_add_count_if(TfTable *table, bool has_count, guint64 count);

/* A last column, with `text` in each row that there is. */
void tf_table_add_column(TfTable *table, TfTableColumn column, const char *text);

/* The same for a list of texts: an array in JSON, and elsewhere one text with `separator` between them.
 * `items` may be NULL. */
void tf_table_add_list_column(TfTable *table, TfTableColumn column, TfFormat format, const char *separator,
                              const char *const *items);

guint tf_table_count_rows(const TfTable *table);
const TfTableColumn *tf_table_get_column(const TfTable *table, guint column);
/* A cell as it was added. Row 0 holds the labels. */
const char *tf_table_get_cell(const TfTable *table, guint row, guint column);
/* The same as people read it, on one line. */
char *tf_table_show_cell(const TfTable *table, guint row, guint column);

/* JSON is one object a line. It and CSV go by the columns' names, and the other formats by their labels. */
GString *tf_table_write(const TfTable *table, TfFormat format);
/* What follows the last row, which in most formats is nothing. */
const char *tf_format_get_footer(TfFormat format);
/* By the ending of a file's name. Fails if no format has that ending. */
bool tf_format_from_path(const char *path, TfFormat *format, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfTable, tf_table_free)
