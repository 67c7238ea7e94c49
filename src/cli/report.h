/* The result of a search, for people or for programs. */
#pragma once

#include "base/table.h"
#include "search/search.h"

/* The start and the goal as grids, side by side. */
GString *tf_report_puzzle(const TfPuzzle *puzzle);

/* `line` is the number of the input line in a batch, where a result takes one line, or else 0.
 * Only the first result of a table has its header. */
GString *tf_report_search(const TfSearch *search, TfFormat format, guint line, bool is_first);
