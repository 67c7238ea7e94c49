/* A number as someone wrote it, which is only as exact as its decimals. */
#pragma once

#include "base/amount.h"

/* All zero is a number that was not given. */
typedef struct {
    TfAmount value;
    TfAmount step; /* what its last digit counts */
    bool is_given, is_negative;
} TfPrinted;

/* The numbers that may stand beside a state. */
typedef enum { TF_PRINTED_G, TF_PRINTED_H, TF_PRINTED_F, TF_N_PRINTED } TfScoreName;

static inline const char *tf_score_get_letter(TfScoreName name)
{
    return name == TF_PRINTED_G ? "g" : name == TF_PRINTED_H ? "h" : "f";
}

static inline TfPrinted tf_printed_from_amount(TfAmount amount)
{
    return (TfPrinted){amount, 1, .is_given = true};
}

static inline bool tf_printed_is_whole(TfPrinted printed)
{
    return !printed.is_negative && printed.value % TF_ONE == 0;
}

/* Reads "12", "1,234", "-2.50", "1e+06" or "inf" at `at`. Returns where it ends, or NULL. */
const char *tf_printed_read(const char *at, TfPrinted *printed);
/* Reads an answer such as "9", "4 + 5 = 9" or "9 km". A list or a choice of numbers is none. */
bool tf_printed_read_answer(const char *text, TfPrinted *printed);

/* Whether `truth` could have been written so. */
bool tf_printed_fits(TfPrinted printed, TfAmount truth);
TfShortText tf_format_printed(TfPrinted printed);

#define TF_PRINTED(printed) (tf_format_printed(printed).text)
