/* The second step of reading: the rows cut into cells, whose symbols have no meaning yet. */
#pragma once

#include "base/text.h"
#include "space/grid/read/block.h"

/* An ASCII character stands for itself, and a space for an empty cell. Anything longer gets a number. */
typedef guint8 TfSymbol;
enum { TF_FIRST_LONG_SYMBOL = 128, TF_SYMBOLS = 256 };

typedef struct {
    guint line;
    guint first, length; /* among the sheet's cells */
} TfSheetRow;

typedef struct {
    GArray *rows;            /* TfSheetRow; they may differ in length */
    GByteArray *cells;       /* TfSymbol */
    GPtrArray *long_symbols; /* the text of each */
    guint32 counts[TF_SYMBOLS];
    guint columns;       /* the length of most rows */
    bool is_packed;      /* nothing stands between cells */
    bool was_padded;     /* short rows were filled up with spaces */
    bool had_margin;     /* above it or on its left, which was left out */
    bool had_labels;     /* of rows and columns, which were left out */
    GArray *stray_lines; /* TfGridSpan: lines of a few numbers before and after the rows */
} TfSheet;

/* The block has at least one row. Of one beyond the limits, only enough is kept to tell so. */
TfSheet tf_sheet_cut(const TfBlock *block);
void tf_sheet_clear(TfSheet *sheet);

/* Whether it is a rectangle within the limits, and has the size that the text may give. */
bool tf_sheet_check(const TfSheet *sheet, GString *notes, GError **error);

static inline TfSheetRow *tf_sheet_get_row(const TfSheet *sheet, guint row)
{
    return &g_array_index(sheet->rows, TfSheetRow, row);
}

static inline TfSymbol tf_sheet_get_symbol(const TfSheet *sheet, guint row, guint column)
{
    return sheet->cells->data[tf_sheet_get_row(sheet, row)->first + column];
}

TfShortText tf_sheet_name_symbol(const TfSheet *sheet, TfSymbol symbol);
/* The line on which the symbol stands for the first time, if `n_before` is 0, or for the second, and so on.
 */
guint tf_sheet_find_line(const TfSheet *sheet, TfSymbol symbol, guint n_before);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfSheet, tf_sheet_clear)
