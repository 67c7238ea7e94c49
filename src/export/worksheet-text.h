/* What a sheet says: all that a student needs to reach the key's answers from the page alone. */
#pragma once

#include "lab/answers.h"

/* The search and its conventions. */
char *tf_worksheet_word_task(const TfSummary *summary);
/* How to use the room for working. */
char *tf_worksheet_word_working(const TfSummary *summary);
/* What to write after the part's label, and how. */
char *tf_worksheet_word_part(const TfSummary *summary, TfSheetPart part);
