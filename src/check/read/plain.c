#include "check/read/plain.h"

#include "base/text.h"

static bool is_plain(char c)
{
    return (c >= ' ' && c <= '~') || c == '\n' || c == '\t';
}

/* The length of the escape sequence for a colour at `at`, or 0. */
static gsize measure_colour(const char *at, const char *end)
{
    if (end - at < 3 || at[0] != '\033' || at[1] != '[')
        return 0;
    const char *last = at + 2;
    while (last < end && (g_ascii_isdigit(*last) || *last == ';'))
        last++;
    return last < end && g_ascii_isalpha(*last) ? (gsize)(last + 1 - at) : 0;
}

/* Normalising is slow and a log repeats its few words, so each stretch is done once. It includes the letter
 * before it, which an accent may belong to. Returns where the stretch ends. */
static const char *add_stretch(GString *text, const char *at, const char *end, GHashTable *done)
{
    const char *stop = at + 1;
    while (stop < end && !is_plain(*stop) && *stop != '\033' && *stop != '\r')
        stop++;
    const gsize n_before = text->len > 0 && g_ascii_isalpha(text->str[text->len - 1]) ? 1 : 0;
    const gsize begin = text->len - n_before;
    g_string_append_len(text, at, stop - at);
    char *plain = g_hash_table_lookup(done, text->str + begin);
    if (!plain) {
        plain = tf_text_normalize(text->str + begin, -1);
        g_hash_table_insert(done, g_strdup(text->str + begin), plain);
    }
    g_string_append(g_string_truncate(text, begin), plain);
    return stop;
}

char *tf_work_make_plain(const char *bytes, gsize length, GError **error)
{
    if (!tf_check_length(length, TF_MAX_WORK_TEXT, error))
        return NULL;
    if (memchr(bytes, '\0', length)) {
        tf_refuse(error, _("Some of the text is not UTF-8. Save the file as UTF-8."));
        return NULL;
    }
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GString *text = g_string_sized_new(length);
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        const char *first = at;
        while (at < end && is_plain(*at))
            at++;
        g_string_append_len(text, first, at - first);
        if (end - at > 1 && at[0] == '\r' && at[1] == '\n')
            at++;
        else if (measure_colour(at, end) > 0)
            at += measure_colour(at, end);
        else if (at < end)
            at = add_stretch(text, at, end, done);
    }
    char *plain = g_string_free(text, FALSE);
    if (strstr(plain, "np.")) /* NumPy 2 prints 8 as np.int64(8) */
        tf_text_replace(&plain, "np\\.(?:u?int|float)\\d+\\(([\\d.]+)\\)", "\\1");
    return plain;
}
