/* One answer of a student, beside the key's. */
#pragma once

#include "check/check.h"
#include "check/read/work.h"
#include "lab/answers.h"

typedef enum {
    TF_ANSWER_MISSING,
    TF_ANSWER_UNREADABLE,
    TF_ANSWER_DIFFERENT,
    TF_ANSWER_EQUAL
} TfAnswerOutcome;

typedef struct {
    const TfTask *task;
    TfReader *reader;
    const TfWork *work; /* whose expansions or solution stand in for an answer without a label */
    TfCheck *check;     /* gets the counts and the moves that were read, and the first wrong expansion */
} TfComparison;

/* `given` is the text after the part's label, or NULL. */
TfAnswerOutcome tf_compare_answer(const TfComparison *comparison, TfSheetPart part, const char *given,
                                  const char *expected);
