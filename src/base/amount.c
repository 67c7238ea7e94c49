#include "base/amount.h"

#include <math.h>

double tf_amount_to_double(TfAmount amount)
{
    return amount == TF_INFINITE ? INFINITY : (double)amount / TF_ONE;
}

TfAmount tf_amount_from_double(double value)
{
    if (value > tf_amount_to_double(TF_MAX_PATH_COST))
        return TF_INFINITE;
    return value > 0 ? (TfAmount)llround(value * TF_ONE) : 0;
}

static guint64 round_to_thousandths(TfAmount amount)
{
    return amount / TF_THOUSANDTH + (amount % TF_THOUSANDTH >= TF_THOUSANDTH / 2);
}

static TfShortText append_decimals(TfShortText whole, guint thousandths)
{
    char *end = whole.text + strlen(whole.text);
    if (thousandths > 0)
        *end++ = '.';
    for (guint place = 100; thousandths > 0; thousandths %= place, place /= 10)
        *end++ = (char)('0' + thousandths / place);
    *end = '\0';
    return whole;
}

TfShortText tf_format_amount(TfAmount amount)
{
    if (amount == TF_INFINITE)
        return (TfShortText){"∞"};
    const guint64 thousandths = round_to_thousandths(amount);
    return append_decimals(tf_format_count(thousandths / 1000), (guint)(thousandths % 1000));
}

TfShortText tf_format_plain_amount(TfAmount amount)
{
    TfShortText whole = {"inf"};
    if (amount == TF_INFINITE)
        return whole;
    const guint64 thousandths = round_to_thousandths(amount);
    g_snprintf(whole.text, sizeof whole.text, "%" G_GUINT64_FORMAT, thousandths / 1000);
    return append_decimals(whole, (guint)(thousandths % 1000));
}

TfNumberReading tf_amount_read(const char *text, TfAmount *amount)
{
    if (g_str_equal(text, "∞") || g_ascii_strcasecmp(text, "inf") == 0 ||
        g_ascii_strcasecmp(text, "infinity") == 0) {
        *amount = TF_INFINITE;
        return TF_NUMBER_EXACT;
    }
    char *end = NULL;
    const double value = g_ascii_strtod(text, &end);
    if (end == text || *end || text[strspn(text, "0123456789.eE+-")])
        return TF_NUMBER_NONE;
    if (value < 0)
        return TF_NUMBER_NEGATIVE;
    if (value > tf_amount_to_double(TF_MAX_GIVEN_AMOUNT))
        return TF_NUMBER_TOO_LARGE;
    /* The margin is for decimals such as 1.0005, which binary holds a hair too low. */
    const double thousandths = round(value * 1000 + 1e-7);
    *amount = (TfAmount)thousandths * TF_THOUSANDTH;
    return thousandths / 1000 == value ? TF_NUMBER_EXACT : TF_NUMBER_ROUNDED;
}
