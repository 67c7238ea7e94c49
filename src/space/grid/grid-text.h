/* Grids as text. These fill the slots of TfKind that have the same names. */
#pragma once

#include "space/grid/grid-kind.h"

TfFit tf_grid_recognise(const char *bytes, gsize length, const TfHints *hints);
TfProblem *tf_grid_read(const char *bytes, gsize length, const TfHints *hints, GString *notes,
                        GError **error);
char *tf_grid_format(const TfProblem *problem);
