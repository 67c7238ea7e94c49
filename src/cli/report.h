/* The result of a search, for people or for programs. */
#pragma once

#include "base/table.h"
#include "search/search.h"

/* The start and the goal as grids, side by side. */
GString *tf_report_puzzle(const TfPuzzle *puzzle);

/* The verdict, the moves and the counts, under `name`. */
GString *tf_report_in_full(const TfSearch *search, const char *name);

/* What goes above the rows, which in some formats is nothing. */
GString *tf_report_header(TfFormat format, bool is_batch);
/* The result on one line. `line` is the number of the input line in a batch, and else 0. */
GString *tf_report_row(const TfSearch *search, TfFormat format, guint line);
