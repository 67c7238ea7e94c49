#include "base/text.h"

#include <stdio.h>

TfShortText tf_format_count(guint64 count)
{
    char digits[24];
    const int length = g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, count);
    TfShortText result = {{0}};
    char *out = result.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return result;
}

TfShortText tf_format_hundredths(guint64 hundredths)
{
    TfShortText result;
    int length = g_snprintf(result.text, sizeof result.text, "%" G_GUINT64_FORMAT ".%02u", hundredths / 100,
                            (guint)(hundredths % 100));
    if (hundredths % 10 == 0)
        length -= hundredths % 100 == 0 ? 3 : 1;
    result.text[length] = '\0';
    return result;
}

TfShortText tf_format_decimal(double value, int decimals)
{
    char format[16];
    TfShortText result;
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(result.text, sizeof result.text, format, value);
    return result;
}

TfShortText tf_format_bytes(guint64 bytes)
{
    g_autofree char *size = g_format_size_full(bytes, G_FORMAT_SIZE_IEC_UNITS);
    TfShortText result;
    g_strlcpy(result.text, size, sizeof result.text);
    return result;
}

bool tf_parse_count(const char *text, const char *what, guint64 min, guint64 max, guint64 *count,
                    GError **error)
{
    g_autofree char *digits = tf_text_normalize(text, -1);
    if (g_regex_match_simple("^\\d{1,3}([, _]\\d{3})+$", g_strstrip(digits), 0, 0))
        tf_text_replace(&digits, "\\D", "");
    if (g_ascii_string_to_unsigned(digits, 10, min, max, count, NULL))
        return true;
    return tf_refuse(error, _("%s must be a whole number from %s to %s, not “%s”."), what, TF_COUNT(min),
                     TF_COUNT(max), tf_text_excerpt(text).text);
}

int tf_parse_choice(const char *text, const char *what, const char *const *names, GError **error)
{
    g_autoptr(GString) list = g_string_new("");
    for (int i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(text, names[i]) == 0)
            return i;
        tf_text_add_item(list, names[i]);
    }
    tf_refuse(error, _("%s cannot be “%s”. The choices are: %s."), what, tf_text_excerpt(text).text,
              list->str);
    return -1;
}

bool tf_check_length(gsize length, gsize limit, GError **error)
{
    return length <= limit ||
           tf_refuse(error, _("The input is larger than the limit of %s."), tf_format_bytes(limit).text);
}

char *tf_text_to_name(const char *text)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    return g_strdelimit(g_strstrip(g_ascii_strdown(plain, -1)), " _", '-');
}

static bool ends_line(gunichar c)
{
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

char *tf_text_normalize(const char *bytes, gssize length)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, length);
    g_autofree char *plain =
        g_str_is_ascii(valid) ? g_steal_pointer(&valid) : g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *text = g_string_new("");
    /* Not a GRegex, which checks all the rest of a text again after each match. */
    for (const char *next = plain; *next; next = g_utf8_next_char(next)) {
        const gunichar c = g_utf8_get_char(next);
        if (g_unichar_type(c) != G_UNICODE_FORMAT && (c != '\r' || next[1] != '\n'))
            g_string_append_unichar(text, ends_line(c)           ? '\n'
                                          : g_unichar_isdigit(c) ? (gunichar)('0' + g_unichar_digit_value(c))
                                                                 : c);
    }
    return g_string_free(text, FALSE);
}

TfShortText tf_text_excerpt(const char *text)
{
    TfShortText result = {{0}};
    const gsize room = sizeof result.text - sizeof "…";
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, 2 * room));
    const char *end = NULL;
    g_utf8_validate(valid, (gssize)MIN(strlen(valid), room), &end);
    g_snprintf(result.text, sizeof result.text, "%.*s%s", (int)(end - valid), valid, *end ? "…" : "");
    for (char *c = result.text; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return result;
}

static char *replace_controls(const char *bytes, bool keeps_lines)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    GString *text = g_string_sized_new(strlen(valid));
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        const gunichar c = g_utf8_get_char(next);
        if (g_ascii_isprint(*next) || (keeps_lines && (c == '\n' || c == '\t')))
            g_string_append_c(text, *next);
        else if (!keeps_lines && (c == '\t' || ends_line(c)))
            g_string_append_c(text, ' ');
        else
            g_string_append_unichar(text, g_unichar_iscntrl(c) ? 0xfffd : c);
    }
    return g_string_free(text, FALSE);
}

char *tf_text_make_printable(const char *bytes)
{
    return replace_controls(bytes, true);
}

char *tf_text_make_one_line(const char *bytes)
{
    return replace_controls(bytes, false);
}

static void print_message(const char *message)
{
    g_autofree char *printable = tf_text_make_printable(message);
    (void)fputs(printable, stderr);
}

void tf_text_guard_messages(void)
{
    g_set_printerr_handler(print_message);
}

void tf_text_replace(char **text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    char *replaced = g_regex_replace(regex, *text, -1, 0, replacement, 0, NULL);
    if (replaced) {
        g_free(*text);
        *text = replaced;
    }
}

char *tf_text_join_digits(const char *text)
{
    char *joined = g_strdup(text);
    tf_text_replace(&joined, "(?<=\\d) (?=\\d)", "\u00a0");
    return joined;
}

void tf_text_add_sentence(GString *text, const char *format, ...)
{
    if (text->len > 0 && !g_unichar_iswide(g_utf8_get_char(g_utf8_prev_char(text->str + text->len))))
        g_string_append_c(text, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

void tf_text_add_item(GString *list, const char *item)
{
    if (list->len > 0)
        g_string_append(list, C_("between the items of a list", ", "));
    g_string_append(list, item);
}

guint tf_text_width(const char *text)
{
    guint width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
    return width;
}
