/* Costs and estimates: g, h, f and all that is compared with them.
 *
 * They are counted in hundred-millionths, so that 0.1 + 0.2 is 0.3 and equal sums tie exactly. */
#pragma once

#include "base/text.h"

typedef guint64 TfAmount;

#define TF_ONE G_GUINT64_CONSTANT(100000000)
#define TF_THOUSANDTH (TF_ONE / 1000)
/* Rounded up, so that a straight line is never longer than the diagonals along it. */
#define TF_ROOT_OF_TWO G_GUINT64_CONSTANT(141421357)
#define TF_INFINITE G_MAXUINT64

/* The largest number that a user may give, and the largest cost of a path. */
#define TF_MAX_GIVEN_AMOUNT (1000000000 * TF_ONE)
#define TF_MAX_PATH_COST (40 * TF_MAX_GIVEN_AMOUNT)

static inline TfAmount tf_amount_from_count(guint64 count)
{
    return count * TF_ONE;
}

/* Rounded down. */
static inline guint64 tf_amount_to_count(TfAmount amount)
{
    return amount / TF_ONE;
}

/* A sum with TF_INFINITE is TF_INFINITE. */
static inline TfAmount tf_amount_add(TfAmount a, TfAmount b)
{
    TfAmount sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? TF_INFINITE : sum;
}

double tf_amount_to_double(TfAmount amount);
/* What is negative or no number gives 0, and what is above TF_MAX_PATH_COST gives TF_INFINITE. */
TfAmount tf_amount_from_double(double value);

/* For people, with at most three decimals: "1,234.5", "12" or "∞". */
TfShortText tf_format_amount(TfAmount amount);
/* The same for programs and files: "1234.5", "12" or "inf". */
TfShortText tf_format_plain_amount(TfAmount amount);

#define TF_AMOUNT(amount) (tf_format_amount(amount).text)
#define TF_PLAIN_AMOUNT(amount) (tf_format_plain_amount(amount).text)

typedef enum {
    TF_NUMBER_EXACT,
    TF_NUMBER_ROUNDED, /* to three decimals */
    TF_NUMBER_NEGATIVE,
    TF_NUMBER_TOO_LARGE,
    TF_NUMBER_NONE,
} TfNumberReading;

/* Reads all of `text`, such as "3", "2.5", "1e3", "inf" or "∞". Only the first two readings set `amount`. */
TfNumberReading tf_amount_read(const char *text, TfAmount *amount);
