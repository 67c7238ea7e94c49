/* The third step of reading: what each symbol of a sheet means. */
#pragma once

#include "space/grid/read/sheet.h"

typedef enum {
    TF_CELL_UNKNOWN,
    TF_CELL_WALL,
    TF_CELL_FLOOR,
    TF_CELL_START,
    TF_CELL_GOAL,
    TF_CELL_COST, /* the symbol is its digit */
} TfCellRole;

typedef struct {
    TfCellRole roles[TF_SYMBOLS];
} TfLegend;

/* What is known of the ends apart from the symbols. */
typedef struct {
    bool has_start, has_goals;
    bool is_under_an_end[TF_SYMBOLS];
    bool is_under_start[TF_SYMBOLS];
} TfGivenEnds;

/* The sheet is a rectangle. Every symbol in it gets a role, or the sheet is refused. */
bool tf_legend_infer(TfLegend *legend, const TfSheet *sheet, const TfGivenEnds *ends, GString *notes,
                     GError **error);
/* The same for a MovingAI map, whose symbols are fixed. */
bool tf_legend_of_map(TfLegend *legend, const TfSheet *sheet, GString *notes, GError **error);

/* Whether the symbol is a wall or floor in most grids that have it. */
bool tf_symbol_is_scenery(const TfSheet *sheet, TfSymbol symbol);
