/* A class's answers in one table, as a form or a quiz exports them. */
#pragma once

#include "check/class/piece.h"

/* If the file is such a table, adds a TfHandIn for each row and a TfMatch for each of those, and returns
 * true. A table that cannot be read is added as one, unless its name is a student's. */
bool tf_spreadsheet_split(const char *path, const TfMatcher *matcher, GArray *hand_ins, GArray *matches);
