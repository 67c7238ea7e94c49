/* Splits lines of text into rows of cells. A row is a group of TfValues, and `lines` are TfSpans. */
#pragma once

#include "space/graph/read/value.h"

TfSpan tf_lines_get(const GArray *lines, guint index);
bool tf_span_has_tabs(TfSpan line);
/* The cells of a line, without the empty ones at either end. */
TfValue tf_row_split(TfSpan line);
TfValue tf_rows_split(const GArray *lines);
/* Whether the cells from `first` on are all numbers or empty. */
bool tf_row_has_only_numbers(const TfValue *row, guint first);
bool tf_row_has_heading(const TfValue *row, guint column, const char *words);
/* A copy of the cells from `first` on. */
TfValue tf_row_copy(const TfValue *row, guint first, const char *key);
bool tf_span_has_number(TfSpan span, guint place);
bool tf_row_heads_estimates(const TfValue *row);
