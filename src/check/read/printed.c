#include "check/read/printed.h"

#include <math.h>

/* Beyond any cost or count, and still far from overflowing. */
#define LARGEST (100 * TF_MAX_GIVEN_AMOUNT)

static const char *read_infinity(const char *at, TfPrinted *self)
{
    static const char *const names[] = {"infinity", "inf", "∞"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const gsize length = strlen(names[i]);
        if (g_ascii_strncasecmp(at, names[i], length) == 0 && !g_ascii_isalpha(at[length])) {
            self->value = TF_INFINITE;
            self->is_given = true;
            return at + length;
        }
    }
    return NULL;
}

static bool begins_thousands(const char *at)
{
    return at[0] == ',' && g_ascii_isdigit(at[1]) && g_ascii_isdigit(at[2]) && g_ascii_isdigit(at[3]) &&
           !g_ascii_isdigit(at[4]);
}

static const char *read_whole(const char *at, TfPrinted *self)
{
    const char *first = at;
    bool may_group = *at != '0';
    for (; g_ascii_isdigit(*at) || (may_group && begins_thousands(at)); at++) {
        if (*at == ',')
            first = at + 1;
        else
            self->value = self->value >= LARGEST / 10 ? LARGEST : 10 * self->value + (*at - '0') * TF_ONE;
        may_group &= at - first < 3;
    }
    return at;
}

static const char *read_exponent(const char *at, TfPrinted *self)
{
    if ((at[0] != 'e' && at[0] != 'E') || (at[1] != '+' && at[1] != '-') || !g_ascii_isdigit(at[2]))
        return at;
    char *end = NULL;
    const double scale = pow(10, (double)CLAMP(g_ascii_strtoll(at + 1, &end, 10), -30, 30));
    self->value = (TfAmount)fmin((double)self->value * scale, (double)LARGEST);
    self->step = (TfAmount)fmax(1, fmin((double)self->step * scale, (double)LARGEST));
    return end;
}

const char *tf_printed_read(const char *at, TfPrinted *self)
{
    *self = (TfPrinted){.step = TF_ONE};
    const bool has_minus = *at == '-';
    if (!g_ascii_isdigit(at[has_minus ? 1 : 0]))
        return read_infinity(at, self);
    at = read_whole(has_minus ? at + 1 : at, self);
    if (at[0] == '.' && g_ascii_isdigit(at[1])) {
        for (at++; g_ascii_isdigit(*at); at++) {
            self->value += (*at - '0') * (self->step / 10);
            self->step = MAX(1, self->step / 10);
        }
    }
    at = read_exponent(at, self);
    self->is_given = true;
    self->is_negative = has_minus && self->value > 0;
    return at;
}

bool tf_printed_read_answer(const char *text, TfPrinted *self)
{
    const char *at = text + strspn(text, " \n*");
    const char *end = tf_printed_read(at, self);
    const gsize sum = strspn(at, "0123456789.+ ");
    if (end && at[sum] == '=')
        end = tf_printed_read(at + sum + 1 + strspn(at + sum + 1, " "), self);
    if (!end)
        return false;
    /* Only a unit or a remark may follow. */
    if (g_regex_match_simple("^\\D*(\\bor\\b|或)\\D*\\d", end, G_REGEX_CASELESS, 0))
        return false;
    while (*end && *end != '(' && !g_unichar_isalnum(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    return !g_ascii_isdigit(*end);
}

bool tf_printed_fits(TfPrinted self, TfAmount truth)
{
    if (self.is_negative || self.value == TF_INFINITE || truth == TF_INFINITE)
        return !self.is_negative && self.value == truth;
    const TfAmount error = MAX(self.value, truth) - MIN(self.value, truth);
    /* A root may have been taken to three decimals, and then added up. */
    const bool has_root = truth % TF_THOUSANDTH != 0;
    const TfAmount drift = has_root ? MAX(TF_THOUSANDTH, truth / 5000) : TF_THOUSANDTH / 2;
    /* Decimals may be cut off as well as rounded. A whole number may only be a rounded root. */
    return error <= drift || (self.step == TF_ONE ? has_root && 2 * error < TF_ONE : error < self.step);
}

TfShortText tf_format_printed(TfPrinted self)
{
    TfShortText text;
    g_snprintf(text.text, sizeof text.text, "%s%.40s", self.is_negative ? "−" : "", TF_AMOUNT(self.value));
    return text;
}
