/* The first step of reading: which pieces of a text are the rows of a grid. The rest is titles, comments
 * and code. */
#pragma once

#include "space/grid/grid.h"

typedef struct {
    const char *start, *end;
    guint line; /* from 1 */
} TfGridSpan;

typedef enum {
    TF_BLOCK_LINES,   /* a row is a line */
    TF_BLOCK_STRINGS, /* a row is what stands between quotes */
    TF_BLOCK_LISTS,   /* a row is what stands between brackets */
} TfBlockForm;

/* Enough for the largest grid with lines of a table between its rows. What comes after is not kept. */
enum { TF_BLOCK_MAX_ROWS = 2 * TF_GRID_MAX_SIDE + 16 };

typedef struct {
    TfBlockForm form;
    GArray *rows;     /* TfGridSpan, pointing into the text; empty if nothing looks like a grid */
    guint rival_line; /* where a second grid begins, or 0 */
} TfBlock;

/* Finds the largest run of rows in normalized text. */
TfBlock tf_block_find(const char *text);
void tf_block_clear(TfBlock *block);

static inline TfGridSpan *tf_block_get_row(const TfBlock *block, guint index)
{
    return &g_array_index(block->rows, TfGridSpan, index);
}

static inline gsize tf_grid_span_length(TfGridSpan span)
{
    return (gsize)(span.end - span.start);
}

/* The number of its bytes that are among `set`. */
gsize tf_grid_span_count(TfGridSpan span, const char *set);
/* Without spaces and tabs at its ends. */
TfGridSpan tf_grid_span_trim(TfGridSpan span);
/* Takes the next item of a list, with its quotes, off the front of `rest`. Commas and white space part
 * items, and comments are passed over. Returns whether there was one. */
bool tf_grid_span_take_item(TfGridSpan *rest, TfGridSpan *item);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfBlock, tf_block_clear)
