/* Selectors for one search of an experiment: its algorithm, its heuristic, and its weight, limit or width. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_SEARCH_ROW (tf_search_row_get_type())
G_DECLARE_FINAL_TYPE(TfSearchRow, tf_search_row, TF, SEARCH_ROW, TfPanel)

/* Starts from a copy of `spec`, whose other options it keeps. It belongs in a GtkBox, and can remove itself.
 */
TfSearchRow *tf_search_row_new(const TfProblem *problem, const TfSpec *spec);
/* As for --versus. */
char *tf_search_row_spell(const TfSearchRow *row);
