/* The table of marks, for a gradebook. */
#pragma once

#include "check/class/piece.h"

/* What a piece of work for this row can earn: a point for each answer, or else one for all. */
guint tf_gradebook_count_parts(const TfKeyRow *row, bool is_by_parts);
/* A row for each student, from the judged TfPieces. Of several files, the best counts. */
TfTable *tf_gradebook_tabulate(const TfKey *key, const GArray *pieces, bool is_by_parts);
