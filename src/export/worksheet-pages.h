/* The pages of a worksheet, and those of its answers. */
#pragma once

#include "export/exercise-set.h"

typedef enum { TF_PAGES_EXERCISES, TF_PAGES_ANSWERS } TfWorksheetPages;

/* A PDF. Without `has_names`, the students write their own. */
GBytes *tf_worksheet_make_pages(const TfExerciseSet *set, bool has_names, TfWorksheetPages pages,
                                TfProgress *progress, GError **error);
